import numpy as np
import pytest

from language.models.loading import load_session
from qa.ranking.features import COLUMN, NAMES
from qa.ranking.training.labels import read_judgements
from qa.ranking.training.pairs import Group, Pair, groups_of
from qa.ranking.training.scorer import train_scorer


def row(**features):
    values = np.zeros(len(NAMES), np.float32)
    values[[COLUMN[name] for name in features]] = list(features.values())
    return values


def test_the_scorer_learns_from_features_and_leaves_an_unlabelled_route_its_prior(tmp_path):
    def group(number):
        pairs = [Pair("text", row(terms_met=met), met, 1.0, True) for met in (0.0, 1.0) * 20]
        return Group("query", pairs, is_held_out=number < 2)

    train_scorer([group(number) for number in range(40)], lambda *_: 0.0, tmp_path / "scorer.onnx")
    rows = np.stack([row(terms_met=0), row(terms_met=1), row(prior=2, **{"by calculation": 1})])
    unmet, met, computed = load_session(tmp_path / "scorer.onnx").run(None, {"features": rows})[0]
    assert unmet < 0.2 and met > 0.8
    assert computed == pytest.approx(1 / (1 + np.exp(-2)), abs=0.01)


def test_the_shipped_labels_still_find_their_candidates(guide):
    judged = list(read_judgements("guide", []))[::25]
    groups = list(groups_of(judged, guide._wiring.answerer.snapshots.current()))
    found = sum(pair.is_judged for group in groups for pair in group.pairs)
    assert found > 0.75 * sum(len(each.grades) for each in judged)
