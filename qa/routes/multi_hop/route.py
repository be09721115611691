"""The `multi_hop` route: gathers paragraphs in hops, has them read, and answers with the chain or not at all."""

from dataclasses import dataclass

from language.en.answer_types import fits
from qa.answer import Route
from qa.candidate import Candidate
from qa.message import say
from qa.routes.multi_hop.chain import Finding, is_about_the_subject
from qa.routes.multi_hop.description import asks_a_short_fact
from qa.routes.multi_hop.hops import Asked, gather
from qa.routes.multi_hop.loading import LazyReader
from qa.routes.reading import Search, cited


@dataclass(frozen=True, slots=True)
class Threshold:
    confidence: float
    coverage: float


# Someone who hands over a text expects the answer to be in it, and can check it there.
COLLECTED, OWN_DOCUMENTS = Threshold(confidence=0.7, coverage=0.65), Threshold(confidence=0.2, coverage=0.3)
DESCRIBED = Threshold(confidence=0.7, coverage=0.4)


class MultiHop:
    name: Route = "multi_hop"

    def __init__(self, reader: LazyReader, links: bool = True, threshold: Threshold | None = None) -> None:
        """The benchmark turns `links` off, and lowers the `threshold`, to measure what they do."""
        self._reader = reader
        self._links = links
        self._threshold = threshold

    def answer(self, search: Search) -> Candidate | None:
        if not (search.own_documents or search.compares or asks_a_short_fact(search.question, search.described)):
            return None
        threshold = self._threshold or (
            OWN_DOCUMENTS if search.own_documents else DESCRIBED if search.described or search.compares else COLLECTED
        )
        if search.compares:
            compared = (found for found in self._reader.find(search, []) if found.confidence >= threshold.confidence)
            return next(map(self._candidate, compared), None)
        asked, candidates = Asked(search.question, search.retriever.index, search.subject), gather(search, self._links)
        paragraphs = [candidate.paragraph for candidate in candidates]
        if not paragraphs or asked.coverage(*(f"{p.name} {p.text}" for p in paragraphs)) < threshold.coverage:
            return None  # no chain could pass, so the reader need not be loaded
        for found in self._reader.find(search, candidates, self._links):
            chain, is_echo = found.chain, found.signals["echo"] and not search.own_documents
            is_sure = found.confidence >= threshold.confidence and chain.coverage >= threshold.coverage and not is_echo
            if is_sure and fits(search.question, found.text) and is_about_the_subject(chain, search, asked):
                return self._candidate(found)
        return None

    def _candidate(self, found: Finding) -> Candidate:
        steps = found.chain.steps
        numbered = [say("reading.step", number=n, sentence=cited(step)) for n, step in enumerate(steps, 1)]
        return Candidate(
            "answered",
            (found.text, *(numbered if len(steps) > 1 else [cited(steps[0])])),
            self.name,
            (found.text,),
            tuple(step.as_fact() for step in steps),
            prior=found.confidence,
            features=found.signals,
        )
