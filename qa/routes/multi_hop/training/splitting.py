"""Fits the tagger that finds a question's description."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from kg_builder.pretrained.weights import trained_weights
from qa.routes.multi_hop.description import Description
from qa.routes.multi_hop.splitter import Splitter

QUESTIONS = Path(__file__).with_name("split_questions.txt")
EPOCHS, BATCH = 12, 16


def fit_splitter(splitter: Splitter, marked: Sequence[Description]) -> None:
    lines = QUESTIONS.read_text(encoding="utf-8").splitlines()
    marked = [*marked, *(Description.from_marked(line) for line in lines if not line.startswith("#"))]
    by_length: dict[int, list[tuple[Tensor, Tensor]]] = defaultdict(list)  # so that no batch needs padding
    for example in (variant for description in marked for variant in _as_typed(description)):
        by_length[len(example.parts)].append((splitter.word_states(example.question), torch.tensor(example.parts)))
    optimiser = torch.optim.AdamW(trained_weights(splitter).values(), 3e-3, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, EPOCHS)
    chance = random.Random(0)
    splitter.narrow.train()
    for _ in range(EPOCHS):
        groups = [chance.sample(group, len(group)) for group in by_length.values()]
        batches = [group[first : first + BATCH] for group in groups for first in range(0, len(group), BATCH)]
        for batch in chance.sample(batches, len(batches)):
            states, parts = map(torch.stack, zip(*batch, strict=True))
            torch.autograd.backward(cross_entropy(splitter(states).mT, parts) * len(batch) / BATCH)
            optimiser.step()
            optimiser.zero_grad()
        schedule.step()
    splitter.eval()


def _as_typed(description: Description) -> Iterator[Description]:
    """As written, and in lower case with no question mark."""
    yield description
    end = -1 if description.pieces[-1] == "?" else None
    yield replace(description, pieces=tuple(map(str.lower, description.pieces[:end])), parts=description.parts[:end])
