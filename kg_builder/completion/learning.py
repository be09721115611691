"""Trains the model on a host graph of any size, in bounded time, and lists its guesses."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy.special import expit

from kg_builder.completion.entities import Entities
from kg_builder.completion.forecast import LEAST_PROBABILITY, Guess
from kg_builder.completion.host_graph import HostGraph
from kg_builder.completion.judge import Schooling
from kg_builder.completion.matrices import Ids, Triples, at
from kg_builder.completion.model import Model, Plan, learn
from kg_builder.completion.training import Recipe

FOLDS = 5
MOST_HELD_OUT = 10_000  # in one fold
MOST_STEPS = 4000  # of all folds
FALSE_FOR_EACH_TRUE = 30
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
    judged = range(len(graph.relations))
    return learn(entities, graph.triples, judged, partial(_unrecorded, graph), plan_for(len(graph.triples)))


def guesses(graph: HostGraph, model: Model, relation: int) -> Iterator[Guess]:
    """Only pairs with some path between them are scored, so the cost grows with the hosts and not with all pairs."""
    inputs = model.inputs(relation)
    all_hosts, all_problems = graph.candidates(relation)
    count = int(np.clip(MOST_SCORED // len(all_hosts), *SHORTLIST))
    hosts, problems = inputs.evidence.shortlist(all_hosts, count, graph.implied)
    is_candidate = np.isin(problems, all_problems)
    hosts, problems = hosts[is_candidate], problems[is_candidate]
    probabilities = np.minimum(expit(model.log_odds(inputs, hosts, problems)), MOST_PROBABILITY)
    organisms, name = graph.organisms, graph.relations[relation]
    for kept in np.flatnonzero(probabilities >= LEAST_PROBABILITY):
        yield Guess(organisms[hosts[kept]].id, name, organisms[problems[kept]].id, round(float(probabilities[kept]), 3))


def _unrecorded(graph: HostGraph, true: Triples, share: float, chance: np.random.Generator) -> tuple[Ids, Ids, float]:
    """An even sample of the pairs that the graph lacks. Against these, the judges learn the share that is recorded."""
    hosts, problems = graph.candidates(int(true[0, 1]))
    pairs = len(hosts) * len(problems)
    count = min(round(share * pairs), FALSE_FOR_EACH_TRUE * len(true))
    rows, columns = np.divmod(chance.choice(pairs, count, replace=False), max(1, len(problems)))
    is_false = at(graph.implied, hosts[rows], problems[columns]) == 0
    return hosts[rows[is_false]], problems[columns[is_false]], max(1.0, share * pairs / max(1, count))
