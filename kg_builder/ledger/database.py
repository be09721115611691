"""The ledger's file: its format version, connections and transactions."""

import secrets
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from kg_builder.ledger.faults import UnusableLedger, explained_faults
from kg_builder.ledger.inspection import FORMAT, beside, connect, format_of, inspecting, state_of
from kg_builder.system import require_sqlite

FORMATS = Path(__file__).with_name("formats")  # N.sql takes a ledger from format N - 1 to N
KEPT_LOG_BYTES = 16 << 20  # or the log of one large crawl would hold its disk space for as long as a server runs


class Ledger:
    """Safe to share between threads, and between processes by path."""

    def __init__(self, path: Path) -> None:
        require_sqlite()
        self.path = path
        self._local = threading.local()
        if path.exists():
            with inspecting(path) as connection:
                if format_of(connection) == FORMAT:
                    return
        try:
            with FileLock(path.with_suffix(".lock")), explained_faults(path):
                (_migrate if path.exists() else _create)(path)
        except sqlite3.Error as error:
            raise UnusableLedger(path, f"could not be upgraded ({error})") from error

    def execute(self, sql: str, parameters: Sequence[Any] = ()) -> sqlite3.Cursor:
        with explained_faults(self.path):
            return self._connection.execute(sql, parameters)

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[None]:
        """All or nothing, over one unchanging view of the file. A nested transaction joins the outer one."""
        with explained_faults(self.path):
            if self._connection.in_transaction:
                yield
                return
            with self.execute("BEGIN IMMEDIATE" if write else "BEGIN").connection:
                yield

    def revise(self) -> None:
        """Notes that the published graph is now out of date.

        Graphs and caches know the ledger by its revision. It is random, since two copies of a ledger would count alike.
        """
        self.execute("UPDATE main.ledger SET revision = ?", (secrets.randbits(63),))

    def state(self) -> tuple[str, int]:
        """This ledger's identity and revision."""
        with explained_faults(self.path):
            return state_of(self._connection)

    def restores(self) -> int:
        """How many times a backup has replaced what it holds."""
        return int(self.execute("SELECT count(*) FROM restores").fetchone()[0])

    def close(self) -> None:
        """This thread's connection."""
        if connection := vars(self._local).pop("connection", None):
            connection.close()

    @property
    def _connection(self) -> sqlite3.Connection:
        connection: sqlite3.Connection | None = getattr(self._local, "connection", None)
        if connection and connection.in_transaction:
            return connection
        try:
            inode = self.path.stat().st_ino
        except FileNotFoundError as error:
            raise UnusableLedger(self.path, "is gone", "put a backup in its place with `agriqa restore`") from error
        if connection is None or inode != self._local.inode:  # a restore moves a damaged file aside
            connection = self._local.connection = connect(self.path)
            self._local.inode = inode
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute(f"PRAGMA journal_size_limit = {KEPT_LOG_BYTES}")
        return connection


def _create(path: Path) -> None:
    """The file appears whole, so an empty one is always a damaged one."""
    new = path.with_suffix(".new")
    for stale in (new, beside(path, "-wal"), beside(path, "-shm")):
        stale.unlink(missing_ok=True)
    new.touch(0o600)
    _migrate(new)
    new.replace(path)


def _migrate(path: Path) -> None:
    """A new ledger takes every step. Each is one transaction, so an interrupted one is simply taken again."""
    with closing(connect(path)) as connection:
        for number in range(format_of(connection) + 1, FORMAT + 1):
            step = (FORMATS / f"{number}.sql").read_text(encoding="utf-8")
            connection.executescript(f"BEGIN IMMEDIATE; {step} PRAGMA user_version = {number}; COMMIT;")
        connection.execute("PRAGMA journal_mode = WAL")
