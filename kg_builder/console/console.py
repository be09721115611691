"""The console: checks a query, hands it to the worker process, and kills that when it passes a limit."""

import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import msgspec
import psutil

from kg_builder.console.faults import NARROW
from kg_builder.console.guard import reading_statement
from kg_builder.console.records import Limits, QueryError, Reply, Request, Table, Target
from kg_builder.errors import OperationError

WATCH_SECONDS = 0.01
QUEUE_SECONDS = 2  # a longer wait would tie up the threads that serve the chat
MAX_PARAMETER_BYTES = 100_000

Scalar = str | int | float | bool | None


class Console:
    """Runs one query at a time. Threads may share an instance."""

    def __init__(self, target: Callable[[], Target], limits: Limits) -> None:
        self.limits = limits
        self._target = target
        self._worker: _Worker | None = None
        self._turn = threading.Lock()
        self._stopped: deque[str] = deque(maxlen=100)  # a stop may arrive before its query does

    def run(self, query: str, parameters: Mapping[str, Any] | None = None, key: str = "") -> Table:
        """`key` is the caller's own name for this run, by which it may stop it."""
        given = parameters or {}
        statement = reading_statement(query, given.keys())
        request = Request(self._target(), statement.text, _checked(given, statement.parameters), self.limits)
        if not self._turn.acquire(timeout=QUEUE_SECONDS):
            raise OperationError("The console is busy with another query: try again in a few seconds.")
        try:
            if self._worker is None or not self._worker.serves(request.target):
                self.close()
                self._worker = _Worker(request.target)
            reply = self._worker.exchange(request, lambda: bool(key) and key in self._stopped)
        finally:
            self._turn.release()
        if reply.table is not None:
            return reply.table
        if reply.store_failed:
            raise OperationError(reply.error)
        error = QueryError(reply.error)
        error.offset = reply.offset
        raise error

    def stop(self, key: str) -> None:
        self._stopped.append(key)

    def close(self) -> None:
        if self._worker is not None:
            self._worker.close()
            self._worker = None


class _Worker:
    def __init__(self, target: Target) -> None:
        self._target = target
        # -P, or a folder named kg_builder in the working directory would be run in place of ours.
        command = [sys.executable, "-P", "-m", "kg_builder.console.worker"]
        self._process = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._pipe_thread = ThreadPoolExecutor(1)
        self._started = False

    def serves(self, target: Target) -> bool:
        return target == self._target and self._process.poll() is None

    def exchange(self, request: Request, is_stopped: Callable[[], bool]) -> Reply:
        if not self._started:  # starting up does not count against the query's time
            self._started = True
            self._watched(Request(request.target, "RETURN 1", {}, Limits(seconds=60)), lambda: False)
        return self._watched(request, is_stopped)

    def close(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.kill()
        self._pipe_thread.shutdown()
        self._process.communicate()

    def _watched(self, request: Request, is_stopped: Callable[[], bool]) -> Reply:
        limits = request.limits
        deadline = time.monotonic() + limits.seconds
        answer = self._pipe_thread.submit(self._round_trip, msgspec.json.encode(request))
        while True:
            try:
                if line := answer.result(WATCH_SECONDS):
                    return msgspec.json.decode(line, type=Reply)
                problem = "made the store fail"
            except TimeoutError:
                if is_stopped():
                    problem = "was no longer wanted"
                elif time.monotonic() > deadline:
                    problem = f"ran for over {limits.seconds:g} s"
                elif self._memory_mb() > limits.memory_mb:
                    problem = f"needed over {limits.memory_mb} MB of memory"
                else:
                    continue
            self._process.kill()
            self._process.wait()
            raise QueryError(f"The query {problem} and was stopped: {NARROW}.")

    def _round_trip(self, line: bytes) -> bytes:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(line + b"\n")
        self._process.stdin.flush()
        return bytes(self._process.stdout.readline())

    def _memory_mb(self) -> int:
        # Watched from outside, since an address-space limit counts what Ladybug only reserves.
        return int(self._process.memory_info().rss) >> 20


def _checked(given: Mapping[str, Any], used: set[str]) -> dict[str, Any]:
    try:
        parameters = msgspec.convert({name: given[name] for name in used}, dict[str, Scalar | list[Scalar]])
        size = len(msgspec.msgpack.encode(parameters))
    except (ValueError, OverflowError, msgspec.ValidationError) as error:
        raise QueryError("A parameter must be text, a 64-bit number, true, false, null or a list of these.") from error
    if size > MAX_PARAMETER_BYTES:
        raise QueryError(f"The parameters are over {MAX_PARAMETER_BYTES // 1000} kB: send fewer values.")
    return parameters
