"""How well a fact fits a question, by shared words and by meaning."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from language.en.lexicon import asking_terms, terms
from language.encoder import Encoder, Vector
from qa.answer import Fact
from qa.knowledge.catalog import Entity
from qa.pairing import Request
from qa.safety import showable

EMBEDDINGS_KEPT = 20_000
WORD_WEIGHT = 0.25
CLOSE_FIT = 0.72
CLOSE_SHARE = 0.35


class Ranker:
    def __init__(self, encoder: Encoder) -> None:
        self.embed = lru_cache(EMBEDDINGS_KEPT)(lambda text: encoder.embed([text])[0])

    def fit(self, embedding: Vector, wanted: Collection[str], facts: Sequence[Fact]) -> list[float]:
        """About 0.4 for a fact that only shares the subject, and 1 for one that restates the question."""
        return [
            float(self.embed(_standalone(fact)) @ embedding) + WORD_WEIGHT * share
            for fact, share in zip(facts, shared_terms(wanted, [fact.text for fact in facts]), strict=True)
        ]

    def closest(
        self, embedding: Vector, wanted: Collection[str], facts: Sequence[Fact], least_share: float = CLOSE_SHARE
    ) -> tuple[Fact, ...]:
        """The best fact if it is close both in words and in meaning, and else none."""
        candidates = showable(best_by_words(wanted, facts, 5, least_share))
        ranked = sorted(zip(self.fit(embedding, wanted, candidates), candidates, strict=True), key=lambda p: -p[0])
        return tuple(fact for fit, fact in ranked[:1] if fit >= CLOSE_FIT)


def particulars(request: Request, entity: Entity | None = None) -> set[str]:
    """The question's terms that neither name the entity nor merely say which topic is meant."""
    found = set(terms(request.text))
    for mention in request.mentions:
        other = mention.entity
        if entity and other is entity and entity.kind == "livestock" and mention.match == "exact":
            continue  # "chick" and "calf" choose between facts
        if entity is None or other is not None or mention.names:
            found -= set(terms(mention.text))
        if entity and other and other.role != entity.role:
            found |= set(terms(other.name))
    return found.difference(asking_terms(request.topics, request.intent.measures), terms(entity.name) if entity else ())


def shared_terms(wanted: Collection[str], texts: Sequence[str]) -> list[float]:
    """For each text, the share of the wanted terms that it holds. A term weighs more the fewer texts hold it."""
    held = [set(terms(text)).intersection(wanted) for text in texts]
    counts = Counter(term for found in held for term in found)
    weights = {term: math.log(1 + (len(texts) + 1) / max(1, counts[term])) for term in wanted}
    total = sum(weights.values()) or 1
    return [sum(weights[term] for term in found) / total for found in held]


def best_by_words(wanted: Collection[str], facts: Sequence[Fact], count: int, least: float = 0) -> list[Fact]:
    """The few facts that are worth embedding."""
    scored = zip(shared_terms(wanted, [fact.text for fact in facts]), facts, strict=True)
    return [fact for share, fact in sorted(scored, key=lambda pair: -pair[0])[:count] if share > least]


def _standalone(fact: Fact) -> str:
    """Every fact names its subject once, so that none gains by doing so."""
    if fact.entity.lower()[:-1] in fact.text.lower():
        return fact.text
    label = "" if fact.text.endswith(".") else f" {(fact.measure or fact.topic).replace('_', ' ')}"
    return f"{fact.entity}{label}: {fact.text}"
