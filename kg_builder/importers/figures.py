"""Gives a table's figures one spelling. A file uses decimal commas or it does not, which settles what "1,250" means."""

import re
from dataclasses import replace

from kg_builder.errors import InputError
from kg_builder.importers.grids import Grid

# Not "zones 3,4,5" or "2,4-D".
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])(\d+|\d{1,3}(?:\.\d{3})+),(\d{1,2}|(?<=\b0,)\d+)(?!\d|[.,]\d|-[A-Z])")
_DECIMAL_POINT = re.compile(r"(?<![\d.,])\d+\.\d{1,2}(?!\d|[.,]\d)")
_AMBIGUOUS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?!\d|[.,]\d)")
_ONLY_FIGURES = re.compile(r"[-–\d., ]+")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d\d)*(?:[ ,']\d{3})+(?:\.\d+)?")  # India writes 1,00,000
_COMPUTED = re.compile(r"-?\d+(?:\.\d+)?E[-+]\d\d?|-?\d+\.\d{10,}", re.IGNORECASE)  # 7.5E-01, 0.30000000000000004


def with_plain_figures(grid: Grid) -> Grid:
    cells = [(row.line, cell) for row in grid.rows for cell in row.cells if "," in cell or "." in cell]
    with_comma = [cell for _, cell in cells if _DECIMAL_COMMA.search(cell)]
    with_point = [cell for _, cell in cells if _DECIMAL_POINT.search(cell)]
    commas = len(with_comma) > len(with_point) or any(map(_ONLY_FIGURES.fullmatch, with_comma))
    for line, cell in cells if commas else ():
        if figure := _AMBIGUOUS.search(cell):
            raise InputError(
                f"{grid.place}, line {line}: in a file with decimal commas, {figure[0]} could mean two things."
                f" Write {re.sub('[.,]', '', figure[0])}, or give one or two decimals."
            )
    return replace(
        grid, rows=[replace(row, cells=tuple(_plain(cell, commas) for cell in row.cells)) for row in grid.rows]
    )


def _plain(cell: str, commas: bool) -> str:
    if commas:
        cell = _DECIMAL_COMMA.sub(lambda figure: f"{figure[1].replace('.', '')}.{figure[2]}", cell)
    if _GROUPED.fullmatch(cell):
        return re.sub("[ ,']", "", cell)
    return f"{float(cell):.12g}" if _COMPUTED.fullmatch(cell) else cell
