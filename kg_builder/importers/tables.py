"""Reads a table with a row per entity, a row per triple, or EcoCrop's columns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from kg_builder.errors import InputError
from kg_builder.extraction.gazetteer import gazetteer
from kg_builder.extraction.headings import Headings
from kg_builder.importers import ecocrop
from kg_builder.importers.answers import answer_columns, stored_answers
from kg_builder.importers.cells import Cell, CellReader, entity_name
from kg_builder.importers.columns import (
    Column,
    entity_layout,
    is_blank,
    naming_columns,
    spelt_out,
    triple_columns,
    words,
)
from kg_builder.importers.figures import with_plain_figures
from kg_builder.importers.grids import Grid, Row, best_separator, read_grids
from kg_builder.importers.text import decode
from kg_builder.records import Entry, Reading, Subject
from kg_builder.vocabulary import Vocabulary
from language.names import name_key
from language.units import unit_named

HEADERS = "a `name` column and others such as `soil pH` or `pests`, or `subject`, `predicate` and `object`"
CERTAIN = 1000  # the score of a header that can be nothing else
_IDENTIFYING = re.compile(r"^(kind|is a|species)$|scientific|botanical|latin", re.IGNORECASE)


class TableReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._headings = Headings(vocabulary)

    def is_table(self, content: bytes, name: str) -> bool:
        """For a .txt file, which is what a spreadsheet calls tab-separated text."""
        separator, score = best_separator(decode(content, name), self._header_score)
        return separator == "\t" and score > 1

    def read(self, content: bytes, name: str) -> tuple[Reading, list[str]]:
        grids = read_grids(content, name, self._header_score)
        if not any(grid.header for grid in grids):
            raise InputError(f"{name} has no header row that agriqa knows: it needs {HEADERS}.")
        reader = CellReader(self._vocabulary, self._headings)
        reading, notes = Reading(name), []
        entries: list[Entry] = []
        for grid in grids:
            if grid.header is None:
                notes.append(f"{grid.place} was left out: it has no header row.")
                continue
            if asked := answer_columns(grid.header.cells):
                answers = stored_answers(_checked(grid, grid.header.cells), asked, notes)
                reading = replace(reading, answers=(*reading.answers, *answers))
                continue
            header, grid = _with_units(grid.header.cells, _checked(grid, grid.header.cells))
            grid = with_plain_figures(grid)
            if ecocrop.is_ecocrop(header):
                reading = replace(reading, title=ecocrop.TITLE)
                entries += ecocrop.entries(grid, header)
            else:
                parts = triple_columns(header)
                rows = self._triples(grid, parts, reader) if parts else self._entities(grid, header, notes)
                entries += [reader.entry(subject, cells) for subject, cells in _by_subject(rows)]
        if not entries and not reading.answers:
            raise InputError(f"{name} has a header but no rows with values: check that the right sheet was saved.")
        return replace(reading, entries=tuple(entries)), [*reader.notes(), *notes]

    def _header_score(self, cells: Sequence[str]) -> int:
        if ecocrop.is_ecocrop(cells) or triple_columns(cells) or answer_columns(cells):
            return CERTAIN
        if sum(map(bool, cells)) < 2 or not naming_columns(cells):
            return 0
        labels = [spelt_out(cell[:200]) for cell in cells]
        unknown = [
            label for label in labels if label.lower() not in ("name", "kind") and not self._headings.is_known(label)
        ]
        known = len(labels) - len(unknown)
        # A row of data may hold the word "crop" too.
        is_data = known < 3 and any(label[:1].isdigit() or gazetteer().named(label, aliases=False) for label in unknown)
        return 0 if is_data and "name" not in map(str.lower, labels) else 1 + known

    def _entities(self, grid: Grid, header: Sequence[str], notes: list[str]) -> Iterator[tuple[Subject, list[Cell]]]:
        layout = entity_layout(header, self._headings)
        for row in grid.rows:
            place, name = f"{grid.place}, line {row.line}", _value(row, layout.name)
            cells = [Cell(place, column.label, text) for column in layout.columns if (text := _joined(row, column))]
            if sum(map(bool, row.cells)) == 1 or name.lower() in words().totals:  # a footnote, or a group's heading
                notes.append(f"Line {row.line} was left out: it gives no subject with a value.")
            elif not name:
                raise InputError(f"{place}: the {header[layout.name]} column is empty. Fill it in, or delete the row.")
            else:
                parent = [Cell(place, "is a", layout.parent.name)] if layout.parent else []
                yield (
                    Subject(entity_name(name, place), layout.parent.kind if layout.parent else layout.kind),
                    cells + parent,
                )

    def _triples(self, grid: Grid, parts: dict[str, int], reader: CellReader) -> Iterator[tuple[Subject, list[Cell]]]:
        for row in grid.rows:
            place = f"{grid.place}, line {row.line}"
            given = defaultdict(str, {part: _value(row, index) for part, index in parts.items()})
            if missing := [part for part in ("subject", "predicate", "object") if not _raw(row, parts[part])]:
                raise InputError(f"{place}: the {missing[0]} is empty. Fill it in, or delete the row.")
            label = spelt_out(given["predicate"])
            if label.lower() != "kind" and not self._headings.meaning(label):
                raise InputError(f"{place}: {label[:50]!r} is not a topic or relation. See docs/sources.md for them.")
            kind, other = (reader.kind_named(given[part], place) for part in ("subject_kind", "object_kind"))
            if given["object"]:
                yield Subject(entity_name(given["subject"], place), kind), [Cell(place, label, given["object"], other)]


def _checked(grid: Grid, header: Sequence[str]) -> Grid:
    for row in grid.rows:
        if len(row.cells) > len(header):
            raise InputError(
                f"{grid.place}, line {row.line}: it has {len(row.cells)} values for {len(header)} columns."
                " Put quotation marks round a value that holds the separator."
            )
    return grid


def _with_units(header: Sequence[str], grid: Grid) -> tuple[Sequence[str], Grid]:
    """Moves a row of units up into the header."""
    units = [cell.strip("()[]-") for cell in grid.rows[0].cells] if grid.rows else []
    if not any(units) or not all(unit_named(unit.partition("/")[0]) for unit in units if unit):
        return header, grid
    labels = zip_longest(header, units, fillvalue="")
    return [f"{label} ({unit})" if unit and "(" not in label else label for label, unit in labels], replace(
        grid, rows=grid.rows[1:]
    )


def _by_subject(rows: Iterator[tuple[Subject, list[Cell]]]) -> list[tuple[Subject, list[Cell]]]:
    """Rows of one name are one subject, unless they differ in kind, species or parent."""
    subjects: dict[tuple[str, ...], tuple[Subject, list[Cell]]] = {}
    for subject, cells in rows:
        marks = [cell.text for cell in cells if len(cells) > 1 and _IDENTIFYING.search(cell.label)]
        subjects.setdefault((subject.kind, *map(name_key, (subject.name, *marks))), (subject, []))[1].extend(cells)
    return list(subjects.values())


def _raw(row: Row, index: int | None) -> str:
    return row.cells[index] if index is not None and index < len(row.cells) else ""


def _value(row: Row, index: int | None) -> str:
    text = _raw(row, index)
    return "" if is_blank(text) else text


def _joined(row: Row, column: Column) -> str:
    low, high = _value(row, column.low), _value(row, column.high)
    if low and high:
        return low if low == high else f"{low} to {high}" if "-" in low + high else f"{low}–{high}"
    return f"at least {low}" if low else f"up to {high}" if high else _value(row, column.index)
