"""The locks in a data folder that keep long jobs apart, across processes."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from kg_builder.errors import OperationError
from kg_builder.ledger.pages import digest_of


def sole_job(home: Path, source: str) -> AbstractContextManager[None]:
    """One job at a time for each source."""
    path = home / "locks" / f"{digest_of(source.encode())[:16]}.lock"
    return alone(path, f"Another job is working on {source}: wait for it to end, or cancel it.")


@contextmanager
def alone(path: Path, refusal: str) -> Iterator[None]:
    """Takes the lock at once or not at all."""
    try:
        held = FileLock(path, blocking=False).acquire()
    except Timeout as error:
        raise OperationError(refusal) from error
    with held:
        yield
