"""Keeps the ledger off the path of a question: declined ones wait in memory, and are written in batches."""

from collections import deque

from kg_builder.ledger.database import Ledger
from kg_builder.ledger.questions import drop_old_questions, log_feedback, log_unanswered
from qa.answer import Answer, Context
from qa.safety import is_private

MAX_WAITING = 10_000


def whole_question(answer: Answer, context: Context | None) -> str:
    """A follow-up with what it left unsaid. An aside leaves the last question in the context, and stands alone."""
    is_aside = context is not None and answer.context.last == context.last and not answer.facts
    return answer.question if is_aside else answer.context.last or answer.question


class QuestionLog:
    def __init__(self, ledger: Ledger, days: int) -> None:
        self.days = days  # 0 keeps nothing
        self._ledger = ledger
        self._unanswered: deque[tuple[str, str]] = deque(maxlen=MAX_WAITING)
        self._verdicts: deque[tuple[str, str, str, bool]] = deque(maxlen=MAX_WAITING)

    def note(self, answer: Answer, context: Context | None) -> None:
        if self.days and answer.status not in ("answered", "clarify") and not is_private(answer.hazards):
            self._unanswered.append((whole_question(answer, context), answer.status))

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
