"""The three ways in: a command, a process that uses the Python API, and a server."""

import json
import multiprocessing
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any, NamedTuple, ParamSpec, TypeVar

import psutil

from agriqa import Settings
from kg_builder.knowledge_base import LEDGER_FILE
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.jobs import unfinished_jobs

Given = ParamSpec("Given")
Result = TypeVar("Result")

AGRIQA = (sys.executable, "-m", "agriqa")
POLL_SECONDS = 0.05
IDLE_SECONDS = 60  # the server closes an idle connection after twice this


class Request(NamedTuple):
    path: str
    body: bytes | None = None  # None for a GET
    content_type: str = "application/json"


def posting(path: str, **body: Any) -> Request:
    return Request(path, json.dumps(body).encode())


def run_command(settings: Settings, arguments: Sequence[str]) -> None:
    ended = subprocess.run([*AGRIQA, *arguments], env=os.environ | settings.to_environment(), capture_output=True)
    if ended.returncode:
        raise RuntimeError(f"agriqa {arguments[0]} failed: {(ended.stderr or ended.stdout).decode()}")


def in_child(work: Callable[Given, Result], *arguments: Given.args, **named: Given.kwargs) -> Result:
    """In a fresh process, so that nothing is warm and its memory is its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments, **named).result()


class Server:
    """Each thread has its own connection, and keeps it open."""

    def __init__(self, settings: Settings, process: psutil.Process, port: int) -> None:
        self._settings = settings
        self._process = process
        self._port = port
        self._thread = threading.local()

    def send(self, request: Request) -> bytes:
        if time.monotonic() > getattr(self._thread, "expires", 0):
            self._thread.connection = HTTPConnection("127.0.0.1", self._port)
        self._thread.expires = time.monotonic() + IDLE_SECONDS
        connection: HTTPConnection = self._thread.connection
        headers = {"Content-Type": request.content_type}
        if request.path.startswith(("/admin", "/api/cypher")):
            headers["Authorization"] = f"Bearer {self._settings.admin_password}"
        connection.request("GET" if request.body is None else "POST", request.path, request.body, headers)
        response = connection.getresponse()
        reply = response.read()
        if response.status >= 400:
            raise RuntimeError(f"{request.path} gave {response.status}: {reply[-2000:].decode()}")
        return reply

    def ask(self, question: str) -> bytes:
        return self.send(posting("/api/ask", question=question))

    def settle(self) -> None:
        """Waits until every job has ended, and askers see what it did."""
        ledger = Ledger(self._settings.home / LEDGER_FILE)
        while unfinished_jobs(ledger):
            time.sleep(POLL_SECONDS)
        while b"still being published" in self.send(Request("/admin/answers")):
            time.sleep(POLL_SECONDS)

    def megabytes(self) -> float:
        return self._process.memory_info().rss / 1e6


@contextmanager
def running_server(settings: Settings) -> Iterator[Server]:
    command, environment = [*AGRIQA, "serve", "--port", "0"], os.environ | settings.to_environment()
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        try:
            while not (line := process.stderr.readline()).startswith("Serving on"):
                assert line, "the server did not start"
            threading.Thread(target=process.stderr.read, daemon=True).start()  # or its log would fill the pipe
            yield Server(settings, psutil.Process(process.pid), int(line.rpartition(":")[2].strip("/\n")))
        finally:
            process.terminate()
