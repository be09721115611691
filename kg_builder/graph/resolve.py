"""Decides which subjects are one entity: by scientific name, synonym or exact name, and never by likeness."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from kg_builder.records import Subject
from language.names import identity_key, latin_key

# One source's crop is another's plant or weed, so a name is compared within its realm and not within its kind.
REALMS = {"crop": "plant", "weed": "plant", "disease": "pest", "practice": "input"}
CULTIVAR_NAME = re.compile(r".*\d|.+[A-Z]")  # "SC 403" and "Ember Drop", which no species is called


@dataclass(frozen=True, slots=True)
class Member:
    """One page's view of an entity."""

    subject: Subject
    source: str
    curated: bool = False


@dataclass(eq=False, slots=True)
class Entity:
    members: list[Member] = field(default_factory=list)  # the most trusted first
    latin: str = ""
    names: set[str] = field(default_factory=set)  # keys of every name and alias
    hosts: set["Entity"] = field(default_factory=set)
    parents: set["Entity"] = field(default_factory=set)

    @property
    def kind(self) -> str:
        return next((member.subject.kind for member in self.members if member.subject.kind), "")


class Resolver:
    """Add the most trusted subjects first: later ones join them."""

    def __init__(self) -> None:
        self.entities: list[Entity] = []
        self._by_name: dict[str, list[Entity]] = defaultdict(list)
        self._by_alias: dict[str, list[Entity]] = defaultdict(list)
        self._varieties: dict[str, list[Entity]] = defaultdict(list)  # by name; they are in no other index
        self._by_latin: dict[str, list[Entity]] = defaultdict(list)
        self._by_synonym: dict[str, list[Entity]] = defaultdict(list)

    def add(self, member: Member, *, parents: Iterable[Subject] = (), sole_namesake: bool = True) -> Entity:
        """`sole_namesake` is false when the source gives this name to several species."""
        subject = member.subject
        above = {self.find(parent) for parent in parents}
        entity = self._by_exact_name(subject, sole_namesake)
        if entity is None and subject.scientific_name:
            entity = self._by_scientific_name(member, above)
        if entity is None and not member.curated:
            entity = _only(
                other
                for other in self._by_alias.get(identity_key(subject.name), ())
                if other not in above and _same_realm(subject, other) and _may_be_species(subject, other, False)
            )
        if entity is None and not member.curated and not above:
            entity = self._sole_cultivar(subject)
        return self.join(entity or self.create(), member)

    def add_variety(self, member: Member, species: Entity | None) -> Entity:
        """It joins only what has both its name and its species."""
        entity = self.find_variety(member.subject, species) or self.create()
        entity.parents |= {species} if species else set()
        return self.join(entity, member)

    def find_variety(self, subject: Subject, species: Entity | None) -> Entity | None:
        """Without a species, it is the one variety that has the name."""
        if species is None:
            key = identity_key(subject.name)
            namesakes = (*self._varieties.get(key, ()), *filter(_is_below_species, self._by_name.get(key, ())))
            alike = [other for other in namesakes if _same_realm(subject, other)]
            return _only(alike) or _only(other for other in alike if not other.parents)
        crops = {subject.variety_of or "", species.members[0].subject.name}
        names = [subject.name]
        for crop in sorted(crops):  # "Cherry" is the "cherry tomato", and the other way round
            names += [f"{subject.name} {crop}", re.sub(rf"(?i) {re.escape(crop)}$", "", subject.name)]
        for index in (self._varieties, self._by_name, self._by_alias):
            for key in map(identity_key, names):
                if found := _only(other for other in index.get(key, ()) if species in _ancestors(other)):
                    return found
        return None

    def namesakes(self, name: str) -> list[Entity]:
        """All but varieties that have this name or everyday alias."""
        key = identity_key(name)
        return [*self._by_name.get(key, ()), *self._by_alias.get(key, ())]

    def add_mentioned(self, member: Member, host: Entity | None = None) -> Entity:
        """The entity that a relation names, made if it is new."""
        return self.find(member.subject, host) or self.join(self.create(), member)

    def find(self, subject: Subject, host: Entity | None = None) -> Entity | None:
        """A problem's alias ("scab") counts only on a host that it is known to have, if a `host` is given."""
        key = identity_key(subject.name)
        aliased = [other for other in self._by_alias.get(key, ()) if _same_realm(subject, other)]
        if host is not None:
            aliased = [other for other in aliased if other.hosts & {host, *host.parents}]
        latin = latin_key(subject.scientific_name or subject.name)
        return (
            self._by_exact_name(subject, True)
            or (_root(self._by_latin.get(latin) or self._by_synonym.get(latin, [])) if latin else None)
            or _only(aliased)
            or (None if subject.scientific_name else _only(self._by_name.get(key, ())))
            or self._sole_cultivar(subject)
        )

    def create(self) -> Entity:
        self.entities.append(Entity())
        return self.entities[-1]

    def join(self, entity: Entity, member: Member) -> Entity:
        subject = member.subject
        entity.members.append(member)
        entity.names.update(map(identity_key, (subject.name, *subject.aliases)))
        if subject.variety_of is not None or entity.members[0].subject.variety_of is not None:
            _index(self._varieties, identity_key(subject.name), entity)
            return entity
        _index(self._by_name, identity_key(subject.name), entity)
        if member.curated:  # other sources list too many loose aliases to join on
            for alias in subject.aliases:
                _index(self._by_alias, identity_key(alias), entity)
        if latin := latin_key(subject.scientific_name):
            entity.latin = entity.latin or latin
            _index(self._by_latin if latin == entity.latin else self._by_synonym, latin, entity)
        for synonym in subject.synonyms:
            _index(self._by_synonym, latin_key(synonym), entity)
        return entity

    def _sole_cultivar(self, subject: Subject) -> Entity | None:
        if subject.scientific_name or not CULTIVAR_NAME.match(subject.name):
            return None
        return _only(
            other for other in self._varieties.get(identity_key(subject.name), ()) if _same_realm(subject, other)
        )

    def _by_exact_name(self, subject: Subject, sole_namesake: bool) -> Entity | None:
        namesakes = [
            other
            for other in self._by_name.get(identity_key(subject.name), ())
            if _same_realm(subject, other) and _may_be_species(subject, other, sole_namesake)
        ]
        return _only(namesakes) or _only(other for other in namesakes if other.members[0].curated)

    def _by_scientific_name(self, member: Member, above: set[Entity | None]) -> Entity | None:
        subject = member.subject
        latin, key = latin_key(subject.scientific_name), identity_key(subject.name)
        names = {key, *map(identity_key, subject.aliases)}
        # A synonym list may hold a crop's variety or a lumped relative, so only a whole species is followed.
        by_our_synonyms = [
            other
            for synonym in map(latin_key, subject.synonyms)
            if synonym.count(" ") == 1 and synonym not in _shared_species()
            for other in self._by_latin.get(synonym, ())
        ]
        for candidates in (self._by_latin.get(latin, []), self._by_synonym.get(latin, []), by_our_synonyms):
            candidates = [other for other in candidates if other not in above and not _kept_apart(member, other)]
            if named := _only(other for other in candidates if key in other.names):
                return named
            if (latin in _shared_species() or " " not in latin) and latin_key(subject.name) != latin:
                candidates = [other for other in candidates if names & other.names or _named_in_latin(other)]
            if entity := _root(candidates):
                return entity
        return None


