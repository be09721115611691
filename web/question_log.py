"""Keeps the ledger off the path of a question: declined ones wait in memory, and are written in batches."""

from collections import deque

from kg_builder.ledger.database import Ledger
from kg_builder.ledger.questions import drop_old_questions, log_feedback, log_unanswered
from qa.answer import Answer

MAX_WAITING = 10_000


class QuestionLog:
    def __init__(self, ledger: Ledger, days: int) -> None:
        self.days = days  # 0 keeps nothing
        self._ledger = ledger
        self._unanswered: deque[tuple[str, str]] = deque(maxlen=MAX_WAITING)
        self._verdicts: deque[tuple[str, str, str, bool]] = deque(maxlen=MAX_WAITING)

    def note(self, answer: Answer) -> None:
        if self.days and answer.status not in ("answered", "clarify"):
            self._unanswered.append((answer.question, answer.status))

    def note_verdict(self, key: str, question: str, answer: str, helpful: bool) -> None:
        if self.days:
            self._verdicts.append((key, question, answer, helpful))

    def flush(self) -> None:
        if not self._unanswered and not self._verdicts:
            return
        with self._ledger.transaction():  # which also keeps two threads from draining at once
            log_unanswered(self._ledger, [self._unanswered.popleft() for _ in range(len(self._unanswered))])
            for _ in range(len(self._verdicts)):
                log_feedback(self._ledger, *self._verdicts.popleft())

    def expire(self) -> None:
        drop_old_questions(self._ledger, self.days)
