"""The graph's entities and names, held in memory for one edition of the graph."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from kg_builder.graph.garbage import collector_paused
from kg_builder.graph.schema import ANY_PLANT, NAME_SEPARATOR
from kg_builder.graph.store import GraphReader
from kg_builder.records import Subject
from language.names import name_key
from qa.surveys import Surveys

ROLE_OF_KIND = {"pest": "problem", "disease": "problem", "weed": "problem", "input": "input", "practice": "input"}

ENTITIES = (
    "MATCH (e:Entity) WHERE e.prominence IS NOT NULL"
    " RETURN e.id, e.name, e.kind, e.category, e.prominence, e.scientific_name, e.aliases, e.other_names ORDER BY e.id"
)
PAIRS = "MATCH (a:Entity)-[:%s]->(b:Entity) RETURN a.id, b.id"


@dataclass(eq=False, slots=True)
class Entity:
    id: str
    name: str
    kind: str
    category: str
    prominence: float
    scientific_name: str
    aliases: tuple[str, ...]
    parents: list["Entity"] = field(default_factory=list, repr=False)
    children: list["Entity"] = field(default_factory=list, repr=False)
    hosts: list["Entity"] = field(default_factory=list, repr=False)
    problems: list["Entity"] = field(default_factory=list, repr=False)
    effects: list["Entity"] = field(default_factory=list, repr=False)  # the diseases that a pathogen causes
    longer_names: list[str] = field(default_factory=list, repr=False)  # others' that end in its own: "sweet potato"

    @property
    def role(self) -> str:
        return ROLE_OF_KIND.get(self.kind, "host")

    @property
    def is_everyday(self) -> bool:
        return self.prominence >= 1

    def lineage(self) -> list["Entity"]:
        """Itself, then all that it is a kind of, nearest first."""
        line = [self]
        for entity in line:
            line += [parent for parent in entity.parents if parent not in line]
        return line

    def afflicts(self, host: "Entity") -> bool:
        """Recorded on the host, on what the host is a kind of, or on a member of the host's group."""
        if host.kind in ("crop", "plant") and any(other.id == ANY_PLANT for other in self.hosts):
            return True
        return not {*host.lineage(), *host.children}.isdisjoint(self.hosts)

    def as_subject(self) -> Subject:
        return Subject(self.name, self.kind, self.category, self.scientific_name)


class Standing(IntEnum):
    """How safely a name points to its entity."""

    OTHER = 0  # any name that any source gave
    ALIAS = 1  # from a fact sheet or the administrator, or scientific
    OWN = 2


class Name(NamedTuple):
    entity: Entity
    standing: Standing
    text: str


_Row = tuple[str, str, str, str, float, str, tuple[str, ...]]  # an Entity's own fields


class _Listing(NamedTuple):
    """A catalog as plain values, which load several times faster than the graph is read. A number is a row's place."""

    entities: list[_Row]
    names: list[tuple[int, str, Standing, str]]  # each with its key
    kinds: list[tuple[int, int]]
    problems: list[tuple[int, int]]
    causes: list[tuple[int, int]]


class Catalog:
    def __init__(self, graph: GraphReader, cache: Path | None = None) -> None:
        self.version = graph.edition.version
        self.surveys = Surveys(graph, cache)
        self.entities: dict[str, Entity] = {}
        self.names: dict[str, list[Name]] = {}
        with collector_paused():
            self._fill(self.surveys.kept("catalog", _Listing, lambda: _listing_of(graph)))

    @cached_property
    def partial_names(self) -> dict[str, list[Entity]]:
        """Problems by the ends of their names: "blight" and "late blight" for "late blight of potato"."""
        index = self.surveys.kept("partial-names", dict[str, list[str]], self._ids_by_ending)
        return {key: [self.entities[each] for each in ids if each in self.entities] for key, ids in index.items()}

    def _ids_by_ending(self) -> dict[str, list[str]]:
        index: dict[str, dict[str, None]] = defaultdict(dict)
        for entity in self.entities.values():
            if entity.role == "problem" and entity.category != "pathogen":
                for name in (entity.name, *entity.aliases):
                    parts = re.sub(r" (?:of|in|on) .*| (?:virus|disease)$", "", name).split()
                    for start in range(len(parts)):
                        index[name_key(" ".join(parts[start:]))][entity.id] = None
        return {key: list(ids) for key, ids in index.items()}

    def _fill(self, listing: _Listing) -> None:
        entities = [Entity(*row) for row in listing.entities]
        self.entities.update((entity.id, entity) for entity in entities)
        for place, key, standing, text in listing.names:
            self._index(key, Name(entities[place], standing, text))
        for child, parent in _pairs(entities, listing.kinds):
            child.parents.append(parent)
            parent.children.append(child)
            if parent.kind == "livestock" and child.name.lower().endswith(f" {parent.name.lower()}"):
                breed = child.name[: -len(parent.name)].strip()  # a "Red Poll"
                self._index(name_key(breed), Name(child, Standing.OTHER, breed))
        for host, problem in _pairs(entities, listing.problems):
            host.problems.append(problem)
            problem.hosts.append(host)
        for disease, pathogen in _pairs(entities, listing.causes):
            pathogen.effects.append(disease)
        for entity in entities:
            if entity.is_everyday and entity.role == "host" and " " in entity.name:
                for shorter in self.names.get(name_key(entity.name.split()[-1]), ()):
                    if shorter.entity not in entity.lineage():
                        shorter.entity.longer_names.append(entity.name)

    def _index(self, key: str, name: Name) -> None:
        if key and key not in self.names:
            self.names[key] = [name]
        elif key and self.names[key][-1].entity is not name.entity:
            self.names[key].append(name)


def _listing_of(graph: GraphReader) -> _Listing:
    entities: list[_Row] = []
    names: list[tuple[int, str, Standing, str]] = []
    for key, name, kind, category, prominence, scientific, aliases, others in graph.query(ENTITIES):
        everyday = tuple(aliases.split(NAME_SEPARATOR)) if aliases else ()
        by_standing = {
            Standing.OWN: [name],
            Standing.ALIAS: [*everyday, scientific or ""],
            Standing.OTHER: others.split(NAME_SEPARATOR) if others else [],
        }
        for standing, texts in by_standing.items() if key != ANY_PLANT else ():
            names += [(len(entities), name_key(text), standing, text) for text in texts]
        entities.append((key, name, kind, category or "", prominence, scientific or "", everyday))
    places = {row[0]: place for place, row in enumerate(entities)}

    def joined_by(types: str) -> list[tuple[int, int]]:
        return sorted((places[a], places[b]) for a, b in graph.query(PAIRS % types) if a in places and b in places)

    return _Listing(entities, names, *map(joined_by, ("IS_A", "HAS_PEST|HAS_DISEASE|HAS_WEED", "CAUSED_BY")))


def _pairs(entities: list[Entity], places: list[tuple[int, int]]) -> Iterator[tuple[Entity, Entity]]:
    return ((entities[a], entities[b]) for a, b in places)


_in_use: WeakValueDictionary[str, Catalog] = WeakValueDictionary()


def catalog_of(graph: GraphReader, cache: Path | None = None) -> Catalog:
    """One for all who read this edition, for as long as any of them holds it."""
    version = graph.edition.version
    return _in_use.get(version) or _in_use.setdefault(version, Catalog(graph, cache))
