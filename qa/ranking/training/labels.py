"""The labels: for each question, a grade for some of its candidates."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from language.en.lexicon import words
from language.en.training.examples import question_hash
from qa.candidate import Candidate

FOLDER = Path(__file__).with_name("data")
# Useful, of some help, beside the point, and wrong: each with its target and its weight in training.
GRADES = {"2": (1.0, 1.0), "1": (0.3, 1.0), "0": (0.0, 1.0), "x": (0.0, 2.0)}
LEFT_OUT = "-"  # it was written in answer to this very question, so it would flatter the calibration
KEY_WORDS = 14
HELD_OUT_ONE_IN = 4


@dataclass(frozen=True, slots=True)
class Judged:
    question: str
    grades: dict[str, str]  # by `key_of`
    written_for: bool  # the guide was written with it in view, so it is answered more often than a new one would be

    @property
    def is_held_out(self) -> bool:
        """From the cross-encoder, so that its scores can be calibrated."""
        return not self.written_for and int(question_hash(self.question), 16) % HELD_OUT_ONE_IN == 0


def key_of(candidate: Candidate) -> str:
    """From how its text starts, so that a label outlives small changes to headings and wording."""
    if candidate.is_computed and candidate.route != "diagnosis" and "stored_answer" not in candidate.features:
        return question_hash(" ".join((candidate.route, *candidate.values[:1])))[:8]
    said = words(" ".join(fact.text for fact in candidate.facts))[:KEY_WORDS]
    return question_hash(" ".join([candidate.route] * (candidate.route == "diagnosis") + said))[:8]


def read_judgements(corpus: str, public_questions: Iterable[str]) -> Iterator[Judged]:
    """A line is a question, "w" if it was written for, and `key:grade` pairs. A public question is "#" and its hash."""
    by_hash = {f"#{question_hash(question)}": question for question in public_questions}
    for line in (FOLDER / f"{corpus}.tsv").read_text(encoding="utf-8").splitlines():
        question, mark, pairs = line.split("\t")
        if text := by_hash.get(question) if question.startswith("#") else question:
            yield Judged(text, {pair[:-2]: pair[-1] for pair in pairs.split()}, mark == "w")
