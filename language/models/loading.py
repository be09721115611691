"""Loads an exported network."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Array = NDArray[Any]
Weights = Mapping[str, Array]
WEIGHT = "network."  # starts the name of each input that is a weight


def load_session(path: Path, *, keeps_memory: bool = True) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # requests run side by side; splitting one short text gains nothing
    options.enable_cpu_mem_arena = keeps_memory
    return onnxruntime.InferenceSession(path, options)


class ExportedNetwork:
    """An ONNX graph that takes its weights as inputs, so that they can lie in another file. Threads may share one."""

    def __init__(self, path: Path) -> None:
        self._session = load_session(path, keeps_memory=False)  # or each would hold what its longest input needed
        names = [each.name for each in self._session.get_inputs()]
        self._inputs = [name for name in names if not name.startswith(WEIGHT)]
        self._weights = [name for name in names if name.startswith(WEIGHT)]

    def with_weights(self, weights: Weights, prefix: str = "") -> "Network":
        """Raises KeyError for a weight that is missing."""
        own = {name: weights[prefix + name.removeprefix(WEIGHT)] for name in self._weights}
        return Network(self._session, self._inputs, own)


class Network:
    """Called as the torch module was, with arrays for tensors, by name."""

    def __init__(self, session: onnxruntime.InferenceSession, inputs: list[str], weights: dict[str, Array]) -> None:
        self._session, self._inputs, self._weights = session, inputs, weights

    def __call__(self, **inputs: Array) -> list[Array]:
        outputs: list[Array] = self._session.run(None, self._weights | {name: inputs[name] for name in self._inputs})
        return outputs


def softmax(scores: Array, axis: int = -1) -> Array:
    odds = np.exp(scores - scores.max(axis, keepdims=True))
    chances: Array = odds / odds.sum(axis, keepdims=True)
    return chances


def sigmoid(scores: Array) -> Array:
    chances: Array = (1 + np.tanh(scores / 2)) / 2
    return chances
