"""Puts a page's lines in reading order. What a gutter parts is either columns of text or a table with no rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg_builder.importers.pdf.aligned import aligned_tables
from kg_builder.importers.pdf.hyphens import Joiner
from kg_builder.importers.pdf.lines import WIDE_GAP, Box, joined, rows_of

MAX_BOXES = 1500  # a page with more is a map or a chart, and is read row by row
MAX_DEPTH = 40


class Gutter(NamedTuple):
    left: float
    right: float
    first: int  # row
    last: int


def in_reading_order(boxes: Sequence[Box], joiner: Joiner, margin: float = 0, depth: int = 0) -> Iterator[Box]:
    rows = rows_of(boxes)
    margin = margin or max((box.right for box in boxes), default=0)
    gutter = _best_gutter(rows) if len(boxes) <= MAX_BOXES and depth < MAX_DEPTH else None
    if gutter is None:
        yield from _as_lines(rows, margin)
        return
    above, beside, below = rows[: gutter.first], rows[gutter.first : gutter.last + 1], rows[gutter.last + 1 :]
    left = [box for row in beside for box in row if box.right <= gutter.left]
    right = [box for row in beside for box in row if box.right > gutter.left]
    yield from in_reading_order([box for row in above for box in row], joiner, margin, depth + 1)
    if _are_columns(left, right):
        yield from in_reading_order(left, joiner, 0, depth + 1)
        yield from in_reading_order(right, joiner, 0, depth + 1)
    else:
        yield from _as_lines(aligned_tables(beside, joiner), margin)
    yield from in_reading_order([box for row in below for box in row], joiner, margin, depth + 1)


def _as_lines(rows: list[list[Box]], margin: float) -> Iterator[Box]:
    for line in map(joined, rows):
        line.margin = margin
        yield line


def _best_gutter(rows: list[list[Box]]) -> Gutter | None:
    """The clear strip with the most text on its emptier side."""
    best, most = None, 0
    tried: list[Gutter] = []
    for number, row in enumerate(rows):
        # Columns need not share their lines, so the gaps to the next row's boxes count too.
        nearby = [*row, *(rows[number + 1] if number + 1 < len(rows) else ())]
        for box in nearby:
            start = min((other.left for other in nearby if other.left > box.right), default=None)
            if start is None or any(
                each.first <= number <= each.last and box.right <= each.left and each.right <= start for each in tried
            ):
                continue
            gutter = _followed(Gutter(box.right, start, number, number), rows, WIDE_GAP * box.style.size)
            if gutter is None:
                continue
            tried.append(gutter)
            beside = rows[gutter.first : gutter.last + 1]
            sides = [[b for row in beside for b in row if (b.right <= gutter.left) is side] for side in (True, False)]
            weight = min(sum(max(len(box.grid), 1) for box in sides[0]), sum(max(len(b.grid), 1) for b in sides[1]))
            if weight > max(most, 1) and _face_each_other(*sides):
                best, most = gutter, weight
    return best


def _followed(gutter: Gutter, rows: list[list[Box]], narrowest: float) -> Gutter | None:
    """As far up and down as it stays clear."""
    left, right, first, last = gutter
    for step, number in ((1, last), (-1, first - 1)):
        while 0 <= number < len(rows):
            gap = left, right
            for box in rows[number]:
                if box.left < gap[1] and box.right > gap[0]:
                    gap = max((gap[0], box.left), (box.right, gap[1]), key=lambda each: each[1] - each[0])
            if gap[1] - gap[0] < narrowest:
                if number == gutter.first:
                    return None
                break
            (left, right), first, last = gap, min(first, number), max(last, number)
            number += step
    return Gutter(left, right, first, last)


def _face_each_other(left: list[Box], right: list[Box]) -> bool:
    """An indented list below a short heading is clear of it too, but is not beside it."""
    facing = sum(any(box.top < other.bottom + 3 and other.top < box.bottom + 3 for other in left) for box in right)
    return facing > 1 or (facing == 1 and any(box.grid for box in (*left, *right)))


def _are_columns(left: list[Box], right: list[Box]) -> bool:
    if any((a.grid or b.grid) and a.top < b.bottom and b.top < a.bottom for a in left for b in right):
        return True
    left_flows, right_flows = _flows(left), _flows(right)
    if left_flows and right_flows:
        return True
    # Beside running text, short lines are its labels if they stand where its sentences start, and else a sidebar.
    flowing, brief = (left, right) if left_flows else (right, left)
    starts = [box for box in flowing if not box.text[:1].islower()]
    labels = [box for box in brief if not box.text[:1].islower()]
    matched = sum(any(abs(box.bottom - start.bottom) < 2 for start in starts) for box in labels)
    return (left_flows or right_flows) and matched < 0.7 * len(labels)


def _flows(boxes: list[Box]) -> bool:
    """Whether lines are running text or a list, and not cells."""
    lines = [box for box in boxes if not box.grid]
    if 2 * sum(box.is_item for box in lines) >= len(lines):
        return True
    in_long_lines = sum(len(box.words) for box in lines if len(box.words) > 3)
    runs_on = sum(box.text[0].islower() or box.text[-1] == "." or box.is_item for box in lines)
    return in_long_lines > 0.7 * sum(len(box.words) for box in lines) and runs_on >= 0.3 * len(lines)
