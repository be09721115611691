"""Gathers what a page says of each subject, with no repeats."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from kg_builder.records import PATH_SEPARATOR, Entry, Link, Passage, Statement, Subject
from language.quantities import quantities

MAX_SCHEDULE = 2500  # characters


@dataclass(slots=True)
class Place:
    """Where the reader has got to. Each statement is stamped with it."""

    page: int = 0
    conditions: tuple[str, ...] = ()


@dataclass(slots=True)
class Draft:
    subject: Subject
    place: Place = field(default_factory=Place)
    host: str = ""  # of a problem, whose symptoms and control are given for this crop or animal alone
    statements: dict[tuple[str, ...], Statement] = field(default_factory=dict)
    links: dict[tuple[str, str, bool], Link] = field(default_factory=dict)
    passages: list[Passage] = field(default_factory=list)
    _schedules: dict[tuple[str, ...], Statement] = field(default_factory=dict)

    def add(self, found: Iterable[Statement | Link | None]) -> None:
        for each in found:
            if isinstance(each, Statement):
                stamped = self._stamped(each)
                self.statements.setdefault(_key(stamped), stamped)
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
            self._schedules[section] = self._stamped(each)
            self.add([each])

    def define(self, definition: Statement) -> None:
        """What the subject is goes before any detail of its description."""
        definition = replace(definition, page=self.place.page)
        self.statements = {_key(definition): definition} | self.statements

    def add_passage(self, headings: Iterable[str], text: str) -> None:
        self.passages.append(Passage(PATH_SEPARATOR.join(filter(None, headings)), text))

    def absorb(self, other: "Draft") -> None:
        """Takes in what another chapter says of the same subject."""
        self.statements = self.statements | other.statements
        self.links = other.links | self.links
        self.passages += other.passages

    def entry(self) -> Entry:
        return Entry(self.subject, tuple(self.statements.values()), tuple(self.links.values()), tuple(self.passages))

    def _stamped(self, statement: Statement) -> Statement:
        place = self.place
        host = (self.host,) if self.host and statement.topic in ("symptoms", "control") else ()
        if not (place.page or place.conditions or host):
            return statement
        conditions = tuple(dict.fromkeys((*host, *place.conditions, *statement.conditions)))
        return replace(statement, conditions=conditions, page=statement.page or place.page)


def _key(statement: Statement) -> tuple[str, ...]:
    return statement.topic, statement.measure, statement.text.casefold(), *statement.conditions
