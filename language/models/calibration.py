"""Logistic models that turn a free-form route's signals into the probability that its answer is right."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec


@dataclass(frozen=True, slots=True)
class Calibration:
    weights: dict[str, float]
    bias: float
    threshold: float  # below it, the route passes the question on

    @classmethod
    def load(cls, path: Path) -> "Calibration":
        return msgspec.json.decode(path.read_bytes(), type=cls)

    def save(self, path: Path) -> None:
        path.write_bytes(msgspec.json.format(msgspec.json.encode(self)) + b"\n")

    def logit(self, signals: Mapping[str, float]) -> float:
        return self.bias + sum(weight * signals[name] for name, weight in self.weights.items())

    def probability(self, signals: Mapping[str, float]) -> float:
        return (1 + math.tanh(self.logit(signals) / 2)) / 2
