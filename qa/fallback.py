"""The fallback chain: each free-form route in turn, then a quoted passage. With nothing sure, the decline stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from kg_builder.graph.store import GraphReader
from language.en.lexicon import stem, terms, words
from qa.answer import Route
from qa.confidence import DOUBTED
from qa.documents import Document
from qa.doses import asks_dose
from qa.forcing import kept_to
from qa.knowledge.retrieval.library import Library
from qa.knowledge.retrieval.retriever import Hit, Retriever
from qa.pairing import Request
from qa.ranking import particulars
from qa.reply import Reply
from qa.routes.multi_hop.description import DESCRIBING, PLAINLY_DESCRIBING
from qa.routes.yes_or_no import NOT_RECORDED
from qa.safety import DOSE_WITHHELD
from qa.understanding.mentions import Mention

OPEN_TOPICS = frozenset({"description", "origin", "uses"})  # these take in almost any question
NOT_IN_TEXT = Reply("no_data", ("I found nothing in the text that I am sure answers this.",))


@dataclass(frozen=True, slots=True)
class Search:
    """What a free-form route works from."""

    question: str
    hits: Sequence[Hit]  # best first, never empty, and only about what the question names
    retriever: Retriever  # for a route that looks further
    subject: str = ""  # the asker's word for the one entity that every hit is about
    own_documents: bool = False
    described: bool = False  # the subject is not what the question names, so the hits are about anything


class FreeFormRoute(Protocol):
    @property
    def name(self) -> Route: ...

    def answer(self, search: Search) -> Reply | None:
        """An answer whose `fit` is its calibrated confidence, or None to pass the question on."""


class Fallback:
    def __init__(self, library: Library, routes: Sequence[FreeFormRoute]) -> None:
        self.library = library
        self._routes = routes

    def instead_of(self, reply: Reply, request: Request, graph: GraphReader, only: Route | None) -> Reply | None:
        """A better reply than the graph's facts gave, from the collected text."""
        is_open, reply = may_fall_back(request, reply, forced=only is not None), kept_to(only, reply)
        if _may_take_two_hops(request, reply) and (found := self._in_two_hops(request, graph, only)):
            return found
        if is_open and reply.status != "answered" and not reply.logical_form:  # a quotation would drop its conditions
            return self.from_graph(request, graph, only)
        if only is None and (unmet := unmet_particulars(request, reply)):
            return self.from_graph(request, graph, holding=unmet)
        return None

    def from_graph(
        self, request: Request, graph: GraphReader, only: Route | None = None, holding: frozenset[str] = frozenset()
    ) -> Reply | None:
        """A sentence counts only if it has at least half of the terms in `holding`."""
        if only and all(only != route.name for route in self._routes):
            return None
        retriever = self.library.of_graph(graph)
        about = {mention.entity.id for mention in request.mentions if mention.entity}
        # When there is one subject, every passage is about it, so its name is no sign of a fit.
        subject = next(m.text for m in request.mentions if m.entity) if len(about) == 1 else ""

        def is_wanted(hit: Hit) -> bool:
            holds_enough = 2 * len(holding.intersection(terms(hit.sentence))) >= len(holding)
            return holds_enough and all(_is_about(hit, mention) for mention in request.mentions)

        hits = retriever.search(request.text, about, terms(subject), is_wanted)
        return self._first(Search(request.text, hits, retriever, subject), only)

    def from_documents(self, question: str, documents: Sequence[Document], only: Route | None = None) -> Reply:
        if asks_dose(question):
            return replace(NOT_IN_TEXT, lines=(DOSE_WITHHELD,))
        retriever = self.library.of_documents(documents)
        search = Search(question, retriever.search(question), retriever, own_documents=True)
        return self._first(search, only) or NOT_IN_TEXT

    def _in_two_hops(self, request: Request, graph: GraphReader, only: Route | None) -> Reply | None:
        if only not in (None, "multi_hop") or all(route.name != "multi_hop" for route in self._routes):
            return None
        retriever = self.library.of_graph(graph)
        return self._first(Search(request.text, retriever.search(request.text), retriever, described=True), "multi_hop")

    def _first(self, search: Search, only: Route | None) -> Reply | None:
        replies = (route.answer(search) for route in self._routes if search.hits and only in (None, route.name))
        return next(filter(None, replies), None)


def may_fall_back(request: Request, reply: Reply, forced: bool = False) -> bool:
    is_open = forced or reply.status in ("no_data", "unknown_entity")
    return is_open and not request.intent.out_of_scope and _may_rest_on_text(request, reply)


def unmet_particulars(request: Request, reply: Reply) -> frozenset[str]:
    """What a loosely fitting attribute answer leaves open: "who brought alfalfa to Chile?" is not just its origin."""
    if reply.status != "answered" or reply.route != "attribute" or not may_fall_back(request, reply, forced=True):
        return frozenset()
    if reply.fit >= DOUBTED and not OPEN_TOPICS.issuperset(request.topics):
        return frozenset()
    return frozenset(particulars(request).difference(*map(terms, reply.lines)))


def _may_rest_on_text(request: Request, reply: Reply) -> bool:
    """Loose text must not settle a poisoning, a dose or a diagnosis, nor overturn a verdict of "not recorded"."""
    intent = request.intent
    if reply.route == "diagnosis" or intent.urgent or intent.has_signs or "toxicity" in request.topics:
        return False
    return not asks_dose(request.text) and not any(line.lower().startswith(NOT_RECORDED) for line in reply.lines)


def _may_take_two_hops(request: Request, reply: Reply) -> bool:
    """The other routes answer about what a question names, even where that only serves to describe its subject."""
    if reply.status == "answered" and reply.route != "attribute":
        return False
    is_unsettled = reply.status not in ("answered", "out_of_scope")
    if not (DESCRIBING if is_unsettled else PLAINLY_DESCRIBING).search(request.text):
        return False
    is_met = reply.status == "answered" and not particulars(request).difference(*map(terms, reply.lines))
    return not is_met and _may_rest_on_text(request, reply)


def _is_about(hit: Hit, mention: Mention) -> bool:
    """The passage is the entity's own, or the sentence names it. Another's passage must be of one that was named."""
    entity = mention.entity
    if entity and entity.id == hit.passage.entity_id and mention.match != "variety":
        return True
    names = [mention.text, *((entity.name, *entity.aliases) if entity and mention.match != "variety" else ())]
    said = f" {' '.join(map(stem, words(hit.sentence)))} "
    return any(f" {' '.join(map(stem, words(name)))} " in said for name in names if name)
