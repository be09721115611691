"""Runs each crawl or import as a command in a process of its own, which outlives the tab and even the server."""

import subprocess
import threading
from collections.abc import Mapping, Sequence

from kg_builder.knowledge_base import KnowledgeBase

MAX_RUNNING = 4
KEPT_JOBS = 200
LOG_TAIL_BYTES = 32_000


class Jobs:
    def __init__(
        self, knowledge: KnowledgeBase, command: Sequence[str], environment: Mapping[str, str], *, allow_private: bool
    ) -> None:
        self.allow_private = allow_private
        self._ledger = knowledge.ledger
        self._folder = knowledge.home / "jobs"
        self._command = command
        self._environment = environment
        self._children: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.RLock()

    def tend(self) -> None:
        pass
