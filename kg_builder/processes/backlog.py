"""The published processes that wait for the tracker, and the tracking of them. No publish ever waits for this."""

import hashlib
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol

from kg_builder.errors import InputError, OperationError
from kg_builder.knowledge_base import KnowledgeBase
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.processes import (
    Tracked,
    find_tracked,
    keep_trackings,
    save_tracked,
    steps_digest,
    tracked_digests,
)
from kg_builder.locks import alone
from kg_builder.processes.tracking import Tracking

RETRY_AFTER = 600.0  # seconds, when the tracker cannot be had
LONGEST_WAIT = 20.0  # seconds that a question waits for its turn
# Besides ours: no memory left, and a full disk.
FAULTS = (RuntimeError, ImportError, MemoryError, OSError, sqlite3.Error)

WAITING = (
    "MATCH (e:Entity)-[:HAS_PROCESS]->(p:Process)-[:DESCRIBED_IN]->(s:Source)"
    " WHERE p.tracker IS NULL OR p.tracker <> $tracker RETURN p.digest, p.kind, s.collection, e.id, p.id"
    " ORDER BY p.kind DESC, e.prominence DESC, p.id"
)
STEPS = (
    "MATCH (e:Entity {id: $entity})-[:HAS_PROCESS]->(p:Process)-[:HAS_STEP]->(t:Step) WHERE p.id = $process"
    " RETURN t.text ORDER BY t.number"
)
DIGESTS = "MATCH (:Entity)-[:HAS_PROCESS]->(p:Process) RETURN DISTINCT p.digest"

log = logging.getLogger(__name__)


class Tracker(Protocol):
    def track(self, steps: Sequence[str], participants: Sequence[str] = ()) -> Tracking: ...


class Waiting(NamedTuple):
    digest: str
    kind: str
    source: str  # its name
    entity: str
    process: str


class Backlog:
    """Each result is saved as it comes, so a run that is killed loses one at most. Threads may share one."""

    def __init__(self, knowledge: KnowledgeBase, tracker: Callable[[], Tracker], identity: Callable[[], str]) -> None:
        """`tracker` loads the model, and `identity` names its weights without loading them."""
        self._knowledge = knowledge
        self._tracker = tracker
        self._find_identity = identity
        self._turn = threading.Lock()
        self._next_try = 0.0

    @cached_property
    def identity(self) -> str:
        return self._find_identity()

    @property
    def _ledger(self) -> Ledger:
        return self._knowledge.ledger

    def waiting(self, sources: Collection[str] | None = None) -> list[Waiting]:
        """Each text once, with life cycles and everyday entities first."""
        done = tracked_digests(self._ledger, self.identity)
        first: dict[str, Waiting] = {}
        for process in self._stateless():
            if process.digest not in done and (sources is None or process.source in sources):
                first.setdefault(process.digest, process)
        return list(first.values())

    def track(self, processes: Sequence[Waiting], seconds: float | None = None) -> Iterator[Waiting]:
        """Gives each when it is saved. Loading the model does not count towards `seconds`."""
        if not processes:
            return
        tracker, started = self._tracker(), time.monotonic()
        for process in processes:
            rows = self._knowledge.reader().query(STEPS, {"entity": process.entity, "process": process.process})
            tracked = find_tracked(self._ledger, process.digest)  # a question or an import may have got there first
            if rows and not (tracked and tracked.tracker == self.identity):
                self._save(process.digest, _tracking(tracker, [text for (text,) in rows]))
            yield process
            if seconds is not None and time.monotonic() - started > seconds:
                return

    def release(self) -> bool:
        """Whether the ledger has results that the graph lacks. If so, the next publish takes them in."""
        if tracked_digests(self._ledger, self.identity).isdisjoint(each.digest for each in self._stateless()):
            return False
        self._ledger.revise()
        return True

    def publish(self) -> None:
        if self.release():
            self._knowledge.publish()

    def tidy(self) -> None:
        """Forgets the results for texts that the graph no longer has."""
        with self._ledger.transaction():
            if self._knowledge.is_current():
                keep_trackings(self._ledger, {digest for (digest,) in self._knowledge.reader().query(DIGESTS)})

    def sole_run(self) -> AbstractContextManager[None]:
        """Two long runs would take the same texts in the same order."""
        refusal = "The server or another command is tracking already: leave it to finish."
        return alone(self._knowledge.home / "tracking.lock", refusal)

    def for_question(self, steps: Sequence[str]) -> Tracking | None:
        """For a process of the graph that is still waiting."""
        if not self._knowledge.owns_graph():  # so there is no ledger here
            return self.for_text(steps)
        if tracked := find_tracked(self._ledger, steps_digest(steps)):
            return Tracking(tuple(steps), tracked.tracks)
        if tracking := self.for_text(steps):
            with suppress(OperationError, sqlite3.Error):  # the asker still gets the answer
                self._save(steps_digest(steps), tracking)
        return tracking

    def for_text(self, steps: Sequence[str], participants: Sequence[str] = ()) -> Tracking | None:
        """Keeps nothing. None when the tracker cannot be had or is too busy."""
        if time.monotonic() < self._next_try or not self._turn.acquire(timeout=LONGEST_WAIT):
            return None
        try:
            return _tracking(self._tracker(), steps, participants)
        except FAULTS as error:
            self._next_try = time.monotonic() + RETRY_AFTER
            log.warning("%s Until then the process route shows only the steps.", error)
            return None
        finally:
            self._turn.release()

    def _save(self, digest: str, tracking: Tracking) -> None:
        save_tracked(self._ledger, digest, Tracked(self.identity, tracking.tracks))

    def _stateless(self) -> Iterator[Waiting]:
        return (Waiting(*row) for row in self._knowledge.reader().query(WAITING, {"tracker": self.identity}))


def tracker_identity(folder: Path) -> str:
    """Of the tracker whose weights are in that folder."""
    digest = hashlib.sha256()
    for path in sorted(folder.glob("*.safetensors")):
        digest.update(path.read_bytes())
    for path in sorted(folder.glob("*.json")):
        digest.update(path.read_text(encoding="utf-8").encode())  # whatever line ends a checkout gave it
    return digest.hexdigest()[:12]


def _tracking(tracker: Tracker, steps: Sequence[str], participants: Sequence[str] = ()) -> Tracking:
    try:
        return Tracking(tuple(steps), tracker.track(steps, participants).tracks)
    except InputError:  # a text that it refuses must not wait for ever
        return Tracking(tuple(steps), ())
