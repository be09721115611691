"""What the loaded graph holds, as the types that constrain a parse. A set of types is a bit mask."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property

from kg_builder.graph.schema import trait_types
from kg_builder.graph.store import GraphReader
from kg_builder.vocabulary import Vocabulary
from qa.knowledge.compiler import DEEPEST_KIND
from qa.knowledge.forms import Step
from qa.routes.logic.lexicon import LinkWords

OWN_CATEGORIES = "MATCH (e:Entity) WHERE e.prominence IS NOT NULL RETURN DISTINCT e.kind, e.category, e.category AS own"
INHERITED_CATEGORIES = (
    f"MATCH (e:Entity)-[:IS_A*1..{DEEPEST_KIND}]->(above:Entity) RETURN DISTINCT e.kind, e.category, above.category"
)
ENDS = "MATCH (a:Entity)-[:%s]->(b:Entity) RETURN DISTINCT a.kind, a.category, b.kind, b.category"
STATED = "MATCH (f:Fact) WHERE f.measure = $measure RETURN DISTINCT f.text"
LABELLED = (
    "MATCH (f:Fact) WHERE f.topic = 'description' AND f.measure IS NULL AND size(f.text) < 60"
    " AND f.text CONTAINS ': ' RETURN DISTINCT f.text"
)


@dataclass(frozen=True, slots=True)
class Link:
    """A path of the lexicon, in one direction."""

    name: str
    steps: tuple[Step, ...]
    reverse: bool = False

    @classmethod
    def of(cls, name: str, words: LinkWords) -> "Link":
        return cls(name, tuple(Step(tuple(step.lstrip("~").split("|")), step[0] == "~") for step in words.path))

    def reversed(self) -> "Link":
        steps = tuple(Step(step.relations, not step.reverse) for step in reversed(self.steps))
        return Link(self.name, steps, not self.reverse)

    def __str__(self) -> str:
        return "~" * self.reverse + self.name


class Ontology:
    """There is one type for each kind and category that some entity has."""

    def __init__(self, graph: GraphReader, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._graph = graph
        self._types: dict[tuple[str, str], int] = {}
        self._kinds: dict[str, int] = defaultdict(int)
        self.classes: dict[str, int] = defaultdict(int)
        rows = [*graph.query(OWN_CATEGORIES), *(graph.query(INHERITED_CATEGORIES) if self.has_kinds else ())]
        for kind, category, within in sorted([part or "" for part in row] for row in rows):
            bit = self._types.setdefault((kind, category), 1 << len(self._types))
            self._kinds[kind] |= bit
            for name in filter(None, (kind, within, "" if category else f"{kind}:")):
                self.classes[name] |= bit
        self.everything = (1 << len(self._types)) - 1
        self.kind_of = cache(self._kind_of)
        self.follow = cache(self._follow)
        self._ends = cache(self._read_ends)

    @property
    def has_kinds(self) -> bool:
        return "is_a" in self.vocabulary.relations

    def prepare(self) -> None:
        """Reads now all that a parse may ask of the graph."""
        self.having()
        for relation in self.vocabulary.relations:
            self._ends(relation)

    def type_of(self, kind: str | None, category: str | None) -> int:
        return self._types.get((kind or "", category or ""), 0)

    def having(self, *traits: str) -> int:
        """The kinds that have any of these traits. If none has, any may be asked, and told that there is no data."""
        kinds = {kind for kind, present in self._traits.items() if not present.isdisjoint(traits)}
        return sum(self._kinds.get(kind, 0) for kind in kinds) or self.everything

    def values_of(self, measure: str) -> list[str]:
        return sorted(row[0] for row in self._graph.query(STATED, {"measure": measure}))

    def labelled_values(self) -> list[str]:
        """The cells of a table's columns that the vocabulary does not know, such as "category: cover crop"."""
        return sorted(row[0] for row in self._graph.query(LABELLED))

    def _kind_of(self, types: int) -> str:
        return "+".join(kind for kind, mask in self._kinds.items() if mask & types)

    def _follow(self, link: Link, types: int) -> tuple[int, bool]:
        """The kinds that a link leads to from these, and whether it is recorded on these very categories."""
        exact = types
        for step in link.steps:
            pairs = [pair[::-1] if step.reverse else pair for name in step.relations for pair in self._ends(name)]
            start = self._widened(types)
            types = self._widened(sum({end for origin, end in pairs if origin & start}))
            exact = sum({end for origin, end in pairs if origin & exact})
        return types, bool(exact)

    def _widened(self, types: int) -> int:
        return sum(mask for mask in self._kinds.values() if mask & types)

    def _read_ends(self, relation: str) -> list[tuple[int, int]]:
        rows = self._graph.query(ENDS % relation.upper())
        pairs = [(self.type_of(*row[:2]), self.type_of(*row[2:])) for row in rows]
        words = self.vocabulary.relations[relation]
        return pairs + [(end, origin) for origin, end in pairs if words.label == words.inverse_label]

    @cached_property
    def _traits(self) -> dict[str, set[str]]:
        names = list(trait_types(self.vocabulary))
        counts = "".join(f", count(e.{name})" for name in names)
        rows = self._graph.query(f"MATCH (e:Entity) RETURN e.kind{counts}")
        return {kind: {name for name, count in zip(names, found, strict=True) if count} for kind, *found in rows}
