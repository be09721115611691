"""Reads what we trained on top of an encoder. It fits that encoder only, so the file says which."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open

from kg_builder.errors import OperationError
from kg_builder.pretrained.encoder import PretrainedEncoder
from language.models.loading import Weights


@contextmanager
def reading_weights(path: Path, encoder: PretrainedEncoder, training_command: str) -> Iterator[Weights]:
    """A weight that the block looks for in vain counts as damage to the file."""
    try:
        with safe_open(path, "numpy") as file:
            if (file.metadata() or {}).get("encoder", encoder.fingerprint) != encoder.fingerprint:
                raise OperationError(f"{path} was trained on another encoder: run `{training_command}` for this one.")
            weights = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
        yield weights
    except (OSError, KeyError, SafetensorError) as error:
        raise OperationError(f"Cannot read {path}: run `{training_command}`.") from error
