"""What the views are given. The application is handed these, and makes none of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from flask import current_app

from kg_builder.console.console import Console
from kg_builder.knowledge_base import KnowledgeBase
from qa.answer import Answer, Context, Route
from qa.browse import Browser
from qa.documents import Document
from web.jobs import Jobs
from web.question_log import QuestionLog


class Ask(Protocol):
    def __call__(
        self, question: str, context: Context | None, documents: Sequence[Document] = (), route: Route | None = None
    ) -> Answer: ...


@dataclass(frozen=True)
class Administration:
    """Exists only where the ledger is."""

    console: Console
    jobs: Jobs
    questions: QuestionLog
    password: str  # from the settings; when empty, the ledger's hash counts


@dataclass
class Services:
    ask: Ask
    knowledge: KnowledgeBase
    administration: Administration | None
    allowed_hosts: frozenset[str]
    requests_per_minute: int
    _browser: Browser | None = field(default=None, init=False)

    def browser(self) -> Browser:
        """Of the latest graph."""
        graph = self.knowledge.reader()
        if self._browser is None or self._browser.version != graph.edition.version:
            self._browser = Browser(graph, self.knowledge.vocabulary)
        return self._browser

    def warm_up(self) -> None:
        """Loads the model and the indexes, so that the first asker does not wait for them."""
        self.ask("when do I sow carots?", None)
        self.browser().complete("car")

    def answer(
        self, question: str, context: Context | None, documents: Sequence[Document], route: Route | None
    ) -> Answer:
        """Asks, and notes a question that was declined for a gap in the graph."""
        answer = self.ask(question, context, documents, route)
        if self.administration and not documents and not route:
            self.administration.questions.note(answer)
        return answer


def services() -> Services:
    found: Services = current_app.extensions["agriqa"]
    return found


def administration() -> Administration:
    found = services().administration
    assert found, "the views that need it are not registered without it"
    return found
