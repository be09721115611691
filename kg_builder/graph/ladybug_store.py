"""The embedded store. Ladybug cannot write under a reader, so each publish builds a new file and readers move to it."""

import csv
import errno
import glob
import shutil
import threading
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, get_type_hints

import ladybug

from kg_builder.errors import OperationError
from kg_builder.graph.schema import NODE_TYPES, STRUCTURAL_RELATIONSHIPS, EditionNode, Graph, trait_types
from kg_builder.graph.seal import Stamp, checksum, stamp_of
from kg_builder.graph.store import EDITION_QUERY, Result
from kg_builder.vocabulary import Vocabulary

COLUMN_TYPES: dict[object, str] = {
    str: "STRING",
    float: "DOUBLE",
    float | None: "DOUBLE",
    int: "INT64",
    bool: "BOOLEAN",
}
MAX_FILE_SIZE = 1 << 34  # the default reserves 8 TB of address space, which fails under a memory limit
READER_CACHE_SIZE = 48 << 20  # it fills up in time, and the system caches the file too
SCAN_CACHE_SIZE = 2 << 30  # for one query that needs more
SPARE_BYTES = 16 << 20
KEPT_PLANS = 40


class LadybugReader:
    def __init__(self, path: Path, cache_size: int = READER_CACHE_SIZE) -> None:
        self.path = path
        self._stamp = stamp_of(path)
        self._database = ladybug.Database(
            path, read_only=True, max_db_size=MAX_FILE_SIZE, buffer_pool_size=cache_size, max_num_threads=1
        )
        self._connection = ladybug.Connection(self._database)
        self._plans: dict[str, ladybug.PreparedStatement] = {}  # the least recently used first
        self._lock = threading.Lock()
        self.edition = EditionNode(*self.query(EDITION_QUERY)[0])

    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None) -> Sequence[Sequence[Any]]:
        values = dict(parameters or {})
        with self._lock:
            while True:
                try:
                    return self._run(cypher, values)
                except RuntimeError as error:
                    if "buffer pool is full" not in str(error):
                        raise
                if not self._plans:
                    break
                self._plans.clear()
        return LadybugReader(self.path, SCAN_CACHE_SIZE)._run(cypher, values)

    def is_sound(self) -> bool:
        try:
            return stamp_of(self.path) == self._stamp
        except FileNotFoundError:  # an open file outlives its name
            return True

    def _run(self, cypher: str, parameters: dict[str, Any]) -> Sequence[Sequence[Any]]:
        """A plan pins megabytes of the cache, and a connection left to itself keeps every plan until that is full."""
        plan = self._plans.pop(cypher, None) or ladybug.PreparedStatement(self._connection, cypher, parameters)
        executed: Any = self._connection.execute(plan, parameters)
        with executed as result:
            rows: list[list[Any]] = result.get_all()
        if parameters:
            self._plans[cypher] = plan
        if len(self._plans) > KEPT_PLANS:
            del self._plans[next(iter(self._plans))]
        return rows


