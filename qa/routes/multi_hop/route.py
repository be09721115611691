"""The `multi_hop` route: gathers paragraphs in hops, has them read, and answers with the chain or not at all."""

import re
from dataclasses import dataclass

from language.en.lexicon import words
from qa.answer import Route
from qa.fallback import Search
from qa.quotation import quoted
from qa.reply import Reply
from qa.routes.multi_hop.chain import Chain, is_about_the_subject
from qa.routes.multi_hop.hops import Asked, gather
from qa.routes.multi_hop.loading import LazyReader


@dataclass(frozen=True, slots=True)
class Threshold:
    confidence: float
    coverage: float


# Someone who hands over a text expects the answer to be in it, and can check it there.
COLLECTED, OWN_DOCUMENTS = Threshold(confidence=0.7, coverage=0.65), Threshold(confidence=0.2, coverage=0.3)
DESCRIBED = Threshold(confidence=0.7, coverage=0.4)
UNSURE_BELOW = 0.5
LONGEST_QUESTION = 30  # words
ASKS_A_FACT = re.compile(
    r"\b(?:what|which|whose|whom?|where|when|why|how (?!(?:to|do|does|can|should|would|is|are)\b)\w+)\b", re.I
)
ASKS_ADVICE = re.compile(r"\b(?:i|my|me|we|our|you|should|best|this|these)\b", re.I)
SECOND_SENTENCE = re.compile(r"[.?!] +\w.{10}")


class MultiHop:
    name: Route = "multi_hop"

    def __init__(self, reader: LazyReader, links: bool = True, threshold: Threshold | None = None) -> None:
        """The benchmark turns `links` off, and lowers the `threshold`, to measure what they do."""
        self._reader = reader
        self._links = links
        self._threshold = threshold

    def answer(self, search: Search) -> Reply | None:
        if not search.own_documents and not asks_a_short_fact(search.question, search.described):
            return None
        threshold = self._threshold or (
            OWN_DOCUMENTS if search.own_documents else DESCRIBED if search.described else COLLECTED
        )
        asked, candidates = Asked(search.question, search.retriever.index, search.subject), gather(search, self._links)
        paragraphs = [candidate.paragraph for candidate in candidates]
        if not paragraphs or asked.coverage(*(f"{p.name} {p.text}" for p in paragraphs)) < threshold.coverage:
            return None  # no chain could pass, so the reader need not be loaded
        for found in self._reader.find(search, candidates, self._links):
            chain, is_echo = found.chain, found.signals["echo"] and not search.own_documents
            is_sure = found.confidence >= threshold.confidence and chain.coverage >= threshold.coverage and not is_echo
            if is_sure and is_about_the_subject(chain, search, asked):
                return Reply(
                    "answered",
                    _lines(found.text, found.confidence, chain),
                    self.name,
                    (found.text,),
                    tuple(step.as_fact() for step in chain.steps),
                    fit=found.confidence,
                    signals=tuple(found.signals.items()),
                )
        return None


def asks_a_short_fact(question: str, described: bool = False) -> bool:
    """A few words out of an encyclopedia cannot settle what someone should do, or what is wrong with their own crop."""
    is_short = len(words(question)) <= LONGEST_QUESTION and (described or not SECOND_SENTENCE.search(question))
    return is_short and bool(ASKS_A_FACT.search(question)) and not ASKS_ADVICE.search(question)


def _lines(answer: str, confidence: float, chain: Chain) -> tuple[str, ...]:
    opening = "I am not sure; the text suggests: " if confidence < UNSURE_BELOW else ""
    if len(chain.steps) == 1:
        return f"{opening}{answer}", quoted(chain.steps[0])
    return f"{opening}{answer}", *(f"{number}. {quoted(step)}" for number, step in enumerate(chain.steps, 1))
