"""The Python API. It wires the packages together, and loads each only when it is first needed."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from agriqa.collecting import Collecting
from agriqa.settings import Settings
from agriqa.suggesting import Suggesting
from agriqa.upkeep import Upkeep
from kg_builder.errors import InputError
from qa.answer import Answer, Context, Route
from qa.documents import Document, check_documents

if TYPE_CHECKING:
    from kg_builder.console.console import Console
    from kg_builder.console.records import Table, Target
    from kg_builder.graph.store import GraphReader, Store
    from kg_builder.knowledge_base import KnowledgeBase
    from kg_builder.processes.backlog import Backlog
    from kg_builder.processes.tracker import Tracker
    from kg_builder.processes.tracking import Tracking
    from kg_builder.vocabulary import Vocabulary
    from qa.answerer import Answerer


class Agriqa(Suggesting, Upkeep, Collecting):
    """One data folder and its graph. Threads may share an instance."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings.from_environment()

    def ask(
        self,
        question: str,
        context: Context | None = None,
        documents: Sequence[Document] = (),
        route: Route | None = None,
    ) -> Answer:
        """Answers one question. Pass the previous answer's `context` to carry a conversation on.

        With `documents`, the answer comes from them alone. With `route`, it comes by that route or not at all.
        """
        from qa.forcing import check_route
        from qa.question import checked

        question = checked(question)
        check_documents(documents)
        check_route(route, self.settings.routes_off)
        return self.published.store.as_one(lambda: self.answerer.ask(question, context, documents, route))

    def track(self, text: str | Sequence[str], participants: Sequence[str] = ()) -> "Tracking":
        """Where each participant is after each step of a text, or of a list of steps. Given none, it finds them."""
        from kg_builder.processes.steps import checked, split_steps

        steps = split_steps(text) if isinstance(text, str) else text
        steps, participants = checked(steps, [participants] if isinstance(participants, str) else participants)
        return self.tracker.track(steps, participants)

    def cypher(self, query: str, parameters: Mapping[str, Any] | None = None) -> "Table":
        """Runs one query that only reads, within the console's limits."""
        return self.console.run(query, parameters)

    def stats(self) -> dict[str, int]:
        edition = self.published.reader().edition
        return {name: getattr(edition, name) for name in ("entities", "facts", "relations", "pages")}

    def close(self) -> None:
        if "forecaster" in vars(self):
            self.forecaster.close()
        if "console" in vars(self):
            self.console.close()
        if "knowledge" in vars(self):
            self.knowledge.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def knowledge(self) -> "KnowledgeBase":
        """The ledger and the store, for a job that will change the ledger and then publish."""
        from kg_builder.knowledge_base import KnowledgeBase
        from kg_builder.starter_guide import sync_starter_guide
        from kg_builder.vocabulary import farm_vocabulary

        home, vocabulary = self._make_home(), farm_vocabulary()
        knowledge = KnowledgeBase(home, self._open_store(vocabulary), vocabulary, self.settings.read_only, self._index)
        if knowledge.owns_graph():
            sync_starter_guide(knowledge.ledger, vocabulary, wanted=self.settings.starter)
        return knowledge

    @cached_property
    def published(self) -> "KnowledgeBase":
        """The same, with a graph to read: built on first use, and completed after an interrupted publish."""
        if self.knowledge.owns_graph():
            self.knowledge.publish(wait=False)
        return self.knowledge

    @cached_property
    def answerer(self) -> "Answerer":
        from language.encoder import SHIPPED_MODEL, Encoder
        from qa.answerer import Answerer
        from qa.fallback import Fallback, FreeFormRoute
        from qa.multi_hop.loading import SHIPPED_READER, LazyReader
        from qa.multi_hop.route import MultiHop
        from qa.ngm.route import SHIPPED_WEIGHTS, NgmRoute
        from qa.process.route import ProcessRoute
        from qa.quotation import Quotation
        from qa.retrieval.library import Library

        model = self.settings.home / "model" if (self.settings.home / "model").is_dir() else SHIPPED_MODEL
        encoder = Encoder(model)
        own_reader = self.settings.home / "reader"
        reader = LazyReader(self.settings.reader_encoder, own_reader if own_reader.is_dir() else SHIPPED_READER)
        own_weights = self.settings.home / "ngm.safetensors"
        may_split = self.settings.multi_hop or self.settings.reader_encoder == self.settings.ngm_base
        ngm = NgmRoute(
            self.settings.ngm_base,
            own_weights if own_weights.exists() else SHIPPED_WEIGHTS,
            lambda question, sentence: may_split and reader.is_first_hop(question, sentence),
        )
        chain: list[FreeFormRoute] = [ngm, MultiHop(reader), Quotation()]
        routes = [route for route in chain if route.name not in self.settings.routes_off]
        fallback = Fallback(Library(encoder, self.settings.home / "passages"), routes)
        surveys, contact = self.settings.home / "surveys", self.settings.help_contact
        processes = ProcessRoute((lambda: self.backlog) if self.settings.tracking else None)
        vocabulary = self.knowledge.vocabulary
        forecaster = self.forecaster if self.settings.prediction else None
        return Answerer(
            lambda: self.published.reader(), vocabulary, encoder, fallback, processes, surveys, contact, forecaster
        )

    @cached_property
    def tracker(self) -> "Tracker":
        from kg_builder.processes.tracker import Tracker

        return Tracker.load(self.settings.reader_encoder, self._tracker_folder())

    @cached_property
    def backlog(self) -> "Backlog":
        """The published processes that wait for the tracker."""
        from kg_builder.processes.backlog import Backlog, tracker_identity

        return Backlog(self.knowledge, lambda: self.tracker, lambda: tracker_identity(self._tracker_folder()))

    @cached_property
    def console(self) -> "Console":
        from kg_builder.console.console import Console
        from kg_builder.console.records import Limits

        settings = self.settings
        limits = Limits(settings.console_seconds, settings.console_rows, settings.console_memory_mb)
        return Console(self._console_target, limits)

    def _index(self, graph: "GraphReader") -> None:
        """Whoever publishes a large graph builds its indexes too, so that no asker has to."""
        if graph.edition.is_large:
            self.answerer.index(graph)

    def _tracker_folder(self) -> Path:
        from kg_builder.processes.tracker import SHIPPED

        own = self.settings.home / "tracker"
        return own if own.is_dir() else SHIPPED

    def _console_target(self) -> "Target":
        from kg_builder.console.records import Target

        path = getattr(self.published.reader(), "path", "")  # of the embedded store's latest file
        return Target(str(path), self.settings.neo4j_uri, self.settings.neo4j_user, self.settings.neo4j_password)

    def _open_store(self, vocabulary: "Vocabulary") -> "Store":
        settings = self.settings
        if settings.neo4j_uri:
            from kg_builder.graph.neo4j_store import Neo4jStore

            return Neo4jStore(settings.neo4j_uri, settings.neo4j_user, settings.neo4j_password, vocabulary)
        if settings.read_only:
            raise InputError("AGRIQA_READ_ONLY is for a process that answers from Neo4j: set AGRIQA_NEO4J_URI too.")
        from kg_builder.graph.ladybug_store import LadybugStore

        return LadybugStore(settings.home / "graph", vocabulary)
