"""The process route: finds the process, the steps that fit and what the tracker adds, and says which it can vouch for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from kg_builder.processes.choosing import KIND_OF_MEASURE
from kg_builder.processes.tracking import Tracking
from qa import conversation
from qa.answer import Context, Suggestion
from qa.catalog import Catalog
from qa.confidence import DOUBTED
from qa.documents import Document
from qa.doses import asks_dose
from qa.pairing import Request
from qa.process import replies
from qa.process.asking import Asked, Frame, asks_advice, frame_of, read_question, telling_words
from qa.process.claims import claim, needs_tracker
from qa.process.evidence import Evidence, head
from qa.process.fitting import UNTOLD, Fit, fit
from qa.process.process import Process, ProcessReader, document_processes
from qa.process.subjects import Candidate, candidates, is_stage
from qa.process.wording import term, terms_in, verbs
from qa.reply import Reply
from qa.selection import SURE_MEASURE

OUTLINE = Frame("outline", "", leads=True)
PLACING = ("where", "when", "duration", "whether")  # these frames fit many questions that are on no process
SURE_CYCLE = 0.9  # the encoder's probability of "life cycle", for a wording that no frame has
MOST_PROCESSES = 8  # of a long document, that are read closely
MOST_CHOICES = 6
WHICH = "Which pest, disease or process is this about?"


class Trackings(Protocol):
    """Each gives None when the tracker cannot be had."""

    def for_question(self, steps: Sequence[str]) -> Tracking | None: ...

    def for_text(self, steps: Sequence[str], participants: Sequence[str] = ()) -> Tracking | None: ...


class Outcome(NamedTuple):
    reply: Reply
    is_stated: bool  # and so sure enough to go before the free-form routes; else it shows the steps


@dataclass(frozen=True, slots=True)
class _Match:
    process: Process
    asked: Asked
    fit: Fit
    is_meant: bool = True  # false for a plant's how-to when the question names only the plant
    is_latest: bool = False  # in the conversation

    @property
    def rank(self) -> tuple[float, ...]:
        process = self.process
        is_cycle = self.asked.ask == "outline" and process.kind == "life_cycle"
        return self.is_meant, self.fit.share, self.is_latest, is_cycle, process.source.local, process.reliability


class ProcessRoute:
    """Threads may share one."""

    def __init__(self, trackings: Callable[[], Trackings] | None) -> None:
        """With no `trackings`, only the states that the graph has are used."""
        self._trackings = trackings
        # What comes of an asker's text is kept only for as long as the caller holds it, to ask again.
        self._own: WeakKeyDictionary[Document, list[Process]] = WeakKeyDictionary()
        self._own_trackings: WeakKeyDictionary[Process, dict[str, Tracking | None]] = WeakKeyDictionary()

    def before_others(
        self, request: Request, context: Context, catalog: Catalog, reader: ProcessReader
    ) -> Reply | None:
        """For a question that is plainly on a process, and that its steps meet."""
        frame = _frame(request)
        if frame is None or not frame.leads or not _may_lead(request, frame):
            return None
        match = _best_in_graph(request, frame, context, catalog, reader)
        if match is None or not match.is_meant or not match.fit.steps or not _is_plain(match):
            return None
        return self._from_graph(match, reader)

    def after_others(
        self, request: Request, context: Context, catalog: Catalog, reader: ProcessReader, other: Reply | None
    ) -> Reply | None:
        """For one that the other routes declined or doubt. With no `other`, the asker chose this route."""
        if other and other.status == "answered" and not _is_loose(other):
            return None
        if (frame := _frame(request) or (None if other else OUTLINE)) is None or _is_hazardous(request):
            return None
        match = _best_in_graph(request, frame, context, catalog, reader)
        if match is None:
            return self._unnamed(request, frame, catalog, reader) if not other or other.status != "answered" else None
        if match.fit.steps and (other is None or (match.fit.share == 1 and _is_pointed(match))):
            return self._from_graph(match, reader)
        is_on_process = match.is_meant and frame.leads and (frame.ask not in PLACING or _is_staged(match.asked))
        if other is None or (is_on_process and (other.status not in ("answered", "clarify") or _is_steps(other))):
            return self._from_graph(match, reader)
        return None

    def from_documents(
        self, question: str, documents: Sequence[Document], context: Context, *, forced: bool
    ) -> Outcome | None:
        frame = frame_of(question) or (OUTLINE if forced else None)
        if frame is None or asks_dose(question) or not (forced or (frame.leads and not asks_advice(question))):
            return None
        wanted = set(terms_in(question))
        processes = [process for document in documents for process in self._processes_of(document)]
        processes.sort(key=lambda process: -len(wanted & {*process.terms, *terms_in(process.heading)}))
        matches = [
            _match(question, frame, Candidate(process, _title_words(question, process)), context)
            for process in processes[:MOST_PROCESSES]
        ]
        if (match := max(matches, key=lambda each: each.rank, default=None)) is None:
            return None
        is_on_process = len(match.process.texts) > 2 and (frame.ask not in PLACING or _is_staged(match.asked))
        if not (forced or (is_on_process and match.fit.share >= UNTOLD)):
            return None
        is_needed = needs_tracker(match.asked) and bool(match.fit.steps)
        reply, is_stated = _reply(match, self._own_tracking(match) if is_needed else None)
        return Outcome(reply, is_stated and (len(processes) == 1 or bool(match.asked.terms or match.asked.anchor)))

    def _from_graph(self, match: _Match, reader: ProcessReader) -> Reply:
        process, tracking = match.process, None
        if process.is_tracked:
            tracking = reader.tracking(process)
        elif self._trackings and match.fit.steps and needs_tracker(match.asked):
            tracking = self._trackings().for_question(process.texts)
        return _reply(match, tracking).reply

    def _unnamed(self, request: Request, frame: Frame, catalog: Catalog, reader: ProcessReader) -> Reply | None:
        """ "When do the spores form?", with nothing to say whose. If only one process has them, it is that one."""
        asked = read_question(request.text, frame)
        names_none = all(is_stage(m) or (m.role == "input" and not m.entity) for m in request.mentions)
        if not (names_none and asked.name and frame.leads and _is_staged(asked)) or asks_advice(request.text):
            return None
        entities = [catalog.entities[key] for key in reader.telling_of(asked.name) if key in catalog.entities]
        if len(entities) == 1:
            match = _best(request.text, frame, candidates((), entities, reader), Context())
            return self._from_graph(match, reader) if match and match.fit.share == 1 else None
        if not entities or (request.intent.out_of_scope and not asked.is_on_stages):
            return None
        offered = entities if len(entities) <= MOST_CHOICES else []
        choices = tuple(Suggestion(each.name, f"{request.text.rstrip('?. ')} ({each.name})") for each in offered)
        return Reply("clarify", (WHICH,), "process", choices=choices)

    def _processes_of(self, document: Document) -> list[Process]:
        if document not in self._own:
            self._own[document] = list(document_processes(document))
        return self._own[document]

    def _own_tracking(self, match: _Match) -> Tracking | None:
        """The tracker is told whom to follow, if the question says."""
        kept, name = self._own_trackings.setdefault(match.process, {}), match.asked.name
        if match.asked.ask in ("fate", "product", "material") or not match.process.terms.issuperset(terms_in(name)):
            name = ""
        if self._trackings and not kept.get(name):
            kept[name] = self._trackings().for_text(match.process.texts, [name] if name else [])
        return kept.get(name)


def _reply(match: _Match, tracking: Tracking | None) -> Outcome:
    process, asked, found = match.process, match.asked, match.fit
    evidence = Evidence(process.steps, tracking)
    if not found.steps:
        return Outcome(replies.unanswered(process, evidence), False)
    stated = claim(asked, found, evidence, process.kind == "life_cycle")
    if not stated and found.share <= UNTOLD and asked.action and asked.participant and not asked.anchor:
        # Where the wording does not show which step it is, the tracker may.
        tracked = [
            process.steps[event.step - 1] for event in evidence.of(asked.participant, asked.action, checked=False)
        ]
        found = replace(found, steps=tuple(dict.fromkeys(tracked)) or found.steps)
    is_stated = stated is not None or (asked.ask in replies.IN_ORDER and found.share == 1)
    return Outcome(replies.answered(process, asked, found, evidence, stated), is_stated)


def _frame(request: Request) -> Frame | None:
    is_cycle = request.intent.probabilities.get("life_cycle", 0) >= SURE_CYCLE and request.topics == ("reproduction",)
    return frame_of(request.text) or (OUTLINE if is_cycle else None)


def _is_loose(reply: Reply) -> bool:
    return reply.route == "attribute" and (reply.fit < DOUBTED or _is_steps(reply))


def _is_steps(reply: Reply) -> bool:
    """The attribute route quotes a process whole, whether or not it answers the question."""
    return bool(reply.facts) and all(fact.measure in KIND_OF_MEASURE for fact in reply.facts)


def _is_hazardous(request: Request) -> bool:
    """Steps must not settle a poisoning, an emergency or a dose."""
    return request.intent.urgent or "toxicity" in request.topics or asks_dose(request.text)


def _may_lead(request: Request, frame: Frame) -> bool:
    """From the wording alone, so that an attribute question costs no query."""
    if frame.ask not in PLACING:
        return not _is_hazardous(request)
    intent = request.intent
    has_figure = any(name != "life_cycle" and intent.probabilities[name] >= SURE_MEASURE for name in intent.measures)
    asked = read_question(request.text, frame, (m.text for m in request.mentions if m.role == "host" and m.entity))
    is_sound = not (_is_hazardous(request) or asks_advice(request.text) or (has_figure and request.entities("host")))
    return is_sound and _is_staged(asked)


def _is_staged(asked: Asked) -> bool:
    return asked.action is not None or asked.moment is not None or (asked.is_on_stages and asked.ask != "whether")


def _is_plain(match: _Match) -> bool:
    """ "Where is compost made?" is a question on compost, and no particular of its steps."""
    asked = match.asked
    if asked.ask not in PLACING:
        return match.fit.share == 1
    is_moving = asked.action == "move" and match.process.kind == "life_cycle" and asked.ask == "where"
    return match.fit.share >= UNTOLD and bool(asked.participant or asked.verb or asked.anchor or is_moving)


def _is_pointed(match: _Match) -> bool:
    """Without a word of its own, a question fits any process."""
    asked = match.asked
    return bool(asked.terms or asked.anchor) if asked.ask in PLACING or not match.is_meant else True


def _best_in_graph(
    request: Request, frame: Frame, context: Context, catalog: Catalog, reader: ProcessReader
) -> _Match | None:
    found = candidates(request.mentions, conversation.remembered(context, catalog), reader)
    if frame.ask == "outline" and any(mention.text and not is_stage(mention) for mention in request.mentions):
        found = [candidate for candidate in found if not candidate.is_recalled]
    return _best(request.text, frame, [each for each in found if frame.of in ("", each.process.kind)], context)


def _best(question: str, frame: Frame, found: Sequence[Candidate], context: Context) -> _Match | None:
    return max((_match(question, frame, each, context) for each in found), key=lambda each: each.rank, default=None)


def _match(question: str, frame: Frame, candidate: Candidate, context: Context) -> _Match:
    process, entity = candidate.process, candidate.process.entity
    asked = read_question(question, frame, candidate.names, process.terms)
    heading = set(terms_in(process.heading)).intersection(asked.terms) - verbs()
    if asked.ask not in PLACING and asked.ask != "fate":
        asked = asked.without(heading - process.terms if asked.ask == "step" else heading)
    if entity and not asked.participant and not asked.verb and head(entity.name) in process.terms:
        itself = replace(asked, participant=(head(entity.name),))  # "what happens to urea?"
        asked = itself if asked.ask in ("fate", "product", "material") else asked
    key, _, number = context.step.rpartition(".")
    latest = int(number) if key == process.id and number.isdecimal() and len(number) < 4 else 0
    is_meant = not entity or entity.role != "host" or process.kind == "life_cycle" or bool(heading or key == process.id)
    return _Match(process, asked, fit(asked, process.steps, latest), is_meant, key == process.id)


def _title_words(question: str, process: Process) -> tuple[str, ...]:
    """Those of the question that a document has in its title or headings, and not in its steps."""
    titled = set(terms_in(f"{process.source.title} {process.heading}")) - process.terms - verbs()
    return tuple(word for word in telling_words(question) if term(word) in titled)
