"""Finds the sentences that may answer a question: BM25 picks passages, then words and meaning rank their sentences."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from language.en.lexicon import terms, words
from language.encoder import Encoder
from qa.answer import Fact
from qa.knowledge.retrieval.definitions import defines
from qa.knowledge.retrieval.index import PassageIndex
from qa.knowledge.retrieval.passages import FRONT_MATTER, Passage, everyday_name

PASSAGES_READ = 12
SENTENCES_EMBEDDED = 8
OPENING_SENTENCES = 7
LONGEST_SENTENCE = 1000  # characters; anything longer is a table or a list that has lost its breaks
NEARBY_WORD = 0.4  # what a word of the question counts for in the sentence before, against 1 in the sentence itself
BM25_WEIGHT = 0.15


@dataclass(frozen=True, slots=True)
class Hit:
    passage: Passage
    sentence: str
    before: str  # the sentence before it, if the passage has one
    coverage: float  # the share of the question's terms, weighted by IDF, that it or its passage's title holds
    bm25: float  # its passage's score, as a share of the best passage's
    meaning: float = 0.0  # the cosine of its embedding and the question's

    @property
    def relevance(self) -> float:
        return self.coverage + self.meaning + BM25_WEIGHT * self.bm25

    def as_fact(self, witnesses: int = 1, proximity: float = 1.0) -> Fact:
        return self.passage.as_fact(self.sentence, witnesses, proximity)


class Retriever:
    """Safe to share between threads. No hit holds a dose from a source that is not approved for doses."""

    def __init__(self, index: PassageIndex, encoder: Encoder) -> None:
        self.index = index
        self._encoder = encoder

    def search(
        self,
        question: str,
        about: Collection[str] = (),
        known: Collection[str] = (),
        wanted: Callable[[Hit], bool] | None = None,
    ) -> list[Hit]:
        """Best first. `about` keeps to these entities' passages; `known` terms, their names, need not be matched.

        A hit that is not `wanted` is dropped before it costs an embedding.
        """
        found = self.index.search(question, PASSAGES_READ, about)
        hits = list(filter(wanted, _best(self._sentences(question, found, known))[:SENTENCES_EMBEDDED]))
        return self._by_meaning(question, hits) if hits else []

    def search_article(self, question: str, title: str) -> list[Hit]:
        """Its opening is always weighed: that holds the main facts, seldom in the question's words."""
        known = terms(title)
        rest = " ".join(word for word in words(question) if not set(known).intersection(terms(word)))
        matching = _best(self._sentences(question, self.index.search(rest, PASSAGES_READ, title=title), known))
        opening = self._sentences(question, [(0.0, passage) for passage in self.opening(title)], known)
        hits = [*islice(opening, OPENING_SENTENCES), *matching[:SENTENCES_EMBEDDED]]
        return self._by_meaning(question, list({hit.sentence: hit for hit in hits}.values()))

    def opening(self, title: str) -> list[Passage]:
        """An article's first passages, from its definition on if it has one: captions may come before."""
        passages = [passage for _, passage in self.index.search("", FRONT_MATTER, title=title)]
        starts = (n for n, passage in enumerate(passages) if defines(everyday_name(passage.title), passage.text))
        return passages[next(starts, 0) :]

    def likeness(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine of the text's embedding and each other's."""
        asked, *told = self._encoder.embed([text, *others])
        return [float(vector @ asked) for vector in told]

    def names_held(self, question: str, passages: Sequence[Passage]) -> float:
        """The share of the names in the question that the passages have, or that are other names of their subjects."""
        told = [*(f"{passage.title} {passage.text}" for passage in passages), *self.index.names_for(passages, question)]
        named = self._named_terms(question)
        return len(named.intersection(terms(" ".join(told)))) / len(named) if named else 1.0

    def _named_terms(self, question: str) -> set[str]:
        """The terms of the words that the question model takes for names, whether or not any passage has them."""
        encoded = self._encoder.read(question)
        starts = {start for (start, _), tags in zip(encoded.offsets, encoded.tags, strict=True) if tags[0] < 0.5}
        return {term for word in re.finditer(r"\w+", question) if word.start() in starts for term in terms(word[0])}

    def _by_meaning(self, question: str, hits: Sequence[Hit]) -> list[Hit]:
        meanings = self.likeness(question, [_standalone(hit) for hit in hits])
        return _best(replace(hit, meaning=meaning) for hit, meaning in zip(hits, meanings, strict=True))

    def _sentences(
        self, question: str, found: Sequence[tuple[float, Passage]], known: Collection[str]
    ) -> Iterator[Hit]:
        weights = {term: self.index.idf(term) for term in terms(question) if term not in known}
        total = sum(weights.values()) or 1
        asked = set(words(question))
        for score, passage in found:
            titled, before = terms(passage.title), ""
            for sentence in passage.sentences():
                # A heading that only repeats the question matches it best, and tells nothing.
                if len(sentence) <= LONGEST_SENTENCE and not asked.issuperset(words(sentence)):
                    nearby = dict.fromkeys((*terms(before), *terms(passage.heading)), NEARBY_WORD)
                    held = nearby | dict.fromkeys((*terms(sentence), *titled), 1.0)
                    coverage = sum(weight * held.get(term, 0) for term, weight in weights.items()) / total
                    yield Hit(passage, sentence, before, coverage, score / (found[0][0] or 1))
                    before = sentence


def _best(hits: Iterable[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: -hit.relevance)


def _standalone(hit: Hit) -> str:
    title = hit.passage.title
    return (
        hit.sentence
        if not hit.passage.entity_id or title.lower() in hit.sentence.lower()
        else f"{title}: {hit.sentence}"
    )
