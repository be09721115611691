"""Keeps an administrator's corrections on their facts when a saved page is read again."""

from dataclasses import replace

import msgspec

from kg_builder.graph.claims import id_prefix, statement_id
from kg_builder.graph.identify import short_id
from kg_builder.ledger.corrections import CorrectFact, HideFact, all_corrections
from kg_builder.ledger.database import Ledger
from kg_builder.records import Entry, Reading, Statement, Subject


class Carrier:
    """A fact's id follows from its words and its subject's name, and a better reader may change either."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._changes = {
            each.id: each.change for each in all_corrections(ledger) if isinstance(each.change, HideFact | CorrectFact)
        }
        self._corrected = {change.fact_id for change in self._changes.values()}
        self._moved: dict[str, str] = {}

    def carry(self, source: str, url: str, old: Reading, new: Reading) -> Reading:
        """The new reading, with each corrected fact that it lacks, or its passage would bring the old words back."""
        page = short_id(source, url)
        for entry in old.entries if self._corrected else ():
            prefix = id_prefix(page, entry.subject)
            for statement in entry.statements:
                if (key := statement_id(prefix, statement)) in self._corrected:
                    new, subject, kept = _with_statement(new, entry.subject, statement)
                    self._moved[key] = statement_id(id_prefix(page, subject), kept)
        return new

    def repoint(self) -> None:
        """Belongs in the transaction that saves the new readings."""
        for number, change in self._changes.items():
            if (key := self._moved.get(change.fact_id, change.fact_id)) != change.fact_id:
                moved = msgspec.json.encode(msgspec.structs.replace(change, fact_id=key))
                self._ledger.execute("UPDATE corrections SET change = ? WHERE id = ?", (moved, number))


def _with_statement(reading: Reading, subject: Subject, old: Statement) -> tuple[Reading, Subject, Statement]:
    """With the subject and the statement that now stand for the old ones."""
    entries = sorted(reading.entries, key=lambda entry: entry.subject.name != subject.name)
    same = [(entry.subject, each) for entry in entries for each in entry.statements if each.text == old.text]
    if same:
        return reading, *min(same, key=lambda pair: (pair[1].topic != old.topic, pair[1].measure != old.measure))
    quoting = (entry for entry in entries if any(old.text in passage.text for passage in entry.passages))
    owner = next(quoting, entries[0] if entries and entries[0].subject.name == subject.name else Entry(subject))
    taken = tuple(passage for passage in reading.passages if old.text in passage.text)
    grown = replace(owner, statements=(*owner.statements, old), passages=(*owner.passages, *taken))
    kept = tuple(grown if entry is owner else entry for entry in reading.entries)
    rest = tuple(passage for passage in reading.passages if passage not in taken)
    return replace(reading, entries=kept if grown in kept else (*kept, grown), passages=rest), owner.subject, old
