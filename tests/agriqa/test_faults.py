"""A little of each fault that `python -m benchmarks faults` causes many times."""

import resource
import shutil
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import pytest

from agriqa import Agriqa, OperationError
from benchmarks.speed import editions
from benchmarks.speed.kills import JOBS, kill_repeatedly
from kg_builder.collecting.importing import File, import_files
from kg_builder.importers.files import FileReader
from kg_builder.ledger.sources import Marks
from kg_builder.records import Entry, Statement, Subject
from tests.web.conftest import command, running_server


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.mark.parametrize("job", JOBS)
def test_a_killed_job_loses_nothing_tears_nothing_and_leaves_no_process_or_lock(settings, job):
    assert kill_repeatedly(settings, job, times=1, seed=2)["reads"] > 0


@pytest.mark.parametrize(("room", "failing"), [(40_000, "ledger"), (600_000, "graph")])
def test_a_full_disk_gets_one_line_and_the_next_run_recovers(app, settings, tmp_path, room, failing):
    app.import_files([editions.write_table(tmp_path, 1)])
    result = subprocess.run(
        **command(settings, "import", editions.write_table(tmp_path, 2, padding=200)),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and f"the {failing}" in line and "disk" in line
    assert editions.in_graph(app) == {1}
    with Agriqa(settings) as again:
        again.stats()
        assert editions.in_graph(again) == editions.in_ledger(again) == {2 if failing == "graph" else 1}


def test_ladybug_is_not_started_on_a_nearly_full_disk(app, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=1_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(OperationError, match="too little space"):
        app.stats()


def test_a_running_server_publishes_what_a_killed_process_stored(store_settings):
    with Agriqa(store_settings) as app, running_server(store_settings):
        editions.store_unpublished(app, 7)
        until(app._wiring.knowledge.is_current)
        assert editions.in_graph(app) == {7}


def test_two_first_runs_at_once_keep_both_files(store_settings, tmp_path):
    for crop in ("leek", "kale"):
        (tmp_path / f"{crop}.csv").write_text(f"name,soil pH\n{crop},6-7")
    writers = [subprocess.Popen(**command(store_settings, "import", path)) for path in tmp_path.glob("*.csv")]
    assert [writer.wait() for writer in writers] == [0, 0]
    with Agriqa(store_settings) as app:
        assert app._wiring.knowledge.is_current() and app.stats()["facts"] == 2


def test_two_files_of_one_name_that_are_imported_at_once_are_both_kept(app, monkeypatch):
    both_reading, read = threading.Barrier(2, timeout=60), FileReader.read
    monkeypatch.setattr(FileReader, "read", lambda *given: (both_reading.wait(), read(*given))[1])
    files = [File("crops.csv", f"name,soil pH\n{crop},6-7".encode(), f"/{crop}/crops.csv") for crop in ("leek", "kale")]
    knowledge = app._wiring.knowledge
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda file: import_files(knowledge, [file], Marks()), files))
    assert {each.source.name for each in app.sources()} == {"crops.csv", "crops (2).csv"}


def test_a_query_that_overlaps_a_neo4j_commit_sees_one_whole_entity(neo4j_settings, put):
    def publish(edition):
        facts = tuple(Statement("soil", f"{edition} is the edition of fact {number}") for number in range(1000))
        put(writer, "wiki", Entry(Subject("leek", "crop"), facts))

    # It reads the entity many times over, so that it is sure to be running when a commit lands.
    query = "UNWIND $ids AS id MATCH (:Entity {id: id})-[:HAS_FACT]->(f:Fact) RETURN left(f.text, 1), count(*)"
    with Agriqa(neo4j_settings) as writer, Agriqa(neo4j_settings) as reader, ThreadPoolExecutor(1) as pool:
        publish(0)
        seen, publishing = set(), [pool.submit(publish, edition) for edition in range(1, 4)]
        while not publishing[-1].done():
            seen.add(tuple(map(tuple, reader._wiring.knowledge.reader().query(query, {"ids": ["leek"] * 200}))))
        publishing[-1].result()
    assert seen and seen <= {((str(edition), 200_000),) for edition in range(4)}


def test_work_that_a_publish_falls_into_is_done_again(neo4j_settings):
    with Agriqa(neo4j_settings) as writer, Agriqa(neo4j_settings) as reader:
        editions.store_unpublished(writer, 1)
        writer._wiring.knowledge.publish()
        editions.store_unpublished(writer, 2)

        def read_twice():
            first = editions.in_graph(reader)
            writer._wiring.knowledge.publish()
            return first | editions.in_graph(reader)

        assert reader._wiring.knowledge.store.as_one(read_twice) == {2}


class Cable:
    """Relays a port on loopback, and can be pulled out."""

    def __init__(self, port):
        self.is_plugged, self._port, self._ends = True, port, []
        self.listener = socket.create_server(("127.0.0.1", 0))
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        while self._ends:
            with suppress(OSError), self._ends.pop() as end:
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while near := self.listener.accept()[0]:
                if not self.is_plugged:
                    near.close()
                    continue
                self._ends += [near, far := socket.create_connection(("127.0.0.1", self._port))]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, sink):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                sink.sendall(data)


def test_a_lost_neo4j_is_retried_or_named_and_found_again(neo4j_settings):
    cable = Cable(int(neo4j_settings.neo4j_uri.rpartition(":")[2]))
    uri = f"bolt://127.0.0.1:{cable.listener.getsockname()[1]}"
    with cable.listener, Agriqa(replace(neo4j_settings, neo4j_uri=uri)) as app:
        editions.store_unpublished(app, 1)
        app._wiring.knowledge.publish()
        cable.cut()
        assert editions.in_graph(app) == {1}

        editions.store_unpublished(app, 2)
        cable.is_plugged = False
        cable.cut()
        for work in (app._wiring.knowledge.publish, lambda: editions.in_graph(app)):
            with pytest.raises(OperationError, match="Cannot reach Neo4j"):
                work()
        cable.is_plugged = True
        app._wiring.knowledge.publish()
        assert editions.in_graph(app) == {2}


def test_rebuild_puts_back_what_was_deleted_in_neo4j(neo4j_settings, tmp_path):
    with Agriqa(neo4j_settings) as app:
        app.import_files([editions.write_table(tmp_path, 1)])
        app._wiring.knowledge.store.driver.execute_query("MATCH (f:Fact) DETACH DELETE f")
        app.rebuild()
        assert editions.in_graph(app) == {1}
