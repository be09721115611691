"""Fills in the cells that mean "as above"."""

from collections.abc import Sequence
from dataclasses import replace

from kg_builder.importers.grids import Row
from kg_builder.importers.words import words


def as_above(rows: Sequence[Row], keys: Sequence[int] = (), crop: int | None = None) -> list[Row]:
    """A ditto mark does anywhere. A blank does in the `crop` column, and in `keys` up to the first that is new."""
    filled: list[Row] = []
    above = Row(0, ())
    for row in rows:
        if row.width == 1 and (not keys or row.cells[0] or not above.cells):  # a heading or a footnote
            above = row.part(0, 1) if keys and keys[0] == 0 else Row(0, ())
            filled.append(row)
            continue
        cells = [above.cell(at) if cell.lower() in words().dittos else cell for at, cell in enumerate(row.cells)]
        cells += [""] * (max(keys, default=0) + 1 - len(cells))
        if crop is None or cells[crop] in ("", above.cell(crop)):  # another crop has other varieties
            for index in (*keys[: _carried(cells, above, keys)], *([] if crop is None else [crop])):
                cells[index] = cells[index] or above.cell(index)
        above = replace(row, cells=tuple(cells))
        filled.append(above)
    return filled


def _carried(cells: Sequence[str], above: Row, keys: Sequence[int]) -> int:
    """How many of the keys come from above. A blank after a repeated one does only before a key that changes."""
    new = [place for place, index in enumerate(keys) if cells[index] not in ("", above.cell(index))]
    if new and above.cell(keys[new[0]]):
        return new[0]
    return next((place for place, index in enumerate(keys) if cells[index]), len(keys))
