"""What SQLite's errors mean to an operator."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from kg_builder.errors import OperationError

_NO_ROOM = "free some space on its disk, then try again"
_NO_ACCESS = "check that this user may write to it and its folder, and that the disk has room"
_REMEDIES = {
    sqlite3.SQLITE_FULL: _NO_ROOM,
    sqlite3.SQLITE_IOERR: "check that its disk works and has free space, then try again",
    sqlite3.SQLITE_BUSY: "another process has long been writing to it, so try again when that has ended",
    sqlite3.SQLITE_READONLY: _NO_ACCESS,
    sqlite3.SQLITE_CANTOPEN: _NO_ACCESS,
}


class UnusableLedger(OperationError):
    """The fault is in the file itself, so only another file helps."""

    def __init__(self, path: Path, problem: str, remedy: str = "") -> None:
        remedy = remedy or "put a backup in its place with `agriqa restore FILE`, which keeps this file"
        super().__init__(f"Cannot open the ledger {path}, as it {problem}: {remedy}.")
        self.problem = problem


def damaged(path: Path, sign: object) -> UnusableLedger:
    return UnusableLedger(path, f"is damaged ({' '.join(str(sign).split())[:100]})")


def explain(error: Exception, path: Path) -> Exception:
    """The error itself, if it is a mistake of ours and not a fault of the file or the disk."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in _REMEDIES:
        return OperationError(f"Cannot use the ledger {path} ({error}): {_REMEDIES[code]}.")
    is_unreadable = not isinstance(error, sqlite3.Error) or "Could not decode" in str(error)
    return damaged(path, error) if is_unreadable or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) else error


@contextmanager
def explained_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, zlib.error, msgspec.DecodeError, UnicodeDecodeError) as error:
        if (explained := explain(error, path)) is error:
            raise
        raise explained from error
