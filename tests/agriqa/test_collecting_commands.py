import errno
import json
import os
import signal
import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner

from agriqa.commands.collecting import export
from kg_builder.errors import OperationError
from tests.sites import Reply, guide, links


@pytest.fixture
def start(settings):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("AGRIQA_")}
    environment |= {"AGRIQA_HOME": str(settings.home), "AGRIQA_STARTER": "0"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return lambda *words: subprocess.Popen([sys.executable, "-m", "agriqa", *map(str, words)], env=environment, **pipes)


@pytest.fixture
def run(start):
    def run(*words):
        process = start(*words)
        output, errors = process.communicate(timeout=120)
        return process.returncode, output, errors

    return run


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_crawl_publishes_nothing_and_resumes(start, run, site, app, number):
    site.plant("leek")
    site.pages |= {"/leek": guide("leek", extra=links("okra")), "/okra": Reply(guide("okra"), hold=threading.Event())}
    process = start("crawl", site.url, "--delay", 0, "--json")
    assert any(json.loads(line)["pages"] == 2 for line in process.stderr)
    process.send_signal(number)
    output, _ = process.communicate(timeout=30)  # ends only when the spider's process has gone too
    if number == signal.SIGTERM:
        assert (process.returncode, json.loads(output)["status"]) == (1, "cancelled")
    assert app.stats()["facts"] == 0

    site.pages["/okra"].hold.set()
    status, output, _ = run("crawl", site.url, "--delay", 0)
    assert status == 0 and "facts: 8 added" in output
    assert [asked.status for asked in site.log if asked.path == "/leek"] == [200, 304]


def test_a_failed_crawl_exits_1_and_the_default_is_a_request_a_second(run, site):
    status, _, errors = run("crawl", site.url)
    assert status == 1 and "HTTP 404" in errors.splitlines()[-1]
    assert site.log[1].at - site.log[0].at >= 1


def test_import_sources_export_and_forget(run, tmp_path):
    (tmp_path / "crops.csv").write_text("name,kind,soil pH\nleek,crop,6-7\n")
    assert run("import", tmp_path / "crops.csv", "--region", "Wales")[0] == 0
    (listed,) = json.loads(run("sources", "crops.csv", "--approve-doses", "--json")[1])
    assert (listed["region"], listed["doses_approved"], listed["facts"]) == ("Wales", True, 1)
    assert run("export", tmp_path / "graph.ttl")[0] == 0
    assert "agriqa:optimal_ph" in (tmp_path / "graph.ttl").read_text()
    assert "1 removed" in run("forget", "crops.csv")[1]


def test_an_export_that_fails_leaves_the_earlier_one(app, tmp_path, monkeypatch):
    def fill_disk(output, form):
        output.write("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "graph.csv").write_text("earlier")
    monkeypatch.setattr(app, "export", fill_disk)
    fault = CliRunner().invoke(export, [str(tmp_path / "graph.csv")], obj=app).exception
    assert isinstance(fault, OperationError) and "No space left" in str(fault)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"graph.csv": "earlier"}


def test_an_export_writes_into_a_pipe_and_does_not_replace_it(app, tmp_path):
    os.mkfifo(pipe := tmp_path / "graph.csv")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        CliRunner().invoke(export, [str(pipe)], obj=app, catch_exceptions=False)
        assert b"subject" in reader.read() and pipe.is_fifo()


@pytest.mark.parametrize("words", [("crawl", "leeks"), ("import", "missing.csv"), ("sources", "--local")])
def test_refused_input_exits_2_with_one_line(run, words):
    status, output, errors = run(*words)
    assert (status, output, len(errors.splitlines())) == (2, "", 1)
