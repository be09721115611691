"""Trains the parser's log-linear ranker: raise the summed probability of the readings that are right."""

import json
import logging
import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from qa.knowledge.forms import Form
from qa.routes.logic.parser import Parser
from qa.routes.logic.tagging import Sentence

log = logging.getLogger(__name__)

RATE = 0.4
SMALLEST_WEIGHT = 0.02


class Lesson(NamedTuple):
    sentence: Sentence
    is_right: Callable[[Form], bool]  # by the form itself, or by the answer that it gives


def learn(parser: Parser, lessons: Sequence[Lesson], epochs: int, seed: int = 0) -> dict[str, float]:
    """AdaGrad, parsing again each time so that the beam improves with the weights. The parser keeps the result."""
    weights: dict[str, float] = {}
    squares: dict[str, float] = defaultdict(lambda: 0.1)
    parser.weights = weights
    order, shuffler = list(lessons), random.Random(seed)
    for epoch in range(1, epochs + 1):
        shuffler.shuffle(order)
        first = reached = 0
        for sentence, is_right in order:
            parses = parser.parse(sentence, partly=True)
            right = [is_right(parse.form) for parse in parses]
            mass = sum(parse.probability for parse, good in zip(parses, right, strict=True) if good)
            if not mass:
                continue
            first, reached = first + right[0], reached + 1
            gradient: dict[str, float] = defaultdict(float)
            for parse, good in zip(parses, right, strict=True):
                if abs(share := parse.probability * (good / mass - 1)) > 1e-4:
                    for feature in parse.derivation.all_features():
                        gradient[feature] += share
            for feature, slope in gradient.items():
                squares[feature] += slope * slope
                weights[feature] = weights.get(feature, 0.0) + RATE * slope / squares[feature] ** 0.5
        log.info("Epoch %d: %d of %d ranked first, %d among the readings", epoch, first, len(order), reached)
    parser.weights = kept = {name: round(w, 3) for name, w in sorted(weights.items()) if abs(w) >= SMALLEST_WEIGHT}
    return kept


def save_weights(weights: Mapping[str, float], path: Path) -> None:
    path.write_text(json.dumps(weights, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
