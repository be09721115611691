"""Decimal commas. A file uses them or it does not, so its other figures settle what "1,250" means."""

import re
from dataclasses import replace

from kg_builder.errors import InputError
from kg_builder.importers.grids import Grid, Row

# Not "zones 3,4,5" or "2,4-D".
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])(\d+|\d{1,3}(?:\.\d{3})+),(\d{1,2}|(?<=\b0,)\d+)(?![\d]|[.,]\d|-[A-Z])")
_AMBIGUOUS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![\d]|[.,]\d)")
_DECIMAL_POINT = re.compile(r"(?<![\d.,])\d+\.\d{1,2}(?![\d]|[.,]\d)")


def with_decimal_points(grid: Grid) -> Grid:
    texts = ["\t".join(row.cells) for row in grid.rows]
    commas, points = (sum(len(mark.findall(text)) for text in texts) for mark in (_DECIMAL_COMMA, _DECIMAL_POINT))
    if not commas or points > commas:
        return grid
    for row, text in zip(grid.rows, texts, strict=True):
        if figure := _AMBIGUOUS.search(text):
            whole, _, part = figure[0].replace(",", ".").partition(".")
            raise InputError(
                f"{grid.place}, line {row.line}: in a file with decimal commas, {figure[0]} could mean two things."
                f" Write {whole}{part}, or give one or two decimals."
            )
    return replace(grid, rows=[Row(row.line, tuple(map(_with_points, row.cells))) for row in grid.rows])


def _with_points(text: str) -> str:
    return _DECIMAL_COMMA.sub(lambda figure: f"{figure[1].replace('.', '')}.{figure[2]}", text)
