"""Keeps publishing out of the server's process, where it would hold up askers and never give its memory back."""

import logging
import subprocess
import threading
from dataclasses import dataclass

from kg_builder.child import Child, failure_of
from kg_builder.errors import OperationError
from kg_builder.knowledge_base import KnowledgeBase

log = logging.getLogger(__name__)


class Publisher:
    def __init__(self, child: Child) -> None:
        """`child` must publish what is waiting to be, if its data folder may, and then index a large graph."""
        self._child = child
        self._is_waiting = False
        self._turn = threading.Lock()

    def run(self) -> None:
        with self._turn:
            self._is_waiting = False
            cause = failure_of(self._child.start(stdout=subprocess.DEVNULL, stderr=subprocess.PIPE))
        if cause:
            raise OperationError(f"Publishing failed ({cause}): run `agriqa doctor`.")

    def start(self) -> None:
        """Returns at once. Changes that are made during one run go out together in the next."""
        if not self._is_waiting:
            self._is_waiting = True
            threading.Thread(target=self._run_and_log, name="publisher", daemon=True).start()

    def _run_and_log(self) -> None:
        try:
            self.run()
        except (OperationError, OSError) as error:
            log.warning("%s", error)


@dataclass(frozen=True, kw_only=True)
class ServedKnowledge(KnowledgeBase):
    publisher: Publisher

    def publish(self, *, wait: bool = True, take_over: bool = False) -> None:
        """A small graph is published before this returns, and a large one afterwards."""
        self.require_ownership()
        if self.is_current():
            return
        reader = self.store.reader()
        if reader and (reader.edition.is_large or not wait):
            self.publisher.start()
        else:
            self.publisher.run()
