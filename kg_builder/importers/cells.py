"""Turns the labelled cells that a table gives for one subject into its entry."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kg_builder.errors import InputError
from kg_builder.extraction.drafts import Draft
from kg_builder.extraction.fields import MAX_VALUE, FieldReader
from kg_builder.extraction.gazetteer import everyday_case, gazetteer, realm_of
from kg_builder.extraction.headings import Headings, Meaning
from kg_builder.extraction.kinds import Evidence, category_in, classify, likeliest_farm_kind
from kg_builder.extraction.latin import latin_names, leading_name
from kg_builder.extraction.relations import host_link, on_host
from kg_builder.extraction.wording import pattern
from kg_builder.importers.columns import is_blank, words
from kg_builder.records import Entry, Link, Statement, Subject
from kg_builder.vocabulary import Vocabulary
from language.names import WORD, name_key
from language.sentences import is_prose

MAX_NAME = 200
MAX_NAME_WORDS = 6
KIND = Meaning(role="kind")

_FIGURES_ONLY = re.compile(r"[-−]?[\d.]+(?: ?(?:[-–]|to) ?[-−]?[\d.]+)?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.IGNORECASE)


class Cell(NamedTuple):
    place: str  # the file and line
    label: str
    text: str
    other_kind: str = ""  # of the entity that it names, if the table says


class CellReader:
    def __init__(self, vocabulary: Vocabulary, headings: Headings) -> None:
        self._vocabulary = vocabulary
        self._headings = headings
        self._fields = FieldReader(vocabulary)
        self._kinds = {name_key(kind): kind for kind in vocabulary.kinds}
        self._guessed: dict[str, None] = {}
        self._unmapped: dict[str, None] = {}
        self._unitless: dict[str, None] = {}

    def entry(self, subject: Subject, cells: Sequence[Cell]) -> Entry:
        subject, cells = self._named(subject, cells)
        subject, cells = self._classified(subject, cells)
        draft = Draft(subject)
        for cell in cells:
            meaning = self._meaning(cell, subject.kind)
            found = list(self._read(cell, meaning, subject))
            draft.add(found)
            if is_prose(cell.text):
                draft.add_passage((cell.label,), cell.text)
            elif not found and meaning.role != "ignore":
                draft.add_passage((cell.label,), f"{subject.name}, {cell.label}: {cell.text}")
            if not meaning.topic and not meaning.role:
                self._unmapped[cell.label] = None
            elif found and not self._headings.is_known(cell.label):
                self._guessed[f"{cell.label} as {meaning.relation or meaning.measure or meaning.topic}"] = None
        return draft.entry()

    def notes(self) -> Iterator[str]:
        """What the operator should know of the labels met so far."""
        for labels, note in (
            (self._guessed, "These headers were read by their likely meaning, so rename any that is wrong: {}."),
            (self._unmapped, "No topic fits these headers, so their values are kept only as text to quote: {}."),
            (self._unitless, "These have figures that are kept only as words: {}. Give a unit, as in `Height (cm)`."),
        ):
            if labels:
                yield note.format("; ".join(labels))

    def kind_named(self, text: str, place: str) -> str:
        if text and name_key(text) not in self._kinds:
            raise InputError(f"{place}: {text[:50]!r} is not a kind. Use one of {', '.join(self._kinds.values())}.")
        return text and self._kinds[name_key(text)]

    def _meaning(self, cell: Cell, kind: str = "") -> Meaning:
        return KIND if cell.label.lower() == "kind" else self._headings.meaning(cell.label, kind) or Meaning()

    def _named(self, subject: Subject, cells: Sequence[Cell]) -> tuple[Subject, list[Cell]]:
        """The subject with its other names, and the cells that say something else."""
        rest = []
        for cell in cells:
            meaning = self._meaning(cell)
            if meaning.role in ("aliases", "synonyms"):  # a spreadsheet's synonyms are as often everyday names
                names = list(_items(cell.text))
                latin = [name for name in names if meaning.role == "synonyms" and latin_names(name, trusted=True)]
                everyday = [name for name in names if name not in latin]
                subject = replace(subject, synonyms=(*subject.synonyms, *latin), aliases=(*subject.aliases, *everyday))
            elif meaning.measure == "scientific_name":
                name = _scientific_name(cell, _labelled(cells, "genus"))
                subject = replace(subject, scientific_name=subject.scientific_name or name)
            else:
                rest.append(cell)
        return subject, rest

    def _classified(self, subject: Subject, cells: Sequence[Cell]) -> tuple[Subject, list[Cell]]:
        """The subject with its kind and category, and the cells that say something else."""
        rest, fields, description = [], set(), ""
        for cell in sorted(cells, key=lambda cell: self._meaning(cell) is not KIND):
            meaning = self._meaning(cell)
            is_type = meaning.role == "type"
            if meaning is KIND or (is_type and name_key(cell.text) in self._kinds):
                subject = replace(subject, kind=self.kind_named(cell.text, cell.place))
            elif is_type and (found := self._category(cell.text, subject.kind)):
                subject = replace(subject, kind=found[0], category=found[1])
            else:
                rest.append(cell)
                fields |= {meaning.topic, meaning.measure, meaning.relation}
                description = description or (cell.text if meaning.topic == "description" else "")
        evidence = Evidence(description, fields, kingdom=_labelled(cells, "kingdom"))
        if not (classified := classify(subject, evidence)).kind:  # whatever an operator imports is a farm subject
            classified = classify(replace(subject, kind=likeliest_farm_kind(subject.name, evidence)), evidence)
        return classified, rest

    def _category(self, text: str, kind: str) -> tuple[str, str] | None:
        """With its kind. "Insect" alone settles nothing, since it may be a pest or livestock."""
        found = [
            (each, category)
            for each, categories in self._vocabulary.kinds.items()
            for category in categories
            if kind in (each, "") and name_key(category) == name_key(text)
        ]
        cued = category_in(text, kind)
        return found[0] if len(found) == 1 else (kind, cued) if cued else None

    def _read(self, cell: Cell, meaning: Meaning, subject: Subject) -> Iterator[Statement | Link]:
        if len(cell.text) > MAX_VALUE and meaning.topic:
            yield Statement(meaning.topic, cell.text)
        elif meaning.relation or (meaning.topic == "hosts" and realm_of(subject.kind) == "problem"):
            for item in (name for each in _items(cell.text) for name in _apart(each)):
                if len(item.partition("(")[0].split()) > MAX_NAME_WORDS:
                    yield from self._fields.read(cell.label, meaning, [item], subject.kind)
                elif _is_remark(item):
                    yield Statement(meaning.topic, f"{cell.label}: {item}")
                elif link := self._link(cell._replace(text=item), meaning, subject):
                    yield link
        elif (measure := self._vocabulary.measures.get(meaning.measure)) and measure.unit is not None:
            yield from self._figures(cell, meaning, subject.kind, measure.unit)
        else:
            items = [item.strip() for item in cell.text.split(";") if item.strip()]
            is_list = all(len(item.split()) <= 4 for item in items) and not re.search(r"\d", cell.text)
            for item in items if is_list else [cell.text]:  # a schedule stays whole
                yield from self._fields.read(cell.label, meaning, [item], subject.kind)

    def _figures(self, cell: Cell, meaning: Meaning, kind: str, unit: str) -> list[Statement | Link]:
        if _DATE.fullmatch(cell.text):
            raise InputError(
                f"{cell.place}: {cell.label} holds the date {cell.text}, which a spreadsheet may have made of a range."
                " Format the column as text, and type it again."
            )
        found = self._fields.read(cell.label, meaning, [cell.text], kind)
        if _FIGURES_ONLY.fullmatch(cell.text) and not any(
            isinstance(each, Statement) and each.measure for each in found
        ):
            if unit == "pH":
                raise InputError(f"{cell.place}: {cell.text} is not a possible soil pH. Correct it, or leave it empty.")
            self._unitless[cell.label] = None
            return [Statement(meaning.topic, f"{cell.label}: {cell.text}")]
        return found

    def _link(self, cell: Cell, meaning: Meaning, subject: Subject) -> Link | None:
        """In a relation's column a short item is a name, known or not."""
        name, _, aside = (part.strip(" .)") for part in cell.text.partition("("))
        latin = latin_names(cell.text if meaning.relation == "caused_by" else aside, trusted=True)
        other = Subject(entity_name(name, cell.place), cell.other_kind, "", latin[0] if latin else "")
        if name_key(other.name) == name_key(subject.name):
            return None
        if not meaning.relation:
            return host_link(subject.kind, other)
        kind = other.kind or self._vocabulary.relations[meaning.relation].creates
        return Link(meaning.relation, on_host(replace(other, kind=kind), subject))


