"""Reads rows that line up in columns, with no rules between them, as tables."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from kg_builder.extraction.cleaning.lines import MAX_SPAN, Cell
from kg_builder.importers.pdf.hyphens import Joiner
from kg_builder.importers.pdf.lines import Box, joined
from kg_builder.importers.pdf.ruled import cell_of

Row = list[Box]


def aligned_tables(rows: list[Row], joiner: Joiner) -> list[Row]:
    """The rows again, with each run of them that makes a table replaced by that table."""
    result: list[Row] = []
    for run in _runs(rows):
        grid = _grid(run, joiner) if _is_table(run) else []
        boxes = [box for row in run for box in row]
        left, right = min(box.left for box in boxes), max(box.right for box in boxes)
        result += [[Box(left, right, boxes[0].top, boxes[-1].bottom, grid=grid)]] if grid else run
    return result


def _runs(rows: list[Row]) -> Iterator[list[Row]]:
    """A line on its own stays in a table only as the rest of a cell."""
    run: list[Row] = []
    for number, row in enumerate(rows):
        line = row[0]
        if len(row) == 1 and run and not line.grid:
            is_close = line.bottom - run[-1][0].bottom < 2.3 * line.style.size
            is_indented = line.left > min(each[0].right for each in run if len(each) > 1)
            is_header = sum(len(each) > 1 for each in run) == 1 or all(each[0].style.bold for each in run)
            goes_on = any(len(each) > 1 for each in rows[number + 1 : number + (3 if is_header else 2)])
            is_within = goes_on and line.style == run[-1][0].style and line.text[-1] not in ".:"
            if is_close and (is_indented or is_within or line.text[0].islower() or line.text[0] == "("):
                run.append(row)
                continue
        if run and (len(row) == 1 or line.bottom - run[-1][0].bottom > 4 * line.style.size):
            yield run
            run = []
        if len(row) == 1:
            yield [row]
        else:
            run.append(row)
    if run:
        yield run


def _is_table(rows: list[Row]) -> bool:
    """Stretched lines of prose have wide gaps too, but those are hardly wider than a letter."""
    wide = [row for row in rows if len(row) > 1]
    gaps = [max(b.left - a.right for a, b in pairwise(row)) / row[0].style.size for row in wide]
    return len(wide) > 1 and (max(gaps) > 2 or sum(not row[0].text[0].islower() for row in wide) > 2)


def _grid(rows: list[Row], joiner: Joiner) -> list[list[Cell]]:
    columns = _columns(rows)
    if not 1 < len(columns) <= MAX_SPAN:
        return []
    table: list[list[list[Box]]] = []
    for row in rows:
        if len(row) == 1 and not row[0].text[0].islower() and sum(_overlap(row[0], each) > 0 for each in columns) > 1:
            table.append([row])  # a band across the table
            continue
        cells: list[list[Box]] = [[] for _ in columns]
        parts = [part for box in row for part in _parted(box, columns)]
        for column, boxes in groupby(
            parts, lambda box: max(range(len(columns)), key=lambda c: _overlap(box, columns[c]))
        ):
            cells[column].append(joined(list(boxes)))
        if table and len(table[-1]) > 1 and _continues(table[-1], cells, is_header=len(table) == 1):
            for above, cell in zip(table[-1], cells, strict=True):
                above += cell
        else:
            table.append(cells)
    return [[cell_of(lines, joiner, len(columns) // len(cells)) for lines in cells] for cells in table]


def _parted(box: Box, columns: list[tuple[float, float]]) -> list[Box]:
    """A full cell may all but touch the next."""
    cuts = [at for at, word in enumerate(box.words) if at and any(abs(word.left - left) < 1 for left, _ in columns)]
    return [Box.of(box.words[start:end]) for start, end in pairwise([0, *cuts, len(box.words)])]


def _columns(rows: list[Row]) -> list[tuple[float, float]]:
    """By the rows with the usual number of cells or more, since a header may straddle several."""
    counts = sorted(len(row) for row in rows if len(row) > 1)
    columns: list[tuple[float, float]] = []
    for left, right in sorted((b.left, b.right) for row in rows if len(row) >= counts[len(counts) // 2] for b in row):
        if columns and left < columns[-1][1]:
            columns[-1] = columns[-1][0], max(columns[-1][1], right)
        else:
            columns.append((left, right))
    return columns


def _overlap(box: Box, column: tuple[float, float]) -> float:
    return min(box.right, column[1]) - max(box.left, column[0])


def _continues(above: list[list[Box]], cells: list[list[Box]], *, is_header: bool) -> bool:
    lines = [line for cell in cells for line in cell]
    if is_header and all(line.style.bold for cell in (*above, lines) for line in cell):
        return True
    run_on = sum(line.text[0].islower() or line.text[0] == "(" for line in lines)
    if not cells[0]:
        return len(lines) == 1 or run_on > 0
    starts_small = bool(above[0]) and above[0][0].text[0].islower()
    return (cells[0][0].text[0].islower() or cells[0][0].text[0] == "(") and not starts_small
