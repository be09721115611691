"""If one of the first two fails, run `agriqa prepare-guide`."""

import os
import subprocess
import sys
from statistics import mean

from kg_builder.processes.shipped import read_shipped
from kg_builder.starter_guide import starter_processes
from kg_builder.vocabulary import farm_vocabulary


def test_the_shipped_trackings_cover_the_guide_and_come_from_the_shipped_tracker(guide):
    assert [tracking.steps for tracking in read_shipped().trackings] == starter_processes(farm_vocabulary())
    guide.stats()
    assert guide._wiring.backlog.waiting() == []


def test_a_sample_of_them_is_what_the_tracker_gives(guide):
    """Processors round differently, which may tip a close call."""
    gaps = []
    for shipped in read_shipped().trackings[::15]:
        fresh = guide._wiring.tracker.track(shipped.steps, [track.participant for track in shipped.tracks])
        for ours, theirs in zip(fresh.tracks, shipped.tracks, strict=True):
            states = zip(ours.places, theirs.places, ours.confidences, theirs.confidences, strict=True)
            gaps += [abs(first - second) if one == other else 1 for one, other, first, second in states]
    assert mean(gaps) < 0.08


def test_a_first_run_answers_from_tracked_states_without_torch(tmp_path):
    script = (
        "import sys; from agriqa import Agriqa; answer = Agriqa().ask('where does the fall armyworm pupate?');"
        " print(answer.route, any(step.changes for step in answer.timeline.steps), 'torch' in sys.modules)"
    )
    environment = os.environ | {"AGRIQA_HOME": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert result.stdout.split() == ["process", "True", "False"], result.stderr
