"""What the rest of the product needs from a graph database."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from kg_builder.graph.schema import EditionNode, Graph

Result = TypeVar("Result")

EDITION_QUERY = "MATCH (n:Edition {id: 'agriqa'}) RETURN " + ", ".join(f"n.{name}" for name in EditionNode._fields)
FAMILIES = "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact) WHERE f.measure = 'family' RETURN DISTINCT e.id, f.text"


class GraphReader(Protocol):
    """A published graph. It runs our own queries only; the console guards and isolates a user's."""

    @property
    def edition(self) -> EditionNode: ...

    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None) -> Sequence[Sequence[Any]]: ...

    def is_sound(self) -> bool:
        """Whether it is still safe to read, though a later graph may have been published."""


class Store(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def shared(self) -> bool:
        """Whether other data folders can reach the same graph."""

    def owner(self) -> str:
        """The identity of the ledger that publishes to a shared store, or "" if none does yet."""

    def reader(self) -> GraphReader | None:
        """The latest published graph, if there is one. Cheap enough to call for each question."""

    def as_one(self, work: Callable[[], Result]) -> Result:
        """Does work that reads the graph, again if need be, so that all of its queries see the same facts."""

    def publish(self, graph: Graph) -> None:
        """Replaces the graph, with no entity ever seen half updated. One publisher at a time."""

    def distrust(self) -> None:
        """Makes the next publish write everything, in case something else has changed the graph."""

    def close(self) -> None: ...
