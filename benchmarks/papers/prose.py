"""Questions on prose, asked of whole sets of documents, and the scoring of spans."""

import json
import re
import string
import tarfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.data import DATA
from qa.documents import Document

QUESTIONS = Path(__file__).with_name("data") / "prose_questions.tsv"
RIGHT = 0.5  # the token F1 from which a span counts as right


class Asked(NamedTuple):
    question: str
    answers: tuple[str, ...]  # none when the text does not answer it

    def f1(self, span: str) -> float:
        return max((token_f1(span, answer) for answer in self.answers), default=0.0)

    def is_in(self, sentence: str) -> bool:
        return any(f" {' '.join(_tokens(answer))} " in f" {' '.join(_tokens(sentence))} " for answer in self.answers)


def token_f1(span: str, answer: str) -> float:
    """As SQuAD scores it."""
    given, wanted = Counter(_tokens(span)), Counter(_tokens(answer))
    return 2 * (given & wanted).total() / max(1, given.total() + wanted.total())


def farm_questions(split: str) -> tuple[Sequence[Document], list[Asked]]:
    rows = [line.split("\t") for line in QUESTIONS.read_text(encoding="utf-8").splitlines()]
    rows = [row for row in rows if row[0] == split]
    wanted = {f"{row[1]}.txt" for row in rows}
    with tarfile.open(DATA / "text" / "wikipedia.tar.xz") as archive:
        documents = [
            Document(Path(member.name).stem.replace("_", " "), file.read().decode(errors="replace"))
            for member in archive
            if Path(member.name).name in wanted and (file := archive.extractfile(member))
        ]
    return documents, [Asked(question, tuple(filter(None, answers.split("|")))) for _, _, question, answers in rows]


def agxqa() -> tuple[Sequence[Document], list[Asked]]:
    rows = [json.loads(line) for line in (DATA / "benchmarks" / "agxqa" / "sample.jsonl").read_bytes().splitlines()]
    asked = [Asked(entry["question"], tuple(entry["answers"])) for row in rows for entry in row["questions"]]
    return [Document("AgXQA", "\n\n".join(row["paragraph"] for row in rows))], asked


def _tokens(text: str) -> list[str]:
    bare = text.lower().translate(str.maketrans("", "", string.punctuation))
    return re.sub(r"\b(?:a|an|the)\b", " ", bare).split()
