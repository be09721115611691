"""What an import does to what is already known: the entities that it adds to, and the figures that it contradicts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from kg_builder.collecting.reports import abridged
from kg_builder.graph.amendments import Amendments
from kg_builder.graph.claims import Claim, Claims
from kg_builder.graph.derive import in_naming_order
from kg_builder.graph.garbage import collector_paused
from kg_builder.graph.identify import Identities
from kg_builder.graph.regrouping import Account
from kg_builder.graph.resolve import Entity
from kg_builder.graph.scores import ranges_overlap
from kg_builder.ledger.corrections import all_corrections
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.pages import ReadPage, read_pages
from kg_builder.ledger.sources import Source, all_sources
from kg_builder.records import Reading, Statement
from kg_builder.vocabulary import Vocabulary

MOST_NAMED = 20
ARRIVING = "\0"  # after a source's name, to keep the new reading apart from the one that it replaces


def effects_of(
    ledger: Ledger, vocabulary: Vocabulary, files: Sequence[tuple[Source, Reading]]
) -> dict[str, tuple[str, ...]]:
    """For each source's name, lines for the operator. Call it before the files are stored."""
    today = date.today().isoformat()
    arriving = [ReadPage(source.name + ARRIVING, "", today, reading) for source, reading in files if reading.entries]
    if not arriving:
        return {}
    with collector_paused(), ledger.transaction(write=False):
        sources = all_sources(ledger) | {source.name + ARRIVING: source for source, _ in files}
        pages, corrections = in_naming_order([*read_pages(ledger), *arriving], sources), all_corrections(ledger)
        identities = Identities(pages, corrections, vocabulary)
        accounts: dict[str, list[Account]] = defaultdict(list)
        for account in identities.accounts:
            accounts[account.page.source].append(account)
        held = [account for account in identities.accounts if not account.page.source.endswith(ARRIVING)]
        touched = {identities.current(account.entity) for page in arriving for account in accounts[page.source]}
        claims = Claims(identities, sources, vocabulary)
        for account in held:
            if identities.current(account.entity) in touched:
                claims.add(replace(account, links=[]))
        Amendments(claims, corrections)
        names = (page.source.removesuffix(ARRIVING) for page in arriving)
        known = {name: _entities(claims, own) for name, own in accounts.items() if not name.endswith(ARRIVING)}
        return {name: abridged([*_lines(claims, name, accounts[name + ARRIVING], known)]) for name in names}


def _entities(claims: Claims, accounts: Iterable[Account]) -> dict[Entity, None]:
    named = (entity for account in accounts for entity in (account.entity, *(other for _, other in account.links)))
    return dict.fromkeys(map(claims.identities.current, named))


def _lines(
    claims: Claims, source: str, accounts: Sequence[Account], known: dict[str, dict[Entity, None]]
) -> Iterator[str]:
    own, before = _entities(claims, accounts), known.get(source, {})
    for lead, entities in (
        (
            "It adds to what is known of",
            [each for each in own if each not in before and any(each in theirs for theirs in known.values())],
        ),
        ("It no longer says anything of", [each for each in before if each not in own]),
    ):
        if names := [claims.nodes[entity].name for entity in entities if entity in claims.nodes]:
            rest = len(names) - MOST_NAMED
            yield f"{lead}: {', '.join(names[:MOST_NAMED])}{f' and {rest:,} more' if rest > 0 else ''}."
    for account in accounts:
        entity = claims.identities.current(account.entity)
        for statement in account.entry.statements if claims.held.get(entity) else ():
            if said := _difference(statement, list(claims.held[entity].values()), source):
                where = f" ({', '.join(statement.conditions)})" if statement.conditions else ""
                label = claims.vocabulary.measures[statement.measure].label
                yield f"{claims.nodes[entity].name}, {label}{where}: {said}."


def _difference(new: Statement, held: Sequence[Claim], source: str) -> str:
    """From the figure that the same file gave before, and from other sources' under the same conditions."""
    ends = (new.low, new.high)
    if ends == (None, None):
        return ""
    ours: list[Statement] = []
    theirs: dict[str, list[Statement]] = defaultdict(list)
    for claim in held:
        old, origin = claim.statement, claim.origin.node
        if (old.measure, old.conditions) == (new.measure, new.conditions) and (old.low, old.high) != (None, None):
            (ours if origin.collection == source else theirs[origin.title]).append(old)
    if any((old.low, old.high) == ends for old in ours):
        return ""
    parts = [f"replaces {ours[0].text}"] if ours else []
    parts += [
        f"contradicts {figures[0].text} in {title}"
        for title, figures in theirs.items()
        if not any(ranges_overlap(ends, (old.low, old.high)) for old in figures)
    ]
    return f"{new.text} {', and '.join(parts[:3])}" if parts else ""
