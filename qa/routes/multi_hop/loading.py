"""Loads the reader on first use, and lends it to a few threads at a time."""

import logging
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kg_builder.errors import OperationError
from kg_builder.pretrained.hub import base_folder
from qa.routes.multi_hop.hops import Candidate
from qa.routes.reading import Search

if TYPE_CHECKING:
    from qa.routes.multi_hop.chain import Finding
    from qa.routes.multi_hop.finder import Finder

SHIPPED_READER = Path(__file__).with_name("model")
AT_ONCE = 2
LONGEST_WAIT = 20.0  # seconds, for a turn or for another thread's loading
RETRY_AFTER = 600.0

log = logging.getLogger(__name__)


class LazyReader:
    """When the reader cannot be had, or is too busy, nothing is found, and the question passes on."""

    def __init__(self, encoder: str, folder: Path = SHIPPED_READER) -> None:
        self._encoder = encoder
        self._folder = folder
        self._reader: Finder | None = None
        self._next_try = 0.0
        self._loading = threading.Lock()
        self._turns = threading.BoundedSemaphore(AT_ONCE)

    def find(self, search: Search, candidates: Sequence[Candidate], links: bool = True) -> "list[Finding]":
        if (reader := self.loaded()) is None:
            return []
        if not self._turns.acquire(timeout=LONGEST_WAIT):
            log.warning("The multi-hop reader is busy, so a question was passed on.")
            return []
        try:
            return reader.find(search, candidates, links)
        finally:
            self._turns.release()

    def describes(self, question: str) -> bool:
        """Whether the question describes its subject instead of naming it, as far as can be told."""
        stepper = reader.stepper if (reader := self.loaded()) else None
        return stepper is not None and stepper.splitter.split(question) is not None

    def loaded(self) -> "Finder | None":
        if self._reader is None and self._loading.acquire(timeout=LONGEST_WAIT):
            try:
                if self._reader is None and time.monotonic() >= self._next_try:
                    self._load()
            finally:
                self._loading.release()
        return self._reader

    def _load(self) -> None:
        try:
            from qa.routes.multi_hop.finder import Finder

            self._reader = Finder.load(base_folder(self._encoder), self._folder)
        except OperationError as error:
            self._next_try = time.monotonic() + RETRY_AFTER
            log.warning("%s Until then the multi_hop route passes its questions on.", error)
