"""What the model found, as a small database beside the graph. Reading it needs neither the model nor its memory."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec
from filelock import FileLock

from kg_builder.train_extra import can_train

FILE = "forecast-1.sqlite"  # raise the number when the model or the tables change: it is then trained again
LIKELY = 0.5
LEAST_PROBABILITY = 0.02

TABLES = """CREATE TABLE about (about BLOB);
CREATE TABLE guesses (host TEXT, relation TEXT, problem TEXT, probability REAL)"""
INDEXES = """CREATE INDEX of_host ON guesses (host, probability);
CREATE INDEX of_problem ON guesses (problem, probability);
CREATE INDEX best ON guesses (probability)"""


class Guess(NamedTuple):
    host: str  # its id
    relation: str
    problem: str
    probability: float


@dataclass(frozen=True)
class Skill:
    """How the model did on one relation's held-out links."""

    relation: str
    links: int
    silence: str = ""  # why nothing is suggested for it
    called_likely: int = 0  # held-out pairs that it put at LIKELY or more
    precision: float = 0.0  # the share of those that were recorded
    may_say_likely: bool = False


@dataclass(frozen=True)
class About:
    version: str  # of the latest graph that is known to have these relations
    fingerprint: str
    skills: tuple[Skill, ...]
    is_shipped: bool = False  # it was learned from the starter guide alone
    is_stale: bool = False  # the relations have changed since, and nothing was installed to learn them with

    def is_for(self, version: str) -> bool:
        return self.version == version and not (self.is_stale and can_train())


class Forecast:
    """Each read opens the file anew, so it may be replaced at any time. A damaged one is deleted: it is a cache."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE

    def lock(self) -> FileLock:
        """For whoever writes."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self.path.with_name("lock"))

    def about(self) -> About | None:
        try:
            rows = list(self._rows("SELECT about FROM about"))
            return msgspec.json.decode(rows[0][0], type=About) if rows else None
        except (ValueError, TypeError):
            return None

    def of_host(self, key: str) -> Iterator[Guess]:
        return self._guesses("WHERE host = ?", key)

    def of_problem(self, key: str) -> Iterator[Guess]:
        return self._guesses("WHERE problem = ?", key)

    def best(self) -> Iterator[Guess]:
        return self._guesses("")

    def save(self, about: About, guesses: Iterable[Guess]) -> None:
        partial = self.path.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        with _writing(partial) as database:
            database.executescript(TABLES)
            database.execute("INSERT INTO about VALUES (?)", (msgspec.json.encode(about),))
            database.executemany("INSERT INTO guesses VALUES (?, ?, ?, ?)", guesses)
            database.executescript(INDEXES)
        partial.replace(self.path)

    def restate(self, about: About) -> None:
        with _writing(self.path) as database:
            database.execute("UPDATE about SET about = ?", (msgspec.json.encode(about),))

    def _guesses(self, condition: str, *values: str) -> Iterator[Guess]:
        """The likeliest first."""
        return map(Guess._make, self._rows(f"SELECT * FROM guesses {condition} ORDER BY probability DESC", values))

    def _rows(self, query: str, values: Sequence[str] = ()) -> Iterator[sqlite3.Row]:
        try:
            with closing(sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=rw", uri=True)) as database:
                yield from database.execute(query, values)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", None) not in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_BUSY):
                self.path.unlink(missing_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path)) as database, database:
        yield database
