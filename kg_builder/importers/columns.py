"""What shape a table has, going by its header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import yaml

from kg_builder.extraction.gazetteer import gazetteer
from kg_builder.extraction.headings import Headings
from kg_builder.records import Subject
from language.names import name_key

_END = re.compile(r"\b(?:(min|minimum|lowest)|max|maximum|highest)\b\.?", re.IGNORECASE)


class Words(msgspec.Struct):
    names: dict[str, str]
    problem_topics: list[str]
    varieties: list[str]
    species: list[str]
    scientific: list[str]
    triple: dict[str, list[str]]
    blanks: frozenset[str]
    remarks: frozenset[str]
    totals: frozenset[str]
    conditions: list[str]
    answers: dict[str, list[str]]


@dataclass(frozen=True, slots=True)
class Column:
    """One column, or a pair that gives a range's two ends."""

    label: str
    index: int | None = None
    low: int | None = None
    high: int | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    """Of a table with a row per entity."""

    name: int
    kind: str  # that the name's header implies
    parent: Subject | None  # "Chicken breed"
    columns: list[Column]


@cache
def words() -> Words:
    return msgspec.convert(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader), Words)


def is_blank(cell: str) -> bool:
    return not cell or cell.lower() in words().blanks


def spelt_out(header: str) -> str:
    """Makes words of "rowSpacing" and "ROW_SPACING", and leaves "pH" whole."""
    label, bracket, rest = (header.lower() if header.isupper() else header).partition("(")
    label = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|[_.](?=\w)|(?<=\w)-(?=\w)", " ", label)
    return re.sub(r"°[cf]\b", lambda unit: unit[0].upper(), f"{label.strip(' :*')} {bracket}{rest}".rstrip())


def header_key(header: str) -> str:
    """As the headers of columns.yaml are written."""
    return re.sub(r"(?<=.) names?$", "", spelt_out(header[:80].partition("(")[0]).lower().strip(" ?."))


def triple_columns(header: Sequence[str]) -> dict[str, int] | None:
    keys = [name_key(cell) for cell in header]
    found = {
        part: next((keys.index(key) for key in map(name_key, spellings) if key in keys), -1)
        for part, spellings in words().triple.items()
    }
    found = {part: index for part, index in found.items() if index >= 0}
    return found if found.keys() >= {"subject", "predicate", "object"} else None


def naming_columns(header: Sequence[str]) -> dict[str, tuple[int, Subject | None]]:
    """For each word that could head the subjects' names, best first: its column, and a species named with it."""
    found: dict[str, tuple[int, Subject | None]] = {}
    for index, cell in enumerate(header):
        *before, last = re.sub(r"(?<=.) names?$", "", spelt_out(cell[:80]).lower()).split() or [""]
        word = last if last in words().names else ""  # in the singular: "Varieties" and "Pests" hold lists
        species = gazetteer().named(" ".join(before)) if before and word in words().varieties else None
        if word and (species or not before):
            found.setdefault(word, (index, species))
    return {word: found[word] for word in words().names if word in found}


def entity_layout(header: Sequence[str], headings: Headings) -> Layout:
    labels = [spelt_out(cell) for cell in header]
    naming = naming_columns(header)
    word = next(iter(naming))
    topics = {meaning.topic for label in labels if headings.is_known(label) and (meaning := headings.meaning(label))}
    problem = next((each for each in naming if words().names[each] in ("pest", "disease", "weed")), "")
    if word != "name" and problem and topics.intersection(words().problem_topics):
        word = problem
    index, parent = naming[word]
    for other, (position, _) in naming.items():
        if other in words().species and other != word and (word == problem or word in words().varieties):
            labels[position] = "hosts" if word == problem else "is a"
    if word not in words().scientific:
        labels[index] = ""
    return Layout(index, words().names[word], parent, _paired(labels))


def _paired(labels: Sequence[str]) -> list[Column]:
    """Makes one range of "pH min" and "pH max"."""
    columns: list[Column] = []
    ends: dict[str, dict[str, int]] = {}
    for index, label in enumerate(labels):
        if end := _END.search(label):
            ends.setdefault(" ".join(_END.sub("", label).split()), {})["low" if end[1] else "high"] = index
    paired = {index: Column(label, **pair) for label, pair in ends.items() for index in pair.values()}
    for index, label in enumerate(labels):
        if label and (column := paired.get(index, Column(label, index))) not in columns:
            columns.append(column)
    return columns
