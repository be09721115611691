"""Gives a table's dates one spelling. A table puts the day first or the month first, and a day past 12 shows which."""

import re
from dataclasses import replace
from datetime import date, timedelta

from kg_builder.importers.grids import Grid

SERIAL_ZERO = date(1899, 12, 30)

_YEAR_LAST = re.compile(r"(\d\d?)([/.-])(\d\d?)\2((?:19|20)\d\d)(?: [\d:]+(?: [AP]M)?)?")
_YEAR_FIRST = re.compile(r"((?:19|20)\d\d)[/.](\d\d?)[/.](\d\d?)")
_SERIAL = re.compile(r"[3-5]\d{4}")  # 1982 to 2064, as a spreadsheet counts days


def with_plain_dates(grid: Grid, notes: list[str]) -> Grid:
    """Dates that could be read either way stay as they were typed."""
    found = [day for row in grid.rows for cell in row.cells if (day := _YEAR_LAST.fullmatch(cell))]
    day_first, month_first = (any(int(day[part]) > 12 for day in found) for part in (1, 3))
    if found and day_first == month_first:
        notes.append(f"{grid.place}: dates such as {found[0][0]} could be read two ways. Name the month, as in 1 May.")
    dated = {index for index, label in enumerate(grid.header) if "date" in re.split(r"[\W_]", label.lower())}

    def plain(index: int, cell: str) -> str:
        if index in dated and _SERIAL.fullmatch(cell):
            return (SERIAL_ZERO + timedelta(int(cell))).isoformat()
        if day := _YEAR_FIRST.fullmatch(cell):
            return f"{day[1]}-{day[2]:0>2}-{day[3]:0>2}"
        if day_first != month_first and (day := _YEAR_LAST.fullmatch(cell)):
            return f"{day[4]}-{day[3 if day_first else 1]:0>2}-{day[1 if day_first else 3]:0>2}"
        return cell

    return replace(
        grid, rows=[replace(row, cells=tuple(map(plain, range(len(row.cells)), row.cells))) for row in grid.rows]
    )
