"""The improved model: tensor networks, and a panel of judges trained on triples which the networks never saw."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kg_builder.completion.entities import Entities
from kg_builder.completion.evidence import Evidence, RelationEvidence
from kg_builder.completion.judge import Cases, Panel, Schooling, train_panel
from kg_builder.completion.matrices import Floats, Ids, Triples
from kg_builder.completion.network import NeuralTensorNetwork
from kg_builder.completion.training import Recipe, train_network

PAIRS_AT_ONCE = 20_000


class Sample(NamedTuple):
    """One relation's held-out triples, followed by false ones."""

    heads: Ids
    tails: Ids
    weights: Floats  # for each, how many false pairs of its sort a sampled one stands for


Contrast = Callable[[Triples, RelationEvidence, np.random.Generator], Sample]


@dataclass(frozen=True)
class Plan:
    recipe: Recipe
    schooling: Schooling
    folds: int
    share: float  # of the triples, held out in each fold


@dataclass(frozen=True)
class Inputs:
    """What the judges are told about pairs of one relation."""

    relation: int
    networks: Sequence[NeuralTensorNetwork]
    evidence: RelationEvidence

    def network_scores(self, heads: Ids, tails: Ids) -> Floats:
        scores: Floats = np.mean([network.score(self.relation, heads, tails) for network in self.networks], axis=0)
        return scores

    def in_parts(self, heads: Ids, tails: Ids) -> Iterator[Floats]:
        """A row for each pair: which relation it is, how many relations each end has, the score, and the evidence."""
        which = np.eye(len(self.networks[0].layers))[self.relation]
        for part in np.array_split(np.arange(len(heads)), 1 + len(heads) // PAIRS_AT_ONCE):
            pairs = (heads[part], tails[part])
            columns = [np.tile(which, (len(part), 1)), *self.evidence.popularity(*pairs), self.network_scores(*pairs)]
            yield np.column_stack([*columns, *self.evidence.figures(*pairs)]).astype(np.float32)


@dataclass(frozen=True)
class Model:
    networks: list[NeuralTensorNetwork]
    panel: Panel
    evidence: Evidence
    cases: Cases  # that the panel was trained on
    held_out_odds: Floats  # for each case, from a network and a judge that never saw it

    def inputs(self, relation: int) -> Inputs:
        return Inputs(relation, self.networks, self.evidence.about(relation))

    def log_odds(self, inputs: Inputs, heads: Ids, tails: Ids) -> Floats:
        """For pairs that are not recorded."""
        return np.concatenate([self.panel.log_odds(figures) for figures in inputs.in_parts(heads, tails)])

    @property
    def score_column(self) -> int:
        """Where the networks' score is among the figures. Those before it are all that a most-frequent guess knows."""
        return len(self.networks[0].layers) + 2


def learn(entities: Entities, triples: Triples, judged: Sequence[int], contrast: Contrast, plan: Plan) -> Model:
    """Relations that are not `judged` only inform the others."""
    chance = np.random.default_rng(0)
    networks, parts = [], []
    for fold, (seen, held) in enumerate(folds(triples, judged, plan.folds, plan.share, chance)):
        networks.append(train_network(entities, seen, int(triples[:, 1].max()) + 1, plan.recipe, seed=fold))
        evidence = Evidence(entities, seen)
        for relation in np.unique(held[:, 1]).tolist():
            true = held[held[:, 1] == relation]
            inputs = Inputs(relation, networks[-1:], evidence.about(relation))
            parts.append(_cases(inputs, contrast(true, inputs.evidence, chance), len(true)))
            del inputs  # or two relations' tallies would be held at once
        del evidence
    cases = Cases.joined(parts)
    panel, held_out_odds = train_panel(cases, plan.schooling)
    return Model(networks, panel, Evidence(entities, triples), cases, held_out_odds)


def folds(
    triples: Triples, judged: Sequence[int], count: int, share: float, chance: np.random.Generator
) -> Iterator[tuple[Triples, Triples]]:
    """The triples to learn from and those held out. All triples of one pair go together, inverses included."""
    ends = np.sort(triples[:, [0, 2]], axis=1)
    pairs, pair_of = np.unique(ends[:, 0] * (ends.max() + 1) + ends[:, 1], return_inverse=True)
    fold_of = (chance.permutation(len(pairs)) / len(pairs) // share)[pair_of]
    is_judged = np.isin(triples[:, 1], judged)
    for fold in range(count):
        held = is_judged & (fold_of == fold)
        yield triples[~np.isin(pair_of, pair_of[held])], triples[held]


def _cases(inputs: Inputs, sample: Sample, true: int) -> Cases:
    return Cases(
        np.full(len(sample.heads), inputs.relation),
        np.concatenate(list(inputs.in_parts(sample.heads, sample.tails))),
        (np.arange(len(sample.heads)) < true).astype(np.float32),
        np.log(sample.weights).astype(np.float32),
    )
