"""Finds the tables in a sheet: below or beside one another, on their side, or with a header that must be guessed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from kg_builder.extraction.gazetteer import gazetteer
from kg_builder.importers.columns import mostly, naming_columns
from kg_builder.importers.grids import HEADER_WITHIN, MAX_COLUMNS, Grid, Row, Sheet
from kg_builder.importers.headers import CERTAIN, Headers, is_label, is_shaping
from kg_builder.importers.months import month_columns
from kg_builder.importers.words import is_figure, words

SAMPLE = 200  # rows


def find_tables(sheet: Sheet, headers: Headers) -> Iterator[Grid]:
    """A grid with no header holds rows that belong to no table."""
    for rows in _side_by_side(sheet.rows, headers):
        for block in _one_below_another(rows, headers):
            yield _grid(sheet, block, headers)


def _side_by_side(rows: list[Row], headers: Headers) -> list[list[Row]]:
    top = max((row.cells for row in rows[:HEADER_WITHIN]), key=headers.score)
    empty = [index for index, cell in enumerate(top) if not cell and not any(row.cell(index) for row in rows)]
    cuts = [0]
    for index in empty:
        if top[index + 1] and all(map(headers.is_plainly_header, (top[cuts[-1] : index], top[index + 1 :]))):
            cuts.append(index + 1)
    if len(cuts) == 1:
        return [rows]
    parts = ([row.part(start, end) for row in rows] for start, end in pairwise([*cuts, MAX_COLUMNS]))
    return [[row for row in part if row.cells] for part in parts]


def _one_below_another(rows: list[Row], headers: Headers) -> Iterator[list[Row]]:
    """Each table, with the titles above it."""
    start, wide = 0, 0  # rows of several cells in the table so far
    for index, row in enumerate(rows):
        if row.width > 1 and wide > 1:
            is_set_off = row.after_gap or rows[index - 1].width == 1
            opening = row.first.lower()
            is_lower = rows[index - 1].after_gap and bool(_under(rows[index - 1], row, headers))
            may_start = is_set_off or is_lower or opening in words().names or opening in words().answers["question"]
            if may_start and (headers.is_plainly_header(row.cells) or (is_set_off and _heads_figures(rows, index))):
                end = index - is_lower
                while rows[end - 1].width == 1 and (end == index or not rows[end].after_gap):
                    end -= 1
                yield rows[start:end]
                start, wide = end, 0
        wide += row.width > 1
    yield rows[start:]


def _heads_figures(rows: Sequence[Row], index: int) -> bool:
    """Whether a row of words stands where the rows on both sides have figures, as an unknown header does."""
    row, before = rows[index], [each for each in rows[max(index - 5, 0) : index] if each.width > 1][-1:]
    if not all(cell and is_label(cell) for cell in row.cells) or gazetteer().named(row.first):
        return False
    figures = [
        [at for at, cell in enumerate(each.cells) if is_figure(cell)]
        for each in (*before, *rows[index + 1 : index + 2])
    ]
    return len(figures) == 2 and all(figures) and all(row.cell(at).lower() not in words().blanks for at in figures[1])


def _grid(sheet: Sheet, rows: list[Row], headers: Headers) -> Grid:
    scores = [headers.score(row.cells) for row in rows[:HEADER_WITHIN]]
    best = max(scores)
    first = next((index for index, row in enumerate(rows[:HEADER_WITHIN]) if row.width > 1), None)
    if first is None:
        return Grid(sheet.place, sheet.title, (), rows)
    if best < CERTAIN and (turned := _turned(rows[first:], headers, best)):
        return _headed(sheet, rows[:first] + turned, first, headers)
    if best:
        return _headed(sheet, rows, scores.index(best), headers)
    if labels := _triple_header(rows[first:], headers):
        return Grid(sheet.place, sheet.title, labels, rows[first:])
    for index, row in enumerate(rows[: min(HEADER_WITHIN, len(rows) - 1)]):
        is_words = all(is_label(cell) and (headers.is_known(cell) or not gazetteer().named(cell)) for cell in row.cells)
        has_topic = headers.count_topics(row.cells) or month_columns(row.cells)
        if is_words and row.width > 1 and (has_topic or row.width >= rows[index + 1].width):
            return _headed(sheet, rows, index, headers)
        if row.width > 2:
            break
    return Grid(sheet.place, sheet.title, (), rows)


def _headed(sheet: Sheet, rows: list[Row], index: int, headers: Headers) -> Grid:
    """The header is at `index`, and may take in the row below or above."""
    top = bottom = index
    tiers = [(cell, "") for cell in rows[index].cells]
    if headers.score(rows[index].cells) < CERTAIN:
        if index + 1 < len(rows) and (joined := headers.joined(rows[index].cells, rows[index + 1].cells)):
            tiers, bottom = joined, index + 1
        elif index and (joined := _under(rows[index - 1], rows[index], headers)):
            tiers, top = joined, index - 1
        if top < bottom < len(rows) - 1 and (
            units := headers.joined([label for label, _ in tiers], rows[bottom + 1].cells)
        ):
            tiers, bottom = [(label, old[1]) for (label, _), old in zip(units, tiers, strict=False)], bottom + 1
    labels, conditions = zip(*tiers, strict=True)
    above = [*rows[:top], *(rows[top:bottom] if month_columns(labels) else ())]
    captions = tuple(" ".join(dict.fromkeys(filter(None, row.cells))) for row in above)
    repeated = {row.cells for row in rows[top : bottom + 1]}
    body = [row for row in rows[bottom + 1 :] if row.cells not in repeated]
    return Grid(sheet.place, sheet.title, labels, body, captions, conditions)


def _under(row: Row, below: Row, headers: Headers) -> list[tuple[str, str]] | None:
    """The header that the two rows make. A title that stands alone above one is not a part of it."""
    may_span = row.width > 1 or (not row.cells[0] and headers.count_topics(row.cells))
    return headers.joined(row.cells, below.cells) if may_span and not below.after_gap else None


def _turned(rows: Sequence[Row], headers: Headers, upright_score: int) -> list[Row]:
    """A table with its labels down the side, as one with them across the top."""
    side = [row.cell(0) for row in rows[1:MAX_COLUMNS]]
    topics = headers.count_topics(side)
    if len(rows) > MAX_COLUMNS or topics < max(upright_score, 1) or topics * 2 <= len(side):
        return []
    if headers.count_topics(rows[0].cells[1:]) or month_columns(rows[0].cells):
        return []
    turned = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    if not naming_columns(turned[0]):
        if len(turned) == 2 and not gazetteer().named(turned[1][0]):  # labels and values, of the sheet's own crop
            turned = turned if headers.count_topics(turned[0][:1]) else [cells[1:] for cells in turned]
        elif not is_shaping(turned[0][0]):
            turned[0] = ("name", *turned[0][1:])
    return [
        replace(rows[0], cells=cells, broken={}, after_gap=False).part(0, MAX_COLUMNS) for cells in turned if any(cells)
    ]


def _triple_header(rows: Sequence[Row], headers: Headers) -> tuple[str, ...]:
    """For three columns with no header, of which the second or third says how the others are related."""
    if all(len(row.cells) == 3 for row in rows[:SAMPLE]) and mostly(
        gazetteer().named(row.cell(0)) for row in rows[:SAMPLE]
    ):
        for index, labels in ((1, ("subject", "predicate", "object")), (2, ("subject", "object", "predicate"))):
            if all(
                row.cell(index).lower() in words().predicates or headers.count_topics([row.cell(index)])
                for row in rows[:SAMPLE]
            ):
                return labels
    return ()
