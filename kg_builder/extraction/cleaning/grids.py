"""Reads a table's cells as label–value pairs, or as rows under a header."""

import re
from collections.abc import Callable, Iterator

from kg_builder.extraction.article import Block, Pair, Paragraph, Table
from kg_builder.extraction.cleaning.clutter import is_placeholder
from kg_builder.extraction.cleaning.lines import MAX_SPAN, Cell

LINE_BREAK = "; "


def read_grid(grid: list[list[Cell]], headings: tuple[str, ...], is_known: Callable[[str], bool]) -> Iterator[Block]:
    grid = [[cell for cell in row if cell.lines != (":",)] or row for row in grid]  # "Seed rate | : | 20 kg"
    wide = [row for row in grid if len(row) > 1]
    if not wide:
        yield from (Paragraph(headings, line) for row in grid for cell in row for line in cell.lines)
        return
    start = grid.index(wide[0])
    is_headed = _is_header(wide[0]) and not (len(wide[0]) == 2 and len(wide) > 1 and all(map(_is_header, wide)))
    are_pairs = all(len(row) == 2 or _alternates(row) for row in wide) or sum(len(r) == 2 for r in wide) > len(wide) / 2
    if are_pairs and not is_headed and not _heads_figures(wide, is_known):
        yield from _pairs(grid, headings)
    else:
        captions = (" ".join(cell.lines) for row in grid[:start] for cell in row)
        yield _table(grid[start:], (*headings, *filter(None, captions)))


def pair(headings: tuple[str, ...], label: str, values: tuple[str, ...]) -> Iterator[Pair]:
    if told := tuple(value for value in values if not is_placeholder(value)):
        yield Pair(headings, label.strip(" :–—-"), told)


def _is_header(row: list[Cell]) -> bool:
    return all(cell.is_header or not cell.lines for cell in row) and bool(row[-1].lines)


def _heads_figures(rows: list[list[Cell]], is_known: Callable[[str], bool]) -> bool:
    """Nothing marks "Type | Spacing (cm)" as a header but the figures below it."""
    label, *values = (" ".join(row[1].lines) for row in rows)
    are_figures = len(values) > 1 and all(value[:1].isdigit() for value in values)
    return are_figures and not any(map(str.isdigit, label)) and ("(" in label or is_known(label))


def _alternates(row: list[Cell]) -> bool:
    labels_marked = all(cell.is_header or " ".join(cell.lines).endswith(":") for cell in row[::2])
    return len(row) % 2 == 0 and labels_marked


def _pairs(grid: list[list[Cell]], headings: tuple[str, ...]) -> Iterator[Block]:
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
            else:
                yield from (Paragraph(headings, line) for line in row[0].lines)
            band = ""


def _table(grid: list[list[Cell]], headings: tuple[str, ...]) -> Table:
    is_tiered = any(cell.columns > 1 for cell in grid[0]) and not _has_figures(grid[1:2])
    depth = 2 if len(grid) > 2 and len(grid[1]) > 1 and (_is_header(grid[1]) or is_tiered) else 1
    if not any(cell.is_header for cell in grid[0][1:]) and _has_figures(grid[:1]) and not _are_years(grid[0]):
        rows = _aligned(grid, 0)
        return Table(headings, ("",) * len(rows[0]), tuple(row for row in rows if any(row)))
    rows = _aligned(grid, depth)
    header = tuple(" ".join(dict.fromkeys(filter(None, column))) for column in zip(*rows[:depth], strict=True))
    return Table(headings, header, tuple(row for row in rows[depth:] if any(row)))


def _has_figures(rows: list[list[Cell]]) -> bool:
    return any(cell.lines[0][0].isdigit() for row in rows for cell in row[1:] if cell.lines)


def _are_years(row: list[Cell]) -> bool:
    """Or ages, or grades: a header's figures stand in every column but the first, and rise."""
    figures = [re.match(r"\d+", " ".join(cell.lines)) for cell in row[1:]]
    numbers = [int(figure[0][:9]) for figure in figures if figure]
    return len(numbers) == len(figures) > 2 and numbers == sorted(set(numbers))


def _aligned(grid: list[list[Cell]], header_depth: int) -> list[tuple[str, ...]]:
    """Rows of one width. A cell repeats down the rows that it spans, and a figure or a header across columns."""
    width = min(max(sum(cell.columns for cell in grid[0]), *map(len, grid)), MAX_SPAN)
    texts: list[list[str | None]] = [[None] * width for _ in grid]
    for top, row in enumerate(grid):
        free = (column for column in range(width) if texts[top][column] is None)
        for cell, left in zip(row, free, strict=False):
            text = (" " if top < header_depth else LINE_BREAK).join(line.rstrip(";") for line in cell.lines)
            for line in texts[top : top + cell.rows]:
                for column in range(left, min(left + cell.columns, width)):
                    line[column] = text if column == left or top < header_depth or (left and text[:1].isdigit()) else ""
    return [tuple("" if text is None or is_placeholder(text) else text for text in line) for line in texts]
