"""Ties the administrator's decisions on suggested relations to the entities that they now mean."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kg_builder.graph.claims import Claims
from kg_builder.graph.regrouping import Account
from kg_builder.graph.resolve import Entity
from kg_builder.ledger.corrections import ADMINISTRATOR, AcceptRelation, Correction, RejectRelation
from kg_builder.ledger.pages import ReadPage
from kg_builder.records import Entry, Link, Reading, Subject


class Decisions:
    def __init__(self, corrections: Sequence[Correction], claims: Claims) -> None:
        self._corrections = corrections
        self._identities = claims.identities
        self._nodes = claims.nodes
        self.unmatched: list[int] = []
        self._named: dict[Subject, list[Entity]] = defaultdict(list)
        if any(isinstance(correction.change, AcceptRelation | RejectRelation) for correction in corrections):
            for entity, node in claims.nodes.items():
                self._named[Subject(node.name, node.kind, node.category, node.scientific_name)].append(entity)

    def accepted(self) -> Iterator[Account]:
        """Each as a page of the administrator's. One whose entity has gone, or cannot be told apart, waits."""
        for correction in self._corrections:
            if isinstance(change := correction.change, AcceptRelation):
                hosts, problems = self._meant(change.subject), self._meant(change.other)
                if len(hosts) == len(problems) == 1:
                    reading = Reading("Accepted by the administrator", ())
                    page = ReadPage(ADMINISTRATOR, str(correction.id), correction.made, reading)
                    link = Link(change.relation, change.other)
                    yield Account(page, Entry(change.subject), hosts[0], [(link, problems[0])])
                else:
                    self.unmatched.append(correction.id)

    def rejected(self) -> Iterator[tuple[str, str]]:
        """The ids of each host and problem. If namesakes cannot be told apart, the rejection holds for them all."""
        for correction in self._corrections:
            if isinstance(change := correction.change, RejectRelation):
                for host in self._meant(change.subject):
                    for problem in self._meant(change.other):
                        yield self._nodes[host].id, self._nodes[problem].id

    def _meant(self, subject: Subject) -> list[Entity]:
        """The entities that are still described just so, or else the one that it has become."""
        if subject in self._named:
            return self._named[subject]
        found = self._identities.find(subject)
        return [found] if found and found in self._nodes else []
