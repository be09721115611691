"""A workbook's sheets as a spreadsheet shows them, with notes on what it does not show."""

import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from kg_builder.errors import InputError
from kg_builder.importers.grids import MAX_COLUMNS, Allowance, Sheet, refuse_bomb
from kg_builder.importers.months import month_columns
from kg_builder.importers.number_formats import shown

MOST_LISTED = 10

Cells = dict[int, list[object]]  # by row, from 1


def read_workbook(content: bytes, name: str, notes: list[str]) -> list[Sheet]:
    try:
        refuse_bomb(content, name)
        sheets, allowance = [], Allowance(name)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which are not read
            worksheets = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
            for sheet in worksheets:
                place = f"{name}, sheet {sheet.title}" if len(worksheets) > 1 else name
                if sheet.sheet_state != "visible":
                    notes.append(f"{place} was left out: it is hidden.")
                elif rows := list(allowance.rows(_shown_rows(sheet, place, allowance, notes))):
                    sheets.append(Sheet(place, sheet.title, rows))
    except InputError:
        raise
    except Exception as error:  # a damaged file fails in many ways
        raise InputError(f"{name} is damaged, has a password, or is not a workbook: save it again as .xlsx.") from error
    return sheets


class _Parser(WorkSheetParser):
    """openpyxl's streaming reader drops what its parser knows of merged, hidden and uncalculated cells.

    Its other reader makes an object of every cell that a merge covers, which a small file can make billions.
    """

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "f"
        return cell


def _shown_rows(
    sheet: Any, place: str, allowance: Allowance, notes: list[str]
) -> Iterator[tuple[int, Sequence[object]]]:
    book, last = sheet.parent, 0
    cells: Cells = {}
    unsaved, colours = [], {}
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)
        for line, row in parser.parse():
            allowance.spend(max((cell["column"] for cell in row), default=0), rows=max(line - last, 1))
            last = line
            for parsed in row:
                column = parsed["column"]
                if parsed["data_type"] == "f":
                    unsaved.append(f"{get_column_letter(column)}{line}")
                elif parsed["value"] is not None:
                    code = ReadOnlyCell(sheet, **parsed).number_format if parsed["style_id"] else "General"
                    _put(cells.setdefault(line, []), column, shown(parsed["value"], code))
                elif parsed["style_id"] and line in cells and (colour := _colour(ReadOnlyCell(sheet, **parsed))):
                    colours[line, column] = colour
    if not _mark_shaded(cells, colours):
        notes.append(f"{place}: its months are shaded in several colours, which were not read. Type S or H in them.")
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        _unmerge(cells, merged.ref, last, allowance)
    rows = {int(line) for line, about in parser.row_dimensions.items() if about.get("hidden") in ("1", "true")}
    spans = [about for about in parser.column_dimensions.values() if about.get("hidden") in ("1", "true")]
    width = min(max(map(len, cells.values()), default=0), MAX_COLUMNS)
    columns = {at for about in spans for at in range(int(about["min"]), min(int(about["max"]), width) + 1)}
    for found, note in (
        (sorted(rows & cells.keys()), "these rows are hidden, and were left out: {}."),
        (map(get_column_letter, sorted(columns)), "these columns are hidden, and were left out: {}."),
        (unsaved, "these formulas have no saved result: {}. Open the file in a spreadsheet and save it again."),
    ):
        if listed := _listed(found):
            notes.append(f"{place}: {note.format(listed)}")
    last = 0
    for line in sorted(cells):
        if line > last + 1:
            yield line - 1, ()
        if line not in rows:
            yield line, [value for column, value in enumerate(cells[line], 1) if column not in columns]
        last = line


def _put(row: list[object], column: int, value: object) -> None:
    row += [None] * (column - len(row))
    row[column - 1] = value


def _unmerge(cells: Cells, span: str, last_row: int, allowance: Allowance) -> None:
    """Gives each cell the value that it shows. A title across an otherwise empty row stays one cell."""
    left, top, right, bottom = (end or 1 for end in range_boundaries(span))
    first = cells.get(top, [])
    if left > len(first) or (value := first[left - 1]) is None:
        return
    if sum(each is not None for each in first) == 1:
        right, bottom = left, top if right > left else bottom
    right, bottom = min(right, MAX_COLUMNS), min(bottom, last_row)
    allowance.spend((bottom - top + 1) * right, rows=0)
    for line in range(top, bottom + 1):
        for column in range(left, right + 1):
            _put(cells.setdefault(line, []), column, value)


def _colour(cell: Any) -> str:
    colour = str(cell.fill.fgColor.value) if getattr(cell.fill, "patternType", None) else ""
    return "" if colour == "0" or colour.endswith("FFFFFF") else colour  # white


def _mark_shaded(cells: Cells, colours: dict[tuple[int, int], str]) -> bool:
    """A calendar is often only coloured in. False if it has several colours, which need a key."""
    headers = ((line, month_columns(list(map(str, row)))) for line, row in cells.items()) if colours else iter(())
    top, months = next((pair for pair in headers if pair[1]), (0, {}))
    if any(row[at] is not None for line, row in cells.items() if line > top for at in months if at < len(row)):
        return True
    striped = {line for line, _ in colours if all((line, at + 1) in colours for at in months)}
    shaded = {key: colour for key, colour in colours.items() if key[0] > top and key[1] - 1 in months}
    shaded = {key: colour for key, colour in shaded.items() if key[0] not in striped}
    if len(set(shaded.values())) > 1:
        return False
    for line, column in shaded:
        _put(cells[line], column, "x")
    return True


def _listed(found: Iterable[object]) -> str:
    names = list(map(str, found))
    rest = len(names) - MOST_LISTED
    return ", ".join(names[:MOST_LISTED]) + (f" and {rest:,} more" if rest > 0 else "")
