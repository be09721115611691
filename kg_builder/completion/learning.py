"""Trains the model on a host graph of any size, in bounded time, and lists its guesses."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy.special import expit

from kg_builder.completion.entities import Entities
from kg_builder.completion.evidence import RelationEvidence
from kg_builder.completion.forecast import LEAST_PROBABILITY, Guess
from kg_builder.completion.host_graph import HostGraph
from kg_builder.completion.judge import Schooling
from kg_builder.completion.matrices import Ids, Triples, at
from kg_builder.completion.model import Model, Plan, Sample, learn
from kg_builder.completion.training import Recipe

FOLDS = 5
MOST_HELD_OUT = 10_000  # in one fold
MOST_STEPS = 4000  # of all folds
FALSE_FOR_EACH_TRUE = 15
NEAR_MISSES = 25  # for each host
MOST_SCORED = 600_000  # pairs of one relation
SHORTLIST = (5, 150)  # the fewest and the most problems that are scored for a host
MOST_PROBABILITY = 0.99


def plan_for(links: int) -> Plan:
    """A small graph is held out whole, a fifth at a time, and is kept from being learned by heart."""
    folds = int(np.clip(MOST_HELD_OUT * FOLDS // links, 1, FOLDS))
    steps = int(np.clip(links // 25, 60, MOST_STEPS // folds))
    if folds == FOLDS:
        recipe = Recipe(steps, batch=256, entity_rate=0.02, layer_rate=0.002, dropout=0.5)
        return Plan(recipe, Schooling(steps=300, width=32, decay=1.0), folds, 1 / FOLDS)
    return Plan(Recipe(steps), Schooling(steps=1000, width=32, decay=0.3), folds, min(1 / FOLDS, MOST_HELD_OUT / links))


def learn_host_graph(graph: HostGraph, entities: Entities) -> Model:
    plan = plan_for(len(graph.triples))
    return learn(entities, graph.triples, range(len(graph.relations)), partial(_sample, graph, plan.share), plan)


def guesses(graph: HostGraph, model: Model, relation: int) -> Iterator[Guess]:
    """Only pairs with some path between them are scored, so the cost grows with the hosts and not with all pairs."""
    inputs = model.inputs(relation)
    all_hosts, all_problems = graph.candidates(relation)
    hosts, problems = inputs.evidence.shortlist(all_hosts, _shortlisted(len(all_hosts)))
    is_candidate = np.isin(problems, all_problems) & (at(graph.implied, hosts, problems) == 0)
    hosts, problems = hosts[is_candidate], problems[is_candidate]
    probabilities = np.minimum(expit(model.log_odds(inputs, hosts, problems)), MOST_PROBABILITY)
    organisms, name = graph.organisms, graph.relations[relation]
    for kept in np.flatnonzero(probabilities >= LEAST_PROBABILITY):
        yield Guess(organisms[hosts[kept]].id, name, organisms[problems[kept]].id, round(float(probabilities[kept]), 3))


def _sample(
    graph: HostGraph, share: float, true: Triples, evidence: RelationEvidence, chance: np.random.Generator
) -> Sample:
    """Sets the held-out links against the same `share` of the pairs that the graph lacks.

    So the judges learn what share of such pairs is recorded. Near misses teach the most and are rare in a large graph,
    so they are sampled apart from the rest.
    """
    size, most = len(graph.organisms), FALSE_FOR_EACH_TRUE * len(true)
    hosts, problems = graph.candidates(int(true[0, 1]))

    def drawn(total: int) -> tuple[Ids, float]:
        count = min(round(share * total), most)
        return chance.choice(total, count, replace=False), max(1.0, share * total / max(1, count))

    near_hosts, near_problems = evidence.shortlist(hosts, min(NEAR_MISSES, _shortlisted(len(hosts))))
    near = (near_hosts * size + near_problems)[np.isin(near_problems, problems)]
    (places, near_weight), (cells, far_weight) = drawn(len(near)), drawn(len(hosts) * len(problems))
    rows, columns = np.divmod(cells, max(1, len(problems)))
    false = np.concatenate([near[places], np.setdiff1d(hosts[rows] * size + problems[columns], near)])
    false = false[at(graph.implied, *np.divmod(false, size)) == 0]
    pairs = np.concatenate([true[:, 0] * size + true[:, 2], false])
    heads, tails = np.divmod(pairs, size)
    return Sample(heads, tails, np.where(np.isin(pairs, near), near_weight, far_weight))


def _shortlisted(hosts: int) -> int:
    return int(np.clip(MOST_SCORED // hosts, *SHORTLIST))
