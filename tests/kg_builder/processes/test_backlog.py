import pytest
from click.testing import CliRunner

from agriqa import Agriqa
from agriqa.commands.backlog import track_waiting
from kg_builder.errors import InputError, OperationError
from kg_builder.processes import after_collecting
from tests.trackers import MIDGE, MIDGE_PAGE, WHEY, WHEY_PAGE, import_text, with_tracker

QUESTION = "where do pear midge larvae go after the fruit?"


@pytest.fixture
def waiting(app):
    """A how-to and a life cycle, both published and neither tracked."""
    import_text(app, "cheese.md", WHEY_PAGE)
    import_text(app, "midge.md", MIDGE_PAGE)
    return with_tracker(app)


def count(app, label):
    return app._wiring.knowledge.reader().query(f"MATCH (n:{label}) RETURN count(n)")[0][0]


def test_an_import_publishes_its_steps_before_the_tracker_runs_and_its_states_after(app):
    tracker, seen = with_tracker(app), []
    track = tracker.track
    tracker.track = lambda *given: (
        seen.append((count(app, "Step"), app._wiring.knowledge.is_publishing())) or track(*given)
    )
    assert import_text(app, "midge.md", MIDGE_PAGE).notes[-1] == "Tracked 1 process."
    assert seen == [(6, False)] and count(app, "State") == 18


def test_the_same_text_is_tracked_once_whatever_else_changes(app):
    tracker = with_tracker(app)
    import_text(app, "midge.md", MIDGE_PAGE)
    import_text(app, "midge.md", MIDGE_PAGE.replace("pear orchards", "pear crops"))
    import_text(app, "copy.md", MIDGE_PAGE)
    app.rebuild()
    assert tracker.calls == [MIDGE] and count(app, "State") == 36


def test_an_import_with_no_process_leaves_the_waiting_ones_alone(app, waiting):
    assert import_text(app, "oca.yaml", "name: oca\nkind: crop\nfacts: {light: Oca needs sun.}").notes == ()
    assert waiting.calls == []


def test_a_large_crawl_tracks_only_its_life_cycles_and_says_what_waits(app, site, monkeypatch):
    monkeypatch.setattr(after_collecting, "MOST_TEXTS", 1)
    tracker = with_tracker(app)
    sowing = "<h1>Leek</h1><h2>Propagation</h2><p>Sow leek seed in pots. Thin the seedlings. Plant them out.</p>"
    cycle = f"<h1>Pear midge</h1><h2>Life cycle</h2><p>{' '.join(MIDGE)}</p>"
    site.pages |= {"/": f"{sowing}<a href='/midge'>More</a>", "/midge": cycle}
    report = app.crawl(site.url, delay=0)
    assert tracker.calls == [MIDGE] and count(app, "Process") == 2
    assert "1 process still to be tracked" in report.notes[-1]


@pytest.mark.parametrize("fault", [OperationError("Cannot get the model."), ImportError("No torch."), MemoryError()])
def test_with_no_model_an_import_succeeds_and_chat_shows_the_step(app, fault):
    with_tracker(app).fault = fault
    report = import_text(app, "midge.md", MIDGE_PAGE)
    assert report.status == "done" and "still to be tracked" in " ".join(report.notes)
    assert app.ask(QUESTION).values == (MIDGE[4],)


def test_a_question_has_a_waiting_process_tracked_once_and_only_if_it_needs_that(app, waiting):
    assert app.ask("life cycle of the pear midge").values == MIDGE and waiting.calls == []
    assert app.ask(QUESTION).values == app.ask(QUESTION).values == ("soil",)
    assert waiting.calls == [MIDGE]
    assert [process.source for process in app._wiring.backlog.waiting()] == ["cheese.md"]


def test_an_asker_is_answered_though_the_result_cannot_be_saved(app, waiting):
    app._wiring.knowledge.ledger.execute("PRAGMA query_only = ON")
    assert app.ask(QUESTION).values == ("soil",)


def test_a_run_that_dies_is_resumed_and_its_results_published(app, waiting, settings):
    next(app._wiring.backlog.track(app._wiring.backlog.waiting()))
    assert waiting.calls == [MIDGE], "life cycles go first"
    assert app._wiring.knowledge.is_current(), "or every command would publish while tracking goes on"
    with Agriqa(settings) as later:
        tracker = with_tracker(later)
        assert CliRunner().invoke(track_waiting, obj=later).stdout == "Tracked 1 process; 0 still waiting.\n"
        assert tracker.calls == [WHEY] and count(later, "State") == 18 + 16


def test_a_run_stops_when_its_time_is_up(app, waiting):
    assert CliRunner().invoke(track_waiting, ["--minutes", "0"], obj=app).stdout.endswith("1 still waiting.\n")


def test_only_one_long_run_goes_at_a_time(app, waiting):
    with app._wiring.backlog.sole_run():
        assert "tracking already" in str(CliRunner().invoke(track_waiting, obj=app).exception)


def test_a_text_that_the_tracker_refuses_does_not_wait_for_ever(app, waiting):
    waiting.fault = InputError("Too long.")
    assert len(list(app._wiring.backlog.track(app._wiring.backlog.waiting()))) == 2
    assert app._wiring.backlog.waiting() == []


def test_other_weights_make_everything_wait_again_while_the_old_states_stay(app, settings):
    with_tracker(app)
    import_text(app, "midge.md", MIDGE_PAGE)
    (settings.home / "tracker").mkdir()
    (settings.home / "tracker" / "tracker.safetensors").write_bytes(b"retrained")
    with Agriqa(settings) as later:
        assert len(later._wiring.backlog.waiting()) == 1 and count(later, "State") == 18
