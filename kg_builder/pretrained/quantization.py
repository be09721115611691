"""An encoder's weights with its layers in 8 bits: a quarter of the memory, and three times the speed."""

import hashlib
from contextlib import suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save_file

from kg_builder.replacing import replacing
from language.models.loading import Array

WORDS = "embeddings.word_embeddings.weight"
LARGEST = 127


def quantized(weight: Array) -> tuple[Array, Array]:
    """A linear layer's matrix, as inputs by outputs, and a scale for each output.

    Processors without VNNI add each two neighbouring products in 16 bits, so each such pair must be in range too.
    """
    largest = np.maximum(np.abs(weight).max(1), np.abs(weight[:, ::2] + weight[:, 1::2]).max(1))
    scales = largest / LARGEST + np.float32(1e-12)
    return np.ascontiguousarray(np.rint(weight / scales[:, None]).astype(np.int8).T), scales


def quantized_weights(path: Path, prefix: str) -> dict[str, Array]:
    """All but the words' vectors, by their names without `prefix`. They are made once, and kept in the user's cache."""
    about = path.stat()
    key = hashlib.sha256(f"{path.resolve()} {about.st_size} {about.st_mtime_ns} {LARGEST}".encode()).hexdigest()
    cached = user_cache_path("agriqa") / f"encoder-{key[:16]}.safetensors"
    with suppress(OSError, SafetensorError):
        return load_file(cached)
    weights = {}
    with safe_open(path, "numpy") as file:
        names = [name for name in file.keys() if name != prefix + WORDS]  # noqa: SIM118
    for name in names:
        with safe_open(path, "numpy") as file:  # anew each time, or the whole file would come to be held in memory
            weight, own = file.get_tensor(name).astype(np.float32), name.removeprefix(prefix)
        weights[own] = weight
        if own.startswith("encoder.layer.") and weight.ndim == 2:
            weights[own], weights[own.removesuffix("weight") + "scales"] = quantized(weight)
    with suppress(OSError, SafetensorError):  # with no cache, each start takes a second longer
        cached.parent.mkdir(parents=True, exist_ok=True)
        with replacing(cached) as new:
            save_file(weights, new)
    return weights
