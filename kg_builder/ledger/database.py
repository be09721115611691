"""The ledger's file: its format version, connections and transactions."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from kg_builder.errors import OperationError

FORMAT = 2
FORMATS = Path(__file__).with_name("formats")  # N.sql takes a ledger from format N - 1 to N


class Ledger:
    """Safe to share between threads, and between processes by path."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._local = threading.local()
        try:
            if (found := self._format()) < FORMAT:
                self._migrate()
        except sqlite3.DatabaseError as error:
            raise OperationError(f"Cannot open the ledger {path} ({error}): check the file, or restore it.") from error
        if found > FORMAT:
            raise OperationError(f"The ledger {path} has format {found}, from a newer agriqa: upgrade agriqa.")

    def execute(self, sql: str, parameters: Sequence[Any] = ()) -> sqlite3.Cursor:
        return self._connection.execute(sql, parameters)

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[None]:
        """All or nothing, over one unchanging view of the file. A nested transaction joins the outer one."""
        if self._connection.in_transaction:
            yield
            return
        self.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        with self._connection:
            yield

    def revise(self) -> None:
        """Notes that the published graph is now out of date."""
        self.execute("UPDATE ledger SET revision = revision + 1")

    def state(self) -> tuple[str, int]:
        """This ledger's identity and revision."""
        identity, revision = self.execute("SELECT id, revision FROM ledger").fetchone()
        return identity, revision

    @property
    def _connection(self) -> sqlite3.Connection:
        connection: sqlite3.Connection | None = getattr(self._local, "connection", None)
        if connection is None:
            connection = self._local.connection = sqlite3.connect(self.path, timeout=120, isolation_level=None)
            connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _format(self) -> int:
        return int(self.execute("PRAGMA user_version").fetchone()[0])

    def _migrate(self) -> None:
        """A new ledger takes every step. Each is one transaction, so an interrupted one is simply taken again."""
        with FileLock(self.path.with_suffix(".lock")):
            for number in range(self._format() + 1, FORMAT + 1):
                step = (FORMATS / f"{number}.sql").read_text(encoding="utf-8")
                with self._connection:
                    self._connection.executescript(
                        f"PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; {step} PRAGMA user_version = {number}; COMMIT;"
                    )
