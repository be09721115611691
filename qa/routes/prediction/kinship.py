"""The recorded facts that make a suggestion plausible: the problem's known hosts that are most like this one."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from kg_builder.graph.store import FAMILIES
from qa.answer import Fact
from qa.knowledge.catalog import Catalog, Entity
from qa.knowledge.facts import FactReader
from qa.message import Message, say

SHOWN = 3
MOST_COMPARED = 400  # of a problem's hosts


@dataclass(frozen=True, slots=True)
class Grounds:
    problem: Entity
    hosts: tuple[Entity, ...]  # on which it is recorded
    likeness: Message

    @property
    def message(self) -> Message:
        hosts = tuple(host.name for host in self.hosts)
        return say("prediction.grounds", problem=self.problem.name, hosts=hosts, likeness=self.likeness)

    def facts(self, reader: FactReader, topic: str) -> list[Fact]:
        """The best record on each host. `topic` is the one that the relation answers for a host."""
        records = ([f for f in reader.on_topic(host, topic) if f.other_id == self.problem.id] for host in self.hosts)
        return [found[0] for found in records if found]


class Kinship:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def grounds(self, host: Entity, problem: Entity) -> Grounds | None:
        """By taxonomy if it can be, the nearest rank first, and else by the problems that the hosts share."""
        ours = {known for owner in host.lineage() for known in owner.problems}

        def shared(other: Entity) -> int:
            return len(ours.intersection(other.problems))

        for likeness, is_kin in self._ranks(host):
            if kin := [other for other in problem.hosts[: 5 * MOST_COMPARED] if is_kin(other)]:
                return Grounds(problem, tuple(sorted(kin[:MOST_COMPARED], key=shared, reverse=True)[:SHOWN]), likeness)
        alike = [(shared(other), other) for other in problem.hosts[:MOST_COMPARED]]
        alike.sort(key=lambda pair: -pair[0] / (len(pair[1].problems) + len(ours)))
        if not (hosts := tuple(other for count, other in alike[:SHOWN] if count)):
            return None
        common = dict.fromkeys(known for other in hosts for known in other.problems if known in ours)
        names = [known.name for known in sorted(common, key=lambda known: len(known.hosts))[:2]]  # the most telling
        return Grounds(problem, hosts, say("prediction.shares", host=host.name, problems=tuple(names)))

    def _ranks(self, host: Entity) -> Iterator[tuple[Message, Callable[[Entity], bool]]]:
        if host.children:
            yield say("prediction.within", host=host.name), lambda other: host in other.lineage()
        if host.parents:
            likeness = say("prediction.same_group", host=host.name, group=host.parents[0].name)
            yield likeness, lambda other: host.parents[0] in other.lineage()
        if genus := _genus(host):
            yield say("prediction.same_genus", host=host.name, group=genus), lambda other: _genus(other) == genus
        if families := self._families_of(host):
            likeness = say("prediction.same_family", host=host.name, group=min(families))
            yield likeness, lambda other: not families.isdisjoint(self._families_of(other))

    def _families_of(self, entity: Entity) -> set[str]:
        known = self._families
        owners = entity.lineage() if entity.parents and entity.id not in known else [entity]
        return next((known[owner.id] for owner in owners if owner.id in known), set())

    @cached_property
    def _families(self) -> dict[str, set[str]]:
        families = defaultdict(set)
        for key, family in self._catalog.cache.query(FAMILIES):
            families[key].add(family)
        return dict(families)


def _genus(entity: Entity) -> str:
    return entity.scientific_name.partition(" ")[0]
