"""Reads a table by what its rows are: problems, treatments, varieties, other subjects, or the steps of a schedule."""

import re
from collections.abc import Iterable
from dataclasses import replace

from kg_builder.extraction.article import Pair, Table
from kg_builder.extraction.calendars import calendar_pairs, is_calendar
from kg_builder.extraction.case_notes import PROBLEM_KINDS, topic_shown_by
from kg_builder.extraction.drafts import MAX_SCHEDULE, Draft
from kg_builder.extraction.entries import NO_MEANING, UNREAD, EntryBuilder
from kg_builder.extraction.gazetteer import bare_name, gazetteer, problem_named, realm_of, topic_realm
from kg_builder.extraction.headings import Meaning
from kg_builder.extraction.passages import labelled_cells
from kg_builder.extraction.prose import KEPT_WHOLE
from kg_builder.extraction.wording import pattern, patterns, word_groups
from kg_builder.records import Link, Statement, Subject
from language.quantities import quantities

MAX_ROWS = 2000
LONGEST_LABEL = 40
FOOTNOTE_SIGNS = re.compile(r"[*†‡#§]+")
LETTERED = re.compile(r"(?:[A-Z]|\d+)\.?")

Row = tuple[str, ...]


def read_table(table: Table, builder: EntryBuilder) -> None:
    section = builder.section(table.headings)
    rows = table.rows[:MAX_ROWS]
    if section.role in UNREAD or not rows or len(table.header) < 2:
        return
    header = tuple(FOOTNOTE_SIGNS.sub("", label) for label in table.header)
    table = Table(table.headings, header, rows)
    first = builder.meaning(header[0]) or NO_MEANING
    names = [bare_name(row[0]) for row in rows]
    subject = builder.main.subject
    if is_calendar(table):
        for pair in calendar_pairs(table):
            builder.add_pair(pair)
    elif realm_of(subject.kind) == "problem" and (section.topic == "control" or first.relation == "controlled_by"):
        _read_treatments(table, builder.main)
    elif (column := _problem_column(table, builder)) is not None:
        _read_problems(table, column, builder)
    elif pattern("naming.variety_columns").fullmatch(header[0]) or (
        section.topic == "varieties" and header[0].lower() == "name"
    ):
        is_turned = sum(bool(builder.is_known(name) or problem_named(name)) for name in names) > max(1, len(rows) / 5)
        if not is_turned and any(builder.is_known(label) for label in header[1:]):
            _read_varieties(table, builder)  # one with a column for each variety gives only passages
    elif _lists_subjects(table):
        read_subjects(table, builder)
    elif len(header) <= 3 and _lists_fields(names, section, builder):
        for row in (header, *rows) if builder.is_known(header[0]) and first.topic else rows:
            values = row[1:2] if len(row) == 2 else tuple(labelled_cells(header[1:], row[1:]))
            builder.add_pair(Pair(table.headings, row[0], tuple(filter(None, values))))
    elif len(rows) == 1 and _most(map(builder.is_known, header)):
        _read_row(header, rows[0], builder.main, builder)
    elif pattern("naming.condition_columns").fullmatch(header[0]) and (columns := _measure_columns(table, builder)):
        _read_by_condition(table, columns, builder)
    else:
        _read_schedule(table, section, builder)


def read_subjects(table: Table, builder: EntryBuilder) -> None:
    """A chart with a row for each crop or animal, which needs no subject of its page's own."""
    columns = [meaning for label in table.header[1:] if (meaning := builder.meaning(label)) and meaning.exact]
    if _lists_subjects(table) and any(meaning.topic and meaning.measure != "scientific_name" for meaning in columns):
        for row in table.rows[:MAX_ROWS]:
            if known := gazetteer().named(row[0]):  # with a note, as in "beans (pole)", it is not the whole crop
                draft = builder.named[row[0]] = builder.draft(Subject(known.name, known.kind, known.category))
                cells = list(zip(table.header[1:], row[1:], strict=True))
                varieties = [cell for label, cell in cells if cell and _is_one_variety(label)]
                outer = builder.place.conditions
                builder.place.conditions = (*outer, *varieties)  # a variety's figures are not the whole crop's
                rest = [(label, cell) for label, cell in cells if not _is_one_variety(label)]
                _read_row(tuple(label for label, _ in rest), tuple(cell for _, cell in rest), draft, builder)
                builder.place.conditions = outer


