"""Names a Ladybug file by its checksum. Ladybug checks nothing itself: on a damaged file it crashes or misreads."""

import uuid
import zlib
from pathlib import Path

import ladybug

Stamp = tuple[str, int, int]


def sealed_name(path: Path) -> str:
    return f"{uuid.uuid4().hex}-{_checksum(path)}.lbug"


def is_intact(path: Path) -> bool:
    """False too for a file that another version of Ladybug wrote."""
    return path.name.endswith(f"-{_checksum(path)}.lbug")


def stamp_of(path: Path) -> Stamp:
    """Changes when anything writes to the file, which must then be checked again."""
    status = path.stat()
    return path.name, status.st_size, status.st_ctime_ns


def _checksum(path: Path) -> str:
    checksum = zlib.crc32(ladybug.__version__.encode())
    with path.open("rb") as file:
        while block := file.read(1 << 18):
            checksum = zlib.crc32(block, checksum)
    return f"{checksum:08x}"
