"""The `ngm` route. The machine is loaded only when a question has a sentence worth reading."""

import logging
import math
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from kg_builder.errors import OperationError
from kg_builder.pretrained.hub import base_folder
from language.en.answer_types import fits
from language.en.lexicon import terms
from language.models.calibration import Calibration
from qa.answer import Route
from qa.candidate import Candidate
from qa.knowledge.retrieval.retriever import Hit
from qa.message import say
from qa.routes.ngm.executor import written
from qa.routes.reading import Search, cited
from qa.understanding.intent import is_yes_or_no

if TYPE_CHECKING:
    from qa.routes.ngm.prose.machine import Finding, ProseMachine

SHIPPED_WEIGHTS = Path(__file__).with_name("prose") / "weights.safetensors"
CALIBRATION = Path(__file__).with_name("calibration.json")
SENTENCES_READ = 3
LEAST_COVERAGE = 0.4
RELEVANCE_RANGE = 0.4  # a sentence further than this below the best is not read
LONGEST_QUESTION = 300  # characters; a longer one is a story, not a look-up
READERS = 2  # questions read at once
RETRY_SECONDS = 600

log = logging.getLogger(__name__)


class NgmRoute:
    name: Route = "ngm"

    def __init__(
        self, base: str, weights: Path = SHIPPED_WEIGHTS, needs_two_hops: Callable[[str], bool] = lambda _: False
    ) -> None:
        self._needs_two_hops = needs_two_hops
        self.calibration = Calibration.load(CALIBRATION)
        self._base, self._weights = base, weights
        self._machine: ProseMachine | None = None
        self._failed = -math.inf
        self._loading, self._reading = threading.Lock(), threading.Semaphore(READERS)

    def answer(self, search: Search) -> Candidate | None:
        scored = [(self.calibration.probability(signals), found, signals) for found, signals in self.findings(search)]
        sure = [entry for entry in scored if entry[0] >= self.calibration.threshold]
        if sure and search.own_documents:  # collected text is kept to the question's entities before it gets here
            sure = [entry for entry in sure if search.retriever.names_held(search.question, [entry[1].hit.passage])]
        if not sure or self._needs_two_hops(search.question):  # it would give the first hop as the answer
            return None
        confidence, found, signals = max(sure, key=lambda entry: entry[0] * entry[1].fact.score)
        return Candidate(
            "answered",
            (say("reading.span", span=found.span.rstrip(".")), say("reading.from", sentence=cited(found.hit))),
            self.name,
            (found.span,),
            (found.fact,),
            prior=confidence,
            features=signals,
            program=f"{written(found.program)}\nmatched ({' | '.join(found.ngram.symbols)})",
        )

    def findings(self, search: Search) -> list[tuple["Finding", dict[str, float]]]:
        """Each with the signals of its confidence. A yes or no is no span, so it gets none."""
        least = search.hits[0].relevance - RELEVANCE_RANGE
        hits = [hit for hit in search.hits if hit.coverage >= LEAST_COVERAGE and hit.relevance >= least]
        if not hits or len(search.question) > LONGEST_QUESTION or is_yes_or_no(search.question):
            return []
        if (machine := self.machine()) is None:
            return []
        with self._reading:
            findings = machine.find(search.question, hits[:SENTENCES_READ], search.subject)
        asked = set(terms(search.question))
        # A span that only repeats the question tells nothing.
        findings = [found for found in findings if not terms(found.span) or not asked.issuperset(terms(found.span))]
        findings = [found for found in findings if fits(search.question, found.span)]
        return [(found, _fit_signals(search, found.hit) | _own_signals(found, findings)) for found in findings]

    def machine(self) -> "ProseMachine | None":
        with self._loading:
            if self._machine is None and time.monotonic() - self._failed > RETRY_SECONDS:
                try:
                    from qa.routes.ngm.prose.machine import ProseMachine

                    self._machine = ProseMachine(base_folder(self._base, "AGRIQA_NGM_BASE"), self._weights)
                except OperationError as error:
                    self._failed = time.monotonic()
                    log.warning("%s Until then the ngm route passes its questions on.", error)
            return self._machine


def _fit_signals(search: Search, hit: Hit) -> dict[str, float]:
    rival = max((other.relevance for other in search.hits if other.sentence != hit.sentence), default=0.0)
    signals = {
        "coverage": hit.coverage,
        "meaning": hit.meaning,
        "lead": min(0.3, hit.relevance - rival),
        "question_terms": math.log1p(len(set(terms(search.question)))),
    }
    return {name: round(value, 3) for name, value in signals.items()}


def _own_signals(found: "Finding", findings: list["Finding"]) -> dict[str, float]:
    rivals = [
        other.answerable
        for other in findings
        if set(terms(other.span)).isdisjoint(terms(found.span)) and other is not found
    ]
    signals = {
        "program": found.probability,
        "answerable": max(-10.0, found.answerable),
        "lead_over_rival": max(-5.0, min(5.0, found.answerable - max(rivals, default=-math.inf))),
    }
    return {name: round(value, 3) for name, value in signals.items()}
