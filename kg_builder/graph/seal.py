"""Tells whether derived files are as they were written. Their libraries do not check: they crash or misread."""

import zlib
from pathlib import Path

Stamp = tuple[str, int, int]


def checksum(*paths: Path, salt: str = "") -> str:
    value = zlib.crc32(salt.encode())
    for path in paths:
        with path.open("rb") as file:
            while block := file.read(1 << 18):
                value = zlib.crc32(block, value)
    return f"{value:08x}"


def stamp_of(path: Path) -> Stamp:
    """Changes when anything writes to the file, which must then be checked again."""
    status = path.stat()
    return path.name, status.st_size, status.st_ctime_ns
