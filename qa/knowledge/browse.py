"""The graph for reading without a question: kinds, entity pages, completion of names and coverage."""

import unicodedata
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, groupby, takewhile

from msgspec import msgpack

from kg_builder.graph.store import GraphReader
from kg_builder.ledger.corrections import ADMINISTRATOR
from kg_builder.starter_guide import SOURCE_NAME as STARTER
from kg_builder.vocabulary import Vocabulary
from language.names import LATIN_ACCENTS, name_key
from qa.answer import Citation, Fact
from qa.knowledge.catalog import Entity, Standing, catalog_of
from qa.knowledge.facts import FactReader, conditions_in
from qa.knowledge.retrieval.passages import SOURCES, Passage

TOPICS_OF = "MATCH (e:Entity {id: $entity})-[:HAS_FACT]->(f:Fact) RETURN DISTINCT f.topic"
COVERAGE = "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact) RETURN e.kind, f.topic, count(DISTINCT e.id)"
SOURCE = SOURCES.replace("(s:Source)", "(s:Source {id: $source})")
PASSAGES_OF = (
    "MATCH (s:Source {id: $source})<-[:QUOTED_FROM]-(p:Passage) OPTIONAL MATCH (e:Entity)-[:HAS_PASSAGE]->(p)"
    " RETURN p.id, e.id, e.name, p.heading, p.text, p.page, p.conditions ORDER BY p.position"
)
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

    def listing(
        self, kind: str = "", category: str = "", containing: str = "", meant: Sequence[Entity] = ()
    ) -> list[Entity]:
        """What the text names or is `meant` as, then everyday entities. An empty filter lets all through."""
        text = _folded(containing.strip())
        named: Iterable[Entity] = self.entities.values()
        exact = [*(name.entity for name in self._catalog.names.get(name_key(text), ())), *meant]
        if text:
            ids = {key for letter in self._names for name, key in self._under(letter) if text in _folded(name)}
            ids.update(entity.id for entity in (*exact, *self._catalog.partial_names.get(name_key(text), ())))
            named = (entity for entity in self.entities.values() if entity.id in ids)
        found = (entity for entity in named if kind in ("", entity.kind) and category in ("", entity.category))
        return sorted(
            found,
            key=lambda e: (
                e not in exact,
                f" {text}" not in f" {e.name.casefold()}",
                not e.is_everyday,
                e.name.casefold(),
                e.id,
            ),
        )

    def named(self, name: str) -> list[Entity]:
        """The entity with this id, or else all whose own name it is."""
        if name in self.entities:
            return [self.entities[name]]
        return [found.entity for found in self._catalog.names.get(name_key(name), ()) if found.standing is Standing.OWN]

    def facts(self, entity: Entity) -> list[Fact]:
        """Every fact and relation, by topic. Doses are not yet withheld."""
        topics = {row[0] for row in self._graph.query(TOPICS_OF, {"entity": entity.id})}
        return [fact for topic in self._vocabulary.topics if topic in topics for fact in self.on_topic(entity, topic)]

    def on_topic(self, entity: Entity, topic: str) -> list[Fact]:
        return FactReader(self._graph).on_topic(entity, topic)

    def passages(self, source_id: str) -> list[Passage]:
        """Those of one page or file, in its order."""
        found = []
        for _, title, url, day, licence, region, local, doses, site in self._graph.query(SOURCE, {"source": source_id}):
            source = Citation(title, url or "", day, licence or "", region or "", local, doses, site, source_id)
            for key, owner, name, heading, text, page, conditions in self._graph.query(
                PASSAGES_OF, {"source": source_id}
            ):
                said = (owner or "", name or title, heading or "", " ".join(text.split()))
                found.append(Passage(key, *said, replace(source, page=page or 0), 0, (), conditions_in(conditions)))
        return found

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


def source_name(source: Citation) -> str:
    """The site or file, since a page's title is often just its crop's name."""
    if source.collection in ("", STARTER, ADMINISTRATOR):
        return source.title
    return "Wikipedia" if source.collection == "wikipedia" else source.collection


def source_date(source: Citation) -> str:
    """When it was collected. The starter guide has only the day when it was installed, which would mislead."""
    return "" if source.collection == STARTER else source.retrieved


def _folded(text: str) -> str:
    return text.lower() if text.isascii() else LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
