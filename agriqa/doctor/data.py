"""Checks the data folder, the ledger and the graph."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from agriqa.doctor.finding import Finding
from kg_builder.errors import InputError, OperationError
from kg_builder.graph.store import GraphReader, Store
from kg_builder.knowledge_base import LEDGER_FILE, graph_version
from kg_builder.ledger.inspection import FORMAT, format_of, inspecting, state_of
from kg_builder.ledger.verification import verify
from kg_builder.vocabulary import Vocabulary, farm_vocabulary

LEAST_ROOM = 100_000_000
REPUBLISH = "The next command or a running server builds it from the ledger."


def check_folder(home: Path) -> Iterator[Finding]:
    finding = partial(Finding, "data folder")
    nearest = next(path for path in (home, *home.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        yield finding("problem", f"{home} cannot be written to.", "Set AGRIQA_HOME to a writable folder.")
        return
    # A publish writes a new graph beside the old one, and the ledger's log may grow as large as a source.
    held = sum(path.stat().st_size for pattern in (LEDGER_FILE, "graph/*.lbug") for path in home.glob(pattern))
    free, needed = shutil.disk_usage(nearest).free, max(LEAST_ROOM, held)
    if free < needed:
        remedy = f"Free some space: an update may need {needed // 10**6:,} MB."
        yield finding("problem", f"{home} has only {free // 10**6:,} MB free.", remedy)
    elif nearest != home:
        yield finding("note", f"{home} does not exist yet.", "The first run makes it. Or set AGRIQA_HOME.")
    else:
        yield finding("ok", f"{home} has {free // 10**6:,} MB free.")
    if nearest == home and os.name == "posix" and home.stat().st_mode & 0o077:
        yield finding("note", "Other users may read it.", "Make it private with `chmod 700`.")


def check_ledger(path: Path) -> Iterator[Finding]:
    finding = partial(Finding, "ledger")
    if not os.path.lexists(path):
        yield finding("note", "There is none yet.", "The first run makes one, and so does `agriqa restore`.")
        return
    if not os.access(path, os.R_OK | os.W_OK):
        yield finding("problem", f"This user may not read and write {path}.", "Run as its owner, or `chown` it.")
        return
    try:
        pages = verify(path)
        with inspecting(path) as connection:
            found = format_of(connection)
            staged = connection.execute("SELECT DISTINCT source FROM staged_visits").fetchall()
    except OperationError as error:
        yield Finding.of_fault("ledger", error)
        return
    yield finding("ok", f"It has format {found}, and {pages:,} saved pages that match their digests.")
    if found < FORMAT:
        yield finding("note", f"The next run upgrades it to format {FORMAT}.", "Run `agriqa backup` first.")
    for (source,) in staged:
        yield finding("note", f"A crawl of {source} has not ended.", "If it is not running, crawl again to resume.")


def check_graph(ledger: Path, open_store: Callable[[Vocabulary], Store]) -> Finding:
    state = None
    with suppress(OSError, OperationError), inspecting(ledger) as connection:  # check_ledger reports these
        state = state_of(connection)
    try:
        with closing(open_store(farm_vocabulary())) as store:
            if reader := store.reader():
                return _check_edition(store, reader, state)
    except (InputError, OperationError) as error:
        return Finding.of_fault("graph", error)
    if not store.shared and os.path.lexists(ledger.parent / "graph" / "CURRENT"):
        return Finding("graph", "problem", "Its file is damaged, missing or from another version.", REPUBLISH)
    return Finding("graph", "note", f"{store.name} holds none yet.", REPUBLISH)


def _check_edition(store: Store, reader: GraphReader, state: tuple[str, int] | None) -> Finding:
    finding, edition = partial(Finding, "graph"), reader.edition
    holding = f"{store.name} holds {edition.entities:,} entities and {edition.facts:,} facts"
    if store.shared and (state is None or state[0] != edition.ledger):
        remedy = "This one can only read it, short of `agriqa rebuild --take-over`."
        return finding("note", f"{holding}, from another data folder.", remedy)
    if state is None or edition.version != graph_version(*state):
        return finding("note", f"{holding}, and is not up to date with the ledger.", REPUBLISH)
    if (count := reader.query(f"MATCH (e:Entity{':Agriqa' * store.shared}) RETURN count(e)")[0][0]) != edition.entities:
        detail = f"{store.name} holds {count:,} entities where {edition.entities:,} were published."
        return finding("problem", detail, "Run `agriqa rebuild`.")
    return finding("ok", f"{holding}, as the ledger has them.")
