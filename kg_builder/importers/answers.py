"""Reads a help desk's table of questions and answers."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg_builder.importers.dittos import as_above
from kg_builder.importers.grids import Grid, Row
from kg_builder.importers.words import header_key, is_blank, words
from kg_builder.records import StoredAnswer

_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class AnswerColumns(NamedTuple):
    question: int
    answer: int
    wordings: list[int]
    conditions: list[int]
    dated: list[int]


def answer_columns(header: Sequence[str]) -> AnswerColumns | None:
    keys = [re.sub(r" ?\d+$", "", header_key(cell)) for cell in header]  # "Question 2" is another wording

    def headed(labels: Sequence[str]) -> list[int]:
        return [index for label in labels for index, key in enumerate(keys) if key == label]

    known = words().answers
    questions, answers = headed(known["question"]), headed(known["answer"])
    if not questions or not answers:
        return None
    conditions = sorted(headed([*words().conditions, *known["about"]]))
    wordings = questions[1:] + headed(known["wordings"])
    return AnswerColumns(questions[0], answers[0], wordings, conditions, headed(known["dated"]))


def stored_answers(grid: Grid, columns: AnswerColumns, notes: list[str]) -> Iterator[StoredAnswer]:
    for row in as_above(grid.rows):
        asked = [" ".join(row.typed(columns.question).split())]
        asked += [line for index in columns.wordings for line in row.typed(index).splitlines()]
        asked = list(dict.fromkeys(each for each in asked if not is_blank(each)))
        if not asked or not row.cell(columns.answer):
            notes.append(f"{grid.place}, line {row.line} was left out: it has no {'answer' if asked else 'question'}.")
            continue
        conditions = tuple(dict.fromkeys(_filled(row, columns.conditions)))
        dated = next((day[0] for cell in _filled(row, columns.dated) if (day := _DAY.match(cell))), "")
        yield StoredAnswer(asked[0], row.typed(columns.answer), tuple(asked[1:]), conditions, dated)


def _filled(row: Row, columns: Sequence[int]) -> list[str]:
    return [row.cell(index) for index in columns if not is_blank(row.cell(index))]
