"""Derives the whole graph from the ledger: entities, scored facts and relations, passages and sources."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from kg_builder.graph import scores
from kg_builder.graph.decisions import Decisions
from kg_builder.graph.identify import ADMINISTRATOR, Account, Identities, has_rate, short_id
from kg_builder.graph.processes import derive_process, holds_fact
from kg_builder.graph.schema import (
    CONDITION_SEPARATOR,
    EditionNode,
    EntityBundle,
    FactNode,
    Graph,
    LocalAnswerNode,
    PassageNode,
    RejectionNode,
    SourceNode,
)
from kg_builder.graph.traits import settle_traits
from kg_builder.ledger.corrections import CorrectFact, Correction, HideFact, LocalAnswer, all_corrections
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.pages import ReadPage, read_pages
from kg_builder.ledger.sources import DEFAULT_RELIABILITY, Source, all_sources
from kg_builder.processes.choosing import procedures_in
from kg_builder.records import Entry, Passage, Reading, Statement
from kg_builder.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Origin:
    node: SourceNode
    witness: str  # two origins with one witness are not independent
    recency: float
    reliability: float


class Claim(NamedTuple):
    """A fact before it is scored."""

    id: str
    statement: Statement
    origin: Origin
    position: int
    other: str = ""
    is_subject: bool = False  # of its relation; the other end holds the same claim as the object


def derive_graph(ledger: Ledger, vocabulary: Vocabulary, version: str) -> Graph:
    sources, corrections = all_sources(ledger), all_corrections(ledger)
    pages = sorted(read_pages(ledger), key=lambda page: _naming_order(sources[page.source]))
    identities = Identities(pages, [correction.change for correction in corrections], vocabulary)
    builder = _Builder(ledger, identities, sources, vocabulary)
    for account in identities.accounts:
        builder.add(account)
    for page in pages:
        builder.add_subjectless(page)
    entities = builder.finish(corrections)
    settle_traits(entities, {origin.node.id for origin in builder.origins.values() if origin.node.local}, vocabulary)

    facts = sum(not fact.other for entity in entities for fact, _ in entity.facts)
    relations = sum(len(entity.relations) for entity in entities)
    edition = EditionNode("agriqa", ledger.state()[0], version, len(entities), facts, relations, len(pages))
    local_answers = [*builder.answers.values()] + [
        LocalAnswerNode(str(correction.id), change.question, change.answer, correction.made)
        for correction in corrections
        if isinstance(change := correction.change, LocalAnswer)
    ]
    rejections = [RejectionNode(short_id(*pair), *pair) for pair in sorted(builder.rejected)]
    origins = [origin.node for origin in builder.origins.values()]
    return Graph(edition, entities, origins, local_answers, rejections, builder.subjectless)


def _naming_order(source: Source) -> tuple[bool, float]:
    """The starter guide goes first, so that adding a source does not rename the everyday entities."""
    return source.kind != "starter", -source.reliability


class _Builder:
    def __init__(
        self, ledger: Ledger, identities: Identities, sources: dict[str, Source], vocabulary: Vocabulary
    ) -> None:
        self._ledger = ledger
        administrator = Source(ADMINISTRATOR, "administrator", "", DEFAULT_RELIABILITY["administrator"])
        self._sources = {ADMINISTRATOR: administrator} | sources
        self._identities = identities
        self._vocabulary = vocabulary
        self._bundles = {entity: EntityBundle(node) for entity, node in identities.nodes()}
        self._claims: dict[str, dict[str, Claim]] = defaultdict(dict)
        self._passage_ids: set[str] = set()
        self._today = date.today()
        self.origins: dict[tuple[str, str, str], Origin] = {}
        self.answers: dict[str, LocalAnswerNode] = {}
        self.rejected: set[tuple[str, str]] = set()
        self.subjectless: list[tuple[PassageNode, str]] = []

    def add(self, account: Account) -> None:
        bundle = self._bundles[self._identities.current(account.entity)]
        subject, page = account.entry.subject, account.page
        claims = self._claims[bundle.node.id]
        origin = self._origin(page)
        # An id depends only on what the page says, so a correction finds its fact again after a re-crawl.
        prefix = short_id(origin.node.id, subject.name, subject.scientific_name)
        statements = list(account.entry.statements)
        if origin.node.doses_approved:
            statements += [Statement("control", link.other.name) for link in account.entry.links if has_rate(link)]
        if subject.scientific_name and all(statement.measure != "scientific_name" for statement in statements):
            statements.insert(0, Statement("taxonomy", subject.scientific_name, "scientific_name"))
        for position, statement in enumerate(statements):
            claim_id = short_id(prefix, statement.topic, statement.measure, statement.text, *statement.conditions)
            credited = self._origin(page, statement.credit) if statement.credit else origin
            claims.setdefault(claim_id, Claim(claim_id, statement, credited, position))
        bundle.passages += self._passages(account.entry.passages, prefix, origin)
        self._add_links(account, bundle, prefix)
        self._add_processes(bundle, account.entry, page)

    def add_subjectless(self, page: ReadPage) -> None:
        if page.reading.passages:
            origin = self._origin(page)
            self.subjectless += self._passages(page.reading.passages, origin.node.id, origin)
        for each in page.reading.answers:
            source = self._origin(page).node.id
            key = short_id(source, each.question, each.answer, *each.wordings, *each.conditions)
            wordings, conditions = "\n".join(each.wordings), CONDITION_SEPARATOR.join(each.conditions)
            dated = each.dated or page.retrieved
            self.answers[key] = LocalAnswerNode(key, each.question, each.answer, dated, wordings, conditions, source)

    def finish(self, corrections: list[Correction]) -> list[EntityBundle]:
        decisions = Decisions(corrections, self._identities, self._bundles)
        self.rejected.update(decisions.rejected())
        for account in decisions.accepted():
            prefix = short_id(ADMINISTRATOR, account.page.url, account.entry.subject.name)
            self._add_links(account, self._bundles[account.entity], prefix)
        hidden = set()
        for correction in corrections:
            change = correction.change
            if isinstance(change, HideFact | CorrectFact):
                hidden.add(change.fact_id.rstrip("<>"))
            if isinstance(change, CorrectFact) and (entity := self._identities.find(change.subject)) in self._bundles:
                reading = Reading("Corrected by the administrator", (Entry(change.subject),))
                corrected = ReadPage(ADMINISTRATOR, str(correction.id), correction.made, reading)
                origin = self._origin(corrected)
                claim = Claim(short_id(ADMINISTRATOR, str(correction.id)), change.replacement, origin, 0)
                self._claims[self._bundles[entity].node.id][claim.id] = claim
                self._add_processes(self._bundles[entity], Entry(change.subject, (change.replacement,)), corrected)
        for bundle in self._bundles.values():
            claims = self._claims.pop(bundle.node.id, {}).values()
            for text in [claim.statement.text for claim in claims if claim.id in hidden]:  # or it would be quoted
                bundle.passages = [(node, source) for node, source in bundle.passages if text not in node.text]
            for claim in [claim for claim in claims if claim.id in hidden]:
                said = (claim.origin.node.id, claim.statement.text)
                bundle.processes = [process for process in bundle.processes if not holds_fact(process, *said)]
            for claim in [claim for claim in claims if claim.is_subject and claim.id.rstrip(">") in hidden]:
                if claim.statement.measure in self._vocabulary.host_relations:  # or the model would offer it back
                    self.rejected.add((bundle.node.id, claim.other))
            self._score(bundle, [claim for claim in claims if not hidden or claim.id.rstrip("<>") not in hidden])
        return list(self._bundles.values())

    def _passages(self, passages: Sequence[Passage], prefix: str, origin: Origin) -> Iterator[tuple[PassageNode, str]]:
        for number, passage in enumerate(passages, 1):
            if (key := short_id(prefix, passage.heading, passage.text, *passage.conditions)) not in self._passage_ids:
                self._passage_ids.add(key)
                conditions, position = CONDITION_SEPARATOR.join(passage.conditions), passage.position or number
                node = PassageNode(key, passage.heading, passage.text, conditions, passage.page, position)
                yield node, origin.node.id

    def _add_processes(self, bundle: EntityBundle, entry: Entry, page: ReadPage) -> None:
        for procedure in procedures_in(entry, page.reading.title):
            origin = self._origin(page, procedure.credit)
            process = derive_process(self._ledger, procedure, bundle.node.id, origin.node.id, origin.reliability)
            if all(process.node.id != other.node.id for other in bundle.processes):
                bundle.processes.append(process)

    def _add_links(self, account: Account, bundle: EntityBundle, prefix: str) -> None:
        for position, (link, entity) in enumerate(account.links):
            other = self._bundles.get(self._identities.current(entity))
            if other is None or other is bundle:
                continue
            start, end = (other.node, bundle.node) if link.inverse else (bundle.node, other.node)
            relation, origin = self._vocabulary.relations[link.relation], self._origin(account.page, link.credit)
            link_id = short_id(prefix, link.relation, link.other.name, str(link.inverse))
            for owner, named, topic, mark in (
                (start, end, relation.topic, ">"),
                (end, start, relation.inverse_topic, "<"),
            ):
                statement = Statement(topic, named.name, link.relation, proximity=link.proximity)
                claim = Claim(link_id + mark, statement, origin, position, named.id, owner is start)
                self._claims[owner.id][claim.id] = claim

    def _score(self, bundle: EntityBundle, claims: list[Claim]) -> None:
        for claim, witnesses in _with_witnesses(claims):
            statement, origin = claim.statement, claim.origin
            parts = (origin.recency, origin.reliability, scores.popularity(witnesses), statement.proximity)
            score = scores.association_score(*parts)
            measure = self._vocabulary.measures.get(statement.measure)
            has_range = statement.low is not None or statement.high is not None
            fact = FactNode(
                claim.id,
                statement.topic,
                statement.measure,
                " ".join(statement.text.split()),
                statement.low,
                statement.high,
                (measure.unit or "") if measure and has_range else "",
                claim.other,
                claim.position,
                score,
                *parts,
                CONDITION_SEPARATOR.join(statement.conditions),
                statement.page,
            )
            bundle.facts.append((fact, origin.node.id))
            if claim.is_subject:
                key = (statement.measure, claim.other)
                bundle.relations[key] = max(score, bundle.relations.get(key, 0))

    def _origin(self, page: ReadPage, credit: str = "") -> Origin:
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


def _with_witnesses(claims: list[Claim]) -> Iterator[tuple[Claim, int]]:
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
