"""What a server's workers must agree on: sign-ins and rate limits. It is never written to disk."""

import os
import secrets
import signal
import threading
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context, parent_process
from multiprocessing.managers import SyncManager
from typing import Any

from web.throttle import Throttle

WRONG_PASSWORDS = (5, 2)  # at once, and then each minute


@dataclass(frozen=True)
class SharedState:
    secret: bytes  # signs the cookies
    sessions: MutableMapping[str, tuple[float, str]]  # token: when it ends, and the password's hash that it began under
    requests: Throttle
    wrong_passwords: Throttle

    @classmethod
    def in_this_process(cls, per_minute: int) -> "SharedState":
        return cls(secrets.token_bytes(), {}, Throttle(per_minute, per_minute), Throttle(*WRONG_PASSWORDS))


class _Keeper(SyncManager):
    Throttle: Any


_Keeper.register("Throttle", Throttle)


@contextmanager
def across_processes(per_minute: int) -> Iterator[SharedState]:
    """Held by a small process of its own, so that no worker waits for a busy one."""
    keeper = _Keeper(ctx=get_context("spawn"))
    keeper.start(follow_parent)
    with keeper:
        throttles = keeper.Throttle(per_minute, per_minute), keeper.Throttle(*WRONG_PASSWORDS)
        yield SharedState(secrets.token_bytes(), keeper.dict(), *throttles)


def follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends this process if the parent is killed."""

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, lambda *_: None)
    threading.Thread(target=wait, daemon=True).start()
