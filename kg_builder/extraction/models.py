"""Two small classifiers on the sentence encoder. `python -m kg_builder.extraction.training` refits them."""

import json
import re
from dataclasses import dataclass
from functools import cache

import numpy as np
from safetensors import safe_open

from kg_builder.extraction.wording import FOLDER, patterns
from language.encoder import Encoder, Vector

MAX_CHARACTERS = 400  # what a text is about shows by then, and the encoder's time grows with length
WORD_WEIGHT = 0.22  # of a word, beside an embedding of length 1


@dataclass(frozen=True)
class Head:
    """Logistic regression over a text's embedding, its words and the topics that they are cues for."""

    labels: list[str]
    words: dict[str, int]
    embedding_weights: Vector
    word_weights: Vector
    bias: Vector

    def likeliest(self, text: str) -> tuple[str, float]:
        return max(self.chances(text).items(), key=lambda each: each[1])

    def chances(self, text: str) -> dict[str, float]:
        text = text[:MAX_CHARACTERS]
        rows = [self.words[word] for word in word_features(text) if word in self.words]
        scores = encoder().embed([text])[0] @ self.embedding_weights + self.bias
        scores += WORD_WEIGHT * self.word_weights[rows].sum(axis=0)
        odds = np.exp(scores - scores.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))


def word_features(text: str) -> list[str]:
    stems = [word[:6].removesuffix("s") for word in re.findall(r"[a-z]+|°|%", text.lower())]
    cues = (f"#{topic}" for topic, cue in patterns("cues.topics").items() if cue.search(text))
    return sorted({*stems, *cues, *(f"^{stem}" for stem in stems[:1])})


@cache
def encoder() -> Encoder:
    return Encoder()


@cache
def head(name: str) -> Head:
    with safe_open(FOLDER / f"{name}.safetensors", "numpy") as file:
        card = json.loads(file.metadata()["card"])
        arrays = (file.get_tensor(key).astype(np.float32) for key in ("embedding", "words", "bias"))
        return Head(card["labels"], {word: row for row, word in enumerate(card["words"])}, *arrays)
