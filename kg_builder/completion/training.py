"""Trains a network to score true triples above corrupted ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
import torch
from torch import Tensor

from kg_builder.completion.entities import Entities
from kg_builder.completion.matrices import Floats, Ids, Triples, adjacency
from kg_builder.completion.network import NeuralTensorNetwork

MARGIN = 1.0


@dataclass(frozen=True)
class Recipe:
    steps: int
    improved: bool = True  # enriched entities, and corruptions that weigh more the harder they are
    typed: float = 0.75  # the share of corruptions that the relation has at that end; the others are any entity
    batch: int = 512
    corruptions: int = 64  # of each end; a batch shares them
    entity_rate: float = 0.05
    damping: float = 1e-3  # the more of it, the more an entity's vector moves with how often it is met
    layer_rate: float = 0.003
    dropout: float = 0.2


def train_network(
    entities: Entities, triples: Triples, relations: int, recipe: Recipe, seed: int = 0
) -> NeuralTensorNetwork:
    torch.manual_seed(seed)
    network, size = NeuralTensorNetwork(entities, relations, enriched=recipe.improved), len(entities)
    chance = np.random.default_rng(seed)
    by_relation = {int(relation): triples[triples[:, 1] == relation] for relation in np.unique(triples[:, 1])}
    known = {relation: adjacency(own, size) for relation, own in by_relation.items()}
    pools = {relation: [np.unique(own[:, end]) for end in (0, 2)] for relation, own in by_relation.items()}
    typed = int(recipe.corruptions * recipe.typed)
    table = network.vectors.table.weight
    optimisers = (
        torch.optim.Adagrad([table], recipe.entity_rate, initial_accumulator_value=recipe.damping),
        torch.optim.Adam([p for p in network.parameters() if p is not table], recipe.layer_rate, fused=True),
    )
    fading = torch.optim.lr_scheduler.LinearLR(optimisers[1], 1.0, 0.05, recipe.steps)
    loss_of = _hardest_first if recipe.improved else _margin
    for relation, heads, tails in islice(_batches(by_relation, recipe.batch, chance), recipe.steps):
        other_heads, other_tails = (
            np.concatenate(
                [chance.choice(pool, min(len(pool), typed), False), chance.choice(size, recipe.corruptions - typed)]
            )
            for pool in pools[relation]
        )
        ids = (heads, tails, other_heads, other_tails)
        distinct, places = np.unique(np.concatenate(ids), return_inverse=True)
        vectors = network.vectors(distinct).index_select(0, torch.from_numpy(places))
        if recipe.dropout:  # torch's own takes three times as long
            vectors = vectors * torch.from_numpy(chance.random(vectors.shape, np.float32) > recipe.dropout)
            vectors = vectors / (1 - recipe.dropout)
        head, tail, other_head, other_tail = vectors.split([len(part) for part in ids])
        layer, recorded = network.layers[relation], known[relation]
        loss = loss_of(*layer.against(head, 0, tail, other_tail), recorded[heads][:, other_tails].toarray())
        loss += loss_of(*layer.against(tail, 1, head, other_head), recorded[other_heads][:, tails].toarray().T)
        network.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        with torch.sparse.check_sparse_tensor_invariants(enable=False):  # type: ignore[no-untyped-call]
            for optimiser in optimisers:
                optimiser.step()
        fading.step()
    return network


def _batches(by_relation: dict[int, Triples], size: int, chance: np.random.Generator) -> Iterator[tuple[int, Ids, Ids]]:
    """Epoch after epoch. A batch holds one relation, so it needs one tensor."""
    while by_relation:
        epoch = [
            (relation, part)
            for relation, own in by_relation.items()
            for part in np.array_split(chance.permutation(len(own)), -(-len(own) // size))
        ]
        for number in chance.permutation(len(epoch)):
            relation, part = epoch[number]
            yield relation, by_relation[relation][part, 0], by_relation[relation][part, 2]


def _margin(right: Tensor, wrong: Tensor, is_true: Floats) -> Tensor:
    return (torch.relu(MARGIN - right + wrong) * (1 - torch.from_numpy(is_true))).mean(1).sum()


def _hardest_first(right: Tensor, wrong: Tensor, is_true: Floats) -> Tensor:
    """A softmax, whose gradient weighs each corruption by how well it scores: self-adversarial sampling."""
    scores = torch.cat([right, wrong - 50 * torch.from_numpy(is_true)], 1)
    return -scores.log_softmax(1)[:, 0].sum()
