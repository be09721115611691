"""The last free-form route: the closest sentence, quoted and marked as a quotation."""

import math
from pathlib import Path

from language.en.lexicon import terms
from language.models.calibration import Calibration
from qa.answer import Route
from qa.fallback import Search
from qa.knowledge.retrieval.retriever import Hit
from qa.reply import Reply

WEIGHTS = Path(__file__).with_suffix(".json")


class Quotation:
    name: Route = "passage"

    def __init__(self) -> None:
        self._calibration = Calibration.load(WEIGHTS)

    def answer(self, search: Search) -> Reply | None:
        hit = search.hits[0]
        signals = fit_signals(search, hit)
        if (confidence := self._calibration.probability(signals)) < self._calibration.threshold:
            return None
        lines = ("I have no direct answer. This quoted passage comes closest:", quoted(hit))
        facts = (hit.as_fact(),)
        return Reply(
            "answered", lines, self.name, (hit.sentence,), facts, fit=confidence, signals=tuple(signals.items())
        )


def quoted(hit: Hit) -> str:
    """With its subject, since a sentence often leaves that to its page."""
    return f"“{hit.sentence}” ({hit.passage.title})"


def fit_signals(search: Search, hit: Hit) -> dict[str, float]:
    rival = max((other.relevance for other in search.hits if other.sentence != hit.sentence), default=0.0)
    signals = {
        "coverage": hit.coverage,
        "meaning": hit.meaning,
        "lead": min(0.3, hit.relevance - rival),
        "question_terms": math.log1p(len(set(terms(search.question)))),
    }
    return {name: round(value, 3) for name, value in signals.items()}
