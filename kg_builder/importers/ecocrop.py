"""FAO's EcoCrop table: a row per species, under coded headers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec
import yaml

from kg_builder.errors import InputError
from kg_builder.extraction.gazetteer import gazetteer
from kg_builder.extraction.latin import leading_name
from kg_builder.importers.grids import Grid
from kg_builder.importers.words import is_blank
from kg_builder.records import Entry, Statement, Subject
from kg_builder.vocabulary import farm_vocabulary
from language.names import latin_key

TITLE = "FAO EcoCrop"
NAME = "SCIENTIFICNAME"


class _Range(msgspec.Struct):
    low: str
    high: str
    text: str


class _Worded(msgspec.Struct):
    columns: list[str]
    topic: str
    text: str
    measure: str = ""
    glosses: str = ""  # a key of `_Columns.glosses`


class _Columns(msgspec.Struct):
    ranges: dict[str, _Range]
    worded: list[_Worded]
    glosses: dict[str, dict[str, str]]
    classes: dict[str, tuple[str, str]]


def is_ecocrop(header: Sequence[str]) -> bool:
    codes = set(map(_code, header))
    return NAME in codes and any({ends.low, ends.high} <= codes for ends in _columns().ranges.values())


def entries(grid: Grid, header: Sequence[str]) -> Iterator[Entry]:
    codes = [_code(cell) for cell in header]
    for row in grid.rows:
        values = {code: cell for code, cell in zip(codes, row.cells, strict=False) if not is_blank(cell)}
        try:
            if NAME not in values:
                raise ValueError("its ScientificName is empty")
            entry = Entry(_subject(values), (*_ranges(values), *_worded(values)))
        except ValueError as error:
            raise InputError(f"{grid.place}, line {row.line}: {error}. Correct it, or delete the row.") from error
        yield entry


def _subject(values: Mapping[str, str]) -> Subject:
    """Named in Latin: the common names come in many languages and no order, so another source names it better."""
    name = values[NAME]
    species = latin_key(name).split()[:2]
    synonyms = (leading_name(item) for item in _listed(values.get("SYNO", "")))
    aliases = (re.sub(r" ?\(.*?\)", "", item).strip(" .") for item in _listed(values.get("COMNAME", "")))
    traits = _listed(values.get("CAT", "")) + _listed(values.get("LIFO", ""))
    kind, category = next((found for trait, found in _columns().classes.items() if trait in traits), ("plant", ""))
    if known := gazetteer().of_species(name):
        kind, category = known.kind, known.category
    return Subject(
        name,
        kind,
        category,
        name,
        tuple(dict.fromkeys(each for each in synonyms if " " in each and latin_key(each).split() != species)),
        tuple(dict.fromkeys(alias for alias in aliases if len(alias) > 2)),
    )


def _ranges(values: Mapping[str, str]) -> Iterator[Statement]:
    for measure, ends in _columns().ranges.items():
        low, high = _number(values, ends.low), _number(values, ends.high)
        if measure == "crop_cycle":
            low = low or None
        high = high or None
        if low is not None and high is not None and low <= high:  # a few rows have their ends the wrong way round
            figures = f"{low:g}" if low == high else f"{low:g} to {high:g}" if low < 0 else f"{low:g}–{high:g}"
            yield Statement(farm_vocabulary().measures[measure].topic, ends.text.format(figures), measure, low, high)


def _worded(values: Mapping[str, str]) -> Iterator[Statement]:
    if family := values.get("FAMNAME", "").rpartition(":")[2]:
        yield Statement("taxonomy", family, "family")
    for field in _columns().worded:
        given = dict.fromkeys(values[column] for column in field.columns if values.get(column, "0") != "0")
        figure = _number(values, field.columns[0]) if field.measure else None
        glosses = _columns().glosses.get(field.glosses, {})
        ends = (", ".join(glosses.get(code, code) for code in end.split(", ")) for end in given)
        if given:
            yield Statement(field.topic, field.text.format(" to ".join(ends)), field.measure, figure, figure)


def _number(values: Mapping[str, str], column: str) -> float | None:
    if column in values and not re.fullmatch(r"-?\d{1,9}(\.\d*)?", values[column]):
        raise ValueError(f"{column} is {values[column][:30]!r}, not a number")
    return float(values[column]) if column in values else None


def _listed(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;](?![^()]*\))", text)]


def _code(header: str) -> str:
    return re.sub(r"[\W_]", "", header).upper()


@cache
def _columns() -> _Columns:
    return msgspec.convert(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader), _Columns)
