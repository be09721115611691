"""What every route has in common. No route sees another's candidates, or makes a sentence."""

from collections.abc import Iterable
from typing import Protocol

from qa.answer import Route
from qa.candidate import Candidate
from qa.knowledge.corpus import Corpus
from qa.question import Question


class Proposer(Protocol):
    @property
    def name(self) -> Route: ...

    def propose(self, question: Question, corpus: Corpus) -> Iterable[Candidate]: ...
