"""Puts logged questions that mean the same together, and asks them again of today's graph."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from kg_builder.ledger.questions import Gap
from language.names import name_key
from qa.answer import Answer
from qa.question import Question
from web.services import services

ALIKE = 0.8  # the cosine of two questions on the same subjects and topics
CHECKING_SECONDS = 1.5  # of one page view; the page asks again for the rest
MAX_CHECKED = 5  # wordings of a group, the most asked


@dataclass
class Group:
    gaps: list[Gap]  # the most asked first
    now: list[Answer] | None = None  # None until they have been asked again

    @property
    def times(self) -> int:
        return sum(gap.times for gap in self.gaps)

    @property
    def answered(self) -> list[Answer]:
        """Today's answers, less any that is the very one that was turned down."""
        pairs = zip(self.gaps, self.now or (), strict=False)
        return [
            answer
            for gap, answer in pairs
            if answer.status == "answered" and not (gap.outcome and _is_same(answer.text, gap.outcome))
        ]


def grouped(gaps: Iterable[Gap]) -> list[Group]:
    """Each wording joins the first group whose leading question it is like, so a group cannot drift."""
    groups: list[Group] = []
    leaders: dict[object, list[tuple[Question, Group]]] = {}
    for gap in gaps:
        question = understood(gap.question)
        subjects = frozenset(m.entity.id if m.entity else name_key(m.text) for m in question.mentions)
        rivals = leaders.setdefault((subjects, frozenset(question.topics), question.intent.flags), [])
        if group := next((group for first, group in rivals if first.embedding @ question.embedding >= ALIKE), None):
            group.gaps.append(gap)
        else:
            groups.append(Group([gap]))
            rivals.append((question, groups[-1]))
    return sorted(groups, key=lambda group: -group.times)


def ask_again(groups: Iterable[Group]) -> None:
    """As many as there is time for. Those already asked of this graph take none."""
    version, deadline = services().snapshot().graph.edition.version, time.monotonic() + CHECKING_SECONDS
    for group in groups:
        group.now = [_answer(version, gap.question) for gap in group.gaps[:MAX_CHECKED]]
        if time.monotonic() > deadline:
            return


def understood(question: str) -> Question:
    return _read(services().snapshot().graph.edition.version, question)


@lru_cache(maxsize=2048)
def _read(version: str, question: str) -> Question:
    return services().snapshot().interpreter.read(question)


@lru_cache(maxsize=1024)
def _answer(version: str, question: str) -> Answer:
    return services().ask(question, None)


def _is_same(text: str, logged: str) -> bool:
    """A logged answer may have been cut short."""
    return "".join(text.split()).startswith("".join(logged.split()))
