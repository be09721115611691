"""What a route proposes as an answer, and how several become one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from qa.answer import Calendar, Column, Disagreement, Fact, Prediction, Route, Status, Timeline
from qa.knowledge.catalog import Entity
from qa.message import Button, Line

Item = TypeVar("Item")

# Features of a reason that asks for a missing input: ahead of any general answer, or after it.
ASKS_FIRST, ASKS_AFTER = "asks_first", "asks_after"
PRECEDENCE: tuple[Status, ...] = ("answered", "clarify", "unknown_entity", "no_data", "out_of_scope")


class Predicted(NamedTuple):
    prediction: Prediction
    reason: Line  # which becomes the prediction's, once it is worded


@dataclass(frozen=True, slots=True)
class Candidate:
    """Either a quotation, whose `evidence` the ranker reads, or a result that its route computed, with a `prior`.

    One whose status is not "answered" is the route's reason for having no answer, given if nothing else answers.
    """

    status: Status
    lines: tuple[Line, ...]
    route: Route = "none"
    values: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    evidence: str = ""
    prior: float = 0.5  # the route's own confidence in a computed result
    features: Mapping[str, float] = field(default_factory=dict)  # what only the route knows
    probability: float = 0.0  # that it answers, from the ranker
    notes: tuple[Line, ...] = ()  # said once each, at the end
    choices: tuple[Button, ...] = ()
    follow_ups: tuple[Button, ...] = ()
    focus: tuple[Entity, ...] = ()  # what "it" or "the first" will mean next, besides what the question named
    shown: int = 0  # how far down `focus` a list has got
    disagreements: tuple[Disagreement, ...] = ()
    logical_form: str = ""
    program: str = ""
    compared: tuple[Column, ...] = ()
    timeline: Timeline | None = None
    timeline_title: Line = ""
    predictions: tuple[Predicted, ...] = ()
    calendar: Calendar | None = None

    @property
    def is_computed(self) -> bool:
        return not self.evidence


def combine(candidates: Sequence[Candidate]) -> Candidate:
    """The first that answers leads. Those that do not still say what they lack."""
    lead, *_ = ordered = sorted(candidates, key=lambda candidate: PRECEDENCE.index(candidate.status))
    if len(ordered) == 1:
        return lead
    return replace(
        lead,
        lines=_distinct(line for each in ordered for line in each.lines),
        values=_distinct(value for each in ordered if each.route == lead.route for value in each.values),
        facts=tuple({fact.id: fact for each in ordered for fact in each.facts}.values()),
        notes=_distinct(note for each in ordered for note in each.notes),
        choices=_distinct(choice for each in ordered for choice in each.choices),
        follow_ups=_distinct(follow_up for each in ordered for follow_up in each.follow_ups),
        focus=_distinct(entity for each in ordered for entity in each.focus),
        disagreements=_distinct(found for each in ordered for found in each.disagreements),
        predictions=_distinct(found for each in ordered for found in each.predictions),
    )


def _distinct(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))
