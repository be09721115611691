"""If one of the first two fails, run `agriqa track-guide`."""

import os
import subprocess
import sys

import pytest

from kg_builder.processes.shipped import read_shipped
from kg_builder.starter_guide import starter_processes
from kg_builder.vocabulary import farm_vocabulary


def test_the_shipped_trackings_cover_the_guide_and_come_from_the_shipped_tracker(guide):
    assert [tracking.steps for tracking in read_shipped().trackings] == starter_processes(farm_vocabulary())
    guide.stats()
    assert guide.backlog.waiting() == []


def test_a_sample_of_them_is_what_the_tracker_gives(guide):
    for shipped in read_shipped().trackings[::35]:
        fresh = guide.tracker.track(shipped.steps)
        assert [(t.participant, t.places) for t in fresh.tracks] == [(t.participant, t.places) for t in shipped.tracks]
        for ours, theirs in zip(fresh.tracks, shipped.tracks, strict=True):
            assert ours.confidences == pytest.approx(theirs.confidences, abs=0.05)


def test_a_first_run_answers_from_tracked_states_without_torch(tmp_path):
    script = (
        "import sys; from agriqa import Agriqa; answer = Agriqa().ask('where does the fall armyworm pupate?');"
        " print(answer.route, any(step.changes for step in answer.timeline.steps), 'torch' in sys.modules)"
    )
    environment = os.environ | {"AGRIQA_HOME": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert result.stdout.split() == ["process", "True", "False"], result.stderr
