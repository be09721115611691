"""What the model knows of entities apart from their relations: words, text and taxonomy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from kg_builder.completion.matrices import Floats, Matrix, incidence
from language.names import WORD

DIMENSIONS = 100
MAX_EMBEDDED = 150_000

Embed = Callable[[Sequence[str]], Floats]


@dataclass(frozen=True)
class Entities:
    words: Matrix  # entity × word of its name
    word_vectors: Floats
    texts: Floats  # a unit vector for each entity, or zeros
    taxonomy: tuple[Matrix, ...]  # entity × group, for each rank such as genus or family
    lineage: Matrix  # entity × itself and all that it is a kind of

    def __len__(self) -> int:
        return len(self.texts)


def encode_entities(
    names: Sequence[str],
    texts: Sequence[str],
    embed: Embed,
    taxonomy: Sequence[Matrix] = (),
    lineage: Matrix | None = None,
    most_words: int = MAX_EMBEDDED,
) -> Entities:
    """Only the `most_words` commonest words start from pretrained vectors. An empty text is not embedded."""
    words, vocabulary = incidence([WORD.findall(name.lower()) for name in names])
    common = set(np.argsort(-words.sum(axis=0), kind="stable")[:most_words].tolist())
    pretrained = [word if number in common else "" for number, word in enumerate(vocabulary)] or [""]
    lineage = sparse.eye_array(len(names), dtype=np.float32, format="csr") if lineage is None else lineage
    return Entities(words, _reduced(pretrained, embed), _reduced(texts, embed), tuple(taxonomy), lineage)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), np.float32(1e-6))
    return scaled


def _reduced(texts: Sequence[str], embed: Embed) -> Floats:
    """Each text's embedding, on the leading principal components of them all."""
    reduced = np.zeros((len(texts), DIMENSIONS), np.float32)
    if given := [number for number, text in enumerate(texts) if text]:
        vectors = embed([texts[number] for number in given])
        vectors = vectors - vectors.mean(axis=0)
        axes = np.linalg.eigh(vectors.T @ vectors)[1][:, ::-1][:, :DIMENSIONS]
        reduced[given] = unit(vectors @ axes)
    return reduced
