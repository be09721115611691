"""A candidate on a process, with the steps that it rests on and the timeline of them all."""

from collections.abc import Sequence
from dataclasses import replace

from kg_builder.processes.choosing import PART
from language.en.process.asking import IN_ORDER, Asked
from language.en.process.terms import wording
from qa.answer import Change, Fact, Timeline, TimelineStep
from qa.candidate import Candidate
from qa.knowledge.retrieval.passages import Passage
from qa.knowledge.retrieval.retriever import Hit
from qa.message import Button, Line, say
from qa.routes.process.claims import READ_OFF, Claim
from qa.routes.process.evidence import Evidence
from qa.routes.process.fitting import Fit
from qa.routes.process.process import Process
from qa.safety import DOSE_WITHHELD

STEPS_SHOWN = 0.7  # the confidence that a step which meets the whole question answers it


def answered(process: Process, asked: Asked, fit: Fit, evidence: Evidence, claim: Claim | None) -> Candidate:
    numbers = claim.steps if claim else tuple(step.number for step in fit.steps)
    texts = tuple(process.steps[number - 1].text for number in numbers)
    if claim:
        lines, prior = (*claim.lines, *_quoted(process, numbers)), min(claim.confidence, READ_OFF)
    elif asked.ask == "outline":
        lines, prior = _listing(process), READ_OFF * fit.share
    elif asked.ask in IN_ORDER and fit.share == 1:
        lines, prior = _in_order(process, asked, fit), READ_OFF
    else:
        lines, prior = (
            (*_quoted(process, numbers), say("process.all_steps"), *_listing(process)[1:]),
            STEPS_SHOWN * fit.share,
        )
    found = Candidate("answered", lines, values=claim.values if claim else texts, prior=prior)
    return _with_process(found, process, evidence, numbers, marked=asked.ask != "outline")


def unanswered(process: Process, evidence: Evidence) -> Candidate:
    found = Candidate("no_data", (say("process.untold"), *_listing(process)))
    return _with_process(found, process, evidence, [step.number for step in process.steps], marked=False)


def as_quotation(found: Candidate, process: Process) -> Candidate:
    """For the ranker to read, under its subject and heading as any other quotation."""
    heading = process.heading or process.kind.replace("_", " ")
    place = ", ".join(filter(None, (process.entity.name if process.entity else process.source.title, heading)))
    return replace(found, evidence=f"{place.replace(': ', ' ')}: {' '.join(fact.text for fact in found.facts)}")


def _title(process: Process) -> Line:
    name = process.entity.name if process.entity else process.source.title
    heading = PART.sub("", process.heading).rpartition(" > ")[2] if process.entity else ""
    key = "life_cycle" if process.kind == "life_cycle" else "how_to" if heading else "untitled"
    title: Line = say(f"process.{key}", name=name, heading=heading[:1].lower() + heading[1:])
    if key == "how_to" and name.lower() in heading.lower():
        title = heading
    return say("process.part", title=title, part=part[0].strip()) if (part := PART.search(process.heading)) else title


def _in_order(process: Process, asked: Asked, fit: Fit) -> tuple[Line, ...]:
    quoted = _quoted(process, [step.number for step in fit.steps])
    if fit.anchor is None:
        return quoted
    if fit.anchor is fit.steps[0]:
        return (say("process.is_first" if asked.is_before else "process.is_last"), *quoted)
    key = "process.precedes" if asked.is_before else "process.follows"
    return (*quoted, say(key, number=fit.anchor.number, text=fit.anchor.text))


def _quoted(process: Process, numbers: Sequence[int]) -> tuple[Line, ...]:
    """The first says which process it is, since a step often leaves that to its page."""
    keys = ["process.first_cited", *["process.cited"] * (len(numbers) - 1)]
    return tuple(
        say(key, title=_title(process), number=number, text=process.steps[number - 1].text)
        for key, number in zip(keys, numbers, strict=True)
    )


def _listing(process: Process) -> tuple[Line, ...]:
    steps = (say("process.listed_step", number=step.number, text=step.text) for step in process.steps)
    return (say("process.opening", title=_title(process)), *steps)


def _with_process(
    found: Candidate, process: Process, evidence: Evidence, numbers: Sequence[int], marked: bool
) -> Candidate:
    steps = tuple(
        TimelineStep(step.number, step.text, marked and step.number in numbers, _changes(evidence, step.number))
        for step in process.steps
    )
    latest = numbers[0] if marked else 0
    return replace(
        found,
        route="process",
        facts=tuple(_fact(process, number) for number in numbers),
        timeline=Timeline(process.id, "", steps, latest),
        timeline_title=_title(process),
        focus=(process.entity,) if process.entity else (),
        notes=(DOSE_WITHHELD,) if any(step.text == wording().withheld for step in steps) else (),
        follow_ups=(Button(say("process.next"), say("process.next")),) if 0 < latest < len(steps) else (),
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
