"""Reads a table with a row per entity: whom each row is about, under which conditions, and its labelled cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from kg_builder.errors import InputError
from kg_builder.extraction.conditions import conditions_in
from kg_builder.extraction.gazetteer import bare_name, gazetteer, problem_named, realm_of
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.relations import on_host
from kg_builder.importers.columns import Column, entity_layout, mostly, species_named
from kg_builder.importers.dittos import as_above
from kg_builder.importers.grids import Grid, Row
from kg_builder.importers.items import entity_name, is_name, items_in, may_be_problem
from kg_builder.importers.months import calendar_of, month_in, task_named
from kg_builder.importers.row_records import Cell, Record
from kg_builder.importers.words import header_key, is_blank, is_figure, spelt_out, words
from kg_builder.records import Subject
from kg_builder.vocabulary import Vocabulary
from language.names import WORD, name_key

PLANTING = "planting time"


class RowReader:
    """Of one table. `about` is what the operator said that the file is about."""

    def __init__(self, grid: Grid, about: str, file: str, headings: Headings, vocabulary: Vocabulary) -> None:
        self._grid = grid
        self._headings = headings
        self._layout = layout = entity_layout(grid, headings)
        self._classes = {name_key(name) for kind, own in vocabulary.kinds.items() for name in (kind, *own)}
        self._is_variety = layout.word in (*words().varieties, *words().variety_lists)
        self._is_problem = layout.word in words().problems
        self._titles = [*reversed(grid.captions), grid.title, PurePath(file).stem]
        names = [row.cell(layout.name) for row in grid.rows if row.width > 1]
        self._lists_species = (
            layout.name is not None
            and not (self._is_variety or self._is_problem)
            and (layout.word not in ("name", "names") or mostly(map(species_named, names[:200])))
        )
        self._parents = {name_key(row.cell(layout.species)) for row in grid.rows}
        given = (species_named(about) or Subject(about)) if about else None
        self._species = layout.header_species or next(filter(None, map(self._species_in, self._titles)), given)
        self.notes: dict[str, None] = {}

    def records(self) -> Iterator[Record]:
        layout, heading, species = self._layout, "", self._species
        above: Row | None = None
        for typed, row in zip(self._grid.rows, as_above(self._grid.rows, layout.keys, layout.species), strict=True):
            place = f"{self._grid.place}, line {row.line}"
            if row.width == 1:  # a footnote, or a group's heading
                heading, species = row.first, self._species_in(row.first) or species
                if not self._species_in(heading) and " " in heading:
                    self.notes[f"{place} gives no subject with a value, so it was kept only as text."] = None
                    yield Record(place, None, (), (Cell(place, "", heading),))
                elif not self._species_in(heading):
                    self.notes[f"{place} has no values, so it was taken for a heading."] = None
                continue
            if row.cell(layout.name).lower() in words().totals or row.first.lower() in words().totals:
                continue
            if layout.name is not None and not typed.cell(layout.name):
                self._check_continues(row, above, place)
            above = row
            context = (self._grid.title, " ".join(self._grid.captions[-1:]), heading)
            yield from self._records(
                row, place, tuple("" if self._species_in(each) else each for each in context), species
            )

    def _check_continues(self, row: Row, above: Row | None, place: str) -> None:
        """A blank name means the one above, unless the row would then give that subject a second figure."""
        layout = self._layout
        is_same = above and all(row.cell(index) == above.cell(index) for index in layout.keys)
        ends = [index for column in layout.columns for index in (column.index, column.low, column.high)]
        clashes = above and is_same and any(is_figure(row.cell(at)) and is_figure(above.cell(at)) for at in ends)
        if clashes or not (row.cell(layout.name) or row.cell(layout.species)):
            label = self._grid.header[layout.name or 0]
            raise InputError(f"{place}: the {label} column is empty. Fill it in, or delete the row.")

    def _records(self, row: Row, place: str, context: tuple[str, ...], species: Subject | None) -> Iterator[Record]:
        layout, header = self._layout, self._grid.header
        naming = tuple((spelt_out(header[at]), row.cell(at)) for at in layout.keys if not is_blank(row.cell(at)))
        stated = [self._condition(header[index], row.cell(index)) for index in layout.conditions]
        conditions = tuple(dict.fromkeys(filter(None, (*conditions_in(filter(None, context)), *stated))))
        cells = [*self._cells(row, place, conditions), *self._calendar(row, place, conditions)]
        if not cells:  # "Season: kharif" is then all that the row says
            cells = [Cell(place, spelt_out(header[at]), row.cell(at)) for at in layout.conditions if row.cell(at)]
        else:
            seasons = [at for at in layout.conditions if header_key(header[at]) == "season" and not self._is_problem]
            cells += [Cell(place, "season", row.cell(at)) for at in seasons if not is_blank(row.cell(at))]
        for subject, own in self._subjects(row, place, cells, species):
            yield Record(place, subject, naming, tuple(own), context)

    def _subjects(
        self, row: Row, place: str, cells: list[Cell], species: Subject | None
    ) -> Iterator[tuple[Subject | None, list[Cell]]]:
        layout = self._layout
        name, beside = _value(row, layout.name), _value(row, layout.species)
        kind = words().names.get(layout.word, "")
        if name_key(beside) in self._classes and not self._is_variety:  # "vegetable", under "Crop"
            cells, beside = [*cells, Cell(place, "type", beside)], ""
        if beside:
            species = species_named(beside) or Subject(entity_name(bare_name(beside) or beside, place), kind)
        elif self._lists_species or (layout.species is not None and not self._is_variety):
            species = None
        if (latin := _value(row, layout.latin)) and not species:
            species = species_named(latin) or Subject(entity_name(latin, place))
        said = next((cell.text for cell in cells if cell.label.lower() == "kind"), "").lower()
        if self._is_problem or (species and (realm_of(said) == "problem" or self._has_symptoms(name, cells))):
            yield from _problems(name, kind or said, beside or (species.name if species else ""), species, place, cells)
        elif self._is_variety or (species and name and said in ("", "crop", "plant", "livestock")):
            yield self._variety(name, kind, species, place, cells)
        elif name:
            yield Subject(entity_name(name, place), kind), cells + [Cell(place, "crop", beside)] * bool(beside)
        else:
            yield species and Subject(species.name, species.kind), cells

    def _variety(
        self, name: str, kind: str, species: Subject | None, place: str, cells: list[Cell]
    ) -> tuple[Subject | None, list[Cell]]:
        name = re.sub(r"^['‘\"“](.+)['’\"”]$", r"\1", name.strip("* "))
        crop = species and Subject(species.name, species.kind or kind or "crop")
        if crop and (not name or name.lower() in words().everywhere or name_key(name) == name_key(crop.name)):
            return crop, cells
        if not name or len(list(items_in(name))) > 1 or len(name.split()) > 8:  # the row is about those that it lists
            listed = [cell._replace(conditions=(*cell.conditions, name.replace(";", ","))) for cell in cells]
            return crop, [Cell(place, "varieties", name), *listed] if name else cells
        entity_name(name, place)
        if crop and not self._is_variety and name_key(name) in self._parents:  # a group, with varieties of its own
            return Subject(name, crop.kind), [*cells, Cell(place, "is a", crop.name)]
        if not crop:
            self.notes[
                f"{self._grid.place} does not say whose varieties it lists: add a crop column, or give --subject."
            ] = None
        return Subject(name, crop.kind if crop else kind, variety_of=crop.name if crop else ""), cells

    def _has_symptoms(self, name: str, cells: Sequence[Cell]) -> bool:
        meanings = [self._headings.meaning(cell.label) for cell in cells if self._headings.is_known(cell.label)]
        has_topic = any(meaning and meaning.topic in words().problem_topics for meaning in meanings)
        return bool(name) and (
            has_topic or (not any(is_figure(cell.text) for cell in cells) and bool(problem_named(name)))
        )

    def _species_in(self, title: str) -> Subject | None:
        """The one crop or animal that a title names. It must be plain if the rows may be other species."""
        text = re.sub(r"[_-]", " ", title[:200])
        if known := species_named(text):
            return known
        said = {word.lower() for word in WORD.findall(text)}
        is_vague = self._layout.word in ("name", "names") and self._layout.name is not None
        if is_vague and said.isdisjoint((*words().varieties, *words().variety_lists, "pests", "diseases")):
            return None
        found = {
            each.subject for each in gazetteer().mentions(text) if realm_of(each.subject.kind) in ("plant", "animal")
        }
        return found.pop() if len(found) == 1 else None

    def _condition(self, label: str, cell: str) -> str:
        """ "Zone 2", since "2" would say nothing."""
        if is_blank(cell) or cell.lower() in words().everywhere:
            return ""
        is_code = not re.search(r"[^\W\d]{3}", re.sub(r"\b[IVX]+[ab]?\b", "", cell)) or cell.lower() in words().levels
        unit = label.partition("(")[2].rstrip(")")
        return (f"{header_key(label)} {cell} {unit}".strip() if is_code and cell.isascii() else cell).replace(";", ",")

    def _cells(self, row: Row, place: str, conditions: tuple[str, ...]) -> Iterator[Cell]:
        for column in self._layout.columns:
            if (text := _joined(row, column)) and header_key(column.label) not in words().serials:
                own = tuple(filter(None, (*conditions, column.condition)))
                lines = row.broken.get(column.index, "") if column.index is not None else ""
                yield Cell(place, column.label, text, conditions=own, lines=lines)

    def _calendar(self, row: Row, place: str, conditions: tuple[str, ...]) -> Iterator[Cell]:
        marks = {month: row.cell(index) for index, month in self._layout.months.items() if _value(row, index)}
        if self._is_problem or any(is_figure(cell) and cell not in ("0", "1") for cell in marks.values()):
            yield from (Cell(place, month, cell, conditions=conditions, is_note=True) for month, cell in marks.items())
            return
        stated = _value(row, self._layout.task)
        task = task_named(stated) or stated or next(filter(None, map(task_named, self._titles)), "") if marks else ""
        for label, months, is_known in calendar_of(marks, task):
            if not label:
                self.notes[
                    f"{self._grid.place}: the marked months were read as those for planting. If not, add a task column."
                ] = None
            elif not is_known:
                self.notes[
                    f"{self._grid.place}: the mark {label[:20]!r} is not known, so it was kept only as text."
                ] = None
            is_note = not is_known or not self._headings.is_known(label or PLANTING)
            yield Cell(place, label or PLANTING, months, conditions=conditions, is_note=is_note)


def _problems(
    names: str, kind: str, hosts: str, species: Subject | None, place: str, cells: list[Cell]
) -> Iterator[tuple[Subject | None, list[Cell]]]:
    """What a row says of a pest on one crop may not hold on another, so that crop is a condition."""
    listed = list(items_in(names))
    if not listed or not all(is_name(name, is_sure=bool(kind)) and may_be_problem(name) for name in listed):
        yield species and Subject(species.name, species.kind), [cell._replace(is_note=True) for cell in cells]
        return
    is_general = hosts.lower() in words().everywhere
    host = species if species and not is_general and len(list(items_in(hosts))) == 1 else None
    if host:
        cells = [cell._replace(conditions=(host.name, *cell.conditions)) for cell in cells]
    for name in listed:
        known = problem_named(bare_name(name))
        subject = Subject(entity_name(bare_name(name) or name, place), known.kind if known else kind or "pest")
        subject = on_host(subject, host) if host else subject
        yield replace(subject, category=""), cells + [Cell(place, "hosts", hosts)] * bool(hosts and not is_general)


def _value(row: Row, index: int | None) -> str:
    text = row.cell(index)
    return "" if is_blank(text) else text


def _joined(row: Row, column: Column) -> str:
    low, high = _value(row, column.low), _value(row, column.high)
    if low and high:
        return low if low == high else f"{low} to {high}" if re.search(r"[-\sa-z]", low + high) else f"{low}–{high}"
    if month_in(low or high):
        return f"from {low}" if low else f"until {high}"
    return f"at least {low}" if low else f"up to {high}" if high else _value(row, column.index)
