"""The answers that may be stated outright. Where the evidence falls short there is none, and the steps are shown."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from kg_builder.processes.events import Conversion, Event, moves
from kg_builder.processes.tracking import Track
from language.en.process.asking import END, Ask, Asked
from language.en.process.step import BE, Phrase, Step
from language.en.process.terms import head, verbs, wording
from language.en.process.times import bare_duration, is_moment
from qa.message import Message, say
from qa.routes.process.evidence import SURE_OF_PLACE, VERBS_OF, Evidence, names
from qa.routes.process.fitting import Fit, head_of

READ_OFF = 0.85  # the confidence of what is read off a step that meets the whole question, with no tracker
SURE_OF_NOTHING = 0.7  # the least confidence with which the tracker may say that nothing happened


@dataclass(frozen=True, slots=True)
class Claim:
    lines: tuple[Message, ...]
    values: tuple[str, ...]
    steps: tuple[int, ...]  # the numbers of those that it rests on
    confidence: float


def needs_tracker(asked: Asked) -> bool:
    return asked.ask in CLAIMS and not (asked.ask in ("when", "duration") and asked.action is None)


def claim(asked: Asked, fit: Fit, evidence: Evidence, is_cycle: bool) -> Claim | None:
    if asked.ask == "whether" and not is_cycle and (denial := _no(asked, fit, evidence)):
        return denial  # in a cycle everything is made and lost at some point, whatever one text says
    make = CLAIMS.get(asked.ask)
    return make(asked, fit, evidence) if make and fit.share == 1 and not fit.steps[0].is_denial else None


def _where(asked: Asked, fit: Fit, evidence: Evidence) -> Claim | None:
    step = fit.steps[0]
    if asked.action:
        for event in _events_at(asked, step, evidence):
            phrase = evidence.place_of(event, origin=asked.origin)
            repeated = (*asked.anchor, *asked.others)  # the question's own words are no answer
            if phrase and phrase.is_whole and phrase.terms.isdisjoint(repeated):
                steps = fit.steps[:1] if asked.anchor else fit.steps  # it may be made, or move, more than once
                numbers = [each.number for each in steps]
                return _phrase(phrase.text, phrase.bare, numbers, evidence.chance_of_place(event, origin=asked.origin))
        return None
    tracks = [track for track in evidence.named(asked.participant) if step.mentions(head(track.participant))]
    if asked.verb or asked.moment is None:
        phrases = [step.place_after(verb) for verb in step.positions({asked.verb or BE})]
        for track in tracks:
            at = step.number - (track.places[step.number] is None)  # where it was, if this is the end of it
            if found := _agreeing(phrases, track, at):
                return _phrase(found.text, found.bare, [step.number], track.confidences[at])
        return None
    at = len(evidence.steps) if asked.moment == END else asked.moment
    return next(filter(None, (_whereabouts(track, at, evidence) for track in tracks)), None)


def _whereabouts(track: Track, moment: int, evidence: Evidence) -> Claim | None:
    """Rests on the step that put the participant there, provided that no step since tells of its going."""
    name = head(track.participant)
    for step in [*reversed(evidence.steps[:moment])] or [s for s in evidence.steps if s.mentions(name)][:1]:
        if step.mentions(name) and not step.is_denial:
            origin = step.number > moment and step.tells("move", name)
            starts = step.positions(verbs() | {name, BE})
            if found := _agreeing([step.place_after(at, origin) for at in reversed(starts)], track, moment):
                return _phrase(found.bare, found.bare, [step.number], track.confidences[moment])
            if step.tells("move", name) or step.tells("destroy", name):
                break
    return None


def _when(asked: Asked, fit: Fit, evidence: Evidence) -> Claim | None:
    step, is_duration = fit.steps[0], asked.ask == "duration"
    found = _events_at(asked, step, evidence) if asked.action else []
    if asked.is_bare_timing and is_duration and len(step.durations) == 1 and (bare := bare_duration(step.durations[0])):
        return _phrase(bare, bare, [step.number], READ_OFF)
    if not (found or asked.verb):
        return None
    starts = step.positions(verbs(*VERBS_OF[asked.action]) if asked.action else {asked.verb})
    if asked.action:  # the verb nearest to the participant, since the step may have others
        named = step.positions({head(found[0].participant)}) or [0]
        starts = sorted(starts, key=lambda at: min(abs(at - other) for other in named))[:1]
    time = next(filter(None, (step.time_of(at, is_duration) for at in starts)), "")
    confidence, numbers = found[0].confidence if found else READ_OFF, tuple(each.number for each in fit.steps)
    if is_duration:
        return _phrase(bare_duration(time), bare_duration(time), numbers[:1], confidence) if time else None
    at_step = wording().numbered_value.format(number=step.number)
    if is_moment(time):
        return Claim(
            (say("process.time_at_step", time=time, number=step.number),), (time, at_step), numbers, confidence
        )
    return Claim((say("process.at_step", number=step.number),), (at_step,), numbers, confidence)


def _yes(asked: Asked, fit: Fit, evidence: Evidence) -> Claim | None:
    """A place in the question must be where the event happens or leads, and not just in its step."""
    for event in [event for step in fit.steps for event in _events_at(asked, step, evidence)]:
        phrase = evidence.place_of(event)
        if event.action != "move" or not asked.others or (phrase and phrase.terms.issuperset(asked.others)):
            return Claim((say("process.yes"),), ("yes",), (event.step,), event.confidence)
    return None


def _no(asked: Asked, fit: Fit, evidence: Evidence) -> Claim | None:
    """Needs both: a tracker that is sure, and no step whose words tell of the event."""
    tracks, action = evidence.named(asked.participant), asked.action
    if not (action and asked.participant and tracks) or asked.others or asked.anchor or asked.step is not None:
        return None
    telling = {"create": slice(1), "destroy": slice(-1, None), "move": slice(None)}[action]  # the states that show it
    confidence = min(chance for track in tracks for chance in track.confidences[telling])
    is_told = any(step.tells(action, head_of(asked)) for step in evidence.steps)
    if is_told or confidence < SURE_OF_NOTHING or evidence.of(asked.participant, action, checked=False):
        return None
    return Claim((say(f"process.no_{action}"),), ("no",), (fit.steps[0].number,), confidence)


def _converted(asked: Asked, fit: Fit, evidence: Evidence) -> Claim | None:
    """What the participant turns into, or is made from."""
    is_material, numbers = asked.ask == "material", [step.number for step in fit.steps]
    own = evidence.of(asked.participant) if asked.participant else []
    for found in evidence.conversions():
        ours, theirs = (found.created, found.destroyed) if is_material else (found.destroyed, found.created)
        if any(event in own and event.step in numbers for event in ours):
            cited = _cited([_conversion(found)], theirs, [*ours, *theirs])
            more = numbers if asked.ask == "fate" else []
            return replace(cited, steps=tuple(dict.fromkeys((*cited.steps, *more))))
    return None


def _flow(asked: Asked, fit: Fit, evidence: Evidence) -> Claim | None:
    sides = {"inputs": evidence.inputs(), "outputs": evidence.outputs()}
    wanted = {ask: events for ask, events in sides.items() if asked.ask in (ask, "flow")}
    found = [event for events in wanted.values() for event in events]
    lines = [say(f"process.{ask}", names=_names(events) or say("process.unsure")) for ask, events in wanted.items()]
    return _cited(lines, found, found) if found else None


def _conversions(asked: Asked, fit: Fit, evidence: Evidence) -> Claim | None:
    if not (found := evidence.conversions()):
        return None
    cited = _cited(map(_conversion, found), (), [event for each in found for event in (*each.destroyed, *each.created)])
    return replace(cited, values=tuple(f"{_value(each.destroyed)} → {_value(each.created)}" for each in found))


def _moves(asked: Asked, fit: Fit, evidence: Evidence) -> Claim | None:
    found = {event: phrase for event in moves(evidence.confirmed) if (phrase := evidence.place_of(event))}
    lines = [say("process.move", name=e.participant, place=phrase.text, number=e.step) for e, phrase in found.items()]
    values = tuple(f"{event.participant} → {phrase.bare}" for event, phrase in found.items())
    return replace(_cited(lines, (), list(found)), values=values) if found else None


def _events_at(asked: Asked, step: Step, evidence: Evidence) -> list[Event]:
    return [event for event in evidence.of(asked.participant, asked.action) if event.step == step.number]


def _agreeing(phrases: Iterable[Phrase | None], track: Track, moment: int) -> Phrase | None:
    is_sure = track.confidences[moment] >= SURE_OF_PLACE
    whole = (phrase for phrase in phrases if phrase and phrase.is_whole)
    return next((phrase for phrase in whole if is_sure and names(phrase, track.places[moment])), None)


def _phrase(text: str, bare: str, steps: Sequence[int], confidence: float) -> Claim:
    return Claim((say("process.phrase", text=text),), (bare,), tuple(steps), confidence)


def _cited(lines: Iterable[Message], answers: Sequence[Event], grounds: Sequence[Event]) -> Claim:
    steps = tuple(sorted({event.step for event in grounds}))
    return Claim(tuple(lines), _names(answers), steps, min(event.confidence for event in grounds))


def _names(found: Sequence[Event]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(event.participant for event in found))


def _value(found: Sequence[Event]) -> str:
    *first, last = _names(found)
    return wording().joint_value.format(first=", ".join(first), last=last) if first else last


def _conversion(found: Conversion) -> Message:
    return say(
        "process.conversion", destroyed=_names(found.destroyed), created=_names(found.created), number=found.step
    )


CLAIMS: dict[Ask, Callable[[Asked, Fit, Evidence], Claim | None]] = {
    "where": _where,
    "when": _when,
    "duration": _when,
    "whether": _yes,
    "fate": _converted,
    "product": _converted,
    "material": _converted,
    "flow": _flow,
    "inputs": _flow,
    "outputs": _flow,
    "conversions": _conversions,
    "moves": _moves,
}
