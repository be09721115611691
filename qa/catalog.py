"""The graph's entities and names, held in memory for one edition of the graph."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple
from weakref import WeakValueDictionary

from kg_builder.graph.schema import NAME_SEPARATOR
from kg_builder.graph.store import GraphReader
from kg_builder.records import Subject
from language.names import name_key

ROLE_OF_KIND = {"pest": "problem", "disease": "problem", "weed": "problem", "input": "input", "practice": "input"}
ANY_PLANT = "plants"  # the host of disorders that can strike any plant; never a question's subject

ENTITIES = (
    "MATCH (e:Entity) WHERE e.prominence IS NOT NULL"
    " RETURN e.id, e.name, e.kind, e.category, e.prominence, e.scientific_name, e.aliases, e.other_names ORDER BY e.id"
)
PAIRS = "MATCH (a:Entity)-[:%s]->(b:Entity) RETURN a.id, b.id ORDER BY a.id, b.id"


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


class Catalog:
    def __init__(self, graph: GraphReader) -> None:
        self.version = graph.edition.version
        self.entities: dict[str, Entity] = {}
        self.names: dict[str, list[Name]] = {}
        for key, name, kind, category, prominence, scientific, aliases, others in graph.query(ENTITIES):
            everyday = tuple(aliases.split(NAME_SEPARATOR)) if aliases else ()
            entity = self.entities[key] = Entity(
                key, name, kind, category or "", prominence, scientific or "", everyday
            )
            if key != ANY_PLANT:
                self._index(entity, Standing.OWN, [name])
                self._index(entity, Standing.ALIAS, [*everyday, entity.scientific_name])
                self._index(entity, Standing.OTHER, others.split(NAME_SEPARATOR) if others else [])
        for child, parent in self._pairs(graph, "IS_A"):
            child.parents.append(parent)
            parent.children.append(child)
            if parent.kind == "livestock" and child.name.lower().endswith(f" {parent.name.lower()}"):
                self._index(child, Standing.OTHER, [child.name[: -len(parent.name)].strip()])  # a "Red Poll"
        for host, problem in self._pairs(graph, "HAS_PEST|HAS_DISEASE|HAS_WEED"):
            host.problems.append(problem)
            problem.hosts.append(host)
        for disease, pathogen in self._pairs(graph, "CAUSED_BY"):
            pathogen.effects.append(disease)
        for entity in self.entities.values():
            if entity.is_everyday and entity.role == "host" and " " in entity.name:
                for shorter in self.names.get(name_key(entity.name.split()[-1]), ()):
                    if shorter.entity not in entity.lineage():
                        shorter.entity.longer_names.append(entity.name)

    @cached_property
    def partial_names(self) -> dict[str, list[Entity]]:
        """Problems by the ends of their names: "blight" and "late blight" for "late blight of potato"."""
        index: dict[str, dict[Entity, None]] = defaultdict(dict)
        for entity in self.entities.values():
            if entity.role == "problem" and entity.category != "pathogen":
                for name in (entity.name, *entity.aliases):
                    parts = re.sub(r" (?:of|in|on) .*| (?:virus|disease)$", "", name).split()
                    for start in range(len(parts)):
                        index[name_key(" ".join(parts[start:]))][entity] = None
        return {key: list(entities) for key, entities in index.items()}

    def _index(self, entity: Entity, standing: Standing, names: list[str]) -> None:
        for name in names:
            if key := name_key(name):
                known = self.names.setdefault(key, [])
                if not known or known[-1].entity is not entity:
                    known.append(Name(entity, standing, name))

    def _pairs(self, graph: GraphReader, types: str) -> list[tuple[Entity, Entity]]:
        known = self.entities
        return [(known[a], known[b]) for a, b in graph.query(PAIRS % types) if a in known and b in known]


_in_use: WeakValueDictionary[str, Catalog] = WeakValueDictionary()


def catalog_of(graph: GraphReader) -> Catalog:
    """One for all who read this edition, for as long as any of them holds it."""
    version = graph.edition.version
    return _in_use.get(version) or _in_use.setdefault(version, Catalog(graph))
