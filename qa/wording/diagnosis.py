"""Sets a few possible causes side by side, with the question that tells them apart."""

from collections.abc import Sequence
from dataclasses import replace

from qa.answer import Cause
from qa.candidate import Candidate, combine
from qa.message import Button, Line, Quote, asking, say
from qa.question import Question
from qa.routes.diagnosis import patient
from qa.wording.facts import worded

CLEAR_LEAD = 2  # times as likely as the next cause


def with_causes(question: Question, chosen: Sequence[Candidate]) -> tuple[Candidate, tuple[Cause, ...]]:
    """Any general advice among the chosen candidates goes first."""
    found = [each for each in chosen if each.route == "diagnosis"]
    host = patient(question)
    if not (found and host):
        return combine(chosen), ()
    causes = tuple(map(_cause, found))
    lines: list[Line] = [line for each in chosen if each not in found for line in each.lines]
    lines.append(say("diagnosis.opening", host=host.name))
    for number, cause in enumerate(causes, 1):
        key = "diagnosis.cause_with_action" if cause.action else "diagnosis.cause"
        lines.append(say(key, number=number, name=cause.name, signs=cause.signs, action=cause.action))
    lines.append(say("diagnosis.confirm_animal" if host.kind == "livestock" else "diagnosis.confirm_plant"))
    is_open = len(found) > 1 and found[0].probability < CLEAR_LEAD * found[1].probability
    signs = [each.facts[0].text for each in found] if is_open else []
    diagnosis = replace(
        combine(chosen),
        lines=(*lines, say("diagnosis.which_sign")) if signs else tuple(lines),
        route="diagnosis",
        values=tuple(cause.name for cause in causes),
        choices=tuple(Button(sign, say("diagnosis.with_sign", question=question.text, sign=sign)) for sign in signs),
        follow_ups=tuple(asking("control", cause.name) for cause in causes),
    )
    return diagnosis, causes


def _cause(candidate: Candidate) -> Cause:
    [problem] = candidate.focus
    signs, action = (
        worded(Quote(tuple(fact for fact in candidate.facts if fact.topic == topic), is_alone=False))
        for topic in ("symptoms", "control")
    )
    return Cause(problem.name, problem.id, signs, action)
