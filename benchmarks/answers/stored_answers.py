"""Imports a call centre's answers over the starter guide, and asks its questions as they were logged, with no place.

Three runs: the whole table; the table without its logged wordings; and the table without the rows that are asked.
"""

import csv
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from agriqa import Agriqa, Settings
from benchmarks.data import DATA
from language.en.lexicon import words

TABLE = DATA / "questions" / "kcc-answered.csv"
SAMPLE, LEFT_OUT, SEED = 300, 150, 0
COLUMNS = ("state", "as_logged", "question", "answer")

Row = dict[str, str]


def given(app: Agriqa, table: Sequence[Row], columns: Sequence[str], asked: Sequence[Row]) -> Iterator[list[Row]]:
    """For each row that is asked, the rows whose answer leads the reply. Their doses are approved, so none is cut."""
    path = app.settings.home.with_name("answers.csv")
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(table)
    app.import_files([path], doses_approved=True)
    by_answer: dict[tuple[str, ...], list[Row]] = {}
    for row in table:
        by_answer.setdefault(tuple(words(row["answer"])), []).append(row)
    for row in asked:
        facts = app.ask(row["as_logged"]).facts
        yield by_answer.get(tuple(words(facts[0].text)), []) if facts else []


def is_same_question(row: Row, other: Row) -> bool:
    return any(words(row[column]) == words(other[column]) for column in ("as_logged", "question"))


def tally(asked: Sequence[Row], found: Iterator[list[Row]]) -> dict[str, int]:
    counts = {"asked": len(asked), "own_row": 0, "same_question_other_state": 0, "another_row": 0}
    for row, rows in zip(asked, found, strict=True):
        if row in rows:
            counts["own_row"] += 1
        elif any(is_same_question(row, other) and other["state"] != row["state"] for other in rows):
            counts["same_question_other_state"] += 1
        elif rows:
            counts["another_row"] += 1
    return counts


def main() -> None:
    with TABLE.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    sample = random.Random(SEED).sample([row for row in rows if row["as_logged"].strip()], SAMPLE)
    left_out = sample[:LEFT_OUT]
    runs = {
        "as_logged": (rows, COLUMNS, sample),
        "without_logged_wordings": (rows, [column for column in COLUMNS if column != "as_logged"], sample),
        "left_out": ([row for row in rows if row not in left_out], COLUMNS, left_out),
    }
    with TemporaryDirectory() as folder, Agriqa(Settings(home=Path(folder) / "home", tracking=False)) as app:
        for name, (table, columns, asked) in runs.items():
            print(json.dumps({name: tally(asked, given(app, table, columns, asked))}), flush=True)


if __name__ == "__main__":
    main()
