"""Fits each head's confidence on questions that were kept out of training."""

from collections.abc import Sequence

from sklearn.linear_model import LogisticRegression

from language.models.calibration import Calibration
from qa.routes.multi_hop.reader import Reader
from qa.routes.multi_hop.training.examples import Example
from qa.routes.multi_hop.training.scoring import is_right
from qa.routes.multi_hop.weights import HEADS


def calibrate(reader: Reader, examples: Sequence[Example]) -> dict[str, Calibration]:
    judged = [
        (reading, is_right(reading.text, example.answers))
        for example in examples
        for reading in reader.read(example.question, example.paragraphs)
    ]
    return {head: fit_logistic([(r.signals, right) for r, right in judged if r.head == head]) for head in HEADS}


def fit_logistic(judged: Sequence[tuple[dict[str, float], bool]]) -> Calibration:
    names = list(judged[0][0])
    rows, verdicts = [list(signals.values()) for signals, _ in judged], [right for _, right in judged]
    # One neutral case of each verdict, so that a small set that is all right or all wrong can still be fitted.
    model = LogisticRegression(C=2, max_iter=1000).fit([*rows, *[[0.0] * len(names)] * 2], [*verdicts, True, False])
    weights = {name: round(float(weight), 3) for name, weight in zip(names, model.coef_[0], strict=True)}
    return Calibration(weights, round(float(model.intercept_[0]), 3), threshold=0.0)
