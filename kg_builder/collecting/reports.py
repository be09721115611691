"""What a job tells the operator, while it runs and when it ends."""

from dataclasses import dataclass, field
from typing import Literal

from kg_builder.ledger.changes import Counts
from kg_builder.records import Reading

MAX_NOTES = 20


@dataclass(frozen=True, slots=True)
class Progress:
    stage: Literal["crawling", "publishing"]
    requests: int
    pages: int
    failed: int


@dataclass(frozen=True, slots=True)
class Report:
    source: str
    # A partial crawl saved what it could read. A failed or cancelled one changed nothing.
    status: Literal["done", "partial", "failed", "cancelled"] = "done"
    problem: str = ""  # one line with the cause and the remedy, unless it is done
    pages: Counts = field(default_factory=Counts)
    facts: Counts = field(default_factory=Counts)
    extracted: int = 0  # pages that had to be read
    visits: dict[str, int] = field(default_factory=dict)  # by crawler.plan.Outcome
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Preview:
    """What would be taken from a page or file."""

    url: str
    reading: Reading
    notes: tuple[str, ...] = ()


def abridged(notes: list[str]) -> tuple[str, ...]:
    rest = len(notes) - MAX_NOTES
    return (*notes[:MAX_NOTES], f"… and {rest:,} more") if rest > 1 else tuple(notes)
