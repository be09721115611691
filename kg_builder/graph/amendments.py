"""Lays the administrator's corrections of single facts over the claims, in the order in which they were made."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from kg_builder.graph.claims import ENDS, Claim, Claims
from kg_builder.graph.identify import short_id
from kg_builder.graph.resolve import Entity
from kg_builder.ledger.corrections import ADMINISTRATOR, CorrectFact, Correction, HideFact
from kg_builder.ledger.pages import ReadPage
from kg_builder.records import Reading, Statement

TITLE = "Corrected by the administrator"
REWORDED = 0.6  # the share of words in common at which a fact is taken for a new wording of one that has gone

Held = tuple[Entity, Claim]


class Amendments:
    def __init__(self, claims: Claims, corrections: Sequence[Correction]) -> None:
        self._claims = claims
        self._ids: dict[str, str] = {}  # the ids that corrections know their facts by, where those have changed
        self.withdrawn: list[Held] = []  # hidden or replaced
        self.unmatched: list[int] = []  # the corrections whose fact has gone
        self.pages: dict[str, ReadPage] = {}  # of each corrected fact, by its id
        changes = [(each, each.change) for each in corrections if isinstance(each.change, HideFact | CorrectFact)]
        held = claims.held.items() if changes else ()
        self._owners = {key: entity for entity, own in held for key in own}
        for correction, change in changes:
            found = self._find(change)
            if found is None and not self._is_hidden(change):
                self.unmatched.append(correction.id)
            if isinstance(change, CorrectFact):
                self._correct(correction, change, found)
            elif found:
                self._withdraw(found[1].id)

    def _find(self, change: HideFact | CorrectFact) -> Held | None:
        """By its id, or else by its words, since a page that has moved gives its facts new ids."""
        key = self._ids.get(change.fact_id, change.fact_id)
        if (entity := self._owners.get(key)) and (claim := self._claims.held[entity].get(key)):
            return entity, claim
        if entity or not (entity := self._claims.identities.find(change.subject)):
            return None
        same = [claim for claim in self._claims.held[entity].values() if self._says(claim, change)]
        if len(same) != 1:
            return None
        self._ids[change.fact_id] = same[0].id
        return entity, same[0]

    def _is_hidden(self, change: HideFact | CorrectFact) -> bool:
        """Already, by an earlier correction."""
        return self._ids.get(change.fact_id, change.fact_id) in self._owners

    def _says(self, claim: Claim, change: HideFact | CorrectFact) -> bool:
        statement = claim.statement
        text = " ".join(statement.text.split())
        if claim.other:
            relation = self._claims.vocabulary.relations[statement.measure]
            text = f"{relation.label if claim.is_subject else relation.inverse_label} {text}"
        like = change.replacement if isinstance(change, CorrectFact) else change.fact
        return text == change.text and (like is None or _place(like) == _place(statement))

    def _withdraw(self, key: str) -> None:
        """A relation goes from both of its ends."""
        for each in [key[:-1] + end for end in ENDS] if key[-1] in ENDS else [key]:
            if (entity := self._owners.get(each)) and (claim := self._claims.held[entity].pop(each, None)):
                self.withdrawn.append((entity, claim))

    def _correct(self, correction: Correction, change: CorrectFact, found: Held | None) -> None:
        """The new words keep the id of the old, so that later corrections hold when this one is undone."""
        entity = found[0] if found else self._claims.identities.find(change.subject)
        if entity is None:
            return
        key, held = found[1].id if found else change.fact_id, self._claims.held[entity]
        page = self.pages[key] = ReadPage(ADMINISTRATOR, str(correction.id), correction.made, Reading(TITLE))
        claim = Claim(key, change.replacement, self._claims.origin(page), 0)
        if old := found[1] if found else _reworded(change, list(held.values())):
            claim = _in_place_of(old, claim, list(held.values()), is_same_fact=found is not None)
            self._claims.origins[ADMINISTRATOR, page.url, ""] = claim.origin
        if found:
            self.withdrawn.append(found)
        held[key], self._owners[key] = claim, entity
        self._ids[short_id(ADMINISTRATOR, page.url)] = key  # as stored corrections may know it


def _in_place_of(old: Claim, new: Claim, others: Sequence[Claim], *, is_same_fact: bool) -> Claim:
    """It ranks where the old fact did, except that a new value for a source's main figure overrules other sources."""
    was, origin = old.statement, old.origin
    is_side_fact = any(
        other.origin.node.id == origin.node.id
        and _place(other.statement) == _place(was)
        and other.position < old.position
        for other in others
    )
    is_new_value = was.measure == "scientific_name" or (was.low, was.high) != (new.statement.low, new.statement.high)
    source = origin.node
    approved = source.doses_approved and is_same_fact
    node = new.origin.node._replace(region=source.region, local=source.local, doses_approved=approved)
    statement = replace(new.statement, conditions=was.conditions)
    if is_new_value and not is_side_fact:
        return Claim(new.id, statement, replace(new.origin, node=node), old.position)
    return Claim(new.id, replace(statement, proximity=was.proximity), replace(origin, node=node), old.position)


def _reworded(change: CorrectFact, claims: Sequence[Claim]) -> Claim | None:
    def likeness(claim: Claim) -> float:
        return SequenceMatcher(None, change.text.lower().split(), claim.statement.text.lower().split()).ratio()

    is_figure = change.replacement.low is not None or change.replacement.high is not None
    alike = [claim for claim in claims if _place(claim.statement) == _place(change.replacement) and not is_figure]
    return max((claim for claim in alike if likeness(claim) >= REWORDED), key=likeness, default=None)


def _place(statement: Statement) -> tuple[str, ...]:
    return statement.topic, statement.measure, *statement.conditions
