"""Model-written questions on the starter guide's processes, asked as a grower would ask them, with no route forced."""

import re
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import NamedTuple

from agriqa import Agriqa, Answer, Settings

QUESTIONS = Path(__file__).with_name("data") / "process_questions.txt"
UNANSWERABLE = "-"
VERDICTS = ("right", "steps shown", "wrong", "declined")


class Case(NamedTuple):
    turns: list[str]
    value: str  # a regular expression, as is `step`
    step: str


def cases() -> dict[str, list[Case]]:
    found = []
    for line in QUESTIONS.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            question, value, step = line.split(" | ")
            found.append(Case(question.split(" >> "), value, step))
    return {"development": found[::2], "held out": found[1::2]}


def verdict(case: Case, answer: Answer) -> str:
    """ "Steps shown" is an answer by any route that leads with a fitting step and states nothing of its own."""
    if answer.status != "answered":
        return "declined"
    if case.step == UNANSWERABLE or not answer.facts:
        return "wrong"
    if answer.values[0] not in {fact.text for fact in answer.facts}:
        rests_on_step = any(re.search(case.step, fact.text) for fact in answer.facts)
        return "right" if rests_on_step and all(_stated_rightly(case, answer)) else "wrong"
    if not re.search(case.step, answer.facts[0].text):
        return "wrong"
    return "right" if case.value == UNANSWERABLE and answer.route == "process" else "steps shown"


def converse(app: Agriqa, case: Case) -> tuple[Answer, float]:
    """The last turn's answer, and its seconds of process time."""
    context = None
    for question in case.turns:
        started = time.process_time()
        answer = app.ask(question, context)
        context = answer.context
    return answer, time.process_time() - started


def report_questions() -> None:
    print("questions on the starter guide's processes")
    with tempfile.TemporaryDirectory() as home, Agriqa(Settings(home=Path(home))) as app:
        for split, asked in cases().items():
            answers, seconds = zip(*(converse(app, case) for case in asked), strict=True)
            counts = Counter(map(verdict, asked, answers))
            lacking = [answer for case, answer in zip(asked, answers, strict=True) if case.step == UNANSWERABLE]
            declined = sum(answer.status != "answered" for answer in lacking)
            print(
                f"  {split} ({len(asked)}): {', '.join(f'{counts[name]} {name}' for name in VERDICTS)};"
                f" {declined} of the {len(lacking)} unanswerable declined;"
                f" median {1000 * median(seconds):.1f} ms"
            )


def _stated_rightly(case: Case, answer: Answer) -> list[bool]:
    """Every input and output must be right. Otherwise later values only say the first in another way."""
    values = answer.values if answer.text.startswith(("Used up", "Made:")) else answer.values[:1]
    return [re.search(case.value, value) is not None for value in values]
