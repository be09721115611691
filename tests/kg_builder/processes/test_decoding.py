import itertools

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.papers.processes import violations
from kg_builder.processes.decoding import NAMED, Decoding, Evidence, Reading, decode
from kg_builder.processes.lattice import TAGS, Lattice, Tag, path_of
from kg_builder.processes.tracking import Track, Tracking
from kg_builder.processes.training.graph_reader import LatticeWeights
from kg_builder.processes.words import ProcessText

STEPS = ("Moths lay eggs on a leaf.", "Larvae hatch on the leaves.", "They enter the fruit.", "Pupae form.", "It ends.")
PARTICIPANTS = ("eggs", "larvae", "pupae", "wasps")


def random_lattice(scale=1.0):
    weights = LatticeWeights().requires_grad_(False)
    return weights, Lattice(*(weight.normal_(std=scale).numpy() for weight in weights.parameters()))


def test_the_lattice_agrees_with_trying_every_life():
    torch.manual_seed(0)
    (weights, lattice), scores = random_lattice(), torch.randn(1, 4, len(Tag))
    lives = itertools.product([None, "here", "there"], repeat=5)
    paths = torch.tensor(sorted({tuple(path) for life in lives if (path := path_of(life))}))
    chances = weights.log_likelihood(scores.expand(len(paths), -1, -1), paths).exp()
    tags = torch.tensor(TAGS)[paths]
    assert float(chances.sum()) == pytest.approx(1, abs=1e-4)
    assert lattice.best(scores.numpy()) == [tags[chances.argmax()].tolist()]
    expected = (chances[:, None, None] * torch.nn.functional.one_hot(tags)).sum(0)
    assert np.allclose(lattice.marginals(scores.numpy())[0], expected, atol=1e-4)


@settings(deadline=None, max_examples=150)
@given(st.integers(0, 2**31), st.integers(1, len(STEPS)), st.sampled_from([0.1, 3.0, 100.0]))
def test_no_reading_however_wild_breaks_a_constraint(seed, length, scale):
    torch.manual_seed(seed)
    text = ProcessText(STEPS[:length])
    tags = scale * torch.randn(len(PARTICIPANTS), length, len(Tag))
    places = (scale * torch.randn(len(PARTICIPANTS), length + 1, NAMED + len(text.phrases))).log_softmax(2)
    tracks = decode(
        Evidence.of(text, PARTICIPANTS, random_lattice(scale)[1], Reading(tags.numpy(), places.numpy())), Decoding()
    )
    assert violations(Tracking(text.steps, tuple(tracks))) == 0
    assert all(0 <= confidence <= 1 for track in tracks for confidence in track.confidences)
    assert tracks[-1] == Track("wasps", ("?",) * (length + 1), (0.0,) * (length + 1))


@pytest.mark.parametrize("places", [(None, "leaf", None, "leaf", "leaf", "leaf"), ("leaf", "fruit", *["fruit"] * 4)])
def test_a_violation_would_be_counted(places):
    name = "eggs" if places[0] is None else "pupae"
    assert violations(Tracking(STEPS, (Track(name, places, (1.0,) * 6),))) == 1
