"""Nearest neighbours among passage embeddings: a scan of their sign bits, then exact scores for the closest."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from language.encoder import Vector

SCALE = 400  # few components of a unit vector pass 0.3
RESCORED = 400


def quantised(vector: Vector) -> NDArray[np.int8]:
    return np.clip(vector * SCALE, -127, 127).astype(np.int8)


@dataclass(frozen=True, slots=True)
class VectorIndex:
    vectors: NDArray[np.int8]
    signs: NDArray[np.uint64]  # a row for each 64 components, a column for each passage

    @classmethod
    def of(cls, packed: bytearray, size: int) -> "VectorIndex":
        vectors = np.frombuffer(packed, np.int8).reshape(-1, size)
        return cls(vectors, np.ascontiguousarray(_signs(vectors > 0).T))

    @classmethod
    def load(cls, folder: Path) -> "VectorIndex":
        return cls(np.load(folder / "vectors.npy", mmap_mode="r"), np.load(folder / "signs.npy"))

    def save(self, folder: Path) -> None:
        np.save(folder / "vectors.npy", self.vectors)
        np.save(folder / "signs.npy", self.signs)

    def nearest(self, embedding: Vector, count: int) -> list[int]:
        rows = np.arange(len(self.vectors))
        if len(rows) > RESCORED:
            distances = np.bitwise_count(self.signs ^ _signs(embedding > 0)[:, None]).sum(0, dtype=np.uint16)
            rows = np.argpartition(distances, RESCORED)[:RESCORED]
        best: list[int] = rows[np.argsort(-(self.vectors[rows].astype(np.float32) @ embedding))[:count]].tolist()
        return best


def _signs(is_positive: NDArray[np.bool_]) -> NDArray[np.uint64]:
    return np.packbits(is_positive, axis=-1).view(np.uint64)
