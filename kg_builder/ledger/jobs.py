"""The crawls and imports that the admin pages have started, and when each source is next due."""

import time
from dataclasses import dataclass
from typing import Literal

from kg_builder.errors import InputError
from kg_builder.ledger.database import Ledger

Action = Literal["crawl", "import", "preview"]
State = Literal["running", "stopping", "finished", "partial", "failed", "cancelled", "interrupted"]

DAY_SECONDS = 86_400


@dataclass(frozen=True, slots=True)
class Job:
    id: int
    source: str
    action: Action
    state: State
    pid: int
    started: float
    ended: float | None
    task: bytes
    news: bytes


@dataclass(frozen=True, slots=True)
class Schedule:
    every_days: int
    due: float


def all_jobs(ledger: Ledger) -> list[Job]:
    """The latest first."""
    return [Job(*row) for row in ledger.execute("SELECT * FROM jobs ORDER BY id DESC")]


def unfinished_jobs(ledger: Ledger) -> list[Job]:
    return [Job(*row) for row in ledger.execute("SELECT * FROM jobs WHERE ended IS NULL")]


def find_job(ledger: Ledger, number: int) -> Job:
    if row := ledger.execute("SELECT * FROM jobs WHERE id = ?", (number,)).fetchone():
        return Job(*row)
    raise InputError(f"There is no job {number}: only the latest are kept, under Sources.")


def add_job(ledger: Ledger, source: str, action: Action, task: bytes) -> int:
    row = (source, action, time.time(), task, b"{}")
    return ledger.execute("INSERT INTO jobs VALUES (NULL, ?, ?, 'running', 0, ?, NULL, ?, ?)", row).lastrowid or 0


def set_process(ledger: Ledger, number: int, pid: int) -> None:
    ledger.execute("UPDATE jobs SET pid = ? WHERE id = ?", (pid, number))


def set_news(ledger: Ledger, number: int, news: bytes) -> None:
    ledger.execute("UPDATE jobs SET news = ? WHERE id = ?", (news, number))


def set_state(ledger: Ledger, number: int, state: State) -> None:
    """A job that has ended stays as it ended."""
    ended = None if state in ("running", "stopping") else time.time()
    ledger.execute("UPDATE jobs SET state = ?, ended = ? WHERE id = ? AND ended IS NULL", (state, ended, number))


def drop_old_jobs(ledger: Ledger, keep: int) -> list[int]:
    """Returns those that went."""
    rows = ledger.execute(
        "DELETE FROM jobs WHERE ended IS NOT NULL AND id <= (SELECT max(id) FROM jobs) - ? RETURNING id", (keep,)
    )
    return [number for (number,) in rows]


def all_schedules(ledger: Ledger) -> dict[str, Schedule]:
    return {source: Schedule(days, due) for source, days, due in ledger.execute("SELECT * FROM schedules")}


def set_schedule(ledger: Ledger, source: str, every_days: int) -> None:
    """Counts from now. 0 ends the schedule."""
    if every_days:
        row = (every_days, time.time() + every_days * DAY_SECONDS, source)
        ledger.execute("REPLACE INTO schedules SELECT name, ?, ? FROM sources WHERE name = ?", row)
    else:
        ledger.execute("DELETE FROM schedules WHERE source = ?", (source,))
