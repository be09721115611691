"""Keeps the readers of a Neo4j from seeing two versions of an entity.

Neo4j has no snapshots: a query that overlaps a commit sees part of it. So a publisher counts its commits on the
Edition node, and a reader that finds the count moved reads again. Between publishes this costs nothing, since a reader
trusts its last look for a moment and a publisher waits that moment out before it starts.
"""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from kg_builder.errors import OperationError
from kg_builder.graph.schema import EditionNode
from kg_builder.graph.store import EDITION_QUERY

Result = TypeVar("Result")
Run = Callable[[str], Sequence[Sequence[Any]]]

TRUSTED_SECONDS = 0.25
LONGEST_COMMIT_MS = 5000  # after that, the publisher is taken to have died
PATIENCE_SECONDS = 15
RETRY_SECONDS = 0.02

LOOK = f"{EDITION_QUERY}, n.turn, coalesce(timestamp() - n.committing < {LONGEST_COMMIT_MS}, false)"
NEXT_TURN = "MATCH (n:Edition {id: 'agriqa'}) SET n.turn = coalesce(n.turn, 0) + 1, n.committing = %s RETURN n.turn"


class Moment(NamedTuple):
    edition: EditionNode | None = None
    turn: int | None = None  # None between publishes: writing the new edition clears it
    committing: bool = False


class Turns:
    def __init__(self, read: Run, write: Run) -> None:
        self._read, self._write = read, write
        self._trusted = (Moment(), 0.0)  # and until when
        self._thread = threading.local()

    def now(self) -> Moment:
        moment, expires = self._trusted
        if (started := time.monotonic()) >= expires:
            rows = self._read(LOOK)
            moment = Moment(EditionNode(*rows[0][:-2]), *rows[0][-2:]) if rows else Moment()
            if rows and moment.turn is None:
                self._trusted = (moment, started + TRUSTED_SECONDS)
        if (seen := getattr(self._thread, "seen", None)) is not None:
            seen.add(moment)
        return moment

    def between_commits(self, query: Callable[[], Result]) -> Result:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            if not (before := self.now()).committing:
                try:
                    rows = query()
                    if self.now() == before:
                        return rows
                except OperationError:  # as when a node is deleted under it
                    if self.now() == before:
                        raise
            _pause(deadline)

    def as_one(self, work: Callable[[], Result]) -> Result:
        """Does the work again until all of its queries fall between the same two commits."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            seen: set[Moment] = set()
            self._thread.seen = seen
            try:
                result = work()
            finally:
                self._thread.seen = None
            if len(seen) <= 1:
                return result
            _pause(deadline)

    def announce(self) -> None:
        """Before a publisher's first change."""
        if self._write(NEXT_TURN % "null"):
            time.sleep(TRUSTED_SECONDS)

    def before_commit(self) -> None:
        self._write(NEXT_TURN % "timestamp()")

    def after_commit(self) -> None:
        self._write(NEXT_TURN % "null")


def _pause(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise OperationError("The graph in Neo4j is being updated: try again in a minute.")
    time.sleep(RETRY_SECONDS)
