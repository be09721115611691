"""Rows of text, each with its line, within the limits of a file."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from typing import NamedTuple

from kg_builder.errors import InputError
from kg_builder.importers.text import decode

FORMATS = (".csv", ".tsv", ".xlsx")
SEPARATORS = ",;\t|"
HEADER_WITHIN = 30  # rows
MAX_ROWS = 200_000
MAX_COLUMNS = 500
MAX_CELLS = 25_000_000  # with the empty ones, of which a spreadsheet may save a million rows
LEAST_ROW_COST = 10  # cells
MAX_TEXT = 100_000_000  # characters; a workbook stores a text once, however many cells repeat it
MAX_UNPACKED = 300_000_000
MAX_ELEMENTS = 10_000_000  # of a workbook's XML, where a filled cell takes two
EMPTY = {None, ""}

# Full-width forms become ASCII, and control characters and zero-width spaces go. NFKC would also make "m²" into "m2".
_TYPED = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys([*range(9), *range(14, 32), 0x200B])

Score = Callable[[Sequence[str]], int]  # how much a row looks like a header; 0 if it cannot be one


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: tuple[str, ...]  # with no empty ones at the end
    broken: Mapping[int, str] = field(default_factory=dict)  # the cells that have line breaks, as they were typed
    after_gap: bool = False

    @property
    def width(self) -> int:
        """The number of its filled cells."""
        return len(self.cells) - self.cells.count("")

    @property
    def first(self) -> str:
        return next(filter(None, self.cells), "")

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    def typed(self, index: int) -> str:
        return self.broken.get(index) or self.cell(index)

    def part(self, start: int, end: int) -> "Row":
        cells = list(self.cells[start:end])
        while cells and not cells[-1]:
            cells.pop()
        broken = {index - start: text for index, text in self.broken.items() if start <= index < end}
        return replace(self, cells=tuple(cells), broken=broken)


class Sheet(NamedTuple):
    place: str  # the file, and the sheet if it has several
    title: str  # empty unless it is a workbook's
    rows: list[Row]


@dataclass(frozen=True, slots=True)
class Grid:
    """One table of a sheet."""

    place: str
    title: str
    header: tuple[str, ...]  # empty if it has none
    rows: list[Row]  # below the header
    captions: tuple[str, ...] = ()  # the rows above it
    conditions: tuple[str, ...] = ()  # for each column, what a second row of the header adds


def read_delimited(content: bytes, name: str, score: Score) -> list[Sheet]:
    text = decode(content, name)
    rows = list(_delimited(text, name, best_separator(text, score)[0], strict=True))
    return [Sheet(name, "", rows)] if rows else []


def best_separator(text: str, score: Score) -> tuple[str, int]:
    """The one that gives the best header. Counting would not do, since `;` also separates the items in a cell."""
    scores = {}
    for separator in SEPARATORS:
        rows = list(islice(_delimited(text[:100_000], "", separator, strict=False), HEADER_WITHIN))
        widths = Counter(len(row.cells) for row in rows if row.width > 1)  # which settle it if no header is known
        scores[separator] = max((score(row.cells) for row in rows), default=0), max(widths.values(), default=0)
    best = max(scores, key=scores.__getitem__)
    return best, scores[best][0]


def _delimited(text: str, name: str, separator: str, *, strict: bool) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    line, allowance = 1, Allowance(name)

    def numbered() -> Iterator[tuple[int, Sequence[object]]]:
        nonlocal line
        for cells in reader:
            allowance.spend(len(cells))
            yield line, cells
            line = reader.line_num + 1

    try:
        loose = (Row(number, tuple(map(_text, cells))) for number, cells in numbered())
        yield from allowance.rows(numbered()) if strict else loose
    except csv.Error as error:
        raise InputError(f"{name}, line {line}: {error}. Check its quotation marks.") from error


def refuse_bomb(content: bytes, name: str) -> None:
    """Counting the XML's elements takes a hundredth of the time that parsing them would."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise _too_large(name, f"{MAX_UNPACKED // 1_000_000} MB once unpacked")
        elements = 0
        for member in archive.infolist():
            with archive.open(member) as part:
                while block := part.read(1 << 20):
                    elements += block.count(b"<") - block.count(b"</")
            if elements > MAX_ELEMENTS:
                raise _too_large(name, f"{MAX_ELEMENTS:,} XML elements")


class Allowance:
    """What one file may cost, over all of its sheets."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._cells = self._characters = 0

    def spend(self, cells: int, rows: int = 1) -> None:
        self._cells += max(cells, rows * LEAST_ROW_COST)
        if self._cells > MAX_CELLS:
            raise _too_large(self._name, f"{MAX_CELLS:,} cells, with the empty ones")

    def rows(self, lines: Iterable[tuple[int, Sequence[object]]]) -> Iterator[Row]:
        """Those that are not empty, rules or comments."""
        count, after_gap = 0, False
        for line, values in lines:
            if EMPTY.issuperset(values):
                after_gap = True
                continue
            self._characters += sum(len(value) for value in values[:MAX_COLUMNS] if isinstance(value, str))
            if self._characters > MAX_TEXT:
                raise _too_large(self._name, f"{MAX_TEXT:,} characters")
            cells = [_text(value) for value in values[:MAX_COLUMNS]]
            while cells and not cells[-1]:
                cells.pop()
            count += bool(cells)
            if count > MAX_ROWS or not EMPTY.issuperset(values[MAX_COLUMNS:]):
                raise _too_large(self._name, f"{MAX_ROWS:,} rows or {MAX_COLUMNS} columns")
            if "".join(cells).strip("-=:") and not cells[0].startswith("# "):
                broken = {
                    at: _lines(value)
                    for at, value in enumerate(values)
                    if isinstance(value, str) and ("\n" in value or "\r" in value)
                }
                yield Row(line, tuple(cells), broken, after_gap)
            after_gap = not cells


def _lines(value: str) -> str:
    return "\n".join(map(_text, value.splitlines())).strip()


def _too_large(name: str, limit: str) -> InputError:
    return InputError(f"{name} has over {limit}: split it into smaller files.")


def _text(value: object) -> str:
    if isinstance(value, str):  # an apostrophe is how a spreadsheet keeps "-5" as text
        return re.sub(r"^'(?=[-+=@])", "", " ".join(value.replace("_x000D_", "").translate(_TYPED).split()))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, date):
        return value.isoformat()[:10]
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)
