"""Derives the whole graph from the ledger: entities, scored facts and relations, passages and sources."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from kg_builder.graph import scores
from kg_builder.graph.amendments import Amendments
from kg_builder.graph.claims import Claim, Claims, Origin, with_witnesses
from kg_builder.graph.decisions import Decisions
from kg_builder.graph.identify import Identities, short_id
from kg_builder.graph.processes import derive_process, holds_fact
from kg_builder.graph.regrouping import Account
from kg_builder.graph.schema import (
    CONDITION_SEPARATOR,
    NAME_SEPARATOR,
    EditionNode,
    EntityBundle,
    FactNode,
    Graph,
    LocalAnswerNode,
    PassageNode,
    RejectionNode,
)
from kg_builder.graph.traits import settle_traits
from kg_builder.ledger.corrections import Correction, LocalAnswer, all_corrections
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.pages import ReadPage, read_pages
from kg_builder.ledger.sources import Source, all_sources
from kg_builder.processes.choosing import procedures_in
from kg_builder.records import Entry, Passage, StoredAnswer, Subject
from kg_builder.vocabulary import Vocabulary

DISTINCTIVE = 30  # characters; a shorter fact, such as "45 cm", is in other sources' passages by chance


def derive_graph(ledger: Ledger, vocabulary: Vocabulary, version: str) -> Graph:
    sources, corrections = all_sources(ledger), all_corrections(ledger)
    pages = in_naming_order(read_pages(ledger), sources)
    identities = Identities(pages, corrections, vocabulary)
    claims = Claims(identities, sources, vocabulary)
    builder = _Builder(ledger, claims)
    for account in identities.accounts:
        builder.add(account)
    for page in pages:
        builder.add_subjectless(page)
    unmatched = builder.correct(corrections)
    entities = builder.finish()
    origins = [origin.node for origin in claims.origins.values()]
    settle_traits(entities, {origin.id for origin in origins if origin.local}, vocabulary)

    facts = sum(not fact.other for entity in entities for fact, _ in entity.facts)
    relations = sum(len(entity.relations) for entity in entities)
    counts = (len(entities), facts, relations, len(pages))
    edition = EditionNode("agriqa", ledger.state()[0], version, *counts, " ".join(map(str, sorted(unmatched))))
    rejections = [RejectionNode(short_id(*pair), *pair) for pair in sorted(builder.rejected)]
    return Graph(edition, entities, origins, list(builder.answers.values()), rejections, builder.subjectless)


def in_naming_order(pages: Iterable[ReadPage], sources: Mapping[str, Source]) -> list[ReadPage]:
    """The starter guide goes first, so that adding a source does not rename the everyday entities."""
    return sorted(pages, key=lambda page: (sources[page.source].kind != "starter", -sources[page.source].reliability))


class _Builder:
    def __init__(self, ledger: Ledger, claims: Claims) -> None:
        self._ledger = ledger
        self._claims = claims
        self._bundles = {entity: EntityBundle(node) for entity, node in claims.nodes.items()}
        self._passage_ids: set[str] = set()
        self.answers: dict[str, LocalAnswerNode] = {}
        self.rejected: set[tuple[str, str]] = set()
        self.subjectless: list[tuple[PassageNode, str]] = []

    def add(self, account: Account) -> None:
        bundle = self._bundles[self._claims.identities.current(account.entity)]
        prefix = self._claims.add(account)
        bundle.passages += self._passages(account.entry.passages, prefix, self._claims.origin(account.page))
        self._add_processes(bundle, account.entry, account.page)

    def add_subjectless(self, page: ReadPage) -> None:
        if page.reading.passages:
            origin = self._claims.origin(page)
            self.subjectless += self._passages(page.reading.passages, origin.node.id, origin)
        for each in page.reading.answers:
            source = self._claims.origin(page).node.id
            key = short_id(source, each.question, each.answer, *each.wordings, *each.conditions)
            self._add_answer(key, each, each.dated or page.retrieved, source)

    def correct(self, corrections: Sequence[Correction]) -> set[int]:
        """Returns the ids of those that no longer find their fact or entity."""
        for correction in corrections:
            if isinstance(correction.change, LocalAnswer):
                self._add_answer(str(correction.id), correction.change, correction.made)
        decisions = Decisions(corrections, self._claims)
        self.rejected.update(decisions.rejected())
        for account in decisions.accepted():
            self._claims.add_accepted(account)
        amendments = Amendments(self._claims, corrections)
        for entity, claim in amendments.withdrawn:
            self._withdraw(self._bundles[entity], claim)
        for entity, held in self._claims.held.items() if amendments.pages or amendments.withdrawn else ():
            bundle = self._bundles[entity]
            for key in sorted(amendments.pages.keys() & held.keys()):
                entry = Entry(Subject(bundle.node.name, bundle.node.kind), (held[key].statement,))
                self._add_processes(bundle, entry, amendments.pages[key])
            if old := [claim for owner, claim in amendments.withdrawn if owner is entity and _is_name(claim)]:
                _rename(bundle, old, [claim for claim in held.values() if _is_name(claim)])
        return {*self._claims.identities.unmatched, *decisions.unmatched, *amendments.unmatched}

    def finish(self) -> list[EntityBundle]:
        for entity, bundle in self._bundles.items():
            self._score(bundle, list(self._claims.held.pop(entity, {}).values()))
        return list(self._bundles.values())

    def _withdraw(self, bundle: EntityBundle, claim: Claim) -> None:
        """Passages and processes would go on quoting the fact, and the link model would offer a relation back."""
        text, source = claim.statement.text, claim.origin.node.id
        quoted, page = re.compile(rf"(?<![\w.]){re.escape(text)}(?!\w|\.\d)"), source.partition("-")[0]
        bundle.passages = [
            (node, theirs)
            for node, theirs in bundle.passages
            if not ((theirs == page or len(text) >= DISTINCTIVE) and quoted.search(node.text))
        ]
        bundle.processes = [process for process in bundle.processes if not holds_fact(process, source, text)]
        if claim.is_subject and claim.statement.measure in self._claims.vocabulary.host_relations:
            self.rejected.add((bundle.node.id, claim.other))

    def _add_answer(self, key: str, given: StoredAnswer | LocalAnswer, dated: str, source: str = "") -> None:
        wordings, conditions = "\n".join(given.wordings), CONDITION_SEPARATOR.join(given.conditions)
        self.answers[key] = LocalAnswerNode(key, given.question, given.answer, dated, wordings, conditions, source)

    def _passages(self, passages: Sequence[Passage], prefix: str, origin: Origin) -> Iterator[tuple[PassageNode, str]]:
        for number, passage in enumerate(passages, 1):
            if (key := short_id(prefix, passage.heading, passage.text, *passage.conditions)) not in self._passage_ids:
                self._passage_ids.add(key)
                conditions, position = CONDITION_SEPARATOR.join(passage.conditions), passage.position or number
                node = PassageNode(key, passage.heading, passage.text, conditions, passage.page, position)
                yield node, origin.node.id

    def _add_processes(self, bundle: EntityBundle, entry: Entry, page: ReadPage) -> None:
        for procedure in procedures_in(entry, page.reading.title):
            origin = self._claims.origin(page, procedure.credit)
            process = derive_process(self._ledger, procedure, bundle.node.id, origin.node.id, origin.reliability)
            if all(process.node.id != other.node.id for other in bundle.processes):
                bundle.processes.append(process)

    def _score(self, bundle: EntityBundle, claims: list[Claim]) -> None:
        for claim, witnesses in with_witnesses(claims):
            statement, origin = claim.statement, claim.origin
            parts = (origin.recency, origin.reliability, scores.popularity(witnesses), statement.proximity)
            score = scores.association_score(*parts)
            measure = self._claims.vocabulary.measures.get(statement.measure)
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


def _is_name(claim: Claim) -> bool:
    return claim.statement.measure == "scientific_name"


def _rename(bundle: EntityBundle, withdrawn: Sequence[Claim], held: Sequence[Claim]) -> None:
    """Gives the entity the scientific name that now stands, and drops those that were withdrawn."""
    best = max(
        held, key=lambda claim: (claim.origin.node.kind == "administrator", claim.origin.reliability), default=None
    )
    name = best.statement.text if best else ""
    dropped = {name, *(claim.statement.text for claim in withdrawn)}
    others = dict.fromkeys((*bundle.node.other_names.split(NAME_SEPARATOR), bundle.node.scientific_name))
    kept = NAME_SEPARATOR.join(each for each in others if each and each not in dropped)
    bundle.node = bundle.node._replace(scientific_name=name, other_names=kept)
