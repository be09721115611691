"""Chooses the few paragraphs worth encoding. It scores pairs: a second hop may share no word with the question."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from language.en.lexicon import terms
from language.models.loading import Array, Network
from qa.routes.multi_hop.paragraphs import Paragraph, key, names

ALONE, BETWEEN, ASKED = 13, 10, 4  # how many features describe a paragraph, a step between two, and the question
MOST_PARAGRAPHS = 4
ENOUGH = 0.9  # paragraphs are added until the right pair is this likely to be among them
YES_NO_OPENINGS = frozenset(["is", "are", "was", "were", "do", "does", "did", "can", "has", "have"])


@dataclass(frozen=True, slots=True)
class Chosen:
    index: int
    probability: float  # that the paragraph is one of the two that the answer needs


def rank(
    selector: Network, question: str, paragraphs: Sequence[Paragraph], links: bool = True
) -> tuple[list[Chosen], int]:
    """Every paragraph, in the order in which to take them, and how many are worth taking."""
    if len(paragraphs) == 1:
        return [Chosen(0, 1.0)], 1
    pairs = np.exp(selector(features=pair_features(question, paragraphs, links))[0])
    pairs = pairs + pairs.T
    each = pairs.sum(1)
    order = sorted(divmod(int(pairs.argmax()), len(pairs)), key=lambda index: -float(each[index]))
    count = 2
    while rest := [index for index in range(len(pairs)) if index not in order]:
        count += count < MOST_PARAGRAPHS and float(pairs[order][:, order].sum()) / 2 < ENOUGH
        order.append(rest[int(pairs[rest][:, order].sum(1).argmax())])
    return [Chosen(index, float(each[index])) for index in order], count


def pair_features(question: str, paragraphs: Sequence[Paragraph], links: bool = True) -> Array:
    """Paragraphs by paragraphs by features. Without `links`, no feature tells that one paragraph leads to another."""
    overlap = _Overlap(question, paragraphs)
    count = len(paragraphs)
    alone = np.array([overlap.alone(index) for index in range(count)])
    alone = np.hstack([alone, alone[:, :3] - alone[:, :3].max(0)])
    between = np.array([[overlap.between(start, end) for end in range(count)] for start in range(count)])
    if not links:
        between[..., 3:] = 0
    said = question.lower().split() or [""]
    asked = np.array([said[0] in YES_NO_OPENINGS, "or" in said, "both" in said, "and" in said])
    parts = (alone[:, None], alone[None], between, between.swapaxes(0, 1), asked)
    return np.concatenate([np.broadcast_to(p, (count, count, p.shape[-1])) for p in parts], -1, dtype=np.float32)


class _Overlap:
    """The words that the question and its candidates share. Rarity is judged among the candidates alone."""

    def __init__(self, question: str, paragraphs: Sequence[Paragraph]) -> None:
        self._question, self._paragraphs = question, paragraphs
        self._asked = set(terms(question))
        self._titles = [set(terms(paragraph.name)) for paragraph in paragraphs]
        self._sentences = [[set(terms(sentence)) for sentence in paragraph.sentences] for paragraph in paragraphs]
        self._held = [title.union(*told) for title, told in zip(self._titles, self._sentences, strict=True)]
        self._counts = Counter(term for held in self._held for term in held)
        self._weights = {term: math.log(1 + len(paragraphs) / (self._counts[term] + 0.5)) for term in self._asked}
        self._total = sum(self._weights.values()) or 1
        self._fits = [[self._coverage(sentence) for sentence in told] for told in self._sentences]
        self._named = [names(question, paragraph.name) for paragraph in paragraphs]
        self._capitals = [
            set(terms(" ".join(word for s in p.sentences for word in s.split()[1:] if word[0].isupper())))
            for p in paragraphs
        ]

    def alone(self, index: int) -> list[float]:
        paragraph, title, held = self._paragraphs[index], self._titles[index], self._held[index]
        asked, told = key(self._question).split(), key(f"{paragraph.name} {paragraph.text}")
        phrases = [f" {first} {second} " in told for first, second in pairwise(asked)]
        longer = (other for other, named in zip(self._titles, self._named, strict=True) if named)
        return [
            self._coverage(held),
            max(self._fits[index]),
            sum(phrases) / max(1, len(phrases)),
            self._fits[index][0],
            self._named[index],
            self._named[index] and any(title < other for other in longer),
            len(title & self._asked) / max(1, len(title)),
            self._coverage(title),
            min(4, sum(self._counts[term] == 1 for term in held & self._asked)) / 4,
            math.log1p(len(held)) / 5,
        ]

    def between(self, start: int, end: int) -> list[float]:
        source, target = self._paragraphs[start], self._paragraphs[end]
        coverage = [
            self._coverage(self._held[start] | self._held[end]),
            self._coverage(self._held[end] - self._held[start]),
            source.title == target.title,
        ]
        if source.title == target.title:
            return coverage + [0.0] * (BETWEEN - len(coverage))
        fits = self._fits[start]
        linking = [fit for fit, sentence in zip(fits, source.sentences, strict=True) if names(sentence, target.name)]
        new = self._titles[end] - self._asked - self._titles[start]
        shared = (self._capitals[start] & (self._capitals[end] | self._titles[end])) - self._asked
        closest = self._sentences[start][fits.index(max(fits))]
        return [
            *coverage,
            bool(linking),
            bool(linking and new),
            max(linking, default=0.0),
            len(new & self._held[start]) / max(1, len(new)),
            len(new & closest) / max(1, len(new)),
            math.log1p(sum(self._counts[term] == 2 for term in shared)) / 2,
            math.log1p(sum(2 / self._counts[term] for term in shared & closest)) / 2,
        ]

    def _coverage(self, held: set[str]) -> float:
        return sum(self._weights[term] for term in self._asked & held) / self._total
