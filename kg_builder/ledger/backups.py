"""Copies the ledger out, and back in, while other processes go on using it."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from kg_builder.errors import InputError, OperationError
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.faults import UnusableLedger, explained_faults
from kg_builder.ledger.inspection import beside, inspecting
from kg_builder.ledger.verification import verify

# These belong to the installation: an old password must not come back, and a job that is running needs its row.
OWN_TABLES = ("admin_password", "jobs", "restores")


def dated_name() -> str:
    return f"agriqa-{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3] + ".sqlite"


def back_up(ledger: Path, target: Path) -> Path:
    """Writes one checked, self-contained file that only this user can read. A folder gets a dated one."""
    if not ledger.exists():
        raise InputError(f"There is no ledger in {ledger.parent}: set AGRIQA_HOME to the data folder.")
    if target.is_dir():
        target /= dated_name()
    if not target.parent.is_dir():
        raise InputError(f"There is no folder {target.parent}: make it, or choose another.")
    if os.path.lexists(target):
        raise InputError(f"{target} exists, and a backup replaces nothing: give another name, or a folder.")
    try:
        with tempfile.TemporaryDirectory(prefix=f"{target.name}.partial-", dir=target.parent) as work:
            _copy(ledger, partial := Path(work) / "ledger")
            target.touch(0o600, exist_ok=False)
            partial.replace(target)
    except OSError as error:
        raise OperationError(f"Cannot write {target} ({error.strerror}): choose another place.") from error
    return target


def _copy(ledger: Path, copy: Path) -> None:
    copy.touch(0o600)
    try:
        with inspecting(ledger) as connection, explained_faults(copy):
            connection.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(copy.absolute()),))
        verify(copy)
    except UnusableLedger as error:
        verify(ledger)  # so that the message names the ledger, if the damage is there
        raise OSError(0, f"the copy {error.problem}") from error
    except OperationError as error:
        raise OSError(0, str(error.__cause__)) from error
    with copy.open("r+b") as file:
        os.fsync(file.fileno())


@contextmanager
def checked_copy(backup: Path, work: Path) -> Iterator[Ledger]:
    """The backup, in the current format. It is the copy that is upgraded, in `work`, which is emptied."""
    if not backup.is_file():
        raise InputError(f"There is no file {backup}: give one that `agriqa backup` wrote.")
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(mode=0o700)
    copy = work / "ledger.sqlite"
    try:
        try:
            for suffix in ("", "-wal"):  # a plain copy of a data folder may have its latest changes there
                if beside(backup, suffix).exists():
                    shutil.copyfile(beside(backup, suffix), beside(copy, suffix))
            verify(copy)
        except UnusableLedger as error:
            raise InputError(f"Nothing was restored, as {backup} {error.problem}: try another backup.") from error
        except OSError as error:
            raise OperationError(
                f"Cannot copy {backup} to {work} ({error.strerror}): check its permissions and the free space."
            ) from error
        with closing(Ledger(copy)) as ledger:
            yield ledger
    finally:
        shutil.rmtree(work, ignore_errors=True)


def set_aside_if_unusable(ledger: Path, folder: Path) -> Path | None:
    """Moves a ledger that is damaged or too new into the folder, byte for byte."""
    try:
        if ledger.exists():
            verify(ledger)
        return None
    except UnusableLedger:
        folder.mkdir(mode=0o700, exist_ok=True)
        kept = folder / dated_name()
        for suffix in ("-wal", "-shm", ""):
            if beside(ledger, suffix).exists():
                beside(ledger, suffix).rename(beside(kept, suffix))
        return kept


def restore(ledger: Ledger, backup: Ledger, identity: str, keep_in: Path | None) -> Path | None:
    """Replaces what the ledger holds in one transaction, after backing that up in the folder `keep_in`."""
    ledger.execute("ATTACH CAST(? AS TEXT) AS backup", (os.fsencode(backup.path.absolute()),))
    try:
        with ledger.transaction():  # no change can slip in between the copy and the replacement
            if keep_in:
                keep_in.mkdir(mode=0o700, exist_ok=True)
            kept = back_up(ledger.path, keep_in) if keep_in else None
            _replace_tables(ledger)
            ledger.execute("UPDATE main.ledger SET id = ?", (identity,))
            ledger.revise()
            ledger.execute("INSERT INTO main.restores VALUES (?)", (time.time(),))
    finally:
        ledger.execute("DETACH backup")
    return kept


def _replace_tables(ledger: Ledger) -> None:
    found = ledger.execute("SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    tables = [
        name
        for (name,) in found.fetchall()
        if name != "ledger" and not (name in OWN_TABLES and ledger.execute(f"SELECT 1 FROM main.{name}").fetchone())
    ]
    ledger.execute("PRAGMA defer_foreign_keys = ON")
    for name in reversed(tables):
        ledger.execute(f"DELETE FROM main.{name}")
    for name in tables:
        ledger.execute(f"INSERT INTO main.{name} SELECT * FROM backup.{name}")
