"""The real questions, which are stored by hash, each with the points that a good answer must make."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from agriqa import Agriqa, Answer
from benchmarks.data import DATA
from language.en.training.examples import question_hash

FOLDER = Path(__file__).with_name("data")
OPENING = 700  # characters of an answer, in which it must make its point
FAMILIES = {"kcc": "call centre", "reddit": "forum", "ask": "forum"}


@dataclass(frozen=True, slots=True)
class KeyedQuestion:
    digest: str
    text: str
    family: str
    points: tuple[str, ...]  # regular expressions

    def is_met_by(self, answer: str) -> bool:
        return all(re.search(point, answer[:OPENING], re.IGNORECASE) for point in self.points)


def keyed_questions(split: str) -> list[KeyedQuestion]:
    files = (DATA / "questions" / f"{name}.jsonl" for name in ("labelled", "unlabelled"))
    texts = (json.loads(line)["question"] for file in files for line in file.read_bytes().splitlines())
    by_hash = {question_hash(text): text for text in texts}
    return [
        KeyedQuestion(digest, by_hash[digest], FAMILIES.get(source.split("-")[0], "search"), tuple(points))
        for digest, source, *points in written_rows(split)
    ]


def written_rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()]


def last_answer(app: Agriqa, turns: str) -> Answer:
    """Of a conversation whose turns are joined by arrows."""
    first, *others = turns.split(" → ")
    answer = app.ask(first)
    for turn in others:
        answer = app.ask(turn, answer.context)
    return answer
