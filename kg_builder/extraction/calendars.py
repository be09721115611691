"""Reads a table that has a column for each month and a row for each task."""

from collections.abc import Collection, Iterator
from itertools import compress, groupby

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
            yield Pair(table.headings, task, (month_spans(set(compress(MONTHS, marks))),))


def month_spans(marked: Collection[str]) -> str:
    """As in "February to May, August". A run over the new year stays whole."""
    start = next((index for index, month in enumerate(MONTHS) if month not in marked), 0)
    runs = ([*run] for is_marked, run in groupby(MONTHS[start:] + MONTHS[:start], marked.__contains__) if is_marked)
    return ", ".join(run[0] if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs)
