"""Reads a grid of months as a calendar."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from kg_builder.extraction.calendars import MONTHS, month_spans
from kg_builder.importers.words import words
from language.names import WORD

LEAST_MONTHS = 4
INITIALS = "".join(month[0] for month in MONTHS).lower()

_BY_NAME = {month[:length].lower(): month for month in MONTHS for length in (3, 4, 9)}
_ISO_DAY = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)\b")
_SHORT_DAY = re.compile(r"\b(\d\d?)-([A-Za-z]{3})\b")


def month_columns(header: Sequence[str]) -> dict[int, str]:
    labels = [re.sub(r"\.$|[ -]\d{2,4}$", "", cell.lower()) for cell in header]
    found = {index: _BY_NAME[label] for index, label in enumerate(labels) if label in _BY_NAME}
    if len(found) >= LEAST_MONTHS:
        return found
    initials = "".join(label if len(label) == 1 else " " for label in labels)
    for first in range(len(MONTHS)):  # the year may start with the rains
        if (start := initials.find(INITIALS[first:] + INITIALS[:first])) >= 0:
            return {start + step: MONTHS[(first + step) % len(MONTHS)] for step in range(len(MONTHS))}
    return {}


def task_named(text: str) -> str:
    """The header of the one task that a title or a cell names."""
    tasks = {words().tasks[word] for word in WORD.findall(text.lower()) if len(word) > 1 and word in words().tasks}
    return tasks.pop() if len(tasks) == 1 else ""


def calendar_of(marks: Mapping[str, str], task: str) -> Iterator[tuple[str, str, bool]]:
    """From each month's mark: a task, its months, and whether the mark is a known one. A tick means `task`."""
    months: dict[tuple[str, bool], set[str]] = defaultdict(set)
    for month, cell in marks.items():
        if cell.lower() in words().unticked:
            continue
        parts = re.split(r" ?[/,+&] ?| and ", cell.lower())
        if cell.lower() in words().ticks or (len(set(cell)) == 1 and not cell.isalnum()):
            months[task, True].add(month)
        elif all(tasks := [words().tasks.get(part) or task_named(part) for part in parts]):
            for each in tasks:
                months[each, True].add(month)
        else:
            months[cell, False].add(month)
    return ((label, month_spans(marked), is_known) for (label, is_known), marked in months.items())


def with_month_names(text: str) -> str:
    """As a spreadsheet saves a day: "2026-04-01" or "01-Apr"."""
    text = _ISO_DAY.sub(lambda day: f"{int(day[3])} {MONTHS[int(day[2]) - 1]} {day[1]}", text)
    return _SHORT_DAY.sub(
        lambda day: f"{int(day[1])} {month}" if (month := _BY_NAME.get(day[2].lower())) else day[0], text
    )


def month_in(text: str) -> bool:
    """Whether a short cell gives a time of year."""
    return len(text) < 40 and any(word in _BY_NAME for word in WORD.findall(with_month_names(text).lower()))
