"""An answer's text as the chat lays it out: listed names as links, and a diagnosis as a card for each cause."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from flask import url_for

from qa.answer import Answer, Cause, Fact
from qa.knowledge.catalog import Entity
from qa.message import asking
from qa.wording.facts import worded
from web.controls import Part


@dataclass(frozen=True, slots=True)
class Card:
    cause: Cause
    question: str  # asks for more on what to do
    facts: list[Fact]


@dataclass(frozen=True, slots=True)
class Reply:
    opening: list[list[Part]]
    cards: list[Card]
    closing: list[list[Part]]  # the lines after the cards
    everyone: list[Entity]  # a list's members, if the text leaves some out


def laid_out(answer: Answer, entities: Mapping[str, Entity]) -> Reply:
    lines = [line for line in answer.text.removeprefix(answer.referral).splitlines() if line.strip()]
    # Steps, a chain's sentences and causes are drawn, so the lines that quote them are dropped.
    if answer.timeline:
        lines = [line for line in lines if not (_is_numbered(line) or line.endswith(":"))]
    if answer.route == "multi_hop":
        del lines[1 : len(answer.facts) + 1]
    first = next((at for at, line in enumerate(lines) if answer.causes and _is_numbered(line)), len(lines))
    members = _members(answer, entities)
    parts = [_with_links(line, members) for line in lines]
    linked = {part.href for line in parts for part in line}
    is_cut = len(members) > 3 and any(_address(member) not in linked for member in members)
    return Reply(
        parts[:first],
        [_card(cause, answer.facts) for cause in answer.causes],
        [line for at, line in enumerate(parts) if at > first and not _is_numbered(lines[at])],
        members if is_cut else [],
    )


def _is_numbered(line: str) -> bool:
    return line.partition(". ")[0].isdecimal()


def _card(cause: Cause, facts: Sequence[Fact]) -> Card:
    question = worded(asking("control", cause.name).question)
    return Card(cause, question, [fact for fact in facts if fact.entity_id == cause.entity_id])


def _members(answer: Answer, entities: Mapping[str, Entity]) -> list[Entity]:
    if answer.route == "logical_form":
        ids = list(answer.context.listed) if answer.facts else []
    else:
        ids = [fact.other_id for fact in answer.facts if answer.route == "attribute"]
    return [entities[key] for key in dict.fromkeys(ids) if key in entities]


def _with_links(line: str, members: Sequence[Entity]) -> list[Part]:
    by_name = {member.name.lower(): member for member in members}
    names = "|".join(map(re.escape, sorted(by_name, key=len, reverse=True)))
    pieces = re.split(rf"(?<![\w-])({names})(?![\w-])", line, flags=re.IGNORECASE) if names else [line]
    return [Part(piece, _address(by_name[piece.lower()]) if piece.lower() in by_name else "") for piece in pieces]


def _address(entity: Entity) -> str:
    return url_for("entities.entity", key=entity.id)
