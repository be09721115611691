"""Finds the steps that fit a question, from their wording alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from kg_builder.processes.events import Action
from language.en.process.asking import END, Asked
from language.en.process.step import NEAR_CREDIT, Step
from language.en.process.terms import life_stages, near_terms, verbs

LEAST_SHARE = 0.5
UNTOLD = 0.6  # for a step that names the participant, but not in words that tell the event
MOST_STEPS = 3


@dataclass(frozen=True, slots=True)
class Fit:
    steps: tuple[Step, ...] = ()  # the best first; none if the process does not speak to the question
    share: float = 0.0  # of the question that the first step meets. Nothing is stated below 1.
    anchor: Step | None = None  # the step that "after…" or "before…" means


def fit(asked: Asked, steps: Sequence[Step], latest: int = 0) -> Fit:
    """`latest` is the number of the step that the conversation has reached."""
    if asked.step is not None and not 0 < asked.step <= len(steps):
        return Fit()
    if asked.is_bare_timing and (number := asked.step or latest) in range(1, len(steps) + 1):
        step = steps[number - 1]
        return Fit((step,), 1.0) if step.durations or asked.ask == "when" else Fit()
    match asked.ask:
        case "first" | "last" if asked.has_anchor:  # "the last step before…" is the one beside it
            return _step(asked, steps) if asked.is_before == (asked.ask == "last") else Fit()
        case "first" | "last":
            return Fit((steps[0 if asked.ask == "first" else -1],), _held(asked.terms, steps))
        case "next":
            return _beside(steps, steps[latest - 1], 1.0) if 0 < latest <= len(steps) else Fit()
        case "step":
            return _step(asked, steps)
        case "outline":
            return Fit(tuple(steps), _held(asked.terms, steps))
        case "flow" | "inputs" | "outputs" | "conversions" | "moves":
            return Fit(_telling(asked, steps), _held(asked.terms, steps))
    return _particular(asked, steps)


def head_of(asked: Asked) -> str:
    return asked.participant[-1] if asked.participant else ""


def _anchor_position(asked: Asked, step: Step) -> int:
    """Where the step names the anchor, or -1."""
    near = {each for found in asked.anchor for each in near_terms(found)}
    return min(step.positions(asked.anchor) or step.positions(near), default=-1)


def _step(asked: Asked, steps: Sequence[Step]) -> Fit:
    if asked.step is not None:
        numbered = steps[asked.step - 1]
        return _beside(steps, numbered, 1.0, asked.is_before) if asked.has_anchor else Fit((numbered,), 1.0)
    found = _best(asked.anchor or asked.terms, steps) if asked.anchor or asked.terms else Fit()
    if not (asked.anchor and found.steps):
        return found
    if not (asked.is_before or asked.anchor_is_event):  # "after the larva" is the step that ends it
        ending = [step for step in steps if step.tells("destroy", asked.anchor[-1])]
        return Fit(tuple(ending[:1]), found.share) if ending else _beside(steps, found.steps[-1], found.share)
    return _beside(steps, found.steps[0], found.share, asked.is_before)


def _beside(steps: Sequence[Step], anchor: Step, share: float, is_before: bool = False) -> Fit:
    """At either end of the process there is no such step, and the anchor stands alone."""
    at = anchor.number - 1 + (-1 if is_before else 1)
    return Fit((steps[at] if 0 <= at < len(steps) else anchor,), share, anchor)


def _telling(asked: Asked, steps: Sequence[Step]) -> tuple[Step, ...]:
    made, used, moved = ([step for step in steps if step.tells(action)] for action in ("create", "destroy", "move"))
    changed = [step for step in made if step in used and step.tells_change]
    found = {"inputs": used, "outputs": made[::-1], "conversions": changed, "moves": moved}.get(asked.ask, changed)
    return tuple(found[:MOST_STEPS] or [steps[-1 if asked.ask == "outputs" else 0]])


def _particular(asked: Asked, steps: Sequence[Step]) -> Fit:
    head = head_of(asked)
    keys = [found for found in asked.terms if found in (asked.verb, head) or found in life_stages()]
    if not (asked.terms or asked.action) or not all(any(step.credit(key) for step in steps) for key in keys):
        return Fit()
    anchored = _anchor(asked, steps)
    if asked.ask == "where" and asked.moment is not None and not (asked.action or asked.verb):
        until = steps if asked.moment == END else steps[: asked.moment]
        earlier = [step for step in reversed(until) if step.mentions(head)]
        return Fit(tuple(earlier[:1] or [step for step in steps if step.mentions(head)][:1]), _held(asked.terms, steps))
    if asked.step is not None:
        steps = [steps[asked.step - 1]]
    elif anchored.steps:
        steps = _beyond(asked, steps, anchored.steps[0])
    steps = [step for step in steps if step.credit(asked.verb)] if asked.verb else steps
    wants_event = asked.action is not None or (asked.ask == "fate" and not asked.others)
    told = [step for step in steps if _tells(asked, step)] if wants_event else list(steps)
    found = _best(asked.terms, told or (steps if head else []), head)
    share = found.share * (1 if told else UNTOLD) * (max(anchored.share, LEAST_SHARE) if asked.anchor else 1)
    return Fit(found.steps, share, anchored.steps[0] if anchored.steps else None)


def _tells(asked: Asked, step: Step) -> bool:
    asks_way = (asked.ask, asked.action) == ("where", "move")
    if asks_way and not any(step.place_after(verb, asked.origin) for verb in step.positions(verbs())):
        return False
    actions: tuple[Action, ...] = (asked.action,) if asked.action else ("create", "destroy", "move")
    return any(step.tells(action, head_of(asked)) for action in actions)


def _anchor(asked: Asked, steps: Sequence[Step]) -> Fit:
    """ "After the fruit" means the first step that has the participant there, if one does."""
    if not asked.anchor:
        return Fit()
    own = _best(asked.anchor, [step for step in steps if step.mentions(head_of(asked))])
    return own if own.share == 1 else _best(asked.anchor, steps)


def _beyond(asked: Asked, steps: Sequence[Step], anchor: Step) -> list[Step]:
    """A step that has the anchor counts if it goes on from there: "they leave the fruit and crawl under bark"."""
    if asked.is_before:
        return list(reversed(steps[: anchor.number - 1]))

    def goes_on(step: Step) -> bool:
        at = _anchor_position(asked, step)
        onward = step.positions({asked.verb} if asked.verb else verbs("goes", "enters", "carries"))
        return step.is_left_at(at) or any(verb > at for verb in onward) or (at < 0 and step is not anchor)

    return list(filter(goes_on, steps[anchor.number - 1 :]))


def _best(wanted: Sequence[str], steps: Sequence[Step], head: str = "") -> Fit:
    def share(step: Step) -> float:
        credits = [1.0 if found == head and step.mentions(head) else step.credit(found) for found in wanted]
        return sum(credits) / len(credits) if credits else 1.0

    best = max(map(share, steps), default=0.0)
    if best < LEAST_SHARE * NEAR_CREDIT:
        return Fit()
    return Fit(tuple(step for step in steps if share(step) == best)[:MOST_STEPS], best)


def _held(wanted: Sequence[str], steps: Sequence[Step]) -> float:
    """Below 1 if the question has words that no step has, and so may ask something else."""
    return 1.0 if all(any(step.credit(found) for step in steps) for found in wanted) else LEAST_SHARE
