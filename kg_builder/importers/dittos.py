"""Fills in the cells that mean "as above"."""

from collections.abc import Sequence
from dataclasses import replace

from kg_builder.importers.grids import Row
from kg_builder.importers.words import words


def as_above(rows: Sequence[Row], keys: Sequence[int], crop: int | None = None) -> list[Row]:
    """A ditto mark does anywhere. A blank does in the `crop` column, and in `keys` up to the first that is filled."""
    filled: list[Row] = []
    above = Row(0, ())
    for row in rows:
        cells = [above.cell(at) if cell.lower() in words().dittos else cell for at, cell in enumerate(row.cells)]
        if row.width == 1 and (not keys or row.cells[0] or not above.cells):  # a heading or a footnote
            above = row.part(0, 1) if keys and keys[0] == 0 else Row(0, ())
            filled.append(row)
            continue
        cells += [""] * (max(keys, default=0) + 1 - len(cells))
        for index in keys:
            if row.cell(index) and row.cell(index).lower() not in words().dittos:
                break
            cells[index] = above.cell(index)
        if crop is not None:
            cells[crop] = cells[crop] or above.cell(crop)
        above = replace(row, cells=tuple(cells))
        filled.append(above)
    return filled
