"""Fact sheets: a YAML document for each entity, checked against the vocabulary. See docs/fact-sheets.md."""

import difflib
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

import msgspec
import yaml

from kg_builder.errors import InputError
from kg_builder.importers.text import decode
from kg_builder.processes.choosing import KIND_OF_MEASURE, as_sentences
from kg_builder.records import Entry, Link, Reading, Statement, Subject
from kg_builder.vocabulary import Vocabulary
from language.quantities import Range, find_range

MAX_BYTES = 5 << 20
MAX_DEPTH = 6
HOST_RELATIONS = {"pest": "has_pest", "disease": "has_disease", "weed": "has_weed"}

Text = Annotated[str, msgspec.Meta(pattern=r"\S")]


class Credited(msgspec.Struct, forbid_unknown_fields=True):
    text: Text
    credit: str = ""
    conditions: Text | list[Text] = []

    def statement(self, topic: str, measure: str = "", ends: Range = (None, None)) -> Statement:
        conditions = (self.conditions,) if isinstance(self.conditions, str) else tuple(self.conditions)
        return Statement(topic, self.text, measure, *ends, credit=self.credit, conditions=conditions)


Items = Text | Credited | list[Text | Credited]


class Sheet(msgspec.Struct, forbid_unknown_fields=True):
    name: Text
    kind: str
    category: str = ""
    scientific_name: str = ""
    synonyms: list[Text] = []
    aliases: list[Text] = []
    source: str = ""
    licence: str = ""
    hosts: Items = []
    facts: dict[str, Any] = {}
    relations: dict[str, Any] = {}


class _Loader(yaml.CBaseLoader):
    """Reads every value as text, so that "no" and "6.50" stay as typed, and refuses to drop a repeated key."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise InputError(f"line {key.start_mark.line + 1}: {key.value!r} is given twice; make one list of it")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_fact_sheet(content: bytes, name: str, vocabulary: Vocabulary) -> Reading:
    if len(content) > MAX_BYTES:
        raise InputError(f"{name} is over {MAX_BYTES >> 20} MB: split it into smaller fact sheets.")
    text = decode(content, name).replace("\xa0", " ")  # pasted from a web page
    try:
        _refuse_bombs(text)
        sheets = [msgspec.convert(document, Sheet) for document in yaml.load_all(text, _Loader) if document]
        entries = tuple(_entry(sheet, vocabulary) for sheet in sheets)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise InputError(
            f"{name}, line {line}: {error.problem}. Check the indents, and quote text with ': '."
        ) from error
    except (yaml.YAMLError, msgspec.ValidationError, InputError) as error:
        raise InputError(f"{name}: {' '.join(str(error).split())}. See docs/fact-sheets.md.") from error
    if not entries:
        raise InputError(f"{name} is empty: a fact sheet needs at least a name and a kind.")
    return Reading(sheets[0].source or name, entries, sheets[0].licence)


def _refuse_bombs(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            raise InputError(f"a fact sheet has no *references and at most {MAX_DEPTH} levels")


def _entry(sheet: Sheet, vocabulary: Vocabulary) -> Entry:
    kind = _known(sheet.kind, vocabulary.kinds, "kind")
    subject = Subject(
        sheet.name, kind, sheet.category.lower(), sheet.scientific_name, tuple(sheet.synonyms), tuple(sheet.aliases)
    )
    statements = [statement for key, value in sheet.facts.items() for statement in _statements(key, value, vocabulary)]
    return Entry(subject, tuple(statements), tuple(_links(sheet, kind, vocabulary)), curated=True)


def _statements(key: str, value: object, vocabulary: Vocabulary) -> Iterator[Statement]:
    key = _known(key, [*vocabulary.topics, *vocabulary.measures], "topic or measure")
    items = _items(key, value)
    if key in vocabulary.topics:
        yield from (item.statement(key) for item in items)
        return
    measure = vocabulary.measures[key]
    if key in KIND_OF_MEASURE and len(items) > 1:  # steps make sense only together
        items = [Credited(as_sentences(item.text for item in items), items[0].credit, items[0].conditions)]
    for item in items:
        found = (None, None) if measure.unit is None else find_range(item.text, measure.unit)
        if found is None:
            raise InputError(f"{key} needs a figure, with a unit like {measure.unit or 'a count'}, not {item.text!r}")
        yield item.statement(measure.topic, key, found)


def _links(sheet: Sheet, kind: str, vocabulary: Vocabulary) -> Iterator[Link]:
    if sheet.hosts and kind not in HOST_RELATIONS:
        raise InputError(f"only a pest, disease or weed has hosts, and {sheet.name} is of kind {kind}")
    for rank, host in enumerate(_names("hosts", sheet.hosts)):
        proximity = max(0.6, 1 - 0.05 * rank)  # the main host comes first
        yield Link(HOST_RELATIONS[kind], Subject(host.text), True, proximity, host.credit)
    for key, value in sheet.relations.items():
        relation = _known(key, vocabulary.relations, "relation")
        for item in _names(key, value):
            other = Subject(item.text, vocabulary.relations[relation].creates or kind)
            yield Link(relation, other, credit=item.credit)


def _names(key: str, value: object) -> list[Credited]:
    items = _items(key, value)
    if any(item.conditions for item in items):
        raise InputError(f"only facts have conditions, and {key} is a relation")
    return items


def _items(key: str, value: object) -> list[Credited]:
    if not value:
        return []
    try:
        items = msgspec.convert(value, Items)
    except msgspec.ValidationError as error:
        raise InputError(f"{key} must be text or a list of texts; put text that holds ': ' in quotes") from error
    listed = items if isinstance(items, list) else [items]
    return [Credited(item) if isinstance(item, str) else item for item in listed]


def _known(word: str, choices: Iterable[str], what: str) -> str:
    key, choices = "_".join(word.lower().split()), list(choices)
    if key not in choices:
        near = difflib.get_close_matches(key, choices, 1)
        raise InputError(f"{word!r} is not a {what}" + (f" (did you mean {near[0]}?)" if near else ""))
    return key
