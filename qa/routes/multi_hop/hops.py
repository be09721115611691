"""Retrieval in hops: from the passages that fit the question, on to the articles that they and the question name."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from language.en.lexicon import terms, words
from qa.knowledge.retrieval.index import PassageIndex
from qa.knowledge.retrieval.passages import Passage, everyday_name
from qa.knowledge.retrieval.retriever import LONGEST_SENTENCE, Hit, Retriever
from qa.routes.multi_hop.paragraphs import Paragraph
from qa.routes.reading import Search

WINDOW = 5  # sentences: passages are cut to the size of the paragraphs that the reader learned from
FIRST_HOP, SECOND_HOP = 10, 20  # the most paragraphs that each hop brings
STEPPING_STONES = 5  # sentences of the first hop whose names are followed
NAMES_FOLLOWED = 3  # in each, the rarest
WHOLE_TEXT = 12  # a text of so few passages is not searched: they are all candidates


@dataclass(frozen=True, slots=True)
class Candidate:
    paragraph: Paragraph
    passage: Passage


class Asked:
    """The question's terms, weighted by IDF. A subject that is `known` to fit need not be matched."""

    def __init__(self, question: str, index: PassageIndex, known: str = "") -> None:
        self.weights = {term: index.idf(term) for term in terms(question) if term not in terms(known)}

    def coverage(self, *texts: str) -> float:
        held = {term for text in texts for term in terms(text)}
        return sum(weight for term, weight in self.weights.items() if term in held) / (sum(self.weights.values()) or 1)


def gather(search: Search, links: bool = True) -> list[Candidate]:
    """Without `links`, the first hop alone."""
    index = search.retriever.index
    asked = Asked(search.question, index, search.subject)
    found = [window for hit in search.hits for window in _windows(hit.passage) if _holds(window, hit)]
    if search.own_documents:  # in the graph, the first hop keeps to what the question names
        passages = [passage for _, passage in index.search(search.question, WHOLE_TEXT + 1)]
        windows = _best(passages, asked, "")
        if len(passages) <= WHOLE_TEXT and links:
            found = _distinct([*found, *windows], FIRST_HOP + SECOND_HOP // 2)
        else:
            found = _distinct([*found[:6], *windows], FIRST_HOP)
    if links:
        found += _followed(search, asked)
    return _distinct(found, FIRST_HOP + SECOND_HOP)


def _followed(search: Search, asked: Asked) -> Iterator[Candidate]:
    index, question = search.retriever.index, search.question
    # "Foeniculum vulgare" leads to Fennel. One word alone is too often some other article's other name.
    also = [naming.title for naming in index.subjects_in(question) if " " in naming.said]
    steps = [(title, "") for title in (*_rarest(index, question), *also[:NAMES_FOLLOWED])]
    for hit in search.hits[:STEPPING_STONES]:
        named = [*index.titles_in(everyday_name(hit.passage.title))[-1:], *_rarest(index, hit.sentence)]
        steps += [(title, hit.sentence) for title in named]
    found = []
    for title, stone in dict(reversed(steps)).items():
        # What the first hop has matched describes the article; the rest is what to look for in it.
        matched = set(terms(stone))
        rest = " ".join(word for word in words(question) if not matched.issuperset(terms(word)) or not terms(word))
        passages = [passage for _, passage in index.search(rest, 3, title=title)]
        best = _best(passages, asked, stone)
        found.append([*best[:1], *_opening(search.retriever, title), *best[1:2]])
    for rank in range(3):
        yield from (windows[rank] for windows in reversed(found) if rank < len(windows))


def _opening(retriever: Retriever, title: str) -> list[Candidate]:
    windows = (window for passage in retriever.opening(title) for window in _windows(passage))
    return list(islice((window for window in windows if len(window.paragraph.sentences) > 1), 1))


def _rarest(index: PassageIndex, text: str) -> list[str]:
    return sorted(index.titles_in(text), key=lambda title: -sum(map(index.idf, title.split())))[:NAMES_FOLLOWED]


def _best(passages: Sequence[Passage], asked: Asked, known: str) -> list[Candidate]:
    """Their windows, by how much of the question each adds to what is known."""

    def fit(window: Candidate) -> float:
        title, sentences = window.paragraph.name, window.paragraph.sentences
        return asked.coverage(known, title, *sentences) + max(asked.coverage(known, title, s) for s in sentences)

    return sorted((window for passage in passages for window in _windows(passage)), key=fit, reverse=True)


def _windows(passage: Passage) -> Iterator[Candidate]:
    sentences = [sentence for sentence in passage.sentences() if len(sentence) <= LONGEST_SENTENCE]
    if sentences:
        size = math.ceil(len(sentences) / math.ceil(len(sentences) / WINDOW))
        for first in range(0, len(sentences), size):
            yield Candidate(Paragraph(passage.title, tuple(sentences[first : first + size])), passage)


def _holds(window: Candidate, hit: Hit) -> bool:
    return hit.sentence in window.paragraph.sentences


def _distinct(candidates: Iterable[Candidate], most: int) -> list[Candidate]:
    firsts: dict[Paragraph, Candidate] = {}
    for candidate in candidates:
        firsts.setdefault(candidate.paragraph, candidate)
    return list(firsts.values())[:most]
