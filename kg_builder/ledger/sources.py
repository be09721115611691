"""The sites and files that knowledge came from, and how far the operator trusts each."""

from dataclasses import astuple, dataclass
from typing import Literal

from kg_builder.errors import InputError
from kg_builder.ledger.database import Ledger

SourceKind = Literal["starter", "site", "file", "administrator"]

DEFAULT_RELIABILITY: dict[SourceKind, float] = {"starter": 0.2, "site": 0.7, "file": 0.8, "administrator": 1.0}


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    kind: SourceKind
    location: str  # where to collect it again: a start address or a path
    reliability: float
    region: str = ""
    local: bool = False
    doses_approved: bool = False


def all_sources(ledger: Ledger) -> dict[str, Source]:
    rows = ledger.execute("SELECT * FROM sources ORDER BY name")
    return {
        name: Source(name, kind, location, reliability, region, bool(local), bool(doses))
        for name, kind, location, reliability, region, local, doses in rows
    }


def save_source(ledger: Ledger, source: Source) -> None:
    if not 0 <= source.reliability <= 1:
        raise InputError(f"A reliability of {source.reliability} is out of range: give a number from 0 to 1.")
    with ledger.transaction():
        if all_sources(ledger).get(source.name) != source:
            ledger.execute(
                "INSERT INTO sources VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET"
                " kind = ?2, location = ?3, reliability = ?4, region = ?5, local = ?6, doses_approved = ?7",
                astuple(source),
            )
            ledger.revise()


def forget_source(ledger: Ledger, name: str) -> None:
    """Removes a source with its pages, and so all that they said."""
    with ledger.transaction():
        if not ledger.execute("DELETE FROM sources WHERE name = ?", (name,)).rowcount:
            raise InputError(f"There is no source named {name!r}: `agriqa sources` lists them.")
        ledger.revise()
