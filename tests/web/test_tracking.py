"""The server's background tracking, with the real tracker."""

import time
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest

from agriqa import Agriqa
from tests.trackers import MIDGE_PAGE, import_text
from tests.web.conftest import running_server


def trackers(server):
    found = []
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):  # it has ended
            found += [child] * ("track-waiting" in child.cmdline())
    return found


def wait_for(found):
    deadline = time.monotonic() + 150
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


@pytest.fixture
def waiting(app, settings):
    import_text(app, "midge.md", MIDGE_PAGE)
    return replace(settings, tracking=True)


def test_a_low_priority_child_tracks_what_waits_and_the_server_publishes_it(waiting):
    with running_server(waiting) as server, Agriqa(waiting) as app:
        [child] = wait_for(lambda: trackers(server))
        wait_for(lambda: child.nice() == 19)
        with suppress(psutil.AccessDenied):
            child.nice(0)  # or a busy machine would starve it
        wait_for(lambda: app._wiring.knowledge.reader().query("MATCH (x:State) RETURN count(x)")[0][0])
        assert not any("libtorch" in part.path for part in psutil.Process(server.process.pid).memory_maps())


def test_the_child_ends_with_the_server(waiting):
    with running_server(waiting) as server:
        [child] = wait_for(lambda: trackers(server))
    assert not child.is_running()