class LadybugStore:
    name = "Ladybug"
    shared = False

    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        self._folder = folder
        self._pointer = folder / "CURRENT"
        self._vocabulary = vocabulary
        self._reader: LadybugReader | None = None
        self._stamp: Stamp | None = None
        self._lock = threading.Lock()

    def owner(self) -> str:
        return ""

    def reader(self) -> LadybugReader | None:
        with self._lock:
            try:
                name, known = self._current(), self._reader
                path = known.path if known and known.path.name == name else self._folder / name
                if (stamp := stamp_of(path)) != self._stamp:
                    self._reader = LadybugReader(path) if path.name.endswith(_seal(path)) else None
                    self._stamp = stamp
            except (OSError, ValueError, RuntimeError):
                return None  # never published, or damaged: the ledger can rebuild it either way
            return self._reader

    def as_one(self, work: Callable[[], Result]) -> Result:
        return work()  # a reader's file never changes

    def publish(self, graph: Graph) -> None:
        staging = self._folder / "staging"
        shutil.rmtree(staging, ignore_errors=True)
        try:
            staging.mkdir(parents=True)
            self._load(graph, staging)
            target = (staging / "graph").replace(self._folder / (uuid.uuid4().hex + _seal(staging / "graph")))
            (staging / "pointer").write_text(target.name, encoding="utf-8")
            # The previous file stays, for a reader that has just read the pointer.
            keep = {target.name, self._current() if self._pointer.exists() else ""}
            (staging / "pointer").replace(self._pointer)
        except (RuntimeError, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error).rpartition("Error: ")[2].rpartition("restart: ")[2]
            raise OperationError(
                f"Cannot write the graph in {self._folder} ({cause}): check that the disk has room, and the next run"
                " will publish what the ledger holds."
            ) from error
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        for old in self._folder.glob("*.lbug"):
            if old.name not in keep:
                with suppress(OSError):  # still open, on Windows
                    old.unlink()

    def distrust(self) -> None:
        pass  # every publish starts from nothing

    def close(self) -> None:
        self._reader = self._stamp = None

    def _current(self) -> str:
        with self._pointer.open("rb", buffering=0) as pointer:  # read for each question, so with the fewest calls
            return pointer.read(1 << 10).decode(errors="replace")

    def _load(self, graph: Graph, staging: Path) -> None:
        _require_room(staging)
        with (
            closing(ladybug.Database(staging / "graph", max_db_size=MAX_FILE_SIZE)) as database,
            closing(ladybug.Connection(database)) as connection,
        ):
            for definition in self._definitions():
                connection.execute(definition)
            for table, rows in self._tables(graph):
                path = staging / f"{table}.csv"
                with path.open("w", encoding="utf-8", newline="") as file:
                    csv.writer(file).writerows(rows)
                if size := path.stat().st_size:
                    _require_room(staging, size)
                    # Only the serial reader accepts a line break inside a field.
                    options = "header=false, auto_detect=false, parallel=false, escape='\"'"
                    # COPY takes no parameter, and reads its path as a glob.
                    quoted = glob.escape(path.as_posix()).replace("\\", "\\\\").replace("'", "\\'")
                    connection.execute(f"COPY {table} FROM '{quoted}' ({options})")
            connection.execute("CHECKPOINT")  # closing would do it too, but keep quiet about a full disk

    def _definitions(self) -> Iterator[str]:
        for label, node_type in NODE_TYPES.items():
            hints = get_type_hints(node_type) | (trait_types(self._vocabulary) if label == "Entity" else {})
            columns = ", ".join(f"`{name}` {COLUMN_TYPES[hint]}" for name, hint in hints.items())
            yield f"CREATE NODE TABLE {label} ({columns}, PRIMARY KEY (id))"
        for name, (start, end) in STRUCTURAL_RELATIONSHIPS.items():
            yield f"CREATE REL TABLE {name} (FROM {start} TO {end})"
        for name in self._vocabulary.relations:
            yield f"CREATE REL TABLE {name.upper()} (FROM Entity TO Entity, score DOUBLE)"

    def _tables(self, graph: Graph) -> Iterator[tuple[str, Iterable[Sequence[Any]]]]:
        entities, traits = graph.entities, trait_types(self._vocabulary)
        yield "Edition", [graph.edition]
        yield "Source", graph.sources
        yield "LocalAnswer", graph.local_answers
        yield "Rejection", graph.rejections
        yield "Entity", ((*entity.node, *map(entity.traits.get, traits)) for entity in entities)
        yield "Fact", (fact for entity in entities for fact, _ in entity.facts)
        passages = [*(pair for entity in entities for pair in entity.passages), *graph.passages]
        yield "Passage", (passage for passage, _ in passages)
        yield "HAS_FACT", ((entity.node.id, fact.id) for entity in entities for fact, _ in entity.facts)
        yield "STATED_IN", ((fact.id, source) for entity in entities for fact, source in entity.facts)
        yield "HAS_PASSAGE", ((entity.node.id, text.id) for entity in entities for text, _ in entity.passages)
        yield "QUOTED_FROM", ((text.id, source) for text, source in passages)
        processes = [process for entity in entities for process in entity.processes]
        steps = [pair for process in processes for pair in zip(process.steps, process.states, strict=True)]
        yield "Process", (process.node for process in processes)
        yield "Step", (step for step, _ in steps)
        yield "State", (state for _, states in steps for state in states)
        yield "HAS_PROCESS", ((entity.node.id, process.node.id) for entity in entities for process in entity.processes)
        yield "DESCRIBED_IN", ((process.node.id, process.source) for process in processes)
        yield "HAS_STEP", ((process.node.id, step.id) for process in processes for step in process.steps)
        yield "HAS_STATE", ((step.id, state.id) for step, states in steps for state in states)
        edges: dict[str, list[tuple[str, str, float]]] = {name: [] for name in self._vocabulary.relations}
        for entity in entities:
            for (relation, other), score in entity.relations.items():
                edges[relation].append((entity.node.id, other, score))
        yield from ((name.upper(), rows) for name, rows in edges.items())


def _require_room(folder: Path, csv_size: int = 0) -> None:
    """If the disk fills while Ladybug writes its log, it aborts the whole process."""
    if shutil.disk_usage(folder).free < SPARE_BYTES + 3 * csv_size:
        raise OSError(errno.ENOSPC, "too little space is left")


def _seal(path: Path) -> str:
    """How the file's name ends, unless it is damaged or another version of Ladybug wrote it."""
    return f"-{checksum(path, salt=str(ladybug.__version__))}.lbug"
