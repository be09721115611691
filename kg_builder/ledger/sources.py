"""The sites and files that knowledge came from, and how far the operator trusts each."""

from dataclasses import asdict, astuple, dataclass, replace
from typing import Literal

from kg_builder.errors import InputError
from kg_builder.ledger.database import Ledger

SourceKind = Literal["starter", "site", "file", "administrator"]

DEFAULT_RELIABILITY: dict[SourceKind, float] = {"starter": 0.2, "site": 0.7, "file": 0.8, "administrator": 1.0}
MAX_REGION = 100


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    kind: SourceKind
    location: str  # where to collect it again: a start address or a path
    reliability: float
    region: str = ""
    local: bool = False
    doses_approved: bool = False


@dataclass(frozen=True, slots=True)
class Marks:
    """What the operator says of a source. None leaves a mark as it is."""

    reliability: float | None = None
    region: str | None = None
    local: bool | None = None
    doses_approved: bool | None = None

    def __post_init__(self) -> None:
        _check_reliability(self.reliability or 0)
        if self.region and not (len(self.region) <= MAX_REGION and self.region.isprintable()):
            raise InputError(f"That is not a region's name: give one line of up to {MAX_REGION} characters.")

    def on(self, source: Source) -> Source:
        return replace(source, **{name: value for name, value in asdict(self).items() if value is not None})


def all_sources(ledger: Ledger) -> dict[str, Source]:
    rows = ledger.execute("SELECT * FROM sources ORDER BY name")
    return {
        name: Source(name, kind, location, reliability, region, bool(local), bool(doses))
        for name, kind, location, reliability, region, local, doses in rows
    }


def outdated_sources(ledger: Ledger) -> list[str]:
    """Those that an earlier release read."""
    return [name for (name,) in ledger.execute("SELECT source FROM outdated ORDER BY source")]


def save_source(ledger: Ledger, source: Source) -> None:
    _check_reliability(source.reliability)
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


def _check_reliability(reliability: float) -> None:
    if not 0 <= reliability <= 1:
        raise InputError(f"A reliability of {reliability} is out of range: give a number from 0 to 1.")
