"""Reads a table's cells as label–value pairs, or as rows under a header."""

from collections.abc import Iterator

from kg_builder.extraction.article import Block, Pair, Table
from kg_builder.extraction.cleaning.clutter import is_placeholder
from kg_builder.extraction.cleaning.lines import MAX_SPAN, Cell

LINE_BREAK = "; "


def read_grid(grid: list[list[Cell]], headings: tuple[str, ...]) -> Iterator[Block]:
    wide = [row for row in grid if len(row) > 1]
    if not wide:
        return
    if _is_header(wide[0]) and not (len(wide[0]) == 2 and len(wide) > 1 and all(map(_is_header, wide))):
        yield _table(grid[grid.index(wide[0]) :], headings)
    elif all(len(row) == 2 or _alternates(row) for row in wide) or sum(len(row) == 2 for row in wide) > len(wide) / 2:
        yield from _pairs(grid, headings)
    else:
        yield _table(grid[grid.index(wide[0]) :], headings)


def pair(headings: tuple[str, ...], label: str, values: tuple[str, ...]) -> Iterator[Pair]:
    if told := tuple(value for value in values if not is_placeholder(value)):
        yield Pair(headings, label.strip(" :–—-"), told)


def _is_header(row: list[Cell]) -> bool:
    return all(cell.is_header or not cell.lines for cell in row) and bool(row[-1].lines)


def _alternates(row: list[Cell]) -> bool:
    labels_marked = all(cell.is_header or " ".join(cell.lines).endswith(":") for cell in row[::2])
    return len(row) % 2 == 0 and labels_marked


def _pairs(grid: list[list[Cell]], headings: tuple[str, ...]) -> Iterator[Pair]:
    band = ""  # a heading across the table, for the pairs or the lone cell below it
    for above, row in zip([[], *grid], grid, strict=False):
        if len(row) > 1:
            for label, value in zip(row[::2], row[1::2], strict=False):
                yield from pair((*headings, band) if band else headings, " ".join(label.lines), value.lines)
        elif row[0].is_header:
            band = " ".join(row[0].lines)
        else:
            if above and above[0].is_header and len(above) == 1:
                yield from pair(headings, band, row[0].lines)
            band = ""


def _table(grid: list[list[Cell]], headings: tuple[str, ...]) -> Table:
    depth = 2 if len(grid) > 2 and len(grid[1]) > 1 and _is_header(grid[1]) else 1
    rows = _aligned(grid, depth)
    header = tuple(" ".join(dict.fromkeys(filter(None, column))) for column in zip(*rows[:depth], strict=True))
    return Table(headings, header, tuple(row for row in rows[depth:] if any(row)))


def _aligned(grid: list[list[Cell]], header_depth: int) -> list[tuple[str, ...]]:
    """Rows of one width. A cell repeats down the rows that it spans, and across columns only in the header."""
    width = min(sum(cell.columns for cell in grid[0]), MAX_SPAN)
    texts: list[list[str | None]] = [[None] * width for _ in grid]
    for top, row in enumerate(grid):
        free = (column for column in range(width) if texts[top][column] is None)
        for cell, left in zip(row, free, strict=False):
            text = (" " if top < header_depth else LINE_BREAK).join(cell.lines)
            for line in texts[top : top + cell.rows]:
                for column in range(left, min(left + cell.columns, width)):
                    line[column] = text if column == left or top < header_depth else ""
    return [tuple("" if text is None or is_placeholder(text) else text for text in line) for line in texts]
