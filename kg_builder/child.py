"""A program of ours that runs in a process of its own."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Child:
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)  # on top of ours; it holds passwords

    def start(self, *arguments: str, **options: Any) -> subprocess.Popen[bytes]:
        """`options` are those of Popen."""
        environment = {**os.environ, **self.environment}
        return subprocess.Popen([*self.command, *arguments], env=environment, stdin=subprocess.DEVNULL, **options)


def failure_of(process: subprocess.Popen[bytes]) -> str:
    """Waits for a process whose standard error is piped. Empty if it succeeded, and else its last line."""
    complaint = process.communicate()[1].decode(errors="replace").strip().rpartition("\n")[2]
    return (complaint or f"status {process.returncode}") if process.returncode else ""
