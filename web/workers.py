"""Keeps a server's further worker processes running."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.process import BaseProcess

WATCH_SECONDS = 2
PARTING_SECONDS = 10

log = logging.getLogger(__name__)


@contextmanager
def running(count: int, work: Callable[[], None]) -> Iterator[None]:
    """One that dies is replaced. They are spawned, since the store's threads would not survive a fork."""

    def start() -> BaseProcess:
        worker = get_context("spawn").Process(target=work)
        worker.start()
        return worker

    def watch() -> None:
        while not stop.wait(WATCH_SECONDS):
            for place, worker in enumerate(workers):
                if not worker.is_alive():
                    log.warning("A worker ended with status %s, and is being replaced.", worker.exitcode)
                    workers[place] = start()

    workers, stop = [start() for _ in range(count)], threading.Event()
    watcher = threading.Thread(target=watch, name="workers", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stop.set()
        watcher.join()
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(PARTING_SECONDS)
            worker.kill()
