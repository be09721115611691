import numpy as np
import pytest
import torch
from scipy.special import expit

from kg_builder.completion.entities import DIMENSIONS, encode_entities
from kg_builder.completion.judge import Cases, Schooling, train_panel
from kg_builder.completion.matrices import marks, strongest
from kg_builder.completion.model import folds
from kg_builder.completion.network import SLICES, EntityVectors, TensorLayer
from kg_builder.completion.training import Recipe, train_network


def noise(texts):
    return np.random.default_rng(0).normal(size=(len(texts), 128)).astype(np.float32)


@torch.no_grad()
def test_every_way_of_scoring_gives_the_papers_formula():
    layer = TensorLayer()
    for parameter in layer.parameters():
        parameter.normal_(std=0.1)
    heads, tails = 0.3 * torch.randn(2, 3, DIMENSIONS)
    v = torch.cat([layer.v[0], layer.v[1]], 1).view(SLICES, -1)

    def formula(head, tail):
        return layer.u @ torch.tanh(head @ layer.w @ tail + v @ torch.cat([head, tail]) + layer.b.flatten())

    expected = torch.tensor([[formula(head, tail) for tail in tails] for head in heads])
    torch.testing.assert_close(layer(heads, tails), expected.diag())
    for scores, table in (
        (layer.against(heads, 0, tails, tails), expected),
        (layer.against(tails, 1, heads, heads), expected.T),
    ):
        torch.testing.assert_close(scores, (expected.diag()[:, None], table))


def test_a_plain_entity_is_the_mean_of_its_words():
    entities = encode_entities(["bank", "china", "Bank China"], ["", "", ""], noise)
    bank, china, both = EntityVectors(entities, enriched=False)(np.arange(3))
    torch.testing.assert_close(both, (bank + china) / 2)
    assert bank.detach().numpy() @ entities.word_vectors[0] > 0.9


def test_the_plain_network_scores_an_entity_that_it_never_met_by_its_words():
    colours = ["red", "green", "blue"]
    names = [*colours, *(f"{colours[number % 3]} thing{number}" for number in range(90))]
    triples = np.array([(number, 0, number % 3) for number in range(3, 75)])
    entities = encode_entities(names, [""] * len(names), noise)
    network = train_network(entities, triples, 1, Recipe(60, improved=False, corruptions=16))
    unmet = np.arange(75, len(names))
    scores = network.score(0, np.repeat(unmet, 3), np.tile(np.arange(3), len(unmet))).reshape(-1, 3)
    assert (scores.argmax(axis=1) == unmet % 3).all()


def test_a_held_out_triple_takes_its_inverse_and_its_twins_with_it():
    pairs = [(number, number + 1) for number in range(50)]
    triples = np.array([row for a, b in pairs for row in ((a, 0, b), (b, 1, a), (a, 2, b))])
    held_in_all = []
    for seen, held in folds(triples, [0], 5, 0.2, np.random.default_rng(0)):
        assert {frozenset(row) for row in seen[:, [0, 2]].tolist()}.isdisjoint(map(frozenset, held[:, [0, 2]].tolist()))
        held_in_all += map(tuple, held[:, [0, 2]].tolist())
    assert sorted(held_in_all) == pairs


def test_the_panel_gives_true_probabilities_though_false_cases_were_thinned():
    chance = np.random.default_rng(0)
    figures = chance.normal(size=(60_000, 1)).astype(np.float32)
    truth = chance.random(len(figures)) < expit(2 * figures[:, 0] - 3)
    kept = truth | (chance.random(len(truth)) < 0.1)
    offsets = np.full(kept.sum(), np.log(10), np.float32)
    cases = Cases(np.zeros(kept.sum(), int), figures[kept], truth[kept].astype(np.float32), offsets)
    panel, _ = train_panel(cases, Schooling(steps=150, width=8, decay=0.1))
    probes = np.array([[0], [1], [1.5]], np.float32)
    assert expit(panel.log_odds(probes)) == pytest.approx(expit(2 * probes[:, 0] - 3), abs=0.05)


def test_only_the_strongest_of_each_row_are_kept():
    matrix = marks(np.array([0, 0, 0, 2]), np.array([0, 1, 2, 1]), (3, 3)).multiply(np.array([2, 1, 3]))
    assert strongest(matrix, 2).toarray().tolist() == [[2, 0, 3], [0, 0, 0], [0, 1, 0]]
