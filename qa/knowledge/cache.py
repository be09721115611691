"""Keeps on disk what takes a pass over the whole graph, so that one process works it out for all. Never an answer."""

import hashlib
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from kg_builder.graph.store import GraphReader
from kg_builder.replacing import replacing

Value = TypeVar("Value")

CACHE_FORMAT = 5  # raise it when a cached value's shape changes, or the way that it is worked out
EDITIONS_KEPT = 2  # a server goes on with the last while it loads the latest


class GraphCache:
    """For one edition. It stands in for the graph where every query scans the whole of it."""

    def __init__(self, graph: GraphReader, cache: Path | None = None) -> None:
        """With no `cache` folder, nothing is kept."""
        self.graph = graph
        self.edition = graph.edition
        self._folder = cache and cache / f"{CACHE_FORMAT}-{_digest(graph.edition.version)}"

    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None) -> Sequence[Sequence[Any]]:
        return self.kept(_digest((cypher, parameters)), list[Any], lambda: list(self.graph.query(cypher, parameters)))

    def is_sound(self) -> bool:
        return self.graph.is_sound()

    def kept(self, name: str, shape: type[Value], work: Callable[[], Value]) -> Value:
        """A missing or damaged file, or a full disk, costs only time."""
        if self._folder is None:
            return work()
        with suppress(OSError, ValueError):
            checksum, content = msgspec.msgpack.decode((self._folder / name).read_bytes(), type=tuple[str, memoryview])
            if checksum == _digest(content):
                return msgspec.msgpack.decode(content, type=shape)
        value = work()
        with suppress(OSError):
            _write(self._folder / name, msgspec.msgpack.encode(value))
        return value

    def has(self, name: str) -> bool:
        return self._folder is not None and (self._folder / name).exists()


def _write(path: Path, content: bytes) -> None:
    folder = path.parent
    if not folder.exists():
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.parent.iterdir(), key=lambda other: other.stat().st_mtime_ns)[:-EDITIONS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    with replacing(path) as new:
        new.write_bytes(msgspec.msgpack.encode((_digest(content), content)))


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(value)).hexdigest()[:16]
