"""What a tracking implies: events, inputs, outputs, conversions and moves, as ProPara defines them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from kg_builder.processes.tracking import Place, Track, Tracking

Action = Literal["create", "move", "destroy"]


@dataclass(frozen=True, slots=True)
class Event:
    participant: str
    action: Action
    step: int  # from 1
    before: Place
    after: Place
    confidence: float  # that of the less certain of its two places

    @property
    def place(self) -> str:
        """Where it is created or destroyed, or where it moves to."""
        return self.after or self.before or ""


@dataclass(frozen=True, slots=True)
class Conversion:
    step: int
    destroyed: tuple[Event, ...]
    created: tuple[Event, ...]
    places: tuple[str, ...]


def track_events(track: Track) -> Iterator[Event]:
    for step, (before, after) in enumerate(pairwise(track.places), 1):
        if before != after:
            action: Action = "create" if before is None else "destroy" if after is None else "move"
            yield Event(track.participant, action, step, before, after, min(track.confidences[step - 1 : step + 1]))


def events(tracking: Tracking) -> list[Event]:
    """In the order of the steps."""
    return sorted((event for track in tracking.tracks for event in track_events(track)), key=lambda event: event.step)


def inputs(found: Sequence[Event]) -> list[Event]:
    """The end of each participant that the process uses up and did not make."""
    return _alone(found, "destroy", not_earlier={"create"}, not_later={"create", "move"})


def outputs(found: Sequence[Event]) -> list[Event]:
    """The making of each participant that is still there at the end."""
    return _alone(found, "create", not_earlier={"destroy", "move"}, not_later={"destroy"})


def moves(found: Sequence[Event]) -> list[Event]:
    return [event for event in found if event.action == "move"]


def conversions(found: Sequence[Event], steps: int) -> list[Conversion]:
    """Some things end and others begin, in one step or, short of the last step, in two that follow each other."""

    def at(step: int, action: Action) -> list[Event]:
        return [event for event in found if event.step == step and event.action == action]

    def others(later: list[Event], earlier: list[Event]) -> list[Event]:
        return [event for event in later if event.participant not in {other.participant for other in earlier}]

    converted = []
    for step in range(1, steps + 1):
        destroyed, created = at(step, "destroy"), at(step, "create")
        involved = destroyed + created
        if step < steps - 1 and destroyed and not created and not at(step + 1, "destroy"):
            involved += at(step + 1, "create")
            created = others(at(step + 1, "create"), destroyed)
        elif step < steps - 1 and created and not destroyed and not at(step + 1, "create"):
            involved += at(step + 1, "destroy")
            destroyed = others(at(step + 1, "destroy"), created)
        if destroyed and created:
            places = tuple(dict.fromkeys(event.place for event in involved))
            converted.append(Conversion(step, tuple(destroyed), tuple(created), places))
    return converted


def _alone(found: Sequence[Event], action: Action, not_earlier: set[Action], not_later: set[Action]) -> list[Event]:
    kept: dict[str, Event] = {}
    for event in found:
        own = (other for other in found if other.participant == event.participant and other.step != event.step)
        if event.action == action and not any(
            other.action in (not_earlier if other.step < event.step else not_later) for other in own
        ):
            kept.setdefault(event.participant, event)
    return list(kept.values())
