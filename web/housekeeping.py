"""What a server does beside its requests: it saves logged questions, tends the jobs and keeps the graph current."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import NamedTuple

from kg_builder.errors import OperationError
from web.publishing import ServedKnowledge
from web.services import Services

REST_AFTER_FAILURE = 5  # times as long as the try took, since a publish onto a full disk fails only at its end
PARTING_SECONDS = 2

log = logging.getLogger(__name__)


class _Chore(NamedTuple):
    name: str
    work: Callable[[], object]
    seconds: float

    def repeat(self, stop: Event) -> None:
        """A fault that lasts is logged once."""
        fault, rest = "", 1.0
        while not stop.wait(rest):
            started, rest = time.monotonic(), self.seconds
            try:
                self.work()
            except Exception as error:  # the thread must outlive any of them
                if str(error) != fault:
                    is_bug = not isinstance(error, OperationError | OSError | sqlite3.Error)
                    log.error("%s failed, and will be tried again: %s", self.name, error, exc_info=is_bug)
                fault, rest = str(error), rest + REST_AFTER_FAILURE * (time.monotonic() - started)
            else:
                if fault:
                    log.info("%s works again.", self.name)
                fault = ""


class _CatchUp:
    """Publishes what a process that died, or that lost its store, left unpublished."""

    def __init__(self, knowledge: ServedKnowledge) -> None:
        self._knowledge = knowledge
        self._seen = self._published = ("", -1)

    def __call__(self) -> None:
        knowledge, earlier = self._knowledge, self._seen
        self._seen = knowledge.ledger.state()
        # Once for each revision, or two copies of one data folder would take a Neo4j from each other for ever.
        if knowledge.is_current():
            self._published = self._seen
        elif self._seen != self._published or knowledge.store.reader() is None:
            is_left = self._seen == earlier and not knowledge.is_publishing()  # else its author is seeing to it
            if is_left and knowledge.owns_graph():
                log.info("The graph is behind the ledger, so it is being published.")
                knowledge.publisher.run()


@contextmanager
def housekeeping(services: Services, is_first: bool = True) -> Iterator[None]:
    """Of several workers, only the first sees to what they have in common."""
    chores = [_Chore("Loading the graph", services.snapshot, 1)]  # so that an idle server moves on to a new one too
    if administration := services.administration:
        chores += [
            _Chore("Saving the logged questions", administration.questions.flush, 1),
            _Chore("Collecting ended jobs", administration.jobs.reap, 1),
        ]
    if administration and is_first:
        chores += [
            _Chore("Erasing old questions", administration.questions.expire, 600),
            _Chore("Tending the jobs", administration.jobs.tend, 1),
            _Chore("Publishing the graph", _CatchUp(services.knowledge), 2),
        ]
        chores += [_Chore("Tracking processes", administration.tracking.tend, 2)] if administration.tracking else []
    stop = Event()
    threads = [Thread(target=chore.repeat, args=(stop,), name=chore.name, daemon=True) for chore in chores]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(PARTING_SECONDS)
        if administration and administration.tracking:
            administration.tracking.stop()
        if administration:
            administration.questions.flush()
