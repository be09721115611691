"""Gives a prediction its reason in words."""

from dataclasses import replace

from qa.answer import Prediction
from qa.candidate import Predicted
from qa.wording.facts import worded


def with_reason(predicted: Predicted) -> Prediction:
    return replace(predicted.prediction, reason=worded(predicted.reason))
