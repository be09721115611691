"""Has the forecast made when it is needed, by another process, so that this one never loads the model."""

import logging
import os
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path

from kg_builder.child import Child, failure_of
from kg_builder.completion.forecast import About, Forecast
from kg_builder.completion.shipped import read_shipped
from kg_builder.errors import OperationError
from kg_builder.train_extra import needs_train_extra

RETRY_SECONDS = 60

log = logging.getLogger(__name__)


class Forecaster:
    """Threads may share one."""

    def __init__(self, folder: Path, child: Child, shipped: Path | None = None) -> None:
        """`child` must refresh the forecast in `folder` from the latest graph. `shipped` is one to start from."""
        self.forecast = Forecast(folder)
        self.shipped = shipped
        self.in_background = False  # a server goes on with the last forecast, and anything else waits for the next
        self.failure = ""  # of the last attempt
        self._child = child
        self._attempt = ("", 0.0)  # the version that was last asked for, and when it may be asked for again
        self._worker: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    @property
    def is_learning(self) -> bool:
        return self._worker is not None and self._worker.is_alive()

    @property
    def caveat(self) -> str:
        """What to tell the operator when the graph has relations that could not be learned."""
        if not (about := self.forecast.about()) or not about.is_stale:
            return ""
        origin = "the starter guide alone" if about.is_shipped else "an earlier graph"
        return f"Suggestions come from {origin}. " * bool(about.skills) + needs_train_extra("Learning from this graph")

    def latest(self, version: str) -> About | None:
        """What there is for this version of the graph. In the background, that may be an earlier one's, or nothing."""
        about = self.forecast.about()
        if about and about.is_for(version):
            return about
        if about is None and self.in_background and self.shipped:  # so that a new server's first asker gets an answer
            with suppress(TimeoutError), self.forecast.lock().acquire(blocking=False):
                if self.forecast.about() is None:
                    self.forecast.save(*read_shipped(self.shipped))
            about = self.forecast.about()
        worker = self._start(version, is_missing=about is None)
        if self.in_background:
            return about
        if worker:
            worker.join()
        if self.failure:
            raise OperationError(self.failure)
        return self.forecast.about()

    def close(self) -> None:
        with self._lock:
            if self._process and self._worker and self.is_learning:
                process, self._process = self._process, None
                process.kill()
                self._worker.join()

    def _start(self, version: str, is_missing: bool) -> threading.Thread | None:
        with self._lock:
            tried, again = self._attempt
            # The graph may have moved on from `version`. Then the forecast never matches it, and trying again is vain.
            is_due = version != tried or time.monotonic() > again or (is_missing and not self.failure)
            if is_due and not self.is_learning:
                log.info("Working out which relations the graph may lack…")
                self._process = self._child.start(stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
                if self.in_background and hasattr(os, "setpriority"):
                    os.setpriority(os.PRIO_PROCESS, self._process.pid, min(19, os.nice(0) + 5))  # questions come first
                self._worker = threading.Thread(target=self._await, args=(self._process, version), daemon=True)
                self._worker.start()
            return self._worker

    def _await(self, process: subprocess.Popen[bytes], version: str) -> None:
        cause = failure_of(process)
        self._attempt = (version, time.monotonic() + RETRY_SECONDS)
        self.failure = ""
        if cause and process is self._process:
            self.failure = f"Cannot learn suggestions from the graph ({cause}): run `agriqa doctor`."
            if self.in_background:
                log.warning("%s", self.failure)
