"""The tuned sentence encoder, served as int8 ONNX. One pass gives labels, name spans and an embedding."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from language.models.loading import load_session

SHIPPED_MODEL = Path(__file__).with_name("en") / "model"
MAX_TOKENS = 256

# What a name stands for in its question. A token's tag is 0 for none, else 1 + 2 * role + (0 to begin, 1 to go on).
ROLES = ("host", "problem", "input")

Vector = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Encoded:
    labels: dict[str, float]  # the probability of each topic, measure and flag
    offsets: list[tuple[int, int]]  # each token's characters
    tags: Vector  # each token's probability of each tag
    embedding: Vector


class Encoder:
    """Safe to share between threads."""

    def __init__(self, folder: Path = SHIPPED_MODEL) -> None:
        card = json.loads((folder / "labels.json").read_bytes())
        self.labels: list[str] = card["labels"]
        self.thresholds: dict[str, float] = card["thresholds"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._session = load_session(folder / "encoder.onnx")

    def knows(self, word: str) -> bool:
        """Whether a lower-case word is common enough to have a token of its own."""
        return self._tokenizer.token_to_id(word) is not None

    def read(self, text: str) -> Encoded:
        tokens = self._tokenizer.encode(text)
        labels, tags, embedding = self._session.run(None, {"input_ids": np.array([tokens.ids], np.int64)})
        probabilities = dict(zip(self.labels, labels[0].tolist(), strict=True))
        return Encoded(probabilities, tokens.offsets[1:-1], tags[0, 1:-1], embedding[0])

    def embed(self, texts: Sequence[str]) -> Vector:
        """A unit vector for each text. They run singly: int8 scales are set per run, so a batch would shift them."""
        runs = (
            self._session.run(["embedding"], {"input_ids": np.array([tokens.ids], np.int64)})[0]
            for tokens in map(self._tokenizer.encode, texts)  # a batch would wake a pool of threads
        )
        return np.concatenate(list(runs)) if texts else np.empty((0, 0), np.float32)
