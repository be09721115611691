"""The graph for reading without a question: kinds, entity pages, completion of names and coverage."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby, takewhile

from msgspec import msgpack

from kg_builder.graph.store import GraphReader
from kg_builder.vocabulary import Vocabulary
from language.names import name_key
from qa.answer import Fact
from qa.knowledge.catalog import Entity, Standing, catalog_of
from qa.knowledge.facts import FactReader

TOPICS_OF = "MATCH (e:Entity {id: $entity})-[:HAS_FACT]->(f:Fact) RETURN DISTINCT f.topic"
COVERAGE = "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact) RETURN e.kind, f.topic, count(DISTINCT e.id)"
MAX_MATCHES = 500  # of one prefix, before they are ranked


@dataclass(frozen=True, slots=True)
class Completion:
    name: str  # the name or alias that matched
    entity: str
    id: str
    kind: str
    replaces: str  # the end of the typed text


class Browser:
    """One edition of the graph."""

    def __init__(self, graph: GraphReader, vocabulary: Vocabulary) -> None:
        self._graph = graph
        self._catalog = catalog_of(graph)
        self.entities = self._catalog.entities
        self._vocabulary = vocabulary

    def prepare(self) -> None:
        _ = self.kinds, self._names, self.coverage

    @cached_property
    def kinds(self) -> dict[str, Counter[str]]:
        """The number of entities in each category of each kind, in the vocabulary's order."""
        counts: dict[str, Counter[str]] = defaultdict(Counter, {kind: Counter() for kind in self._vocabulary.kinds})
        for entity in self.entities.values():
            counts[entity.kind][entity.category] += 1
        return {kind: categories for kind, categories in counts.items() if categories}

    def listing(self, kind: str = "", category: str = "", containing: str = "") -> list[Entity]:
        """Everyday entities first. An empty filter lets all through."""
        text = containing.strip().casefold()
        named: Iterable[Entity] = self.entities.values()
        if text:
            ids = {key for letter in self._names for name, key in self._under(letter) if text in name.casefold()}
            named = (entity for entity in self.entities.values() if entity.id in ids)
        found = (entity for entity in named if kind in ("", entity.kind) and category in ("", entity.category))
        return sorted(found, key=lambda e: (e.name.casefold() != text, not e.is_everyday, e.name.casefold(), e.id))

    def named(self, name: str) -> list[Entity]:
        """The entity with this id, or else all whose own name it is."""
        if name in self.entities:
            return [self.entities[name]]
        return [found.entity for found in self._catalog.names.get(name_key(name), ()) if found.standing is Standing.OWN]

    def facts(self, entity: Entity) -> list[Fact]:
        """Every fact and relation, by topic. Doses are not yet withheld."""
        reader = FactReader(self._graph)
        topics = {row[0] for row in self._graph.query(TOPICS_OF, {"entity": entity.id})}
        return [fact for topic in self._vocabulary.topics if topic in topics for fact in reader.on_topic(entity, topic)]

    def complete(self, typed: str, limit: int = 6) -> list[Completion]:
        """Names that go on from the last words typed, those that match the most words first."""
        words = typed.split(" ")
        found: dict[Entity, Completion] = {}
        for tail in (" ".join(words[-count:]) for count in (4, 3, 2, 1)):
            for name, entity in self._starting_with(tail.casefold()):
                found.setdefault(entity, Completion(name, entity.name, entity.id, entity.kind, tail))
        return list(found.values())[:limit]

    @cached_property
    def coverage(self) -> dict[tuple[str, str], int]:
        """How many entities of each kind have a fact on each topic."""
        return {(kind, topic): count for kind, topic, count in self._catalog.cache.query(COVERAGE)}

    @cached_property
    def _names(self) -> dict[str, bytes]:
        """By first letter, every name in order with its entity's id. They stay packed, to save memory."""
        return self._catalog.cache.kept("sorted-names", dict[str, bytes], self._sorted_names)

    def _sorted_names(self) -> dict[str, bytes]:
        names = sorted(chain.from_iterable(self._catalog.names.values()), key=lambda name: name.text.casefold())
        by_letter = groupby(names, key=lambda name: name.text.casefold()[0])
        return {letter: msgpack.encode([(n.text, n.entity.id) for n in alike]) for letter, alike in by_letter}

    def _under(self, letter: str) -> list[tuple[str, str]]:
        return msgpack.decode(self._names[letter], type=list[tuple[str, str]]) if letter in self._names else []

    def _starting_with(self, prefix: str) -> list[tuple[str, Entity]]:
        if len(prefix.encode()) < 3:  # three Latin letters, or one Chinese character
            return []
        names = self._under(prefix[0])
        start = bisect_left(names, prefix, key=lambda row: row[0].casefold())
        rows = takewhile(lambda row: row[0].casefold().startswith(prefix), names[start : start + MAX_MATCHES])
        matches = [(name, self.entities[key]) for name, key in rows if key in self.entities]
        return sorted(matches, key=lambda m: (not m[1].is_everyday, m[0] != m[1].name, len(m[0])))
