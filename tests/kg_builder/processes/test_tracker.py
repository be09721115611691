import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from click.testing import CliRunner

from agriqa import Agriqa, Settings
from agriqa.commands.tracking import track, train_tracker
from benchmarks.papers.processes import violations
from kg_builder.errors import InputError, OperationError
from kg_builder.processes.tracker import SHIPPED, Tracker
from kg_builder.processes.training import examples

STEPS = [
    "The moth lays eggs on the leaves.",
    "The eggs hatch into larvae.",
    "The larvae bore into the stem.",
    "The larvae turn into pupae.",
]
EGGS = [None, "leaves", None, None, None]
LARVAE = [None, None, "leaves", "stem", None]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return Agriqa(Settings(home=tmp_path_factory.mktemp("tracking") / "home"))


@pytest.fixture
def run(app, tmp_path):
    def run(content, *options):
        (tmp_path / "steps.txt").write_bytes(content)
        return (
            CliRunner().invoke(track, [str(tmp_path / "steps.txt"), *options], obj=app, catch_exceptions=False).stdout
        )

    return run


def places(tracking):
    return {one.participant: list(one.places) for one in tracking.tracks}


def test_a_life_cycle_is_followed_with_no_data_folder(app):
    assert places(app.track(STEPS, ["eggs", "larvae"])) == {"eggs": EGGS, "larvae": LARVAE}
    assert not app.settings.home.exists()


def test_participants_are_found_in_the_order_of_the_text(app):
    assert [name for name in places(app.track(" ".join(STEPS))) if name != "moth"] == ["eggs", "larvae", "pupae"]


@pytest.mark.parametrize("name", ["Larva", "THE LARVAE", "grubs; larvae"])
def test_a_participant_is_known_in_another_form(app, name):
    assert places(app.track(STEPS, name)) == {name: LARVAE}


def test_the_end_of_a_text_longer_than_the_encoders_window_is_read(app):
    filler = ["In most years the weather stays cool and dull for many weeks on end, so nothing much happens."] * 40
    [eggs] = app.track([*filler, *STEPS], ["eggs"]).tracks
    assert list(eggs.places[-5:]) == EGGS


@pytest.mark.parametrize("steps", [["the"], ["!?"], ["幼虫在土壤中化蛹。", "🐛 → 🦋"], ["<s> eggs </s> <mask> <pad>"]])
def test_odd_text_gives_a_lawful_result(app, steps):
    for tracking in app.track(steps), app.track(steps, ["eggs", "幼虫"]):
        assert violations(tracking) == 0
        assert all(len(one.places) == len(steps) + 1 for one in tracking.tracks)


def test_a_step_that_the_encoder_would_cut_is_refused(app):
    with pytest.raises(InputError, match="Step 2 is too long"):
        app.track(["Eggs hatch.", "🐛" * 400])


def test_threads_get_what_one_would(app):
    texts = [STEPS, STEPS[1:], STEPS[:2]] * 2
    with ThreadPoolExecutor(3) as pool:
        assert list(map(places, pool.map(app.track, texts))) == [places(app.track(text)) for text in texts]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_has_the_steps_and_each_participants_places(run, encoding):
    content = "\r\n".join(f"{number}. {step}" for number, step in enumerate(STEPS, 1)).encode(encoding)
    printed = json.loads(run(content, "--participant", "eggs", "--participant", "larvae", "--json"))
    assert (printed["steps"], printed["participants"]) == (STEPS, {"eggs": EGGS, "larvae": LARVAE})


def test_the_table_has_a_row_for_each_step_and_owns_up_to_a_stranger(run, caplog):
    rows = [
        row.split() for row in run(" ".join(STEPS).encode(), "--participant=eggs", "--participant=wasp").split("\n")
    ]
    assert rows[5:8] == [["After", "eggs", "wasp"], ["start", "-", "[?]"], ["1", "leaves", "[?]"]]
    assert "never mentions 'wasp'" in caplog.text


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"", "empty"), (b" \n- \n", "empty"), (b"Eggs hatch. " * 20_000, "too long"), (b"%PDF-1.7", "plain text")],
    ids=["nothing", "blank", "huge", "pdf"],
)
def test_a_bad_file_is_refused_before_the_model_is_loaded(content, words):
    command = [sys.executable, "-X", "importtime", "-m", "agriqa", "track", "-"]
    result = subprocess.run(command, input=content, capture_output=True)
    assert (result.returncode, result.stdout) == (2, b"")
    assert words in result.stderr.decode().splitlines()[-1]
    assert b"processes.models" not in result.stderr


@pytest.mark.parametrize("damaged", ["tracker.safetensors", "decoding.json"])
def test_a_damaged_model_names_its_remedy(app, tmp_path, damaged):
    shutil.copytree(SHIPPED, tmp_path / "model")
    (tmp_path / "model" / damaged).write_bytes(b"{")
    with pytest.raises(OperationError, match="agriqa train-tracker"):
        Tracker.load(app.settings.reader_encoder, tmp_path / "model")


def test_the_shipped_model_is_small():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 12_000_000


def test_a_retrained_tracker_has_learnt_its_own_labels_and_is_used(app, tmp_path, monkeypatch):
    """The labels are false, so the shipped tracker would not give them."""
    taught = ["stem", "stem", None, None, None]
    grid = {"para_id": "1", "sentence_texts": STEPS, "participants": ["eggs"], "states": [[p or "-" for p in taught]]}
    for split in ("train", "dev"):
        (tmp_path / f"grids.v1.{split}.json").write_text(json.dumps(grid))
    (tmp_path / "farm.txt").write_text("Hay\nMow the grass.\n> grass: field\n\nNever there\nRake it.\n> hay: -\n")
    monkeypatch.setattr(examples, "FARM_PROCESSES", tmp_path / "farm.txt")
    own = Agriqa(replace(app.settings, home=tmp_path / "home"))
    CliRunner().invoke(train_tracker, [str(tmp_path), "--epochs", "25"], obj=own, catch_exceptions=False)
    assert places(own.track(STEPS, ["eggs"])) == {"eggs": taught}
