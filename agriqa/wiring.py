"""Wires the packages together for the Python API, and loads each only when it is first needed."""

import logging
import sys
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from agriqa.settings import Settings
from kg_builder.child import Child
from kg_builder.errors import InputError, OperationError

if TYPE_CHECKING:
    from kg_builder.completion.forecaster import Forecaster
    from kg_builder.console.console import Console
    from kg_builder.console.records import Target
    from kg_builder.graph.store import GraphReader, Store
    from kg_builder.knowledge_base import KnowledgeBase
    from kg_builder.processes.backlog import Backlog
    from kg_builder.processes.tracker import Tracker
    from kg_builder.vocabulary import Vocabulary
    from language.encoder import Encoder
    from qa.answerer import Answerer
    from qa.routes.reading import Reader

# In the data folder, where a retrained model takes the place of the shipped one.
OWN_MODEL, OWN_NGM, OWN_READER, OWN_TRACKER = "model", "ngm.safetensors", "reader", "tracker"
OWN_RANKER = "ranker"
ONE_THREAD = {"OMP_NUM_THREADS": "1"}  # for work in the background: a server needs the other cores

log = logging.getLogger(__name__)


class Wiring:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def close(self) -> None:
        if "forecaster" in vars(self):
            self.forecaster.close()
        if "console" in vars(self):
            self.console.close()
        if "knowledge" in vars(self):
            self.knowledge.store.close()

    @cached_property
    def knowledge(self) -> "KnowledgeBase":
        """The ledger and the store, for a job that will change the ledger and then publish."""
        from kg_builder.knowledge_base import KnowledgeBase
        from kg_builder.ledger.sources import outdated_sources
        from kg_builder.starter_guide import sync_starter_guide
        from kg_builder.vocabulary import farm_vocabulary

        home, vocabulary = self.make_home(), farm_vocabulary()
        knowledge = KnowledgeBase(home, self.open_store(vocabulary), vocabulary, self.settings.read_only, self._index)
        if knowledge.owns_graph():
            sync_starter_guide(knowledge.ledger, vocabulary, wanted=self.settings.starter)
            if outdated_sources(knowledge.ledger) and not self.settings.read_only:
                from kg_builder.collecting.rebuilding import reread_outdated

                reread_outdated(knowledge)
        return knowledge

    @cached_property
    def published(self) -> "KnowledgeBase":
        """The same, with a graph to read: built on first use, and completed after an interrupted publish."""
        if self.knowledge.owns_graph():
            self.knowledge.publish(wait=False)
        return self.knowledge

    @cached_property
    def answerer(self) -> "Answerer":
        from qa.answerer import Answerer
        from qa.following import Follower
        from qa.knowledge.retrieval.library import Library
        from qa.ranking.ranker import SHIPPED_RANKER, Ranker
        from qa.routes.process.route import ProcessRoute
        from qa.snapshot import Models
        from qa.wording.composing import Composer

        settings = self.settings
        encoder, ranker = (
            self._encoder(),
            Ranker(self._own_or(OWN_RANKER, SHIPPED_RANKER)),
        )
        models = Models(
            self.knowledge.vocabulary,
            encoder,
            ranker,
            Library(encoder, ranker.embeddings, settings.home / "passages"),
            ProcessRoute((lambda: self.backlog) if settings.tracking else None),
            self._readers(),
            self.forecaster if settings.prediction else None,
            settings.home / "surveys",
        )
        composer = Composer(settings.help_contact, settings.crisis_line)
        return Answerer(Follower(lambda: self.published.reader(), models), composer)

    @cached_property
    def forecaster(self) -> "Forecaster":
        from kg_builder.completion.forecaster import Forecaster
        from kg_builder.completion.shipped import SHIPPED_FORECAST

        folder, shipped = self.settings.home / "suggestions", SHIPPED_FORECAST if self.settings.starter else None
        return Forecaster(folder, self.child("agriqa.learner", **ONE_THREAD), shipped)

    @cached_property
    def tracker(self) -> "Tracker":
        from kg_builder.processes.tracker import SHIPPED, Tracker

        return Tracker.load(self.settings.reader_encoder, self._own_or(OWN_TRACKER, SHIPPED))

    @cached_property
    def backlog(self) -> "Backlog":
        """The published processes that wait for the tracker."""
        from kg_builder.processes.backlog import Backlog, tracker_identity
        from kg_builder.processes.tracker import SHIPPED

        return Backlog(
            self.knowledge, lambda: self.tracker, lambda: tracker_identity(self._own_or(OWN_TRACKER, SHIPPED))
        )

    @cached_property
    def console(self) -> "Console":
        from kg_builder.console.console import Console
        from kg_builder.console.records import Limits

        settings = self.settings
        limits = Limits(settings.console_seconds, settings.console_rows, settings.console_memory_mb)
        return Console(self._console_target, limits)

    def make_home(self) -> Path:
        """Makes the data folder if need be, and checks that it can be written to."""
        from kg_builder.knowledge_base import PUBLISH_LOCK

        home = self.settings.home
        try:
            home.mkdir(parents=True, exist_ok=True, mode=0o700)
            (home / PUBLISH_LOCK).touch()
        except OSError as error:
            raise OperationError(
                f"Cannot write to the data folder {home} ({error.strerror}): set AGRIQA_HOME to a writable folder."
            ) from error
        return home

    def _encoder(self) -> "Encoder":
        """A model that was retrained before a hazard had its label would miss that hazard."""
        from language.encoder import SHIPPED_MODEL, Encoder
        from language.labels import FLAGS

        encoder = Encoder(self._own_or(OWN_MODEL, SHIPPED_MODEL))
        if set(FLAGS).issubset(encoder.labels):
            return encoder
        log.warning("Your question model lacks the newer labels, so the shipped one is used: run `agriqa train` again.")
        return Encoder(SHIPPED_MODEL)

    def _readers(self) -> "list[Reader]":
        from qa.routes.multi_hop.loading import SHIPPED_READER, LazyReader
        from qa.routes.multi_hop.route import MultiHop
        from qa.routes.ngm.route import SHIPPED_WEIGHTS, NgmRoute

        settings = self.settings
        reader = LazyReader(settings.reader_encoder, self._own_or(OWN_READER, SHIPPED_READER))
        may_split = settings.multi_hop or settings.reader_encoder == settings.ngm_base
        ngm = NgmRoute(
            settings.ngm_base,
            self._own_or(OWN_NGM, SHIPPED_WEIGHTS),
            lambda question: may_split and reader.describes(question),
        )
        readers: list[Reader] = [ngm, MultiHop(reader)]
        return [each for each in readers if each.name not in settings.routes_off]

    def child(self, module: str, *arguments: str, **environment: str) -> Child:
        """With these settings. -P keeps a folder named agriqa in the working directory from being run for ours."""
        return Child([sys.executable, "-P", "-m", module, *arguments], self.settings.to_environment() | environment)

    def _own_or(self, name: str, shipped: Path) -> Path:
        own = self.settings.home / name
        return own if own.exists() else shipped

    def _index(self, graph: "GraphReader") -> None:
        """Whoever publishes a large graph builds its indexes too, so that no asker has to."""
        if graph.edition.is_large:
            self.answerer.snapshots.index(graph)

    def _console_target(self) -> "Target":
        from kg_builder.console.records import Target

        path = getattr(self.published.reader(), "path", "")  # of the embedded store's latest file
        settings = self.settings
        return Target(
            str(path), settings.neo4j_uri, settings.neo4j_user, settings.neo4j_password, settings.neo4j_database
        )

    def open_store(self, vocabulary: "Vocabulary") -> "Store":
        settings = self.settings
        if settings.neo4j_uri:
            from kg_builder.graph.neo4j_store import Neo4jStore

            return Neo4jStore(
                settings.neo4j_uri, settings.neo4j_user, settings.neo4j_password, vocabulary, settings.neo4j_database
            )
        if settings.read_only:
            raise InputError("AGRIQA_READ_ONLY is for a process that answers from Neo4j: set AGRIQA_NEO4J_URI too.")
        from kg_builder.graph.ladybug_store import LadybugStore
        from kg_builder.system import require_ladybug

        require_ladybug()
        return LadybugStore(settings.home / "graph", vocabulary)
