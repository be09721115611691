"""Gathers what a page says of each subject, with no repeats."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from kg_builder.extraction.wording import pattern
from kg_builder.records import PATH_SEPARATOR, Entry, Link, Passage, Statement, Subject
from language.quantities import quantities
from language.sentences import split_sentences

MAX_SCHEDULE = 2500  # characters
MAX_PASSAGE = 1500


@dataclass(slots=True)
class Draft:
    subject: Subject
    statements: dict[tuple[str, str, str], Statement] = field(default_factory=dict)
    links: dict[tuple[str, str, bool], Link] = field(default_factory=dict)
    passages: dict[str, Passage] = field(default_factory=dict)
    _schedules: dict[tuple[str, ...], Statement] = field(default_factory=dict)

    def add(self, found: Iterable[Statement | Link | None]) -> None:
        for each in found:
            if isinstance(each, Statement):
                self.statements.setdefault(_key(each), each)
            elif each and each.other.name != self.subject.name:
                key = each.relation, each.other.name, each.inverse
                self.links[key] = max(self.links.get(key, each), each, key=lambda link: link.proximity)

    def add_steps(self, section: tuple[str, ...], found: Iterable[Statement | Link]) -> None:
        """The rates under one heading are one schedule, and any of them alone would pass for the whole."""
        for each in found:
            if not (
                isinstance(each, Statement)
                and each.topic == "fertilizer"
                and any(q.unit for q in quantities(each.text))
            ):
                self.add([each])
                continue
            earlier = self._schedules.get(section)
            if earlier and len(earlier.text) + len(each.text) < MAX_SCHEDULE:
                self.statements.pop(_key(earlier), None)
                each = replace(earlier, text=f"{earlier.text.rstrip('.')}. {each.text}")
            self._schedules[section] = each
            self.add([each])

    def define(self, definition: Statement) -> None:
        """What the subject is goes before any detail of its description."""
        self.statements = {_key(definition): definition} | self.statements

    def add_passage(self, headings: Iterable[str], text: str) -> None:
        self.passages.setdefault(text, Passage(PATH_SEPARATOR.join(filter(None, headings)), text))

    def add_paragraph(self, headings: tuple[str, ...], text: str) -> None:
        for passage in _passages(text):
            self.add_passage(headings, passage)

    def entry(self) -> Entry:
        return Entry(
            self.subject, tuple(self.statements.values()), tuple(self.links.values()), tuple(self.passages.values())
        )


def _key(statement: Statement) -> tuple[str, str, str]:
    return statement.topic, statement.measure, statement.text.casefold()


def _passages(text: str) -> list[str]:
    """A paragraph without the site's talk of itself, in pieces of a size to quote."""
    boilerplate = pattern("clutter.boilerplate")
    if len(text) <= MAX_PASSAGE and not boilerplate.search(text):
        return [text]
    kept = [sentence[:MAX_PASSAGE] for sentence in split_sentences(text) if not boilerplate.search(sentence)]
    if sum(map(len, kept)) < min(len(text), MAX_PASSAGE) / 2:
        return []
    passages = kept[:1]
    for sentence in kept[1:]:
        if len(passages[-1]) + len(sentence) < MAX_PASSAGE:
            passages[-1] += f" {sentence}"
        else:
            passages.append(sentence)
    return passages
