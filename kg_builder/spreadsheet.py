"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import TextIO

import msgspec

FORMULA = "[-+=@＝＋－＠]"


def write_csv(rows: Iterable[Sequence[object]], output: TextIO) -> None:
    csv.writer(output, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    file = io.StringIO()
    write_csv(rows, file)
    return "\ufeff" + file.getvalue()  # without the mark, Excel does not read UTF-8


def _cell(value: object) -> object:
    """A spreadsheet runs a cell that begins like a formula. Where its separator is `;`, that too begins a cell."""
    if isinstance(value, list | dict):
        value = msgspec.json.encode(value).decode()
    if not isinstance(value, str):
        return value
    return re.sub(rf"^(?=\s*{FORMULA}|[\t\r\n])", "'", re.sub(rf';(?="*{FORMULA})', "; ", value))
