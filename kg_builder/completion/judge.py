"""The last layers. They weigh the networks' score with the evidence, and give the log-odds that a triple holds."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
import torch
from scipy.optimize import minimize
from torch import Tensor, nn

from kg_builder.completion.matrices import Floats, Ids

JUDGES = 4
FALSE_IN_BATCH, TRUE_IN_BATCH = 384, 128
LEARNING_RATE = 0.01


@dataclass(frozen=True)
class Cases:
    """Pairs whose figures were worked out without sight of their own triples."""

    relations: Ids
    figures: Floats
    truth: Floats
    offsets: Floats  # the log of how many false pairs of its sort a sampled one stands for

    @classmethod
    def joined(cls, parts: Sequence["Cases"]) -> "Cases":
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def __getitem__(self, chosen: Ids) -> "Cases":
        return Cases(self.relations[chosen], self.figures[chosen], self.truth[chosen], self.offsets[chosen])

    def losses(self, log_odds: Floats) -> Floats:
        """The log loss of each case."""
        losses: Floats = np.logaddexp(0, (1 - 2 * self.truth) * (log_odds + self.offsets))
        return losses


@dataclass(frozen=True)
class Schooling:
    steps: int
    width: int
    decay: float


class Judge(nn.Module):
    def __init__(self, cases: Cases, width: int, start: float) -> None:
        super().__init__()
        self._centre = torch.from_numpy(cases.figures.mean(0))
        self._spread = torch.from_numpy(cases.figures.std(0) + 0.1)
        self._start = start
        self.hidden = nn.Linear(cases.figures.shape[1], width)
        self.out = nn.Sequential(nn.SiLU(), nn.Linear(width, width), nn.SiLU(), nn.Linear(width, 1))

    def forward(self, figures: Floats) -> Tensor:
        log_odds: Tensor = self.out(self.hidden((torch.from_numpy(figures) - self._centre) / self._spread))
        return log_odds[:, 0] + self._start


@dataclass(frozen=True)
class Panel:
    """Judges that each missed a different part of the cases, with the line that calibrates them."""

    judges: list[Judge]
    slope: float = 1.0
    intercept: float = 0.0

    @torch.no_grad()
    def log_odds(self, figures: Floats) -> Floats:
        mean = torch.stack([judge(figures) for judge in self.judges]).mean(0)
        return (self.slope * mean + self.intercept).numpy()


def train_panel(cases: Cases, schooling: Schooling) -> tuple[Panel, Floats]:
    """Also gives the log-odds of each case from the judge that missed it."""
    torch.manual_seed(0)
    chance = np.random.default_rng(0)
    parts = np.empty(len(cases.truth), np.int64)
    parts[np.lexsort((chance.random(len(parts)), cases.truth))] = np.arange(len(parts)) % JUDGES
    judges = [_train(cases[np.flatnonzero(parts != part)], schooling, chance) for part in range(JUDGES)]
    unseen = np.empty(len(parts), np.float32)
    for part, judge in enumerate(judges):
        unseen[parts == part] = Panel([judge]).log_odds(cases.figures[parts == part])
    fitted = minimize(lambda line: cases.losses(line[0] * unseen + line[1]).mean(), (1, 0), method="Nelder-Mead")
    slope, intercept = map(float, fitted.x)
    return Panel(judges, slope, intercept), slope * unseen + intercept


def _train(cases: Cases, schooling: Schooling, chance: np.random.Generator) -> Judge:
    """A quarter of each batch is true cases, however rare they are. An offset undoes that, so the odds are real."""
    false, true = (np.flatnonzero(cases.truth == side) for side in (0, 1))
    thinning = float(np.log(len(false) / FALSE_IN_BATCH * TRUE_IN_BATCH / len(true)))
    judge = Judge(cases, schooling.width, start=float(np.log(len(true) / len(false)) - cases.offsets.mean()))
    optimiser = torch.optim.AdamW(judge.parameters(), LEARNING_RATE, weight_decay=schooling.decay, fused=True)
    fading = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.01, schooling.steps)
    for _ in range(schooling.steps):
        batch = cases[np.concatenate([chance.choice(false, FALSE_IN_BATCH), chance.choice(true, TRUE_IN_BATCH)])]
        log_odds = judge(batch.figures) + torch.from_numpy(batch.offsets) + thinning
        optimiser.zero_grad()
        loss = nn.functional.binary_cross_entropy_with_logits(log_odds, torch.from_numpy(batch.truth))
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        fading.step()
    return judge
