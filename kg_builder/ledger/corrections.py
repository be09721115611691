"""An administrator's changes. They are laid over the pages at each publish, so a re-crawl never undoes them.

Entities are named by Subject and not by id, since an id can change when a new source names the entity better.
"""

import re
from dataclasses import dataclass
from datetime import date

import msgspec

from kg_builder.errors import InputError
from kg_builder.ledger.database import Ledger
from kg_builder.records import Statement, Subject

ADMINISTRATOR = "administrator"  # the name of their source


class HideFact(msgspec.Struct, frozen=True, tag="hide"):
    subject: Subject
    fact_id: str
    text: str  # what was hidden, for the list of corrections
    fact: Statement | None = None  # to find it again if its id changes


class CorrectFact(msgspec.Struct, frozen=True, tag="correct"):
    subject: Subject
    fact_id: str
    text: str
    replacement: Statement


class AddAlias(msgspec.Struct, frozen=True, tag="alias"):
    subject: Subject
    alias: str

    def names(self) -> list[str]:
        """Several may have been typed as a list."""
        return [name for part in re.split(r"[,;/，、；]", self.alias) if (name := part.strip())]


class MergeEntities(msgspec.Struct, frozen=True, tag="merge"):
    subject: Subject
    into: Subject


class SplitEntity(msgspec.Struct, frozen=True, tag="split"):
    """What one page says of the subject becomes an entity of its own."""

    subject: Subject
    page_id: str  # the id of the page's Source node
    name: str
    entry: Subject | None = None  # as the page names it, where the page has several that were joined


class LocalAnswer(msgspec.Struct, frozen=True, tag="answer"):
    """The operator's own answer to a local question, such as a subsidy or a market."""

    question: str
    answer: str
    wordings: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()


class AcceptRelation(msgspec.Struct, frozen=True, tag="accept"):
    """A suggested relation becomes a fact, with the administrator as its source."""

    subject: Subject
    relation: str
    other: Subject


class RejectRelation(msgspec.Struct, frozen=True, tag="reject"):
    """The pair is never suggested again."""

    subject: Subject
    relation: str
    other: Subject


Change = HideFact | CorrectFact | AddAlias | MergeEntities | SplitEntity | LocalAnswer | AcceptRelation | RejectRelation


@dataclass(frozen=True, slots=True)
class Correction:
    id: int
    made: str
    change: Change


def all_corrections(ledger: Ledger) -> list[Correction]:
    decoder = msgspec.json.Decoder(Change)
    rows = ledger.execute("SELECT id, made, change FROM corrections ORDER BY id")
    return [Correction(number, made, decoder.decode(change)) for number, made, change in rows]


def add_correction(ledger: Ledger, change: Change) -> None:
    with ledger.transaction():
        row = (date.today().isoformat(), msgspec.json.encode(change))
        ledger.execute("INSERT INTO corrections (made, change) VALUES (?, ?)", row)
        ledger.revise()


def edit_answer(ledger: Ledger, number: int, answer: LocalAnswer) -> None:
    with ledger.transaction():
        if not any(each.id == number and isinstance(each.change, LocalAnswer) for each in all_corrections(ledger)):
            raise InputError(f"There is no local answer {number}: it may have been removed.")
        row = (date.today().isoformat(), msgspec.json.encode(answer), number)
        ledger.execute("UPDATE corrections SET made = ?, change = ? WHERE id = ?", row)
        ledger.revise()


def undo_correction(ledger: Ledger, number: int) -> None:
    with ledger.transaction():
        if not ledger.execute("DELETE FROM corrections WHERE id = ?", (number,)).rowcount:
            raise InputError(f"There is no correction {number}: it may have been undone already.")
        ledger.revise()
