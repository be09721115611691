"""Turns the labelled cells that a table gives for one subject into its entry."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from kg_builder.errors import InputError
from kg_builder.extraction.drafts import Draft
from kg_builder.extraction.fields import MAX_VALUE, FieldReader
from kg_builder.extraction.gazetteer import bare_name, gazetteer, problem_named, realm_of
from kg_builder.extraction.headings import Headings, Meaning
from kg_builder.extraction.kinds import Evidence, category_in, classify, likeliest_farm_kind, realm_shown_by
from kg_builder.extraction.latin import latin_names, leading_name
from kg_builder.extraction.passages import labelled_cells, row_texts
from kg_builder.extraction.relations import HOST_RELATIONS, host_link, links_in, on_host
from kg_builder.extraction.wording import pattern
from kg_builder.importers.items import entity_name, is_advice, is_known, is_name, items_in, may_be_problem, names_in
from kg_builder.importers.months import with_month_names
from kg_builder.importers.row_records import Cell, Record
from kg_builder.importers.spacings import both_spacings
from kg_builder.importers.words import header_key, words
from kg_builder.records import PATH_SEPARATOR, Entry, Link, Passage, Statement, Subject
from kg_builder.vocabulary import Vocabulary
from language.names import name_key
from language.sentences import is_prose

KIND = Meaning(role="kind")
NOTE = Meaning(role="note")
CALENDAR_TOPICS = ("planting_time", "planting_method", "harvest", "description")

_FIGURES_ONLY = re.compile(r"[-−]?[\d.]+(?: ?(?:[-–]|to) ?[-−]?[\d.]+)?")
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d|\d\d?[- ]MONTH|MONTH[- ]\d+".replace(
        "MONTH", "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
    ),
    re.IGNORECASE,
)


class CellReader:
    def __init__(self, vocabulary: Vocabulary, headings: Headings) -> None:
        self._vocabulary = vocabulary
        self._headings = headings
        self._fields = FieldReader(vocabulary)
        self._read_figure = lru_cache(maxsize=1 << 12)(self._fields.read)  # a column repeats its figures
        self._kinds = {name_key(kind): kind for kind in vocabulary.kinds}
        self._guessed: dict[str, None] = {}
        self._unmapped: dict[str, None] = {}
        self._unitless: dict[str, None] = {}

    def entry(self, subject: Subject, records: Sequence[Record]) -> Entry:
        """The cells that give no fact become a passage for each row."""
        subject, cells = self._named(subject, [cell for record in records for cell in record.cells])
        subject, cells = self._classified(subject, cells)
        draft, unread = Draft(subject), set(cells)
        if subject.variety_of:
            draft.add([Link("is_a", Subject(subject.variety_of, subject.kind))])
        measures = {self._meaning(cell, subject.kind).measure for cell in cells}
        for record in records:
            quoted = []
            for cell in filter(unread.__contains__, record.cells):
                meaning = self._meaning(cell, subject.kind)
                found = list(self._read(cell, meaning, subject, measures))
                draft.add(
                    replace(each, conditions=cell.conditions) if isinstance(each, Statement) else each for each in found
                )
                if not found:
                    quoted.append(cell)
                elif is_prose(cell.text):
                    draft.passages.append(Passage(cell.label, cell.text, conditions=cell.conditions))
                if not meaning.topic and not meaning.role:
                    self._unmapped[cell.label] = None
                elif found and not self._headings.is_known(cell.label):
                    self._guessed[f"{cell.label} as {meaning.relation or meaning.measure or meaning.topic}"] = None
            draft.passages += row_passages(record, quoted)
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
        if cell.is_note or header_key(cell.label) in words().notes:
            return NOTE
        return KIND if cell.label.lower() == "kind" else self._headings.meaning(cell.label, kind) or Meaning()

    def _named(self, subject: Subject, cells: Sequence[Cell]) -> tuple[Subject, list[Cell]]:
        """The subject with its other names, and the cells that say something else."""
        rest = []
        for cell in cells:
            meaning = self._meaning(cell)
            if meaning.role in ("aliases", "synonyms"):  # a spreadsheet's synonyms are as often everyday names
                names = list(items_in(cell.text))
                latin = [name for name in names if meaning.role == "synonyms" and latin_names(name, trusted=True)]
                everyday = [name for name in names if name not in latin]
                subject = replace(subject, synonyms=(*subject.synonyms, *latin), aliases=(*subject.aliases, *everyday))
            elif meaning.measure == "scientific_name" and subject.variety_of is not None:
                continue  # it is the species'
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
        if subject.variety_of is not None:  # its name tells nothing, since it may be another plant's
            is_animal = realm_shown_by(fields, least=1) == "animal"
            return replace(subject, kind=subject.kind or ("livestock" if is_animal else "crop")), rest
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

    def _read(
        self, cell: Cell, meaning: Meaning, subject: Subject, measures: Collection[str]
    ) -> Iterator[Statement | Link]:
        """`measures` are those that the subject has columns for."""
        names_others = meaning.relation or meaning.role == "problems" or meaning.topic in ("pests", "diseases", "hosts")
        if meaning.topic in CALENDAR_TOPICS and meaning.measure in ("", "flowering", "transplanting"):
            cell = cell._replace(text=with_month_names(cell.text))
        if len(cell.text) > MAX_VALUE and meaning.topic:
            yield Statement(meaning.topic, cell.text)
        elif names_others:
            yield from self._names(cell, meaning, subject)
        elif meaning.topic == "spacing" and (both := list(both_spacings(cell.text, meaning.unit))):
            yield from (each for each in both if each.measure == meaning.measure or each.measure not in measures)
        elif (measure := self._vocabulary.measures.get(meaning.measure)) and measure.unit is not None:
            yield from self._figures(cell, meaning, subject.kind, measure.unit)
        else:
            items = [item.strip() for item in cell.text.split(";") if item.strip()]
            is_list = all(len(item.split()) <= 4 for item in items) and not re.search(r"\d", cell.text)
            for item in items if is_list else [cell.text]:  # a schedule stays whole
                yield from self._fields.read(cell.label, meaning, [item], subject.kind)

    def _names(self, cell: Cell, meaning: Meaning, subject: Subject) -> Iterator[Statement | Link]:
        """A cell of advice stays in words, and gives a relation only to what is known by name."""
        topic = meaning.topic or "pests"
        is_sure = bool(meaning.relation) or (topic == "hosts" and realm_of(subject.kind) == "problem")
        is_denied = pattern("cues.negation").search(cell.label) or pattern("cues.spared").search(cell.label)
        is_list = cell.lines and all(map(is_known, cell.lines.splitlines()))
        items = [
            name
            for item in items_in(cell.lines.replace("\n", "; ") if is_list else cell.text)
            for name in names_in(item)
        ]
        is_worded = any(map(is_advice, items)) or (len(items) == 1 and is_prose(cell.text) and not is_name(items[0]))
        if (
            is_denied
            or is_worded
            or not (is_sure or meaning.role == "problems" or not meaning.exact)
            or (topic == "hosts" and not is_sure)
        ):
            is_plain = is_prose(cell.text) and meaning.plain
            yield Statement(topic, cell.text if is_plain else f"{cell.label}: {cell.text}")
            if is_worded and not is_denied and meaning.relation in HOST_RELATIONS.values():
                found = [link for link in links_in(cell.text, subject.kind, topic, True) if not link.inverse]
                yield from (link for link in found if gazetteer().named(link.other.name))
            return
        for item in items:
            problem = None if is_sure else problem_named(bare_name(item))
            is_misplaced = meaning.relation in HOST_RELATIONS.values() and not may_be_problem(item)
            if is_misplaced or not is_name(item, is_sure=is_sure) or not (is_sure or problem):
                yield Statement(topic, item if is_prose(item) and meaning.plain else f"{cell.label}: {item}")
            elif link := self._link(
                cell._replace(text=item),
                Meaning(relation=HOST_RELATIONS[problem.kind]) if problem else meaning,
                subject,
            ):
                yield link

    def _figures(self, cell: Cell, meaning: Meaning, kind: str, unit: str) -> list[Statement | Link]:
        if _DATE.fullmatch(cell.text):
            raise InputError(
                f"{cell.place}: {cell.label} holds the date {cell.text}, which a spreadsheet may have made of a range."
                " Format the column as text, and type it again."
            )
        found = self._read_figure(cell.label, meaning, (cell.text,), kind)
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
        host = replace(subject, name=subject.variety_of or subject.name)
        return Link(meaning.relation, on_host(replace(other, kind=kind), host))


def row_passages(record: Record, cells: Sequence[Cell]) -> list[Passage]:
    """These cells of a row, after those that say what it is about: "Variety: SC 403; Notes: …"."""
    if not cells:
        return []
    naming = [*record.naming] or ([("", record.subject.name)] if record.subject else [])
    lead = "; ".join(labelled_cells(*zip(*naming, strict=True))) if naming else ""
    said = labelled_cells([cell.label for cell in cells], [cell.text for cell in cells])
    heading = PATH_SEPARATOR.join(filter(None, record.context[1:]))
    conditions = tuple(each for each in cells[0].conditions if all(each in cell.conditions for cell in cells))
    return [Passage(heading, text, conditions=conditions) for text in row_texts([*filter(None, [lead]), *said])]


def _labelled(cells: Sequence[Cell], label: str) -> str:
    return next((cell.text for cell in cells if cell.label.lower() == label), "")


def _scientific_name(cell: Cell, genus: str) -> str:
    """Under "Species" there may be an epithet or an everyday name. Other headers are trusted, in any case."""
    if cell.label.lower() != "species":
        return leading_name(cell.text.capitalize() if cell.text.isupper() or cell.text.islower() else cell.text)
    text = f"{genus} {cell.text}" if genus and cell.text.islower() else cell.text
    return next(iter(latin_names(text, trusted=True)), "")
