"""The graph's entities and names, held in memory for one edition of the graph."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from sys import intern
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec

from kg_builder.graph.garbage import collector_paused
from kg_builder.graph.schema import ANY_PLANT, NAME_SEPARATOR
from kg_builder.graph.store import GraphReader
from kg_builder.records import Subject
from language.names import name_key
from qa.knowledge.cache import GraphCache

ROLE_OF_KIND = {"pest": "problem", "disease": "problem", "weed": "problem", "input": "input", "practice": "input"}

ENTITIES = (
    "MATCH (e:Entity) WHERE e.prominence IS NOT NULL"
    " RETURN e.id, e.name, e.kind, e.category, e.prominence, e.scientific_name, e.aliases, e.other_names,"
    " e.variety_of ORDER BY e.id"
)
PAIRS = "MATCH (a:Entity)-[:%s]->(b:Entity) RETURN a.id, b.id"
# Types of relationship, with the field that lists them on the entity at their start, and on that at their end.
LINKS = {
    "IS_A": ("parents", "children"),
    "HAS_PEST|HAS_DISEASE|HAS_WEED": ("problems", "hosts"),
    "CAUSED_BY": ("", "effects"),
}


@dataclass(eq=False, slots=True)
class Entity:
    id: str
    name: str
    kind: str
    category: str
    prominence: float
    scientific_name: str
    aliases: tuple[str, ...]
    variety_of: str = ""  # its crop's or animal's name, if a table gave it as a variety or breed
    parents: tuple["Entity", ...] = field(default=(), repr=False)
    children: tuple["Entity", ...] = field(default=(), repr=False)
    hosts: tuple["Entity", ...] = field(default=(), repr=False)
    problems: tuple["Entity", ...] = field(default=(), repr=False)
    effects: tuple["Entity", ...] = field(default=(), repr=False)  # the diseases that a pathogen causes
    longer_names: tuple[str, ...] = field(default=(), repr=False)  # others' that end in its own: "sweet potato"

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
        return Subject(self.name, self.kind, self.category, self.scientific_name, variety_of=self.variety_of or None)


class Standing(IntEnum):
    """How safely a name points to its entity."""

    OTHER = 0  # any name that any source gave
    ALIAS = 1  # from a fact sheet or the administrator, or scientific
    OWN = 2


class Name(NamedTuple):
    entity: Entity
    standing: Standing
    text: str

    @property
    def is_variety(self) -> bool:
        """Such a name may be any word, so it counts only where `Varieties` finds it meant."""
        return bool(self.entity.variety_of) and self.standing is not Standing.ALIAS


class Names(Mapping[str, list[Name]]):
    """The names under each key, unpacked when they are looked up: as objects they would take thrice the memory."""

    _unpack = msgspec.msgpack.Decoder(list[tuple[int, Standing, str]]).decode

    def __init__(self, packed: dict[str, bytes], entities: list[Entity]) -> None:
        self._packed = packed
        self._entities = entities

    def __getitem__(self, key: str) -> list[Name]:
        return [
            Name(self._entities[place], standing, text) for place, standing, text in self._unpack(self._packed[key])
        ]

    def __contains__(self, key: object) -> bool:
        return key in self._packed

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


class _Listing(NamedTuple):
    """A catalog as plain values, which load many times faster than the graph is read. A number is an entity's place."""

    entities: list[bytes]  # each one's own fields, packed
    names: dict[str, bytes]
    links: dict[str, bytes]  # by the field that holds them: each entity's place, with those that it is linked to


class Catalog:
    def __init__(self, graph: GraphReader, cache: Path | None = None) -> None:
        self.cache = GraphCache(graph, cache)
        with collector_paused():
            listing = self.cache.kept("catalog", _Listing, lambda: _listing_of(graph))
            entities = _entities_in(listing)
        self.entities = {entity.id: entity for entity in entities}
        self.names = Names(listing.names, entities)
        for entity in entities:
            if entity.is_everyday and entity.role == "host" and " " in entity.name:
                for shorter in self.names.get(name_key(entity.name.split()[-1]), ()):
                    if shorter.entity not in entity.lineage():
                        shorter.entity.longer_names += (entity.name,)

    @cached_property
    def partial_names(self) -> dict[str, list[Entity]]:
        """Problems by the ends of their names: "blight" and "late blight" for "late blight of potato"."""
        index = self.cache.kept("partial-names", dict[str, list[str]], self._ids_by_ending)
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


def _listing_of(graph: GraphReader) -> _Listing:
    entities: list[Entity] = []
    names: dict[str, list[tuple[int, Standing, str]]] = defaultdict(list)

    def index(place: int, standing: Standing, texts: Iterable[str]) -> None:
        for text in texts:
            if (key := name_key(text)) and not (names[key] and names[key][-1][0] == place):
                names[key].append((place, standing, text))

    rows = graph.query(ENTITIES)
    for place, (key, name, kind, category, prominence, scientific, aliases, others, crop) in enumerate(rows):
        everyday = tuple(aliases.split(NAME_SEPARATOR)) if aliases else ()
        entities.append(Entity(key, name, kind, category or "", prominence, scientific or "", everyday, crop or ""))
        if key != ANY_PLANT:
            index(place, Standing.OWN, [name])
            index(place, Standing.ALIAS, [*everyday, scientific or ""])
            index(place, Standing.OTHER, others.split(NAME_SEPARATOR) if others else [])
    places = {entity.id: place for place, entity in enumerate(entities)}
    links: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for types, (of_start, of_end) in LINKS.items():
        pairs = [(places[a], places[b]) for a, b in graph.query(PAIRS % types) if a in places and b in places]
        for start, end in sorted(pairs):
            links[of_start][start].append(end)
            links[of_end][end].append(start)
    for place, parents in links["parents"].items():
        for parent in (entities[above] for above in parents):
            if parent.kind == "livestock" and entities[place].name.lower().endswith(f" {parent.name.lower()}"):
                index(place, Standing.OTHER, [entities[place].name[: -len(parent.name)].strip()])  # a "Red Poll"
    pack = msgspec.msgpack.encode
    return _Listing(
        [
            pack((e.id, e.name, e.kind, e.category, e.prominence, e.scientific_name, e.aliases, e.variety_of))
            for e in entities
        ],
        {key: pack(listed) for key, listed in names.items()},
        {name: pack(linked) for name, linked in links.items() if name},
    )


def _entities_in(listing: _Listing) -> list[Entity]:
    rows = map(
        msgspec.msgpack.Decoder(tuple[str, str, str, str, float, str, tuple[str, ...], str]).decode, listing.entities
    )
    entities = [Entity(row[0], row[1], intern(row[2]), intern(row[3]), *row[4:]) for row in rows]
    for name, packed in listing.links.items():
        for place, others in msgspec.msgpack.decode(packed).items():
            setattr(entities[place], name, tuple(map(entities.__getitem__, others)))
    return entities


_in_use: WeakValueDictionary[str, Catalog] = WeakValueDictionary()


def catalog_of(graph: GraphReader, cache: Path | None = None) -> Catalog:
    """One for all who read this edition, for as long as any of them holds it."""
    version = graph.edition.version
    return _in_use.get(version) or _in_use.setdefault(version, Catalog(graph, cache))
