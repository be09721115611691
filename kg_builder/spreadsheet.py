"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Sequence

import msgspec

FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)  # quoted, so that no other separator splits a cell
    writer.writerows(map(_cell, row) for row in rows)
    return "\ufeff" + file.getvalue()  # without the mark, Excel does not read UTF-8


def _cell(value: object) -> object:
    if isinstance(value, list | dict):
        return msgspec.json.encode(value).decode()
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS) else value
