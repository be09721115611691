"""A ledger with the store that its graph is published to."""

from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from kg_builder.errors import OperationError
from kg_builder.graph.schema import GRAPH_FORMAT
from kg_builder.graph.store import GraphReader, Store
from kg_builder.ledger.database import Ledger
from kg_builder.vocabulary import Vocabulary


@dataclass(frozen=True)
class KnowledgeBase:
    home: Path
    ledger: Ledger
    store: Store
    vocabulary: Vocabulary

    def reader(self) -> GraphReader:
        """A graph file that was damaged or deleted is built again, even under a running server."""
        reader = self.store.reader()
        if reader is None and not self.store.shared:
            self.publish()
            reader = self.store.reader()
        if reader is None:
            raise OperationError(f"The graph in {self.store.name} is missing or damaged: run `agriqa rebuild`.")
        return reader

    def owns_graph(self) -> bool:
        """False for a Neo4j that another data folder publishes to. This one may then only read it."""
        reader = self.store.reader()
        return not self.store.shared or reader is None or reader.edition.ledger == self.ledger.state()[0]

    def require_ownership(self) -> None:
        if not self.owns_graph():
            raise OperationError(
                f"The graph in {self.store.name} comes from another data folder: set AGRIQA_HOME to that folder,"
                " or replace the graph with `agriqa rebuild --take-over`."
            )

    def publish(self, *, wait: bool = True, take_over: bool = False) -> None:
        """Brings the graph up to date with the ledger. Without `wait`, a publish under way is left to do it."""
        if not take_over:
            self.require_ownership()
        if self._is_current():
            return
        from kg_builder.graph.derive import derive_graph  # not needed to answer a question

        try:
            with FileLock(self.home / "publish.lock", blocking=wait or self.store.reader() is None):
                if self.store.reader() is None:
                    self.ledger.revise()  # a new version, so that nothing goes on using a damaged file
                if not self._is_current():
                    with self.ledger.transaction(write=False):
                        graph = derive_graph(self.ledger, self.vocabulary, self._version())
                    self.store.publish(graph)
        except Timeout:
            return

    def _version(self) -> str:
        identity, revision = self.ledger.state()
        return f"{GRAPH_FORMAT}-{identity}-{revision}"

    def _is_current(self) -> bool:
        reader = self.store.reader()
        return reader is not None and reader.edition.version == self._version()
