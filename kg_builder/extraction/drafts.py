"""Gathers what a page says of each subject, with no repeats."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kg_builder.records import Entry, Link, Passage, Statement, Subject


@dataclass(slots=True)
class Draft:
    subject: Subject
    statements: dict[tuple[str, str, str], Statement] = field(default_factory=dict)
    links: dict[tuple[str, str, bool], Link] = field(default_factory=dict)
    passages: dict[str, Passage] = field(default_factory=dict)

    def add(self, found: Iterable[Statement | Link | None]) -> None:
        for each in found:
            if isinstance(each, Statement):
                self.statements.setdefault((each.topic, each.measure, each.text.casefold()), each)
            elif each and each.other.name != self.subject.name:
                key = each.relation, each.other.name, each.inverse
                self.links[key] = max(self.links.get(key, each), each, key=lambda link: link.proximity)

    def define(self, definition: Statement) -> None:
        """What the subject is goes before any detail of its description."""
        self.statements = {(definition.topic, "", definition.text.casefold()): definition} | self.statements

    def add_passage(self, headings: Iterable[str], text: str) -> None:
        self.passages.setdefault(text, Passage(" › ".join(filter(None, headings)), text))

    def entry(self) -> Entry:
        return Entry(
            self.subject, tuple(self.statements.values()), tuple(self.links.values()), tuple(self.passages.values())
        )
