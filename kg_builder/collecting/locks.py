"""One job at a time for each source, across processes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from kg_builder.errors import OperationError
from kg_builder.ledger.pages import digest_of


@contextmanager
def sole_job(home: Path, source: str) -> Iterator[None]:
    lock = FileLock(home / "locks" / f"{digest_of(source.encode())[:16]}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise OperationError(f"Another job is working on {source}: wait for it to end, or cancel it.") from error
    try:
        yield
    finally:
        lock.release()
