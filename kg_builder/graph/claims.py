"""Facts before they are scored, each with the source that states it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from kg_builder.graph import scores
from kg_builder.graph.identify import Identities, has_rate, short_id
from kg_builder.graph.regrouping import Account
from kg_builder.graph.resolve import Entity
from kg_builder.graph.schema import EntityNode, SourceNode
from kg_builder.ledger.corrections import ADMINISTRATOR
from kg_builder.ledger.pages import ReadPage
from kg_builder.ledger.sources import DEFAULT_RELIABILITY, Source
from kg_builder.records import Link, Statement, Subject
from kg_builder.vocabulary import Vocabulary

ENDS = "><"  # a relation's id ends in the first at its subject, and in the second at its object


@dataclass(frozen=True, slots=True)
class Origin:
    node: SourceNode
    witness: str  # two origins with one witness are not independent
    recency: float
    reliability: float


class Claim(NamedTuple):
    id: str
    statement: Statement
    origin: Origin
    position: int
    other: str = ""
    is_subject: bool = False  # of its relation; the other end holds the same claim as the object


def id_prefix(page_id: str, subject: Subject) -> str:
    """An id depends only on what the page says, so a correction finds its fact again after a re-crawl."""
    return short_id(page_id, subject.name, subject.scientific_name, *filter(None, [subject.variety_of]))


def statement_id(prefix: str, statement: Statement) -> str:
    return short_id(prefix, statement.topic, statement.measure, statement.text, *statement.conditions)


def link_id(prefix: str, link: Link) -> str:
    return short_id(prefix, link.relation, link.other.name, str(link.inverse))


class Claims:
    def __init__(self, identities: Identities, sources: Mapping[str, Source], vocabulary: Vocabulary) -> None:
        administrator = Source(ADMINISTRATOR, "administrator", "", DEFAULT_RELIABILITY["administrator"])
        self._sources = {ADMINISTRATOR: administrator, **sources}
        self._today = date.today()
        self.identities = identities
        self.vocabulary = vocabulary
        self.nodes: dict[Entity, EntityNode] = dict(identities.nodes())
        self.held: dict[Entity, dict[str, Claim]] = defaultdict(dict)  # by id
        self.origins: dict[tuple[str, str, str], Origin] = {}

    def add(self, account: Account) -> str:
        """Returns the prefix of their ids."""
        subject, page = account.entry.subject, account.page
        held, origin = self.held[self.identities.current(account.entity)], self.origin(page)
        prefix = id_prefix(origin.node.id, subject)
        statements = list(account.entry.statements)
        if origin.node.doses_approved:
            statements += [Statement("control", link.other.name) for link in account.entry.links if has_rate(link)]
        if subject.scientific_name and all(statement.measure != "scientific_name" for statement in statements):
            statements.insert(0, Statement("taxonomy", subject.scientific_name, "scientific_name"))
        for position, statement in enumerate(statements):
            key = statement_id(prefix, statement)
            credited = self.origin(page, statement.credit) if statement.credit else origin
            held.setdefault(key, Claim(key, statement, credited, position))
        self._add_links(account, prefix)
        return prefix

    def add_accepted(self, account: Account) -> None:
        self._add_links(account, short_id(ADMINISTRATOR, account.page.url, account.entry.subject.name))

    def origin(self, page: ReadPage, credit: str = "") -> Origin:
        key = (page.source, page.url, credit)
        if key not in self.origins:
            source, reading = self._sources[page.source], page.reading
            node = SourceNode(
                id=short_id(page.source, page.url) + (f"-{short_id(credit)}" if credit else ""),
                title=credit or reading.title or page.url,
                url="" if source.kind in ("starter", "administrator") else page.url,
                retrieved=page.retrieved,
                licence="" if credit else reading.licence,
                collection=source.name,
                kind=source.kind,
                region=source.region,
                local=source.local,
                doses_approved=source.doses_approved,
            )
            witness = credit or (reading.title if source.kind == "file" else source.name)
            self.origins[key] = Origin(node, witness, scores.recency(page.retrieved, self._today), source.reliability)
        return self.origins[key]

    def _add_links(self, account: Account, prefix: str) -> None:
        entity = self.identities.current(account.entity)
        for position, (link, named) in enumerate(account.links):
            other = self.identities.current(named)
            if other is entity or other not in self.nodes:
                continue
            start, end = (other, entity) if link.inverse else (entity, other)
            relation, origin = self.vocabulary.relations[link.relation], self.origin(account.page, link.credit)
            key = link_id(prefix, link)
            for owner, node, topic, mark in (
                (start, self.nodes[end], relation.topic, ENDS[0]),
                (end, self.nodes[start], relation.inverse_topic, ENDS[1]),
            ):
                statement = Statement(topic, node.name, link.relation, proximity=link.proximity)
                self.held[owner][key + mark] = Claim(key + mark, statement, origin, position, node.id, owner is start)


def with_witnesses(claims: list[Claim]) -> Iterator[tuple[Claim, int]]:
    """Each claim, with the number of independent sources that say the same or give an overlapping range."""
    if len({claim.origin.witness for claim in claims}) == 1:
        yield from ((claim, 1) for claim in claims)
        return
    groups: dict[tuple[str, str, str], list[Claim]] = defaultdict(list)
    for claim in claims:
        statement = claim.statement
        wording = claim.other or statement.text.casefold() if statement.low is statement.high is None else ""
        groups[statement.topic, statement.measure, wording].append(claim)
    for group in groups.values():
        said = {(claim.origin.witness, (claim.statement.low, claim.statement.high)) for claim in group}
        for claim in group:
            ours = (claim.statement.low, claim.statement.high)
            yield claim, len({witness for witness, theirs in said if scores.ranges_overlap(ours, theirs)})
