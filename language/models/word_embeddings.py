"""Embeds a passage as the sum of its words' vectors, so that a whole library is indexed in seconds.

The vectors are trained so that the sum lies near the question model's embedding of the passage.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save_file

from language.en.lexicon import stem, words
from language.encoder import Vector

TEXTS_KEPT = 4096


class WordEmbeddings:
    def __init__(self, path: Path) -> None:
        with safe_open(path, "numpy") as file:
            self._vectors, self._scales = file.get_tensor("vectors"), file.get_tensor("scales")
            self._stems: str = file.metadata()["stems"]
        self.size: int = self._vectors.shape[1]
        self.identity = sha256(self._scales.tobytes()).hexdigest()
        self.embed_text = lru_cache(TEXTS_KEPT)(lambda text: self.embed(map(stem, words(text))))

    def embed(self, stems: Iterable[str]) -> Vector:
        """A unit vector, or zeros for a text with no known word."""
        known = self._rows
        rows = np.array([known[stem] for stem in dict.fromkeys(stems) if stem in known], np.intp)
        total: Vector = self._scales[rows] @ self._vectors[rows].astype(np.float32)
        return total / (np.sqrt(total @ total) or np.float32(1))

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {stem: row for row, stem in enumerate(self._stems.split())}


def save_word_embeddings(stems: Sequence[str], vectors: Vector, path: Path) -> None:
    scales = np.abs(vectors).max(1) / 127 + 1e-12
    tensors = {"vectors": np.round(vectors / scales[:, None]).astype(np.int8), "scales": scales.astype(np.float32)}
    save_file(tensors, path, {"stems": " ".join(stems)})