def _is_one_variety(label: str) -> bool:
    return bool(pattern("naming.variety_columns").fullmatch(label)) and not label.endswith("s")


def _lists_subjects(table: Table) -> bool:
    """Under another word, such as "Veggie", every row must name a crop or an animal. "Previous crop" is no subject."""
    known = (
        [gazetteer().named(re.sub(r" ?[(,].*", "", row[0])) for row in table.rows[:MAX_ROWS]] if table.header else []
    )
    if known and pattern("naming.name_columns").fullmatch(table.header[0]):
        return _most(known)
    is_one_word = len(known) > 1 and " " not in table.header[0]
    return is_one_word and all(each and each.kind in ("crop", "livestock") for each in known)


def _lists_fields(names: list[str], section: Meaning, builder: EntryBuilder) -> bool:
    """In a schedule, a row such as "Planting" is a stage. A measure's name never is."""
    known = [meaning for name in names if builder.is_known(name) and (meaning := builder.meaning(name))]
    if section.topic in KEPT_WHOLE:
        return sum(bool(meaning.measure) for meaning in known) == len(names)
    return len(known) * 2 >= len(names)


def _most(tests: Iterable[object]) -> bool:
    results = list(map(bool, tests))
    return sum(results) * 2 >= len(results) > 0


def _read_row(header: Row, row: Row, draft: Draft, builder: EntryBuilder) -> None:
    for label, cell in zip(header, row, strict=True):
        if cell and (meaning := builder.meaning(label, draft)):
            builder.add_field(draft, label, meaning, (cell,))


def _problem_column(table: Table, builder: EntryBuilder) -> int | None:
    """The column that names pests or diseases. A trouble-shooting chart has the symptom first and the name after."""
    for column, label in enumerate(table.header[:3]):
        meaning = builder.meaning(label) or NO_MEANING
        headed = builder.is_known(label) and meaning.relation in ("has_pest", "has_disease", "has_weed")
        if headed or _most(problem_named(bare_name(row[column])) for row in table.rows):
            return column
    return None


def _read_problems(table: Table, column: int, builder: EntryBuilder) -> None:
    named = builder.meaning(table.header[column]) or NO_MEANING
    named = replace(named, plain=named.topic in PROBLEM_KINDS and builder.is_known(table.header[column]))
    for row in table.rows:
        if not row[column] or not any(row[:column] + row[column + 1 :]):
            continue
        draft = builder.problem(row[column], _typed(table.header, row, builder) or named)
        if draft is None:
            continue
        for index, (label, cell) in enumerate(zip(table.header, row, strict=True)):
            meaning = builder.meaning(label, draft) or NO_MEANING
            if index == column or not cell:
                continue
            if meaning.role == "type":
                builder.retype(draft, cell)
            elif meaning.measure == "scientific_name" or meaning.relation == "caused_by":
                builder.add_causes(draft, cell)
            elif index < column and not meaning.topic:  # "Problem: yellow leaves | Cause: aphids"
                draft.add([Statement("symptoms", cell)])
            elif meaning.topic in word_groups("cues.realm_topics")["problem"]:
                plain = meaning.topic in ("symptoms", "control", "cause") and (
                    len(label) > LONGEST_LABEL or not any(map(str.isdigit, cell))
                )
                builder.add_field(draft, label, replace(meaning, plain=plain or meaning.plain), (cell,))
            else:
                builder.add_prose(draft, (*table.headings, label), cell, NO_MEANING)


def _typed(header: Row, row: Row, builder: EntryBuilder) -> Meaning | None:
    """Whether a row is a pest or a disease, by its cell under "Type"."""
    for label, cell in zip(header, row, strict=True):
        if (builder.meaning(label) or NO_MEANING).role == "type" and (topic := topic_shown_by(cell)):
            return Meaning(topic, plain=True)
    return None


