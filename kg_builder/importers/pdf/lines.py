"""Words as lines of print, and lines as rows across the page."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from kg_builder.extraction.cleaning.lines import Cell
from kg_builder.importers.flow import MARKER, Style
from kg_builder.importers.pdf.sheet import Word

WIDE_GAP = 0.85  # of the type's size; a space between words is narrower, unless the line is stretched
MARKER_GAP = 5
SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.?")


@dataclass
class Box:
    """A line of words, or a whole table."""

    left: float
    right: float
    top: float
    bottom: float
    words: list[Word] = field(default_factory=list)
    grid: list[list[Cell]] = field(default_factory=list)
    margin: float = 0  # where its column ends, on the right

    @classmethod
    def of(cls, words: list[Word]) -> "Box":
        main = max(words, key=lambda word: (word.text != "•", word.size))
        left, right = min(word.left for word in words), max(word.right for word in words)
        return cls(left, right, main.base - 0.6 * main.size, main.base, words)

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def style(self) -> Style:
        words = [word for word in self.unmarked if any(map(str.isalnum, word.text))] or self.words
        if not words:
            return Style(10)
        sizes = sorted(word.size for word in words for _ in word.text)
        bold, italic = all(word.bold for word in words), all(word.italic for word in words)
        colour = words[0].colour if len({word.colour for word in words}) == 1 else 0
        return Style(sizes[len(sizes) // 2], bold, italic, colour)

    @property
    def is_item(self) -> bool:
        return len(self.words) > 1 and bool(MARKER.fullmatch(self.words[0].text))

    @property
    def unmarked(self) -> list[Word]:
        return self.words[self.is_item :]

    @property
    def opener(self) -> str:
        return " ".join(word.text for word in takewhile(lambda word: word.bold, self.unmarked))


def lines_of(words: Iterable[Word]) -> list[Box]:
    """Cut at each wide gap, which may be a gutter or part two cells. A bullet stays with its text."""
    lines = []
    for row in rows_of([Box(word.left, word.right, word.base - 0.6 * word.size, word.base, [word]) for word in words]):
        run: list[Word] = []
        for word in (box.words[0] for box in row):
            if run and word.text == run[-1].text and word.left - run[-1].left < 0.1 * word.size:
                continue  # drawn twice, as a shadow or to look bold
            if run and word.left - run[-1].right > _widest_gap(run, word) * min(word.size, run[-1].size):
                lines.append(Box.of(run))
                run = []
            run.append(word)
        lines.append(Box.of(run))
    return lines


def _widest_gap(run: list[Word], following: Word) -> float:
    first = run[0].text
    is_marker = (MARKER.fullmatch(first) and first not in "-–—") or SECTION_NUMBER.fullmatch(first)
    is_dash = first in "-–—" and following.left - run[0].right < 2 * following.size
    return (
        MARKER_GAP if len(run) == 1 and (is_marker or is_dash) and any(map(str.isalpha, following.text)) else WIDE_GAP
    )


def rows_of(boxes: Sequence[Box]) -> list[list[Box]]:
    """The boxes that stand on one line, each row from left to right."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.top if box.grid else box.bottom):
        first = rows[-1][0] if rows else None
        height = min(box.bottom - box.top, first.bottom - first.top) if first else 0
        if first and not (box.grid or first.grid) and box.bottom - first.bottom < 0.6 * height:
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def joined(row: Sequence[Box]) -> Box:
    return row[0] if len(row) == 1 else Box.of([word for box in row for word in box.words])
