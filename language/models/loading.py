"""Loads an exported network."""

from pathlib import Path

import onnxruntime


def load_session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # requests run side by side; splitting one short text gains nothing
    return onnxruntime.InferenceSession(path, options)
