"""Kills a crawl, an import or a publish, and checks what is left."""

import random
import subprocess
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import psutil

from agriqa import Agriqa, Settings
from benchmarks.speed import editions
from benchmarks.speed.editions import CROPS


@dataclass(frozen=True)
class Job:
    prepare: Callable[[int], list[object]]  # makes an edition ready, and gives the command that takes it in
    has_begun: Callable[[], bool] = lambda: True  # starting Python is not worth a kill


@contextmanager
def crawl_job(app: Agriqa, padding: int) -> Iterator[Job]:
    pages: dict[str, str] = {}
    asked = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            asked.set()
            with suppress(OSError):
                self.send_response(200 if self.path in pages else 404)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(pages.get(self.path, "").encode())

        def log_message(self, *_: Any) -> None:
            pass

    def prepare(edition: int) -> list[object]:
        asked.clear()
        pages.update({f"/{crop}": editions.page(crop, edition) for crop in CROPS})
        pages["/"] = "".join(f'<a href="/{crop}">{crop}</a>' for crop in CROPS)
        return ["crawl", f"http://127.0.0.1:{server.server_port}/", "--delay", 0.05]

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Job(prepare, asked.is_set)
        server.shutdown()


@contextmanager
def import_job(app: Agriqa, padding: int) -> Iterator[Job]:
    yield Job(lambda edition: ["import", editions.write_table(app.settings.home.parent, edition, padding)])


@contextmanager
def publish_job(app: Agriqa, padding: int) -> Iterator[Job]:
    def prepare(edition: int) -> list[object]:
        editions.store_unpublished(app, edition, padding)
        return ["stats"]

    lock = app.settings.home / "publish.lock"
    yield Job(prepare, lambda: any(file.path == str(lock) for file in _open_files()))


JOBS = {"crawl": crawl_job, "import": import_job, "publish": publish_job}


def kill_repeatedly(settings: Settings, name: str, times: int, seed: int, padding: int = 0) -> Counter[str]:
    """Counts where the kills fell. Raises AssertionError if any did harm."""
    chance, tally = random.Random(seed), Counter[str]()
    with Agriqa(settings) as app, JOBS[name](app, padding) as job:
        seconds = _run(settings, job.prepare(0), job)
        with editions.watching(app) as watch:
            edition = 0
            while tally["kills"] < times:
                words = job.prepare(edition := edition + 1)
                before = editions.in_ledger(app)
                if (taken := _run(settings, words, job, chance.uniform(0, seconds))) > 0:  # it ended first
                    seconds = taken
                    continue
                tally["kills"] += 1
                held = editions.in_ledger(app)
                assert held in (before, {edition}), f"the ledger holds editions {held}"
                stage = "after publishing" if app._wiring.knowledge.is_current() else "between storing and publishing"
                tally[stage if held == {edition} else "before storing"] += 1
                seconds = _run(settings, words, job) if held != {edition} else _next_run(settings, seconds)
                assert editions.in_ledger(app) == editions.in_graph(app) == {edition}
        assert not watch.faults and not watch.refusals, watch
        assert not [finding for finding in app.doctor() if finding.status == "problem"]
        assert len(list(settings.home.glob("graph/*"))) <= 3, "a killed publish left its files behind"
    return tally + Counter(reads=watch.reads)


def start(settings: Settings, words: list[object], until: Callable[[], bool] = lambda: True) -> "subprocess.Popen[str]":
    arguments, environment = editions.command(settings, *words)
    process = subprocess.Popen(arguments, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    while process.poll() is None and not until():
        time.sleep(0.01)
    return process


def _run(settings: Settings, words: list[object], job: Job, kill_after: float | None = None) -> float:
    """Returns the seconds that it worked for, or 0 if it was killed."""
    with start(settings, words, job.has_begun) as process:
        started = time.monotonic()
        try:
            _, errors = process.communicate(timeout=kill_after)
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate(timeout=30)  # its children share its standard error, so this waits for orphans too
            return 0
        assert process.returncode == 0, errors
        return time.monotonic() - started


def _next_run(settings: Settings, seconds: float) -> float:
    with Agriqa(settings) as app:
        app.stats()
    return seconds


def _open_files() -> Iterator[Any]:
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            yield from child.open_files() if "agriqa" in child.cmdline() else ()
