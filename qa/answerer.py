"""The path of a question: read it, link its names, ask the graph, and word the answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from kg_builder.completion.forecaster import Forecaster
from kg_builder.graph.store import GraphReader
from kg_builder.vocabulary import Vocabulary
from language.encoder import Encoder
from qa.answer import Answer, Context, Route
from qa.composing import compose
from qa.confidence import calibrated
from qa.dispatch import Dispatcher
from qa.documents import Document
from qa.fallback import Fallback
from qa.following import Follower
from qa.forcing import kept_to, steered
from qa.knowledge.catalog import Entity
from qa.knowledge.facts import FactReader
from qa.pairing import Request, pair
from qa.question import checked
from qa.ranking import Ranker, particulars
from qa.reply import Reply, combine
from qa.routes.attribute import Attributes
from qa.routes.diagnosis import Diagnostician
from qa.routes.prediction.route import PredictionRoute
from qa.routes.process.process import ProcessReader
from qa.routes.process.route import ProcessRoute, Turn
from qa.snapshot import Snapshot, is_prepared
from qa.understanding import conversation
from qa.understanding.intent import given_some_label, read_intent
from qa.understanding.linking import link, without_topic_words
from qa.wording.facts import Wording

OUT_OF_SCOPE_REPLY = Reply(
    "out_of_scope",
    (
        "That is outside what I know. I answer questions on growing crops and garden plants, keeping livestock, and"
        " their pests and diseases; I have no prices, weather or recipes, and I cannot see pictures.",
    ),
)


class Answerer:
    """Keeps nothing about any asker, and follows the graph as it is published again. Threads may share one."""

    def __init__(
        self,
        latest_graph: Callable[[], GraphReader],
        vocabulary: Vocabulary,
        encoder: Encoder,
        fallback: Fallback,
        processes: ProcessRoute,
        cache: Path,
        help_contact: str = "",
        forecaster: Forecaster | None = None,
    ) -> None:
        self._latest_graph = latest_graph
        self._vocabulary = vocabulary
        self._encoder = encoder
        self._fallback = fallback
        self._processes = processes
        self._help_contact = help_contact
        self._ranker = Ranker(encoder)
        self._wording = Wording(vocabulary)
        self._cache = cache
        self._forecaster = forecaster
        self.snapshots = Follower(latest_graph, self._load)

    def ask(
        self,
        question: str,
        context: Context | None = None,
        documents: Sequence[Document] = (),
        route: Route | None = None,
    ) -> Answer:
        question, context = checked(question), context or Context()
        if documents:
            encoded = self._encoder.read(question)
            intent = read_intent(encoded.labels, self._encoder.thresholds, self._vocabulary)
            request = Request(question, encoded.embedding, (), intent.topics, intent)
            read = self._from_documents(question, documents, context, route)
            return compose(question, context, request, read, (), self._help_contact)
        snapshot = self.snapshots.current()
        graph = snapshot.graph
        request = steered(self._understand(question, snapshot, context), route)
        reader = FactReader(graph)
        reply = snapshot.local_answers.match(
            request.text, request.embedding, _subjects(request), snapshot.local_subjects
        )
        if reply is None or (not request.intent.out_of_scope and reply.fit < 0.9):
            from_graph = self._by_any_route(request, context, reader, snapshot, route)
            reply = from_graph if reply is None or from_graph.status == "answered" else reply
        reply = self._fallback.instead_of(reply, request, graph, route) or kept_to(route, reply)
        return compose(question, context, request, reply, reader.queries, self._help_contact)

    def index(self, graph: GraphReader) -> None:
        """Builds on disk any of the graph's indexes that no process has built yet."""
        if not self._is_prepared(graph):
            self._prepared(self._load(graph))

    def keep_ready(self, index_elsewhere: Callable[[], None]) -> None:
        """For a server: loads every index now, and those of each later large graph before any asker meets it."""

        def latest_indexed() -> GraphReader:
            if (graph := self._latest_graph()).edition.is_large and not self._is_prepared(graph):
                index_elsewhere()
            return self._latest_graph()

        self.snapshots.load_aside(lambda: self._prepared(self._load(latest_indexed())))
        latest_indexed()
        self._prepared(self.snapshots.current())

    def _load(self, graph: GraphReader) -> Snapshot:
        snapshot = Snapshot(graph, self._encoder, self._vocabulary, self._cache, self._forecaster)
        snapshot.local_subjects = [_subjects(self._read(q, snapshot, [])) for q in snapshot.local_answers.questions]
        return snapshot

    def _is_prepared(self, graph: GraphReader) -> bool:
        return is_prepared(graph, self._cache, self._fallback.library)

    def _prepared(self, snapshot: Snapshot) -> Snapshot:
        snapshot.prepare(self._fallback.library)
        return snapshot

    def _understand(self, question: str, snapshot: Snapshot, context: Context) -> Request:
        hosts = [entity for entity in conversation.remembered(context, snapshot.catalog) if entity.role == "host"]
        request = self._read(question, snapshot, hosts)
        if completed := conversation.completed_question(request, context, snapshot.catalog):
            return self._read(completed, snapshot, hosts)
        return conversation.carried_on(request, context, snapshot.catalog, self._vocabulary)

    def _read(self, text: str, snapshot: Snapshot, known_hosts: list[Entity]) -> Request:
        encoded = self._encoder.read(text)
        mentions = link(snapshot.recogniser.find(text, encoded), snapshot.catalog, known_hosts)

        def reading(has_subject: bool) -> Request:
            intent = read_intent(encoded.labels, self._encoder.thresholds, self._vocabulary, has_subject)
            return Request(text, encoded.embedding, without_topic_words(mentions, intent), intent.topics, intent)

        request = reading(any(mention.names for mention in mentions))
        # With no word besides the names and the topic's own, nothing else can be meant.
        if request.intent.out_of_scope and known_hosts and not particulars(follow_up := reading(True)):
            request = follow_up  # "how far apart?"
        if particulars(request):
            return request
        return replace(request, intent=given_some_label(request.intent, self._vocabulary))

    def _from_documents(
        self, question: str, documents: Sequence[Document], context: Context, route: Route | None
    ) -> Reply:
        forced, found = route == "process", None
        if forced or route is None:
            found = self._processes.own_text.answer(question, documents, context, forced=forced)
        if found and (forced or found.is_stated):
            return found.reply
        read = self._fallback.from_documents(question, documents, route)
        return found.reply if found and read.status != "answered" else read

    def _by_any_route(
        self, request: Request, context: Context, reader: FactReader, snapshot: Snapshot, route: Route | None
    ) -> Reply:
        if snapshot.suggester and route in (None, "prediction"):
            predictor = PredictionRoute(snapshot.suggester, reader, self._vocabulary)
            if predicted := predictor.reply(request, forced=route is not None):
                return predicted
        turn = Turn(request, context, snapshot.catalog, ProcessReader(snapshot.graph, reader.queries))
        if route is None and (found := self._processes.before_others(turn)):
            return found
        if route == "process" and (found := self._processes.forced(turn)):
            return found
        logical = snapshot.logic.reply(request, reader) if route in (None, "logical_form") else None
        reply = logical or self._from_graph(request, reader, snapshot)
        return (self._processes.after_others(turn, reply) if route is None else None) or reply

    def _from_graph(self, request: Request, reader: FactReader, snapshot: Snapshot) -> Reply:
        if request.intent.out_of_scope:
            return OUT_OF_SCOPE_REPLY
        mentions = [
            mention
            if mention.entity or mention.options
            else replace(mention, options=tuple(snapshot.recogniser.unlisted.speller.near(mention.text)))
            for mention in request.mentions
        ]
        diagnostician = Diagnostician(reader, snapshot.catalog, self._encoder, self._ranker, self._wording)
        dispatcher = Dispatcher(
            reader, Attributes(reader, self._ranker, self._vocabulary), diagnostician, self._wording
        )
        parts = pair(replace(request, mentions=tuple(mentions)), self._encoder)
        reply = combine([found for part in parts for found in dispatcher.replies(part)])
        return calibrated(
            request, replace(reply, notes=(*reply.notes, *_variety_notes(request, reply))), self._ranker, self._wording
        )


def _subjects(request: Request) -> set[str]:
    return {m.entity.id if m.entity else m.text.lower() for m in request.mentions if m.role != "input"}


def _variety_notes(request: Request, reply: Reply) -> list[str]:
    cited = {fact.entity_id for fact in reply.facts}
    return [
        f"(This is for {mention.entity.name} in general; I have nothing specific to “{mention.text}”.)"
        for mention in request.mentions
        if mention.match == "variety" and mention.entity and mention.entity.id in cited
    ]
