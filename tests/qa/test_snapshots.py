"""What is worked out once for each graph: keeping it on disk, and moving on to the next."""

import gc
import time
from threading import Event

import pytest

from agriqa import Agriqa
from kg_builder.graph import schema
from kg_builder.graph.ladybug_store import LadybugReader
from kg_builder.records import Entry, Passage, Statement, Subject
from qa import following
from qa.knowledge.cache import EDITIONS_KEPT, GraphCache


def crop(name, ph="6–7"):
    lore = Passage("Lore", f"The {name} is the emblem of Wales.")
    return Entry(Subject(name, "crop"), (Statement("ph", ph, "optimal_ph", 6, 7),), passages=(lore,), curated=True)


def ph_of(app, name):
    return app.ask(f"what soil pH does {name} like?", route="attribute").values


def eventually(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def all_large(monkeypatch):
    monkeypatch.setattr(schema, "LARGE_GRAPH", 0)


def test_the_publisher_of_a_large_graph_leaves_no_pass_over_it_to_an_asker(settings, put, all_large, monkeypatch):
    with Agriqa(settings) as publisher:
        put(publisher, "wiki", crop("leek"), crop("carrot"))
    gc.collect()  # or the publisher's catalog would still be in memory
    scans, query = [], LadybugReader.query

    def noting(reader, cypher, parameters=None):
        scans.extend([] if parameters else [cypher])
        return query(reader, cypher, parameters)

    monkeypatch.setattr(LadybugReader, "query", noting)
    with Agriqa(settings) as app:
        assert ph_of(app, "carots") == ("6–7",)
        assert app.ask("which crops tolerate pH 6.5?").values == ("carrot", "leek")
        assert app.ask("how do I prune leeks?").status == "no_data"  # after a search of the passages
    assert [cypher for cypher in scans if ":Edition" not in cypher and ":LocalAnswer" not in cypher] == []


@pytest.mark.parametrize("damage", [lambda kept: kept[:-3], lambda kept: kept.replace(b"leek", b"kale"), lambda _: b""])
def test_a_damaged_survey_is_made_again(app, put, tmp_path, damage):
    put(app, "wiki", crop("leek"))
    surveys = GraphCache(app._wiring.knowledge.reader(), tmp_path / "surveys")
    surveys.query("MATCH (e:Entity) RETURN e.id")
    [path] = tmp_path.glob("surveys/*/*")
    path.write_bytes(damage(path.read_bytes()))
    assert surveys.query("MATCH (e:Entity) RETURN e.id") == [["leek"]]


def test_a_cache_that_cannot_be_written_stops_no_answer(app, put):
    put(app, "wiki", crop("leek"))
    (app.settings.home / "surveys").touch()
    assert ph_of(app, "leek") == ("6–7",)


def test_only_the_latest_editions_keep_their_surveys(app, put):
    for ph in ("5–6", "6–7", "7–8", "8–9"):
        put(app, "wiki", crop("leek", ph))
        assert ph_of(app, "leek") == (ph,)
    assert len(list((app.settings.home / "surveys").iterdir())) == EDITIONS_KEPT


@pytest.fixture
def server(app, put, all_large):
    """An answerer whose indexing waits for `go`, beside an `app` that publishes without indexing."""
    put(app, "wiki", crop("leek"))
    with Agriqa(app.settings) as server:
        server.go = Event()
        server._wiring.answerer.snapshots.keep_ready(server.go.wait)
        app._wiring.answerer.snapshots.index = lambda _: None
        yield server
        server.go.set()


def test_a_server_answers_from_the_old_graph_until_a_large_one_is_ready(app, put, server):
    put(app, "wiki", crop("leek", "5–6"), crop("carrot"))
    assert (ph_of(server, "leek"), ph_of(server, "carrot")) == (("6–7",), ())
    server.go.set()
    eventually(lambda: ph_of(server, "carrot"))
    assert ph_of(server, "leek") == ("5–6",)


def test_a_server_moves_to_a_small_graph_at_once(app, put, server, monkeypatch):
    monkeypatch.setattr(schema, "LARGE_GRAPH", 100)
    put(app, "wiki", crop("leek", "5–6"))
    assert ph_of(server, "leek") == ("5–6",)


def test_a_server_does_not_go_on_with_a_damaged_file(app, put, server):
    old = app._wiring.knowledge.reader().path
    put(app, "wiki", crop("leek", "5–6"))
    with old.open("ab") as file:
        file.write(b"damage")
    assert ph_of(server, "leek") == ("5–6",)


def test_a_graph_that_fails_to_load_is_tried_again(app, put, server, monkeypatch, caplog):
    monkeypatch.setattr(following, "RETRY_SECONDS", 0)
    faults = [OSError("no space")]

    def index():
        if faults:
            raise faults.pop()

    server._wiring.answerer.snapshots.keep_ready(index)
    put(app, "wiki", crop("leek", "5–6"))
    eventually(lambda: ph_of(server, "leek") == ("5–6",))
    assert "no space" in caplog.text
