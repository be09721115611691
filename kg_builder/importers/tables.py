"""Reads a table with a row per entity, a row per triple, a row per question, or EcoCrop's columns."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from kg_builder.errors import InputError
from kg_builder.extraction.gazetteer import gazetteer
from kg_builder.extraction.headings import Headings
from kg_builder.importers import ecocrop
from kg_builder.importers.answers import answer_columns, stored_answers
from kg_builder.importers.cells import CellReader, row_passages
from kg_builder.importers.columns import species_named, triple_columns
from kg_builder.importers.dates import with_plain_dates
from kg_builder.importers.dittos import as_above
from kg_builder.importers.figures import with_plain_figures
from kg_builder.importers.grids import Grid, Sheet, best_separator, read_delimited
from kg_builder.importers.headers import Headers
from kg_builder.importers.items import entity_name
from kg_builder.importers.row_records import Cell, Record, by_subject, with_contexts
from kg_builder.importers.rows import RowReader
from kg_builder.importers.splitting import find_tables
from kg_builder.importers.text import decode
from kg_builder.importers.words import is_blank, spelt_out, words
from kg_builder.records import Entry, Passage, Reading, StoredAnswer, Subject
from kg_builder.vocabulary import Vocabulary

HEADERS = (
    "a `name` column and others such as `soil pH` or `pests`; or `subject`, `predicate` and `object`;"
    " or `question` and `answer`"
)


class TableReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._headings = Headings(vocabulary)
        self._headers = Headers(self._headings)

    def is_table(self, content: bytes, name: str) -> bool:
        """For a .txt file, which is what a spreadsheet calls tab-separated text."""
        separator, score = best_separator(decode(content, name), self._headers.score)
        return separator == "\t" and score > 1

    def read(self, content: bytes, name: str, about: str = "") -> tuple[Reading, list[str]]:
        """`about` is the crop or animal of the tables that name none."""
        notes: list[str] = []
        grids = [grid for sheet in self._sheets(content, name, notes) for grid in find_tables(sheet, self._headers)]
        if not any(grid.header for grid in grids):
            raise InputError(f"{name} has no header row that agriqa knows: add one with {HEADERS}.")
        reader, title = CellReader(self._vocabulary, self._headings), name
        entries: list[Entry] = []
        answers: list[StoredAnswer] = []
        records: list[Record] = []
        remarks: list[str] = []
        for grid in map(_checked, grids):
            if not grid.header:
                remarks.append(
                    f"{grid.place}, from line {grid.rows[0].line}, has no header row: it was kept only as text."
                )
                records += [
                    Record(grid.place, None, (), (Cell("", "", "; ".join(filter(None, row.cells))),))
                    for row in grid.rows
                ]
            elif asked := answer_columns(grid.header):
                answers += stored_answers(with_plain_dates(grid, []), asked, remarks)
            elif ecocrop.is_ecocrop(grid.header):
                title = ecocrop.TITLE
                entries += ecocrop.entries(with_plain_figures(grid), grid.header)
            elif parts := triple_columns(grid.header):
                records += self._triples(with_plain_figures(grid), parts, reader)
            else:
                plain = with_plain_figures(with_plain_dates(grid, remarks))
                rows = RowReader(plain, about, name, self._headings, self._vocabulary)
                records += rows.records()
                remarks += rows.notes
        if not (
            entries or answers or any(record.subject or any(cell.label for cell in record.cells) for record in records)
        ):
            raise InputError(f"{name} has a header but no rows with values: check that the right sheet was saved.")
        records = with_contexts(records)
        entries += [reader.entry(subject, own) for subject, own in by_subject(records)]
        loose = [each for record in records if not record.subject for each in row_passages(record, record.cells)]
        entries, loose = _without_empty(entries, loose)
        if not answers and not any(map(_says_something, entries)):
            notes.append(f"It gave no facts, so its rows are only text to search. For facts, it needs {HEADERS}.")
        reading = Reading(title, tuple(entries), passages=tuple(loose), answers=tuple(answers), given_subject=about)
        return reading, [*notes, *reader.notes(), *remarks]

    def _sheets(self, content: bytes, name: str, notes: list[str]) -> list[Sheet]:
        if not name.lower().endswith(".xlsx"):
            return read_delimited(content, name, self._headers.score)
        from kg_builder.importers.workbook import read_workbook  # slow to import

        return read_workbook(content, name, notes)

    def _triples(self, grid: Grid, parts: dict[str, int], reader: CellReader) -> Iterator[Record]:
        records, crops = [], defaultdict(set)
        for row in as_above(grid.rows, [parts["subject"]]):
            place = f"{grid.place}, line {row.line}"
            if missing := [part for part in ("subject", "predicate", "object") if not row.cell(parts[part])]:
                raise InputError(f"{place}: the {missing[0]} is empty. Fill it in, or delete the row.")
            given = defaultdict(str, {part: row.cell(at) for part, at in parts.items() if not is_blank(row.cell(at))})
            label = spelt_out(words().predicates.get(given["predicate"].lower(), given["predicate"]))
            if label.lower() != "kind" and not self._headings.meaning(label):
                raise InputError(f"{place}: {label[:50]!r} is not a topic or relation. See docs/tables.md for them.")
            kind, other = (reader.kind_named(given[part], place) for part in ("subject_kind", "object_kind"))
            if given["object"]:
                subject = Subject(entity_name(given["subject"], place), kind)
                conditions = tuple(filter(None, given["conditions"].split("; ")))
                cell = Cell(place, label, given["object"], other, conditions)
                records.append((given["subject"], Record(place, subject, (("", subject.name),), (cell,))))
                if label.lower() in words().variety_of:
                    crops[given["subject"]].add(
                        species_named(cell.text) or Subject(entity_name(cell.text, place), kind)
                    )
        for typed, record in records:
            if len(own := crops.get(typed, set())) == 1:
                record = record._replace(subject=Subject(typed, (crop := next(iter(own))).kind, variety_of=crop.name))
            yield record


def _checked(grid: Grid) -> Grid:
    """A workbook's cells cannot slip, so one beyond the header is a note."""
    for row in grid.rows if grid.header else ():
        if len(row.cells) > len(grid.header) and row.width > 1:
            if not grid.title:
                raise InputError(
                    f"{grid.place}, line {row.line}: it has {len(row.cells)} values for {len(grid.header)} columns."
                    " Put quotation marks round a value that holds the separator."
                )
            grid = replace(grid, header=grid.header + ("",) * (len(row.cells) - len(grid.header)))
    return grid


def _says_something(entry: Entry) -> bool:
    subject = entry.subject
    return bool(entry.statements or entry.links or subject.aliases or subject.scientific_name or subject.synonyms)


def _without_empty(entries: list[Entry], loose: list[Passage]) -> tuple[list[Entry], list[Passage]]:
    """A table that gives no facts adds no entities."""
    if any(map(_says_something, entries)):
        return entries, loose
    known = [bool(entry.passages and gazetteer().named(entry.subject.name)) for entry in entries]
    rest = [
        passage for entry, is_known in zip(entries, known, strict=True) if not is_known for passage in entry.passages
    ]
    return [entry for entry, is_known in zip(entries, known, strict=True) if is_known], rest + loose
