"""Fits each head's confidence on questions that were kept out of training."""

from collections.abc import Sequence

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
    return {head: Calibration.fit([(r.signals, right) for r, right in judged if r.head == head]) for head in HEADS}
