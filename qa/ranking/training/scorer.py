"""The scorer: from a candidate's features, and the cross-encoder's score if it was read, to a probability."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from language.models.training import Hyperparameters, batches_of, export, fit
from qa.ranking.features import COLUMN, NAMES, OF_COMPUTED
from qa.ranking.training.pairs import Group, Pair

HIDDEN, BATCH_SIZE, RATE = 64, 256, 6e-3
SETTINGS = Hyperparameters(epochs=14, weight_decay=0.1, mixed_precision=False)
LINEAR_PENALTY = 4.0  # in pairs: with few labels, a computed result keeps its route's prior
FIRST_SKIMMED = COLUMN["written_for"]


class Scorer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        width = len(NAMES) - FIRST_SKIMMED
        self.skimming = nn.Sequential(
            nn.Linear(width, HIDDEN),
            nn.GELU(),
            nn.Dropout(0.1),
            nn.Linear(HIDDEN, HIDDEN // 2),
            nn.GELU(),
            nn.Linear(HIDDEN // 2, 1),
        )
        self.reading = nn.Parameter(torch.tensor([0.5, 0.5, 0.0]))  # the weights of both opinions, and a bias
        self.adjustments = nn.Parameter(torch.zeros(len(NAMES) - 1))

    def forward(self, features: Tensor) -> Tensor:
        return self.logits(features).sigmoid()

    def logits(self, features: Tensor) -> Tensor:
        skimmed = self.skimming(features[:, FIRST_SKIMMED:])[:, 0]
        adjustment = features[:, 1:] @ self.adjustments  # not the prior, or one route's labels would bend them all
        both = self.reading[0] * skimmed + self.reading[1] * features[:, COLUMN["cross_encoder"]] + self.reading[2]
        quoted = torch.where(features[:, COLUMN["was_read"]] > 0, both + adjustment, skimmed)
        is_computed = features[:, : len(OF_COMPUTED)].abs().sum(1) > 0
        return torch.where(is_computed, features[:, COLUMN["prior"]] + adjustment, quoted)


def train_scorer(groups: Sequence[Group], read: Callable[[str, str], float], path: Path) -> None:
    """First the network on all quotations. Then the linear parts, on pairs that the cross-encoder never saw."""
    torch.manual_seed(0)
    scorer, shuffler = Scorer(), random.Random(0)
    quoted = _tensors([pair for group in groups if not group.is_held_out for pair in group.pairs if pair.evidence])

    def loss_of(rows: Sequence[Tensor], batch: list[int] | slice) -> Tensor:
        features, targets, weights = (each[batch] for each in rows)
        return functional.binary_cross_entropy_with_logits(scorer.logits(features), targets, weights)

    rates = [(scorer.skimming.parameters(), RATE)]
    count = len(quoted[0])
    fit(scorer, rates, lambda: batches_of(range(count), BATCH_SIZE, shuffler), lambda b: loss_of(quoted, b), SETTINGS)

    pairs = [pair for group in groups for pair in group.pairs if not pair.evidence]
    for group in groups:
        for pair in (pair for pair in group.pairs if group.is_held_out and pair.evidence and pair.is_judged):
            pair.features[[COLUMN["was_read"], COLUMN["cross_encoder"]]] = 1, read(group.query, pair.evidence)
            pairs.append(pair)
    rest = _tensors(pairs)
    optimizer = torch.optim.LBFGS([scorer.reading, scorer.adjustments], max_iter=300, line_search_fn="strong_wolfe")

    def penalised() -> Tensor:
        optimizer.zero_grad()
        loss = loss_of(rest, slice(None)) + LINEAR_PENALTY * scorer.adjustments.square().sum() / len(pairs)
        torch.autograd.backward(loss)
        return loss

    optimizer.step(penalised)  # type: ignore[no-untyped-call]
    axes = {"features": {0: "candidates"}, "probability": {0: "candidates"}}
    export(scorer, {"features": rest[0][:2]}, ["probability"], axes, path, int8=False)


def _tensors(pairs: Sequence[Pair]) -> tuple[Tensor, Tensor, Tensor]:
    targets, weights = torch.tensor([[pair.target, pair.weight] for pair in pairs]).T
    return torch.from_numpy(np.stack([pair.features for pair in pairs])), targets, weights
