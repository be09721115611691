"""Checks a whole ledger, as before it is backed up or restored."""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import msgspec

from kg_builder.ledger.database import FORMATS
from kg_builder.ledger.faults import damaged
from kg_builder.ledger.inspection import format_of, inspecting
from kg_builder.ledger.pages import digest_of, fingerprint_of


class _StoredReading(msgspec.Struct):
    entries: msgspec.Raw
    passages: msgspec.Raw = msgspec.Raw(b"[]")
    answers: msgspec.Raw = msgspec.Raw(b"[]")


def verify(path: Path) -> int:
    """Reads the whole file, and returns the number of saved pages.

    SQLite checks its structure but not what it holds, so each page and its facts are held against their digests.
    """
    with inspecting(path) as connection:
        [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise damaged(path, verdict)
        if missing := _tables_of_format(format_of(connection)) - _tables_of(connection):
            raise damaged(path, f"it has no table {min(missing)}")
        count = 0
        for url, digest, fingerprint, reading, content in connection.execute(
            "SELECT url, digest, fingerprint, reading, content FROM pages"
        ):
            stored = msgspec.json.decode(reading, type=_StoredReading)
            found = digest_of(zlib.decompress(content))
            said = fingerprint_of(*map(bytes, msgspec.structs.astuple(stored)))
            if (digest, fingerprint) != (found, said or found):
                raise damaged(path, f"{url} is not as it was saved")
            count += 1
        return count


def _tables_of(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")}


def _tables_of_format(last: int) -> set[str]:
    with closing(sqlite3.connect(":memory:")) as blank:
        for number in range(1, last + 1):
            blank.executescript((FORMATS / f"{number}.sql").read_text(encoding="utf-8"))
        return _tables_of(blank)