def _read_treatments(table: Table, draft: Draft) -> None:
    """A statement for each treatment, with every rate, interval and comment that the table gives for it."""
    groups: list[tuple[str, list[str]]] = []
    for row in table.rows:
        filled = [cell for cell in row if cell]
        if len(filled) == 2 and LETTERED.fullmatch(filled[0]):  # a name across the table, with its products below
            groups.append((FOOTNOTE_SIGNS.sub("", filled[1]).strip().capitalize(), []))
        elif row[0] and len(filled) > 1:
            groups.append((row[0], ["; ".join(labelled_cells(table.header[1:], row[1:]))]))
        elif groups and not row[0]:
            start = row.index(filled[0]) + 1
            groups[-1][1].append(
                " ".join([filled[0], "; ".join(labelled_cells(table.header[start:], row[start:]))]).strip()
            )
    for name, details in groups:
        text = f"{name}: {'. '.join(detail.rstrip('.') for detail in details)}."
        if details and len(text) <= MAX_SCHEDULE:
            draft.add([Statement("control", text, "treatment")])
            if any(pattern("naming.treatment_columns").search(label) for label in table.header[:2]):
                draft.add([Link("controlled_by", Subject(bare_name(name).lower(), "input", "treatment"))])


def _read_varieties(table: Table, builder: EntryBuilder) -> None:
    species = builder.main.subject
    for row in table.rows:
        name = bare_name(row[0]).strip("'‘’\"“”* ")
        if 0 < len(name.split()) <= 6 and any(row[1:]):
            builder.main.add(
                [Statement("varieties", f"{name}: {'; '.join(labelled_cells(table.header[1:], row[1:]))}")]
            )
            # With its species, a name such as "Lancelot" or "Early Red" means one thing.
            known = gazetteer().named(name, aliases=False)
            is_clear = species.name in name.lower() or (
                known and known.kind == species.kind and not known.scientific_name
            )
            full_name = name if is_clear else f"{name} {species.name}"
            draft = builder.draft(
                Subject(full_name, species.kind, species.category, aliases=(name,) if " " in name else ())
            )
            draft.add([Link("is_a", replace(species, aliases=(), synonyms=()))])
            _read_row(table.header[1:], row[1:], draft, builder)


def _measure_columns(table: Table, builder: EntryBuilder) -> dict[int, Meaning]:
    meanings = {column: builder.meaning(label) for column, label in enumerate(table.header) if column}
    return {
        column: meaning
        for column, meaning in meanings.items()
        if meaning and meaning.exact and (meaning.measure or meaning.topic == "planting_time")
    }


def _read_by_condition(table: Table, columns: dict[int, Meaning], builder: EntryBuilder) -> None:
    """Each row holds for one zone, season or type."""
    outer = builder.place.conditions
    for row in filter(lambda row: row[0], table.rows):
        builder.place.conditions = (*outer, row[0].replace(";", ","))
        for column, meaning in columns.items():
            builder.add_field(builder.main, table.header[column], meaning, (row[column],))
    builder.place.conditions = outer


def _read_schedule(table: Table, section: Meaning, builder: EntryBuilder) -> None:
    """Any other table is one statement, since a row of a schedule misleads without the others."""
    text = ". ".join("; ".join(labelled_cells(table.header, row)).rstrip(".") for row in table.rows) + "."
    caption = table.headings[-1] if table.headings else ""
    if "(" in caption or (caption and not builder.is_known(caption)):  # it may hold the unit, or a condition
        text = f"{caption}. {text}"
    columns = [meaning for label in table.header if builder.is_known(label) and (meaning := builder.meaning(label))]
    topic = (section.topic if section.exact else "") or next(
        (meaning.topic for meaning in columns if meaning.topic), ""
    )
    if (
        len(text) <= MAX_SCHEDULE
        and topic in word_groups("cues.realm_topics")[topic_realm(builder.main.subject.kind)]
        and (builder.is_known(caption) or patterns("cues.topics")[topic].search(text[:300]))
        and all(table.header[1:])
        and len(set(table.header)) == len(table.header)
        and topic not in ("", "description", "taxonomy", "origin", "uses", *PROBLEM_KINDS)
        and (quantities(text) or topic == "planting_time")
    ):
        builder.main.add([Statement(topic, text)])
