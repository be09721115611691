"""Follows the graph as it is published again."""

import gc
import logging
import threading
import time
from collections.abc import Callable

from kg_builder.graph.store import GraphReader
from qa.snapshot import Models, Snapshot

RETRY_SECONDS = 30
LINGER_SECONDS = 2  # by when the questions that began on the old snapshot have been answered

log = logging.getLogger(__name__)


class Follower:
    """An asker waits for the latest graph's snapshot, unless it can be loaded aside. Threads may share one."""

    def __init__(self, latest_graph: Callable[[], GraphReader], models: Models) -> None:
        self._latest_graph = latest_graph
        self._models = models
        self._load_aside: Callable[[], Snapshot] | None = None
        self._snapshot: Snapshot | None = None
        self._loader: threading.Thread | None = None
        self._lock = threading.Lock()

    def index(self, graph: GraphReader) -> None:
        """Builds on disk any of the graph's indexes that no process has built yet."""
        if not self._models.has_prepared(graph):
            Snapshot(graph, self._models).prepare()

    def keep_ready(self, index_elsewhere: Callable[[], None]) -> None:
        """For a server: loads every index now. A later large graph is loaded in a thread, before any asker meets it."""

        def latest_indexed() -> GraphReader:
            if (graph := self._latest_graph()).edition.is_large and not self._models.has_prepared(graph):
                index_elsewhere()
            return self._latest_graph()

        def load_latest() -> Snapshot:
            snapshot = Snapshot(latest_indexed(), self._models)
            snapshot.prepare()
            return snapshot

        self._load_aside = load_latest
        latest_indexed()
        self.current().prepare()

    def current(self) -> Snapshot:
        held = self._snapshot
        if held and held.graph.edition == self._latest_graph().edition:
            return held
        with self._lock:
            held, graph = self._snapshot, self._latest_graph()  # another thread may have moved on meanwhile
            if held and held.graph.edition == graph.edition:
                return held
            if held and self._load_aside and graph.edition.is_large and held.graph.is_sound():
                if not (self._loader and self._loader.is_alive()):
                    self._loader = threading.Thread(target=self._replace, args=(held,), name="loader", daemon=True)
                    self._loader.start()
                return held
            self._snapshot = Snapshot(graph, self._models)
            return self._snapshot

    def _replace(self, held: Snapshot) -> None:
        assert self._load_aside
        try:
            snapshot = self._load_aside()
        except Exception as error:
            log.warning("The new graph could not be loaded, and will be tried again: %s", error)
            time.sleep(RETRY_SECONDS)
            return
        with self._lock:
            if self._snapshot is held:
                self._snapshot = snapshot
        # Entities refer to each other, so only the cycle collector frees the old snapshot and closes its file.
        freeing = threading.Timer(LINGER_SECONDS, gc.collect)
        freeing.daemon = True
        freeing.start()
