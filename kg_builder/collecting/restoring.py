"""The restore job: check the backup, keep what it replaces, and publish."""

import logging
from contextlib import closing, suppress
from pathlib import Path

from filelock import FileLock

from kg_builder.errors import InputError
from kg_builder.graph.store import Store
from kg_builder.knowledge_base import PUBLISH_LOCK
from kg_builder.ledger.backups import checked_copy, restore, set_aside_if_unusable
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.faults import UnusableLedger
from kg_builder.ledger.inspection import inspecting, state_of

log = logging.getLogger(__name__)


def restore_ledger(path: Path, backup: Path, store: Store, take_over: bool = False) -> Path | None:
    """Returns where the replaced ledger is kept. The caller publishes, and any later run would."""
    home, replaced = path.parent, path.parent / "replaced"
    if backup.exists() and path.exists() and backup.samefile(path):
        raise InputError(f"{backup} is the ledger in use: give a file that `agriqa backup` wrote.")
    with FileLock(home / "restore.lock"), checked_copy(backup, home / "restoring") as copy:
        identity = _identity(path, copy, store, take_over)
        with FileLock(home / PUBLISH_LOCK):  # or a server could publish the empty ledger that is about to be filled
            unusable = set_aside_if_unusable(path, replaced)
            keep_in = replaced if path.exists() else None
            with closing(Ledger(path)) as ledger:
                kept = restore(ledger, copy, identity, keep_in) or unusable
    if kept:
        log.info("The ledger that it replaces is kept as %s", kept)
    return kept


def _identity(path: Path, backup: Ledger, store: Store, take_over: bool) -> str:
    """The backup's, unless that would lose this data folder its Neo4j graph."""
    identity = backup.state()[0]
    if take_over or (owner := store.owner()) in ("", identity):
        return identity
    with suppress(FileNotFoundError, UnusableLedger), inspecting(path) as connection:
        if owner == state_of(connection)[0]:
            return owner
    raise InputError(
        f"The graph in {store.name} comes from neither this data folder nor the backup's: check AGRIQA_NEO4J_URI, or"
        " replace that graph with --take-over."
    )
