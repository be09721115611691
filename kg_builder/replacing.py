"""Writes a file or a folder aside, so that the old one stays whole until the new one is."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Gives a path at which to make the file or folder. It takes the target's place unless the block fails."""
    target = target.resolve()  # a link stays a link
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=target.parent) as work:
        yield (new := Path(work) / "new")
        if target.exists():
            shutil.copymode(target, new)
        if new.is_dir() and target.is_dir():  # only an empty folder can be replaced in one step
            target.rename(Path(work) / "old")
        new.replace(target)
