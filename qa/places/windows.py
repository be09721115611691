"""Stretches of the year, in thirds of a month: no planting calendar is more exact than that."""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

THIRDS = 36
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
PARTS = {"early": 0, "mid": 1, "late": 2}
NOTATION = re.compile(r"(?:(\w+) )?(\w{3})(?:-(?:(\w+) )?(\w{3}))?(?: \((.*)\))?")


class Window(NamedTuple):
    first: int  # 0 is early January
    last: int  # less than `first` when it runs over the new year
    label: str = ""

    @property
    def thirds(self) -> list[int]:
        return [(self.first + step) % THIRDS for step in range((self.last - self.first) % THIRDS + 1)]

    @property
    def months(self) -> list[int]:
        """From 1 for January."""
        return list(dict.fromkeys(third // 3 + 1 for third in self.thirds))

    @property
    def is_all_year(self) -> bool:
        return len(self.thirds) == THIRDS

    def meets(self, other: "Window") -> bool:
        return not set(self.thirds).isdisjoint(other.thirds)


def third_of(day: date) -> int:
    return (day.month - 1) * 3 + min((day.day - 1) // 10, 2)


def of_months(first: int, last: int, label: str = "") -> Window:
    return Window((first - 1) % 12 * 3, (last - 1) % 12 * 3 + 2, label)


def parse_windows(text: str) -> tuple[Window, ...]:
    """From the data files' notation: "mid Jun-Jul (kharif); Oct"."""
    return tuple(_window(part.strip()) for part in text.split(";") if text not in ("", "none"))


def thirds_in(windows: Iterable[Window]) -> set[int]:
    return {third for window in windows for third in window.thirds}


def _window(text: str) -> Window:
    if not (match := NOTATION.fullmatch(text)):
        raise ValueError(f"{text!r} is not a window such as 'mid Jun-Jul (kharif)'")
    part, month, last_part, last_month, label = match.groups()
    if not last_month:
        last_part, last_month = part, month
    first, last = MONTHS.index(month) * 3, MONTHS.index(last_month) * 3
    return Window(first + PARTS[part or "early"], last + PARTS[last_part or "late"], label or "")
