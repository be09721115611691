"""Looks at a ledger's file without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kg_builder.ledger.faults import UnusableLedger, damaged, explained_faults

FORMAT = 3


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """Never makes the file."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", uri=True, timeout=120, isolation_level=None)


def beside(path: Path, suffix: str) -> Path:
    """SQLite keeps the latest changes in `-wal`, and its index of them in `-shm`."""
    return path.with_name(path.name + suffix)


@contextmanager
def inspecting(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to a ledger of this format or an older one."""
    if not path.stat().st_size:  # SQLite would take it for a new database
        raise damaged(path, "it is empty")
    # As it closes, a writable connection folds a log into the file, and a read-only one leaves a new log behind.
    with explained_faults(path), closing(connect(path, "ro" if beside(path, "-wal").exists() else "rw")) as connection:
        if (found := format_of(connection)) > FORMAT:
            raise UnusableLedger(path, f"has format {found}, from a newer agriqa", "upgrade agriqa")
        if found < 1 or not connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'ledger'").fetchone():
            raise UnusableLedger(path, "is another program's database")
        yield connection


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def state_of(connection: sqlite3.Connection) -> tuple[str, int]:
    identity, revision = connection.execute("SELECT id, revision FROM main.ledger").fetchone()
    return identity, revision
