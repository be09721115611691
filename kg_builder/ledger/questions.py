"""Questions that got no answer, and askers' thumbs up and down: what the administrator should collect next."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, get_args

from kg_builder.ledger.database import Ledger
from language.names import WORD

MAX_ROWS = 20_000  # in each table, since anyone may ask

Table = Literal["unanswered", "feedback"]


@dataclass(frozen=True, slots=True)
class Gap:
    question: str
    outcome: str  # the status of an unanswered question, or the answer that was turned down
    times: int
    last_day: str


def log_unanswered(ledger: Ledger, questions: Iterable[tuple[str, str]]) -> None:
    """Takes each question with its status."""
    with ledger.transaction():
        for question, status in questions:
            ledger.execute(
                "INSERT INTO unanswered VALUES (?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1",
                (_wording(question), date.today().isoformat(), question, status),
            )


def log_feedback(ledger: Ledger, key: str, question: str, answer: str, helpful: bool) -> None:
    """A second verdict under one key replaces the first."""
    row = (key, _wording(question), date.today().isoformat(), question, answer, helpful)
    ledger.execute("REPLACE INTO feedback VALUES (?, ?, ?, ?, ?, ?)", row)


def most_unanswered(ledger: Ledger, limit: int) -> list[Gap]:
    rows = ledger.execute(
        "SELECT question, status, sum(times), max(day) FROM unanswered"
        " GROUP BY wording ORDER BY 3 DESC, 4 DESC LIMIT ?",
        (limit,),
    )
    return [Gap(*row) for row in rows]


def most_turned_down(ledger: Ledger, limit: int) -> list[Gap]:
    rows = ledger.execute(
        "SELECT question, answer, count(*), max(day) FROM feedback WHERE NOT helpful"
        " GROUP BY wording ORDER BY 3 DESC, 4 DESC LIMIT ?",
        (limit,),
    )
    return [Gap(*row) for row in rows]


def thumbs(ledger: Ledger) -> tuple[int, int]:
    """How many up, and how many down."""
    up, total = ledger.execute("SELECT count(*) FILTER (WHERE helpful), count(*) FROM feedback").fetchone()
    return up, total - up


def dismiss_questions(ledger: Ledger, table: Table, questions: Iterable[str]) -> None:
    """From one list. A thumbs up stays."""
    condition = "wording = ?" if table == "unanswered" else "wording = ? AND NOT helpful"
    _erase(ledger, table, condition, map(_wording, questions))


def drop_old_questions(ledger: Ledger, days: int) -> None:
    oldest = (date.today() - timedelta(days)).isoformat()
    for table in get_args(Table):
        _erase(ledger, table, f"day <= ? OR rowid <= (SELECT max(rowid) FROM {table}) - {MAX_ROWS}", [oldest])


def _erase(ledger: Ledger, table: Table, condition: str, values: Iterable[str]) -> None:
    ledger.execute("PRAGMA secure_delete = ON")  # or the text would linger in the file's free pages
    with ledger.transaction():
        for value in values:
            ledger.execute(f"DELETE FROM {table} WHERE {condition}", (value,))


def _wording(question: str) -> str:
    return " ".join(WORD.findall(question.casefold()))
