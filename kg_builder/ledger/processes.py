"""What the tracker made of each process, kept under a digest of its steps so that the same text is tracked once."""

import hashlib
from collections.abc import Collection, Sequence
from typing import NamedTuple

import msgspec

from kg_builder.ledger.database import Ledger
from kg_builder.processes.tracking import Track

_decoder = msgspec.json.Decoder(tuple[Track, ...])


class Tracked(NamedTuple):
    tracker: str  # its identity
    tracks: tuple[Track, ...]


def steps_digest(steps: Sequence[str]) -> str:
    return hashlib.sha256("\0".join(steps).encode(errors="replace")).hexdigest()[:24]


def find_tracked(ledger: Ledger, digest: str) -> Tracked | None:
    row = ledger.execute("SELECT tracker, tracks FROM trackings WHERE digest = ?", (digest,)).fetchone()
    return Tracked(row[0], _decoder.decode(row[1])) if row else None


def tracked_digests(ledger: Ledger, tracker: str) -> set[str]:
    return {digest for (digest,) in ledger.execute("SELECT digest FROM trackings WHERE tracker = ?", (tracker,))}


def save_tracked(ledger: Ledger, digest: str, tracked: Tracked) -> None:
    """Revises nothing: if it did, every command would publish the graph again for as long as tracking went on."""
    row = (digest, tracked.tracker, msgspec.json.encode(tracked.tracks))
    ledger.execute("REPLACE INTO trackings VALUES (?, ?, ?)", row)


def keep_trackings(ledger: Ledger, digests: Collection[str]) -> None:
    """Drops the rest, which hold words of passages that are gone."""
    with ledger.transaction():
        for (digest,) in ledger.execute("SELECT digest FROM trackings").fetchall():
            if digest not in digests:
                ledger.execute("DELETE FROM trackings WHERE digest = ?", (digest,))
