"""Runs a crawl in a process of its own, since Scrapy's reactor cannot restart. Scrapy is not imported here."""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, Queue
from threading import Event, Thread
from typing import Self

from crawler.plan import Ending, Plan, Visit

PATIENCE = 0.25  # seconds


class Crawl:
    """Fetches ahead while the caller reads the pages. `ending` is set once the batches run out, unless cancelled."""

    def __init__(self, plan: Plan, cancel: Event | None = None) -> None:
        self.ending: Ending | None = None
        self._cancel = cancel or Event()
        self._messages: Queue[Visit | Ending] = Queue(maxsize=32)
        # -P keeps a `crawler` folder in the working directory from being run. A session of its own keeps Ctrl-C for us.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "crawler"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self._listener = Thread(target=self._listen, args=(plan,), daemon=True)
        self._listener.start()

    def batches(self) -> Iterator[list[Visit]]:
        """The visits made since the last batch. While the site is slow there are empty ones, to mark time."""
        while self.ending is None and not self._cancel.is_set():
            messages = []
            with suppress(Empty):
                messages.append(self._messages.get(timeout=PATIENCE))
                messages += [self._messages.get_nowait() for _ in range(self._messages.qsize())]
            self.ending = next((message for message in messages if isinstance(message, Ending)), None)
            yield [message for message in messages if isinstance(message, Visit)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        while self._listener.is_alive():  # it may be waiting for room
            with suppress(Empty):
                self._messages.get_nowait()
            self._listener.join(0.001)
        with suppress(BrokenPipeError), self._process:
            pass

    def _listen(self, plan: Plan) -> None:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(plan, self._process.stdin)
            self._process.stdin.flush()
            while isinstance(message := pickle.load(self._process.stdout), Visit):
                self._messages.put(message)
        except (EOFError, OSError, pickle.UnpicklingError):
            message = Ending(failure="the crawler's process ended early")
        self._messages.put(message)
