"""A ledger with the store that its graph is published to."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from filelock import FileLock, Timeout

from kg_builder.errors import OperationError
from kg_builder.graph.garbage import collector_paused
from kg_builder.graph.schema import GRAPH_FORMAT
from kg_builder.graph.store import GraphReader, Store
from kg_builder.ledger.database import Ledger
from kg_builder.vocabulary import Vocabulary

LEDGER_FILE = "ledger.sqlite"
PUBLISH_LOCK = "publish.lock"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class KnowledgeBase:
    home: Path
    store: Store
    vocabulary: Vocabulary
    read_only: bool = False  # never publishes to a shared store, even an empty one
    on_publish: Callable[[GraphReader], None] = lambda _: None

    @cached_property
    def ledger(self) -> Ledger:
        """Made on first use, so a process that only reads another's graph has none."""
        return Ledger(self.home / LEDGER_FILE)

    def reader(self) -> GraphReader:
        """A graph file that was damaged or deleted is built again, even under a running server."""
        reader = self.store.reader()
        if reader is None and not self.store.shared:
            self.publish()
            reader = self.store.reader()
        if reader is None and not self.owns_graph():
            raise OperationError(f"{self.store.name} holds no graph yet: publish one from the folder with the ledger.")
        if reader is None:
            raise OperationError(f"The graph in {self.store.name} is missing or damaged: run `agriqa rebuild`.")
        return reader

    def owns_graph(self) -> bool:
        """False for a Neo4j that another data folder publishes to. This one may then only read it."""
        if not self.store.shared:
            return True
        if self.read_only:
            return False
        owner = self.store.owner()
        return not owner or ((self.home / LEDGER_FILE).exists() and owner == self.ledger.state()[0])

    def require_ownership(self) -> None:
        if self.read_only:
            raise OperationError("AGRIQA_READ_ONLY is set, so the graph cannot be changed from here: unset it.")
        if not self.owns_graph():
            raise OperationError(
                f"The graph in {self.store.name} comes from another data folder: set AGRIQA_HOME to that folder,"
                " or replace the graph with `agriqa rebuild --take-over`."
            )

    def publish(self, *, wait: bool = True, take_over: bool = False) -> None:
        """Brings the graph up to date with the ledger. Without `wait`, a publish under way is left to do it."""
        if self.read_only or not take_over:
            self.require_ownership()
        if self.is_current():
            return
        try:
            with FileLock(self.home / PUBLISH_LOCK, blocking=wait or self.store.reader() is None):
                before = self.store.reader()
                # A new version, so that nothing goes on using a damaged file, or a revision that was only a count.
                if before is None or not before.edition.version.startswith(f"{GRAPH_FORMAT}-"):
                    self.ledger.revise()
                if not self.is_current():
                    with collector_paused():
                        self._derive_and_store(before.edition.to_review if before else frozenset())
        except Timeout:
            return
        if reader := self.store.reader():
            self.on_publish(reader)

    def is_publishing(self) -> bool:
        with suppress(Timeout), FileLock(self.home / PUBLISH_LOCK, blocking=False):
            return False
        return True

    def is_current(self) -> bool:
        reader = self.store.reader()
        return reader is not None and reader.edition.version == self._version()

    def _derive_and_store(self, known_unmatched: frozenset[int]) -> None:
        from kg_builder.graph.derive import derive_graph  # not needed to answer a question

        with self.ledger.transaction(write=False):
            graph = derive_graph(self.ledger, self.vocabulary, self._version())
        self.store.publish(graph)
        if unmatched := graph.edition.to_review - known_unmatched:
            log.warning("Corrections that no longer find their fact: %d. Review them under Admin.", len(unmatched))

    def _version(self) -> str:
        return graph_version(*self.ledger.state())


def graph_version(identity: str, revision: int) -> str:
    return f"{GRAPH_FORMAT}-{identity}-{revision}"
