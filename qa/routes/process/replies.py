"""Words an answer on a process, with the steps that it rests on and the timeline of them all."""

from collections.abc import Sequence
from dataclasses import replace

from kg_builder.processes.choosing import PART
from qa.answer import Change, Fact, Timeline, TimelineStep
from qa.candidate import Candidate
from qa.knowledge.retrieval.passages import Passage
from qa.knowledge.retrieval.retriever import Hit
from qa.message import Button
from qa.routes.process.asking import IN_ORDER, Asked
from qa.routes.process.claims import READ_OFF, Claim
from qa.routes.process.evidence import Evidence
from qa.routes.process.fitting import Fit
from qa.routes.process.process import WITHHELD_STEP, Process
from qa.safety import DOSE_WITHHELD
from qa.wording.messages import capital

STEPS_SHOWN = 0.7  # the confidence that a step which meets the whole question answers it
UNTITLED = "step by step"


def answered(process: Process, asked: Asked, fit: Fit, evidence: Evidence, claim: Claim | None) -> Candidate:
    numbers = claim.steps if claim else tuple(step.number for step in fit.steps)
    texts = tuple(process.steps[number - 1].text for number in numbers)
    if claim:
        lines = (claim.text, *_quoted(process, numbers))
        reply = Candidate("answered", lines, values=claim.values, prior=min(claim.confidence, READ_OFF))
    elif asked.ask == "outline":
        reply = Candidate("answered", _listing(process, f"{title(process)}:"), values=texts, prior=READ_OFF * fit.share)
    elif asked.ask in IN_ORDER and fit.share == 1:
        reply = Candidate("answered", _in_order(process, asked, fit), values=texts, prior=READ_OFF)
    else:
        opening = "This step fits best." if len(numbers) == 1 else "These steps fit best."
        opening = opening if fit.share == 1 else f"This may not be what you asked. {opening}"
        lines = (opening, *_quoted(process, numbers), *_listing(process, "All the steps:"))
        reply = Candidate("answered", lines, values=texts, prior=STEPS_SHOWN * fit.share)
    return _with_process(reply, process, evidence, numbers, marked=asked.ask != "outline")


def unanswered(process: Process, evidence: Evidence) -> Candidate:
    reply = Candidate("no_data", ("The steps that I have do not say.", *_listing(process, f"{title(process)}:")))
    return _with_process(reply, process, evidence, [step.number for step in process.steps], marked=False)


def title(process: Process) -> str:
    if process.entity is None:
        return capital(process.source.title)
    name, heading = process.entity.name, PART.sub("", process.heading).rpartition(" > ")[2]
    part = f" {found[0].strip()}" if (found := PART.search(process.heading)) else ""
    if process.kind == "life_cycle":
        heading = "life cycle"
    elif name.lower() in heading.lower():
        return heading + part
    return f"{capital(name)}, {heading[:1].lower() + heading[1:] or UNTITLED}{part}"


def _in_order(process: Process, asked: Asked, fit: Fit) -> tuple[str, ...]:
    numbers = [step.number for step in fit.steps]
    if fit.anchor is None:
        return _quoted(process, numbers)
    if fit.anchor is fit.steps[0]:
        return (f"That is the {'first' if asked.is_before else 'last'} step here.", *_quoted(process, numbers))
    relation = "comes before" if asked.is_before else "follows"
    return (*_quoted(process, numbers), f"It {relation} step {fit.anchor.number}: “{fit.anchor.text}”")


def _quoted(process: Process, numbers: Sequence[int]) -> tuple[str, ...]:
    """The first says which process it is, since a step often leaves that to its page."""
    labels = [
        f"{title(process).removesuffix(f', {UNTITLED}')}, step {numbers[0]}",
        *(f"Step {number}" for number in numbers[1:]),
    ]
    return tuple(f"{label}: “{process.steps[n - 1].text}”" for label, n in zip(labels, numbers, strict=True))


def _listing(process: Process, opening: str) -> tuple[str, ...]:
    return (opening, *(f"{step.number}. {step.text}" for step in process.steps))


def _with_process(
    reply: Candidate, process: Process, evidence: Evidence, numbers: Sequence[int], marked: bool
) -> Candidate:
    steps = tuple(
        TimelineStep(step.number, step.text, marked and step.number in numbers, _changes(evidence, step.number))
        for step in process.steps
    )
    latest = numbers[0] if marked else 0
    return replace(
        reply,
        route="process",
        facts=tuple(_fact(process, number) for number in numbers),
        timeline=Timeline(process.id, title(process), steps, latest),
        focus=(process.entity,) if process.entity else (),
        notes=(DOSE_WITHHELD,) if any(step.text == WITHHELD_STEP for step in steps) else (),
        follow_ups=(Button("What happens next?", "What happens next?"),) if 0 < latest < len(steps) else (),
    )


def _changes(evidence: Evidence, number: int) -> tuple[Change, ...]:
    """A move is worth drawing only if it says where to."""
    found = [(event, evidence.place_of(event)) for event in evidence.confirmed if event.step == number]
    return tuple(
        Change(event.participant, event.action, phrase.text if phrase else "")
        for event, phrase in sorted(found, key=lambda pair: pair[0].action != "destroy")
        if phrase or event.action != "move"
    )


def _fact(process: Process, number: int) -> Fact:
    entity, text = process.entity, process.steps[number - 1].text
    owner = (entity.id, entity.name) if entity else ("", process.source.title)
    passage = Passage(f"{process.id}.{number}", *owner, process.heading, text, process.source, process.reliability)
    return replace(Hit(passage, text, "", 1.0, 1.0).as_fact(), position=number)
