"""Gives each candidate the probability that it answers. docs/ranker.md is its model card."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession
from tokenizers import Encoding, Tokenizer

from language.encoder import Vector
from language.models.loading import load_session
from language.models.word_embeddings import WordEmbeddings
from qa.candidate import Candidate
from qa.knowledge.corpus import Corpus
from qa.question import Question
from qa.ranking.features import COLUMN, Features

SHIPPED_RANKER = Path(__file__).with_name("model")
EMBEDDINGS, SCORER, CROSS_ENCODER, TOKENIZER = (
    "words.safetensors",
    "scorer.onnx",
    "cross_encoder.onnx",
    "tokenizer.json",
)
MODEL_FILES = {EMBEDDINGS, SCORER, CROSS_ENCODER, TOKENIZER}
MAX_TOKENS = 176
# The cross-encoder reads the likeliest quotations a few at a time, and stops once one is this sure.
ROUNDS = ((3, 0.85), (6, 0.7), (12, 1.0))


class CrossEncoder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = load_tokenizer(folder / TOKENIZER)
        self._session = load_session(folder / CROSS_ENCODER)

    def score(self, query: str, evidence: str) -> float:
        """Pairs run singly: a batch would pad them, and shift the int8 scales."""
        tokens: Encoding = self._tokenizer.encode(query, evidence)
        inputs = {"input_ids": np.array([tokens.ids], np.int64), "type_ids": np.array([tokens.type_ids], np.int64)}
        return float(self._session.run(None, inputs)[0][0])


class Ranker:
    """Threads may share one."""

    def __init__(self, folder: Path = SHIPPED_RANKER) -> None:
        self.embeddings = WordEmbeddings(folder / EMBEDDINGS)
        self.features = Features(self.embeddings)
        self._folder = folder

    def skim(self, question: Question, candidates: Sequence[Candidate], corpus: Corpus) -> list[Candidate]:
        """By their features alone, the likeliest first."""
        if not candidates:
            return []
        return _ranked(candidates, self._probabilities(self.features.of(question, candidates, corpus)))

    def rank(self, question: Question, candidates: Sequence[Candidate], corpus: Corpus) -> list[Candidate]:
        """With the cross-encoder too. A quotation that was not worth reading is left out."""
        if not candidates:
            return []
        rows = self.features.of(question, candidates, corpus)
        chances = self._probabilities(rows)
        order = np.argsort(-chances, kind="stable").tolist()
        computed = [at for at in order if candidates[at].is_computed]
        quoted = [at for at in order if not candidates[at].is_computed]
        read: list[int] = []
        for count, sure in ROUNDS if quoted else ():
            for at in quoted[len(read) : count]:
                score = self.cross_encoder.score(question.query, candidates[at].evidence)
                rows[at, [COLUMN["was_read"], COLUMN["cross_encoder"]]] = 1, score
                read.append(at)
            chances[read] = self._probabilities(rows[read])
            if chances[computed + read].max() >= sure:
                break
        return _ranked([candidates[at] for at in computed + read], chances[computed + read])

    @cached_property
    def cross_encoder(self) -> CrossEncoder:
        return CrossEncoder(self._folder)

    @cached_property
    def _scorer(self) -> InferenceSession:
        return load_session(self._folder / SCORER)

    def _probabilities(self, rows: Vector) -> Vector:
        chances: Vector = self._scorer.run(None, {"features": rows})[0]
        return chances


def load_tokenizer(path: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


def _ranked(candidates: Sequence[Candidate], chances: Vector) -> list[Candidate]:
    ranked = [replace(each, probability=chance) for each, chance in zip(candidates, chances.tolist(), strict=True)]
    return sorted(ranked, key=lambda candidate: -candidate.probability)
