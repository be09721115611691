"""Reads a table that has a column for each month and a row for each task."""

from collections.abc import Iterator
from itertools import groupby

from kg_builder.extraction.article import Pair, Table

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def is_calendar(table: Table) -> bool:
    labels = [label.rstrip(".").lower() for label in table.header[1:]]
    return len(labels) == len(MONTHS) and all(
        label and month.lower().startswith(label) for label, month in zip(labels, MONTHS, strict=True)
    )


def calendar_pairs(table: Table) -> Iterator[Pair]:
    """Each task with its months. A row with several kinds of mark needs a key that we lack, and gives nothing."""
    for task, *marks in table.rows:
        if len(set(filter(None, marks))) == 1 and not all(marks):
            start = marks.index("")  # so that a run over the new year stays whole
            year = [*zip(MONTHS, marks, strict=True)]
            runs = ([*run] for mark, run in groupby(year[start:] + year[:start], lambda month: month[1]) if mark)
            spans = (run[0][0] if len(run) == 1 else f"{run[0][0]} to {run[-1][0]}" for run in runs)
            yield Pair(table.headings, task, (", ".join(spans),))
