"""Labelled questions, and the files that hold them."""

import hashlib
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from language.encoder import ROLES

FOLDER = Path(__file__).parent
ROLE_LETTERS = {role[0]: role for role in ROLES}
MARKED_NAME = re.compile(r"\[([^\[\]]+)\]\(([hpi])\)")


@dataclass(frozen=True, slots=True)
class Example:
    """A question as alternating plain text and names; plain text has the role ""."""

    labels: frozenset[str]
    pieces: tuple[tuple[str, str], ...]
    names_marked: bool = True  # if not, the tagger learns nothing from it

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)


def parse_line(line: str) -> Example:
    """Reads `spacing harvest | spacing for [onions](h) and when to pick [beans](h)`."""
    labels, bar, question = line.partition("|")
    if not (bar and labels.strip() and question.strip()):
        raise ValueError("write it as `labels | question`")
    parts = MARKED_NAME.split(question.strip())
    pieces = [(parts[0], "")]
    for name, letter, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        pieces += [(name, ROLE_LETTERS[letter]), (after, "")]
    return Example(frozenset(labels.split()), tuple(pieces))


def parse_file(text: str, name: str, known_labels: Collection[str]) -> Iterator[Example]:
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        try:
            example = parse_line(line)
            if unknown := example.labels.difference(known_labels):
                raise ValueError(f"{min(unknown)!r} is not a topic, measure or flag")
        except ValueError as error:
            raise ValueError(f"{name}, line {number}: {error}.") from error
        yield example


def own_questions(known_labels: Collection[str]) -> Iterator[Example]:
    for path in sorted((FOLDER / "questions").glob("*.txt")):
        yield from parse_file(path.read_text(encoding="utf-8"), path.name, known_labels)


def question_hash(question: str) -> str:
    return hashlib.blake2b(question.encode(), digest_size=6).hexdigest()


def label_public_questions(questions: Iterable[str]) -> Iterator[Example]:
    """Joins public questions, which we may not redistribute, to our labels, which are stored by hash."""
    by_hash = {question_hash(question): question for question in questions}
    for line in (FOLDER / "public_labels.tsv").read_text(encoding="utf-8").splitlines():
        digest, labels, *spans = line.split("\t")
        if question := by_hash.get(digest):
            pieces, done = [], 0
            for start, end, letter in map(str.split, spans):
                pieces += [(question[done : int(start)], ""), (question[int(start) : int(end)], ROLE_LETTERS[letter])]
                done = int(end)
            yield Example(frozenset(labels.split()), (*pieces, (question[done:], "")))