def entity_name(text: str, place: str) -> str:
    if len(text) > MAX_NAME or not any(map(str.isalnum, text)):
        raise InputError(f"{place}: {text[:50]!r} is not a name. Give one of up to {MAX_NAME} characters.")
    known = gazetteer().named(text, aliases=False)
    return known.name if known else everyday_case(text) if text.isupper() and len(text) > 4 else text


def _items(text: str) -> Iterable[str]:
    """Split at `;`, or where a short list has none, at commas. "Foot and mouth" is one item."""
    if ";" not in text and text.endswith(".") and is_prose(text):
        return [text]
    items = re.split(r";(?![^()]*\))" if ";" in text else r",(?![^()]*\))", text)
    return [item for item in (re.sub("^(and|or) ", "", item.strip()) for item in items) if not is_blank(item)]


def _apart(item: str) -> list[str]:
    """ "Peas and beans" are two, and "foot and mouth" is one."""
    parts = re.split(r" and | & |(?<=[a-z]{4})\. ", item)
    return parts if all(map(gazetteer().named, parts)) and not gazetteer().named(item) else [item]


def _is_remark(item: str) -> bool:
    """As in "few serious pests" and "rust (resistant)"."""
    said = WORD.findall(item.lower())
    denies = pattern("cues.negation").search(item) or not words().remarks.isdisjoint(said)
    return bool(denies) or ":" in item or not WORD.search(item.partition("(")[0])


def _labelled(cells: Sequence[Cell], label: str) -> str:
    return next((cell.text for cell in cells if cell.label.lower() == label), "")


def _scientific_name(cell: Cell, genus: str) -> str:
    """Under "Species" there may be an epithet or an everyday name. Other headers are trusted, in any case."""
    if cell.label.lower() != "species":
        return leading_name(cell.text.capitalize() if cell.text.isupper() or cell.text.islower() else cell.text)
    text = f"{genus} {cell.text}" if genus and cell.text.islower() else cell.text
    return next(iter(latin_names(text, trusted=True)), "")
