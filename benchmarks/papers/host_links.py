"""Ranks held-out host–pest and host–disease links, and the baselines to beat at it."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray

from benchmarks.papers.triples import Score
from kg_builder.completion.host_graph import HostGraph
from kg_builder.completion.matrices import Floats, Ids, Matrix, Triples, adjacency, at, binary, incidence
from kg_builder.completion.model import folds
from language.names import name_key

RELATIONS = ("has_pest", "has_disease")
SHARE = 0.15


@dataclass(frozen=True)
class Split:
    whole: HostGraph
    seen: HostGraph
    held: Triples

    @cached_property
    def grids(self) -> dict[int, tuple[Ids, Ids]]:
        """For each relation, every host that has a link and every problem of that relation."""
        links = self.whole.triples
        return {r: (np.unique(links[:, 0]), np.unique(links[links[:, 1] == r, 2])) for r in _numbers(self.whole)}

    def scored(self, score: Score) -> dict[int, Floats]:
        return {
            relation: score(relation, np.repeat(hosts, len(problems)), np.tile(problems, len(hosts))).reshape(
                len(hosts), len(problems)
            )
            for relation, (hosts, problems) in self.grids.items()
        }

    def ranks(self, scores: dict[int, Floats]) -> Floats:
        """For each held-out link, the problem's rank for its host and the host's for its problem.

        Pairs that the whole graph records or implies are no rivals. A tie gets the middle rank.
        """
        ranks = np.zeros((len(self.held), 2), np.float32)
        for relation, (hosts, problems) in self.grids.items():
            rivals = np.where(self.whole.implied[hosts][:, problems].toarray() > 0, -np.inf, scores[relation])
            own = self.held[:, 1] == relation
            rows, columns = np.searchsorted(hosts, self.held[own, 0]), np.searchsorted(problems, self.held[own, 2])
            true = scores[relation][rows, columns][:, None]
            for side, others in enumerate((rivals[rows], rivals.T[columns])):
                ranks[own, side] = 1 + (others > true).sum(1) + (others == true).sum(1) / 2
        return ranks

    def is_named(self) -> NDArray[np.bool]:
        """Whether the problem's name holds the host's, as with cabbage aphid on cabbage."""
        keys = [name_key(organism.name) for organism in self.whole.organisms]
        return np.array([keys[host] in keys[problem] for host, _, problem in self.held])


def splits(graph: HostGraph) -> tuple[Split, Split]:
    """Validation and test. Links that another implies are dropped first, so none restates a held-out one."""
    (seen, test), (_, validation) = folds(graph.triples, _numbers(graph), 2, SHARE, np.random.default_rng(2013))
    size = len(graph.organisms)
    fewer = seen[at(adjacency(validation, size), seen[:, 0], seen[:, 2]) == 0]
    return Split(graph, replace(graph, links=fewer), validation), Split(graph, replace(graph, links=seen), test)


def most_frequent(graph: HostGraph) -> Score:
    def score(relation: int, hosts: Ids, problems: Ids) -> Floats:
        links = _links(graph, relation)
        return np.asarray((1 + links.sum(axis=1)[hosts]) * (1 + links.sum(axis=0)[problems]))

    return score


def same_family(graph: HostGraph, smoothing: float) -> Score:
    """The share of the host's family that has the problem, smoothed towards the most frequent."""
    families = binary(graph.lineage @ incidence([organism.families for organism in graph.organisms])[0])

    def score(relation: int, hosts: Ids, problems: Ids) -> Floats:
        links = _links(graph, relation)
        kin = binary(families @ families.T)
        peers = kin @ (links.sum(axis=1) > 0)
        usual = most_frequent(graph)(relation, hosts, problems) / links.sum()
        return np.asarray(
            (at((kin @ links).sorted_indices(), hosts, problems) + smoothing * usual) / (peers[hosts] + smoothing)
        )

    return score


def dist_mult(graph: HostGraph, dimensions: int, penalty: float, steps: int = 150) -> Score:
    """Trained the way that serves it best: a softmax over all candidates at each end, with an N3 penalty.

    It is given the taxonomy too, as triples.
    """
    torch.manual_seed(0)
    size = len(graph.organisms)
    families, names = incidence([organism.families for organism in graph.organisms])
    members, groups = families.nonzero()
    pairs = [graph.triples[graph.triples[:, 1] == relation][:, [0, 2]] for relation in range(len(graph.relations))]
    pairs += [graph.parents, np.column_stack([members, size + groups])]
    entities = (0.1 * torch.randn(size + len(names), dimensions)).requires_grad_()
    relations = torch.ones(len(pairs), dimensions, requires_grad=True)
    optimiser = torch.optim.Adam([entities, relations], 0.05)
    ends = [[torch.unique(torch.from_numpy(own[:, end]), return_inverse=True) for end in (0, 1)] for own in pairs]
    for _ in range(steps):
        loss, cubes = torch.zeros(()), entities.abs().pow(3).sum(1)
        for weights, ((heads, rows), (tails, columns)) in zip(relations, ends, strict=True):
            scores = (entities[heads] * weights) @ entities[tails].T
            loss -= (scores.log_softmax(0) + scores.log_softmax(1))[rows, columns].sum()
            loss += penalty * (cubes[heads][rows] + cubes[tails][columns] + weights.abs().pow(3).sum() / 2).sum()
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
    vectors, scales = entities.detach().numpy(), relations.detach().numpy()
    return lambda relation, hosts, problems: np.einsum("ij,ij->i", vectors[hosts] * scales[relation], vectors[problems])


def _links(graph: HostGraph, relation: int) -> Matrix:
    return adjacency(graph.triples[graph.triples[:, 1] == relation], len(graph.organisms))


def _numbers(graph: HostGraph) -> list[int]:
    return [graph.relations.index(name) for name in RELATIONS]