@cache
def _shared_species() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("shared_species.txt").read_text(encoding="utf-8").splitlines())


def _same_realm(subject: Subject, entity: Entity) -> bool:
    ours, theirs = subject.kind, entity.kind
    return not ours or not theirs or REALMS.get(ours, ours) == REALMS.get(theirs, theirs)


def _ancestors(entity: Entity) -> list[Entity]:
    found = list(entity.parents)
    for each in found:
        found += each.parents.difference(found)
    return found


def _is_below_species(entity: Entity) -> bool:
    """A Jersey is, since cattle are one species. Kale is not, though it is a kind of brassica."""
    species = entity.latin.split()[:2]
    return any(" " in parent.latin and species in ([], parent.latin.split()[:2]) for parent in entity.parents) or (
        entity.kind == "livestock" and bool(entity.parents) and not entity.latin
    )


def _may_be_species(subject: Subject, entity: Entity, within_genus: bool) -> bool:
    """False when the scientific names show that two namesakes are different organisms."""
    if not subject.scientific_name:
        return True
    if not entity.latin:
        return within_genus or not entity.members[0].curated
    ours = _species(subject)
    theirs = set().union(*(_species(member.subject) for member in entity.members))
    genus_wide = " " not in entity.latin or " " not in latin_key(subject.scientific_name)
    same_genus = {name.split()[0] for name in ours} & {name.split()[0] for name in theirs}
    return bool(ours & theirs or (within_genus and genus_wide and same_genus))


def _species(subject: Subject) -> set[str]:
    keys = map(latin_key, (subject.scientific_name, *subject.synonyms))
    return {" ".join(key.split()[:2]) for key in keys if key}


def _kept_apart(member: Member, entity: Entity) -> bool:
    """A source that lists two things under two names has said that they differ."""
    key = identity_key(member.subject.name)
    return any(
        other.source == member.source
        and identity_key(other.subject.name) != key
        and (member.curated or key not in entity.names)
        for other in entity.members
    )


def _named_in_latin(entity: Entity) -> bool:
    return all(latin_key(member.subject.name) == entity.latin for member in entity.members)


def _root(candidates: list[Entity]) -> Entity | None:
    """The one candidate that is not a variety of another."""
    return _only(entity for entity in candidates if entity.parents.isdisjoint(candidates))


def _only(entities: Iterable[Entity]) -> Entity | None:
    distinct = set(entities)
    return distinct.pop() if len(distinct) == 1 else None


def _index(index: dict[str, list[Entity]], key: str, entity: Entity) -> None:
    if key and entity not in index[key]:
        index[key].append(entity)
