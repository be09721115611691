"""Counts the pages and facts that an update adds, changes and removes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec

from kg_builder.records import Reading

Version = tuple[str, bytes]  # a page's fingerprint, and its reading as JSON


@dataclass(frozen=True, slots=True)
class Counts:
    added: int = 0
    changed: int = 0
    removed: int = 0

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.removed)

    def __str__(self) -> str:
        return f"{self.added:,} added, {self.changed:,} changed, {self.removed:,} removed"


@dataclass(frozen=True, slots=True)
class Changes:
    pages: Counts = Counts()
    facts: Counts = Counts()  # statements, relations and stored answers


class Tally:
    """A fact that only moves to another address, or that a duplicate page repeats, is no change."""

    def __init__(self, fingerprints: Iterable[str]) -> None:
        self._copies = Counter(fingerprints)
        self._pages: Counter[str] = Counter()
        self._balance: Counter[tuple[int, int]] = Counter()

    def replace(self, old: Version | None, new: Version | None) -> None:
        if (old and old[1]) != (new and new[1]):
            self._pages["changed" if old and new else "removed" if old else "added"] += 1
            if old:
                self._shift(old, -1)
            if new:
                self._shift(new, +1)

    def changes(self) -> Changes:
        """A fact is changed when another takes its place for the same subject, topic and measure."""
        gained: Counter[int] = Counter()
        lost: Counter[int] = Counter()
        for (place, _), count in self._balance.items():
            (gained if count > 0 else lost)[place] += abs(count)
        changed = (gained & lost).total()
        return Changes(Counts(**self._pages), Counts(gained.total() - changed, changed, lost.total() - changed))

    def _shift(self, version: Version, step: int) -> None:
        fingerprint, reading = version
        before = self._copies[fingerprint]
        self._copies[fingerprint] += step
        if not (before and self._copies[fingerprint]):
            for fact in _facts(msgspec.json.decode(reading, type=Reading)):
                self._balance[fact] += step


def _facts(reading: Reading) -> Iterator[tuple[int, int]]:
    """Each fact's place and value, hashed since a large site has several hundred thousand."""
    for answer in reading.answers:
        yield hash((answer.question, answer.conditions)), hash(answer.answer)
    for entry in reading.entries:
        name = entry.subject.name
        for fact in entry.statements:
            yield hash((name, fact.topic, fact.measure)), hash((fact.text, fact.low, fact.high))
        for link in entry.links:
            yield hash((name, link.relation, link.inverse, link.other.name)), 0
