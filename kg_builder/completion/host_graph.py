"""The part of a published graph that suggestions are learned from: hosts, their problems, and the taxonomy of both."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy import sparse

from kg_builder.completion.entities import Embed, Entities, encode_entities
from kg_builder.completion.matrices import Ids, Matrix, Triples, adjacency, at, binary, incidence, marks
from kg_builder.graph.schema import ANY_PLANT, NAME_SEPARATOR
from kg_builder.graph.store import FAMILIES, GraphReader
from kg_builder.vocabulary import Vocabulary
from language.names import WORD, word_key

ENTITIES = (
    "MATCH (e:Entity) WHERE e.prominence IS NOT NULL"
    " RETURN e.id, e.name, e.kind, e.category, e.scientific_name, e.aliases ORDER BY e.id"
)
LINKS = "MATCH (a:Entity)-[:%s]->(b:Entity) RETURN a.id, collect(b.id)"
DESCRIPTIONS = (
    "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact) WHERE f.topic = 'description' AND f.measure IS NULL AND f.position < 3"
    " RETURN e.id, f.text ORDER BY f.position, f.id"
)
MOST_TEXTS = 2500  # the best-connected entities have their descriptions read
MOST_WORDS = 5000
DESCRIPTION_WORDS = 32
DEEPEST_LINEAGE = 8


class Organism(NamedTuple):
    id: str
    name: str
    kind: str
    category: str
    genus: str
    families: tuple[str, ...]
    pathogens: tuple[str, ...]  # the genera that cause a disease


@dataclass(frozen=True)
class HostGraph:
    organisms: list[Organism]
    relations: list[str]
    links: Triples  # host, relation and problem, sorted
    parents: Ids  # rows of a kind and what it is a kind of
    universal: Ids  # problems that are recorded for every plant

    def fingerprint(self) -> str:
        digest = hashlib.blake2b(repr((self.organisms, self.relations)).encode(), digest_size=12)
        for numbers in (self.links, self.parents, self.universal):
            digest.update(numbers.tobytes() + b"|")
        return digest.hexdigest()

    @cached_property
    def lineage(self) -> Matrix:
        size = len(self.organisms)
        step = marks(self.parents[:, 0], self.parents[:, 1], (size, size)) + sparse.eye_array(size)
        lineage = binary(step)
        for _ in range(DEEPEST_LINEAGE - 1):
            lineage = binary(lineage @ step)
        return lineage

    @cached_property
    def implied(self) -> Matrix:
        """By how many links each pair is recorded: kale has what brassicas have, and a cabbage aphid is an aphid."""
        return (self.lineage @ adjacency(self.links, len(self.organisms)) @ self.lineage).sorted_indices()

    @cached_property
    def triples(self) -> Triples:
        """The links that no other implies. One that is held out is then truly gone."""
        own: Triples = self.links[at(self.implied, self.links[:, 0], self.links[:, 2]) == 1]
        return own

    def candidates(self, relation: int) -> tuple[Ids, Ids]:
        """The hosts and the problems that the relation might join."""
        own = self.triples[self.triples[:, 1] == relation]
        kinds = {self.organisms[host].kind for host in np.unique(own[:, 0])}
        hosts = [number for number, organism in enumerate(self.organisms) if organism.kind in kinds]
        return np.array(hosts, np.int64), np.setdiff1d(own[:, 2], self.universal)

    def entities(self, descriptions: Mapping[str, str], embed: Embed) -> Entities:
        organisms = self.organisms
        degrees = np.bincount(self.links[:, [0, 2]].ravel(), minlength=len(organisms))
        read = set(np.argsort(-degrees, kind="stable")[:MOST_TEXTS].tolist())
        texts = [f"{o.name}. {descriptions.get(o.id, '')}" if n in read else "" for n, o in enumerate(organisms)]
        ranks = (
            [o.pathogens or filter(None, [o.genus]) for o in organisms],
            [o.families for o in organisms],
            [filter(None, [o.category]) for o in organisms],
            [[o.kind] for o in organisms],
        )
        taxonomy = [self.lineage, *(binary(self.lineage @ incidence(rank)[0]) for rank in ranks)]
        return encode_entities([o.name for o in organisms], texts, embed, taxonomy, self.lineage, MOST_WORDS)


def read_host_graph(graph: GraphReader, vocabulary: Vocabulary) -> HostGraph:
    """Holds the entities with a host relation, and their relatives. Nothing else can be predicted, or bears on it."""
    rows = graph.query(ENTITIES)
    numbers = {row[0]: number for number, row in enumerate(rows)}
    genera = [(row[4] or "").partition(" ")[0] for row in rows]
    families, pathogens = defaultdict(set), defaultdict(set)
    for key, family in graph.query(FAMILIES):
        families[key].add(family)
    for disease, cause in _pairs(graph, "caused_by", numbers):
        pathogens[disease].add(genera[cause] or rows[cause][1].partition(" ")[0])
    organisms = [
        Organism(key, name, kind, category or "", genera[n], *(tuple(sorted(s)) for s in (families[key], pathogens[n])))
        for n, (key, name, kind, category, *_) in enumerate(rows)
    ]
    relations = vocabulary.host_relations
    links = np.concatenate([np.insert(_pairs(graph, name, numbers), 1, n, axis=1) for n, name in enumerate(relations)])
    is_universal = links[:, 0] == numbers.get(ANY_PLANT, -1)
    universal, links = links[is_universal, 2], links[~is_universal]
    parents = _pairs(graph, "is_a", numbers)

    linked = HostGraph(organisms, relations, links, parents, universal)
    groups = incidence([(*o.families, *filter(None, [o.genus])) for o in organisms])[0]
    kin = sparse.hstack([linked.lineage, linked.lineage @ groups], format="csr")
    has_link = np.bincount(links[:, [0, 2]].ravel(), minlength=len(rows))
    is_kept = kin @ (has_link @ kin) > 0
    renumbered = np.cumsum(is_kept) - 1
    links[:, [0, 2]] = renumbered[links[:, [0, 2]]]
    return HostGraph(
        [organism for organism, kept in zip(organisms, is_kept, strict=True) if kept],
        relations,
        links,
        renumbered[parents[is_kept[parents].all(axis=1)]],
        renumbered[np.unique(universal[is_kept[universal]])],
    )


def read_descriptions(graph: GraphReader, host_graph: HostGraph) -> dict[str, str]:
    """Without the names of hosts and problems: "a disease of tomato" would give a held-out link away."""
    kept = {organism.id for organism in host_graph.organisms}
    names = (
        (name, *(aliases or "").split(NAME_SEPARATOR), latin or "")
        for key, name, _, _, latin, aliases in graph.query(ENTITIES)
        if key in kept
    )
    keys = {_key(WORD.findall(name)) for own in names for name in own}
    first: dict[str, str] = {}
    for key, text in graph.query(DESCRIPTIONS):
        first.setdefault(key, text)
    return {key: _without(keys, WORD.findall(text)[:DESCRIPTION_WORDS]) for key, text in first.items() if key in kept}


def _without(keys: set[str], words: list[str]) -> str:
    parts = [word_key(word) for word in words]
    spans = (range(start, end) for start in range(len(words)) for end in range(start + 1, start + 6))
    named = {at for span in spans if "".join(parts[span.start : span.stop]) in keys for at in span}
    return " ".join(word for at, word in enumerate(words) if at not in named)


def _key(words: Iterable[str]) -> str:
    return "".join(map(word_key, words))


def _pairs(graph: GraphReader, relation: str, numbers: Mapping[str, int]) -> Ids:
    rows = graph.query(LINKS % relation.upper())
    known = ((numbers.get(start, -1), numbers.get(end, -1)) for start, ends in rows for end in ends)
    pairs = np.fromiter(chain.from_iterable(known), np.int64).reshape(-1, 2)
    return np.unique(pairs[(pairs >= 0).all(axis=1)], axis=0)  # Neo4j may be published to between two queries
