"""What the tracker says, kept to what it is sure of and what the step's own words bear out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from kg_builder.processes.events import Action, Conversion, Event, conversions, events, inputs, outputs
from kg_builder.processes.tracking import SOMEWHERE, Place, Track, Tracking
from language.en.process.step import Phrase, Step
from language.en.process.terms import head, verbs

SURE = 0.5
SURE_OF_PLACE = 0.3
VERBS_OF: dict[Action, tuple[str, ...]] = {
    "create": ("makes", "appears", "changes"),
    "destroy": ("uses", "vanishes", "changes"),
    "move": ("goes", "carries", "enters"),
}


class Evidence:
    def __init__(self, steps: Sequence[Step], tracking: Tracking | None) -> None:
        self.steps = steps
        self.tracks = tracking.tracks if tracking else ()
        self._events = [self._reweighed(event) for event in events(tracking)] if tracking else []

    @cached_property
    def confirmed(self) -> list[Event]:
        """Each once, though the tracker may follow both "lactic acid" and "acid"."""
        fullest_last = sorted(filter(self._is_borne_out, self._events), key=lambda event: len(event.participant))
        kept = {(event.step, event.action, head(event.participant)): event for event in fullest_last}
        return [event for event in self._events if event in kept.values()]

    def named(self, participant: Sequence[str]) -> list[Track]:
        """The tracks that a question's terms mean: "the spores" are the "resting spores" too. With no terms, all."""
        return [track for track in self.tracks if not participant or participant[-1] == head(track.participant)]

    def of(self, participant: Sequence[str], action: Action | None = None, *, checked: bool = True) -> list[Event]:
        names = {track.participant for track in self.named(participant)}
        found = self.confirmed if checked else [event for event in self._events if event.confidence >= SURE]
        return [event for event in found if event.participant in names and action in (None, event.action)]

    def inputs(self) -> list[Event]:
        """None that an earlier step tells the making of, whatever the tracker missed; and likewise for outputs."""
        return [e for e in inputs(self.confirmed) if not _is_told(e, "create", self.steps[: e.step - 1])]

    def outputs(self) -> list[Event]:
        return [e for e in outputs(self.confirmed) if not _is_told(e, "destroy", self.steps[e.step :])]

    def conversions(self) -> list[Conversion]:
        """Only those of one step, since no step's words can bear out one that spans two."""
        found = conversions(self.confirmed, len(self.steps))
        return [each for each in found if each.destroyed[0].step == each.created[0].step]

    def place_of(self, event: Event, *, origin: bool = False) -> Phrase | None:
        """The step's words for where the event happens, if they are the tracker's place."""
        step = self.steps[event.step - 1]
        wanted = verbs(*VERBS_OF[event.action], *(("others",) if origin else ()))
        phrases = (step.place_after(verb, origin) for verb in step.positions(wanted))
        place = event.before if origin else event.place
        is_sure = self.chance_of_place(event, origin=origin) >= SURE_OF_PLACE
        return next((phrase for phrase in phrases if is_sure and names(phrase, place)), None)

    def chance_of_place(self, event: Event, *, origin: bool = False) -> float:
        return self._chances(event)[not origin and event.action != "destroy"]

    def _reweighed(self, event: Event) -> Event:
        """Whether a thing is made or ends does not hang on where it is, nor a move on where it was."""
        return replace(event, confidence=self._chances(event)[event.action != "create"])

    def _chances(self, event: Event) -> tuple[float, ...]:
        """Of the places before and after it."""
        track = next(track for track in self.tracks if track.participant == event.participant)
        return track.confidences[event.step - 1 : event.step + 1]

    def _is_borne_out(self, event: Event) -> bool:
        step = self.steps[event.step - 1]
        is_sure = event.confidence >= (SURE_OF_PLACE if event.action == "move" else SURE)
        return is_sure and not step.is_denial and step.tells(event.action, head(event.participant))


def _is_told(event: Event, action: Action, steps: Sequence[Step]) -> bool:
    return any(step.tells(action, head(event.participant)) for step in steps)


def names(phrase: Phrase | None, place: Place) -> bool:
    return phrase is not None and place is not None and place != SOMEWHERE and head(place) in phrase.terms
