"""Works off the processes that wait for the tracker, in a child process, so that the server is not slowed by it."""

import subprocess
import time
from contextlib import suppress

import psutil

from kg_builder.child import Child
from kg_builder.processes.backlog import RETRY_AFTER, Backlog
from web.publishing import ServedKnowledge

STINT_MINUTES = 15  # each ends in a publish, after which the graph's indexes are built again
LOWEST_PRIORITY: int = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)


class BackgroundTracking:
    """The child only tracks. At its priority it must not hold the lock on publishing, which a crawl may need."""

    def __init__(self, knowledge: ServedKnowledge, backlog: Backlog, child: Child) -> None:
        """`child` runs `agriqa track-waiting`."""
        self._knowledge = knowledge
        self._backlog = backlog
        self._child = child
        self._process: subprocess.Popen[bytes] | None = None
        self._settled = ""  # the version of the graph that left nothing to do
        self._next_try = 0.0

    def tend(self) -> None:
        if self._process:
            if (status := self._process.poll()) is None:
                return
            self._process, self._next_try = None, time.monotonic() + (RETRY_AFTER if status else 0)
        version = self._knowledge.reader().edition.version
        if version == self._settled or time.monotonic() < self._next_try or not self._knowledge.is_current():
            return
        if self._backlog.release():
            self._knowledge.publisher.run()
        elif self._backlog.waiting():
            self._start()
        else:
            self._backlog.tidy()
            self._settled = version

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()

    def _start(self) -> None:
        self._process = self._child.start(
            "--quiet",
            "--no-publish",
            "--minutes",
            str(STINT_MINUTES),
            start_new_session=True,  # out of reach of the server's Ctrl-C
        )
        with suppress(psutil.Error):
            psutil.Process(self._process.pid).nice(LOWEST_PRIORITY)
