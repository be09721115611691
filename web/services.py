"""What the views are given. The application is handed these, and makes none of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from flask import current_app

from kg_builder.console.console import Console
from qa.answer import Answer, Context, Route
from qa.documents import Document
from qa.knowledge.browse import Browser
from qa.safety import Screen, is_private
from qa.snapshot import Snapshot
from web.jobs import Jobs
from web.publishing import ServedKnowledge
from web.question_log import QuestionLog
from web.tracking import BackgroundTracking


class Ask(Protocol):
    def __call__(
        self,
        question: str,
        context: Context | None,
        documents: Sequence[Document] = (),
        route: Route | None = None,
        place: str = "",
    ) -> Answer: ...


@dataclass(frozen=True)
class Administration:
    """Exists only where the ledger is."""

    console: Console
    jobs: Jobs
    questions: QuestionLog
    password: str  # from the settings; when empty, the ledger's hash counts
    tracking: BackgroundTracking | None = None


@dataclass(frozen=True)
class Services:
    ask: Ask
    knowledge: ServedKnowledge
    administration: Administration | None
    allowed_hosts: frozenset[str]
    requests_per_minute: int
    snapshot: Callable[[], Snapshot]  # the one that askers are answered from

    def browser(self) -> Browser:
        return self.snapshot().browser

    def is_behind(self) -> bool:
        """Whether the ledger holds changes that askers do not see yet."""
        return not self.knowledge.is_current() or self.snapshot().graph.edition != self.knowledge.reader().edition

    def is_private(self, message: str) -> bool:
        """Whether it must never be kept. It is understood and screened, but not answered."""
        return is_private(Screen(self.snapshot().interpreter.read(message)).hazards)


def services() -> Services:
    found: Services = current_app.extensions["agriqa"]
    return found


def administration() -> Administration:
    found = services().administration
    assert found, "the views that need it are not registered without it"
    return found
