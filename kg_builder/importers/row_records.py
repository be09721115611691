"""A table's rows once their subjects are known, and gathering them by subject."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from kg_builder.records import Subject
from language.names import identity_key

_IDENTIFYING = re.compile(r"^(kind|is a|species)$|scientific|botanical|latin", re.IGNORECASE)
_UNNAMED = re.compile(r"(?:sheet|table|feuil|hoja|tabelle|planilha|工作表) ?\d*", re.IGNORECASE)


class Cell(NamedTuple):
    place: str  # the file and line
    label: str
    text: str
    other_kind: str = ""  # of the entity that it names, if the table says
    conditions: tuple[str, ...] = ()
    lines: str = ""  # the text with its line breaks, if it has any
    is_note: bool = False  # it is only to be quoted


class Record(NamedTuple):
    place: str
    subject: Subject | None
    naming: tuple[tuple[str, str], ...]  # the labels and cells that say what the row is about
    cells: tuple[Cell, ...]
    context: tuple[str, ...] = ()  # its sheet's name, its table's title and its group's heading


def by_subject(records: Sequence[Record]) -> list[tuple[Subject, list[Record]]]:
    """Rows of one name are one subject, unless they differ in kind, species or parent."""
    subjects: dict[tuple[str | None, ...], tuple[Subject, list[Record]]] = {}
    for record in records:
        if subject := record.subject:
            marks = [cell.text for cell in record.cells if len(record.cells) > 1 and _IDENTIFYING.search(cell.label)]
            key = (subject.kind, subject.variety_of, *map(identity_key, (subject.name, *marks)))
            subjects.setdefault(key, (subject, []))[1].append(record)
    return list(subjects.values())


def with_contexts(records: Sequence[Record]) -> list[Record]:
    """Where a subject has one column under several sheets, titles or headings, those are conditions."""
    levels: set[int] = set()
    for _, own in by_subject(records):
        contexts: dict[str, dict[tuple[str, ...], str]] = defaultdict(dict)
        for record in own if len(own) > 1 else ():
            for cell in record.cells:
                contexts[repr((cell.label.lower(), cell.conditions))][record.context] = cell.text
        for said in contexts.values():
            if len(set(said.values())) > 1:
                differing = [level for level, names in enumerate(zip(*said, strict=False)) if len(set(names)) > 1]
                levels.update(differing[:1])
    return [_conditioned(record, levels) for record in records] if levels else list(records)


def _conditioned(record: Record, levels: set[int]) -> Record:
    names = [name.replace(";", ",") for level, name in enumerate(record.context) if level in levels]
    names = [name for name in names if name and not _UNNAMED.fullmatch(name)]
    cells = (cell._replace(conditions=tuple(dict.fromkeys((*names, *cell.conditions)))) for cell in record.cells)
    return record._replace(cells=tuple(cells))
