"""Fits the tagger that finds a question's description."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from kg_builder.pretrained.encoder import PretrainedEncoder
from language.models.training import Hyperparameters, batches_of, fit
from qa.routes.multi_hop.description import Description
from qa.routes.multi_hop.splitter import word_states
from qa.routes.multi_hop.training.network import Tagger

QUESTIONS = Path(__file__).with_name("split_questions.txt")
EPOCHS, BATCH = 12, 16


def fit_tagger(encoder: PretrainedEncoder, marked: Sequence[Description]) -> Tagger:
    lines = QUESTIONS.read_text(encoding="utf-8").splitlines()
    marked = [*marked, *(Description.from_marked(line) for line in lines if not line.startswith("#"))]
    by_length: dict[int, list[tuple[Tensor, Tensor]]] = defaultdict(list)  # so that no batch needs padding
    for example in (variant for description in marked for variant in _as_typed(description)):
        states = torch.from_numpy(word_states(encoder, example.question))
        by_length[len(example.parts)].append((states, torch.tensor(example.parts)))
    tagger, chance = Tagger(states.shape[1]), random.Random(0)

    def make_epoch() -> list[list[tuple[Tensor, Tensor]]]:
        batches = [batch for group in by_length.values() for batch in batches_of(group, BATCH, chance)]
        return chance.sample(batches, len(batches))

    def loss_of(batch: list[tuple[Tensor, Tensor]]) -> Tensor:
        states, parts = map(torch.stack, zip(*batch, strict=True))
        return cross_entropy(tagger(states).mT, parts) * len(batch) / BATCH

    settings = Hyperparameters(EPOCHS, weight_decay=0.05, mixed_precision=False)
    fit(tagger, [(tagger.parameters(), 3e-3)], make_epoch, loss_of, settings)
    return tagger


def _as_typed(description: Description) -> Iterator[Description]:
    """As written, and in lower case with no question mark."""
    yield description
    end = -1 if description.pieces[-1] == "?" else None
    yield replace(description, pieces=tuple(map(str.lower, description.pieces[:end])), parts=description.parts[:end])
