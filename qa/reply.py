"""What a route hands back for one part of a question, and how the parts become one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from qa.answer import Disagreement, Fact, Prediction, Route, Status, Suggestion, Timeline
from qa.knowledge.catalog import Entity

Item = TypeVar("Item")

PRECEDENCE: tuple[Status, ...] = ("answered", "clarify", "unknown_entity", "no_data", "out_of_scope")


@dataclass(frozen=True, slots=True)
class Reply:
    status: Status
    lines: tuple[str, ...]
    route: Route = "none"
    values: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    disagreements: tuple[Disagreement, ...] = ()
    choices: tuple[Suggestion, ...] = ()
    follow_ups: tuple[Suggestion, ...] = ()
    fit: float = 1.0  # how sure the route is that this is what was asked
    signals: tuple[tuple[str, float], ...] = ()  # what a calibrated `fit` was worked out from
    notes: tuple[str, ...] = ()  # said once each, after all the parts
    focus: tuple[Entity, ...] = ()  # what "it" or "the first" will mean next, besides what the question named
    logical_form: str = ""
    program: str = ""
    timeline: Timeline | None = None
    predictions: tuple[Prediction, ...] = ()


def combine(replies: Sequence[Reply]) -> Reply:
    """Answered if any part is; the other parts still say what they lack."""
    if len(replies) == 1:
        return replies[0]
    ordered = sorted(replies, key=lambda reply: PRECEDENCE.index(reply.status))
    facts = {fact.id: fact for reply in ordered for fact in reply.facts}
    return Reply(
        ordered[0].status,
        _distinct(line for reply in ordered for line in reply.lines),
        ordered[0].route,
        _distinct(value for reply in ordered for value in reply.values),
        tuple(facts.values()),
        _distinct(found for reply in ordered for found in reply.disagreements),
        _distinct(choice for reply in ordered for choice in reply.choices),
        _distinct(follow_up for reply in ordered for follow_up in reply.follow_ups),
        min(reply.fit for reply in ordered if reply.status == ordered[0].status),
        signals=ordered[0].signals,
        notes=_distinct(note for reply in ordered for note in reply.notes),
        focus=_distinct(entity for reply in ordered for entity in reply.focus),
        predictions=_distinct(found for reply in ordered for found in reply.predictions),
    )


def _distinct(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))
