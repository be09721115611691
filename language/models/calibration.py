"""Logistic models that turn a model's signals into the probability that it is right."""

import math
from collections.abc import Mapping, Sequence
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

    @classmethod
    def fit(cls, judged: Sequence[tuple[Mapping[str, float], bool]]) -> "Calibration":
        """From signals, each with whether the answer was right. It needs the `train` extra."""
        names = list(judged[0][0])
        rows = [[*(signals[name] for name in names), 1.0] for signals, _ in judged]
        *weights, bias = fit_logistic(rows, [right for _, right in judged])
        return cls(dict(zip(names, weights, strict=True)), bias, threshold=0.0)

    def save(self, path: Path) -> None:
        path.write_bytes(msgspec.json.format(msgspec.json.encode(self)) + b"\n")

    def logit(self, signals: Mapping[str, float]) -> float:
        return self.bias + sum(weight * signals[name] for name, weight in self.weights.items())

    def probability(self, signals: Mapping[str, float]) -> float:
        return (1 + math.tanh(self.logit(signals) / 2)) / 2


def fit_logistic(rows: Sequence[Sequence[float]], outcomes: Sequence[bool]) -> tuple[float, ...]:
    """A weight for each column, with no intercept."""
    import numpy as np
    from sklearn.linear_model import LogisticRegression

    signals = np.array(rows)
    scales = np.where(signals.std(0) > 0.01, signals.std(0), 0.1)  # a constant is the bias, which is hardly held back
    # One neutral case of each outcome, so that a small set that is all right or all wrong can still be fitted.
    padded = np.vstack([signals / scales, np.zeros((2, len(scales)))])
    model = LogisticRegression(fit_intercept=False, max_iter=1000).fit(padded, [*outcomes, True, False])
    return tuple((model.coef_[0] / scales).round(3).tolist())
