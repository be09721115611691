"""What the cases are given: questions and names that are never given twice, files, and a web site on loopback."""

import random
import re
import threading
import uuid
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

import yaml

from agriqa import Agriqa, Settings
from benchmarks.data import labelled_questions
from benchmarks.reading.crawl import WikiHandler
from benchmarks.speed.interfaces import in_child
from benchmarks.speed.synthetic import Inventor, write_site, write_table

SITE_PAGES = 40
TABLE_ROWS = 10
ENTITIES = (
    "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact)"
    " RETURN e.id, e.name, e.kind, e.prominence, collect(DISTINCT coalesce(f.measure, f.topic))"
)
STAGED = "MATCH (e:Entity {kind: 'pest'})-[:HAS_PROCESS]->(:Process) RETURN DISTINCT e.name"
STEPS = (
    "The female {0} lays eggs on the underside of a leaf.",
    "The eggs hatch into larvae, which bore into the stem.",
    "Each larva drops to the soil and becomes a pupa.",
    "An adult {0} emerges from the pupa, and flies to a new plant.",
)


class Material:
    def __init__(self, settings: Settings, folder: Path, site_address: str) -> None:
        self.folder = folder
        self.site_address = site_address
        self._chance = random.Random(0)
        self._wordings = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_bytes())
        self._pools = in_child(_pools_of, settings) | {"sign": self._wordings["signs"]}
        self._pools["number"] = [str(number) for number in range(60, 900)]
        self._given: set[str] = set()
        self._backup = ""

    def question(self, route: str) -> str:
        return self.filled(*self._wordings[route])

    def filled(self, *wordings: str) -> str:
        """Raises StopIteration if the graph is too small to give a new one."""
        choose = self._chance.choice
        texts = (re.sub(r"{(\w+)}", lambda slot: choose(self._pools[slot[1]]), choose(wordings)) for _ in range(10_000))
        self._given.add(text := next(text for text in texts if text not in self._given))
        return text

    def real_question(self) -> str:
        """A forum post or a search that was never trained on or read. It needs the public data sets."""
        asked = (str(row["question"]) for row in labelled_questions()["untouched"])
        self._given.add(text := next(text for text in asked if text not in self._given))
        return text

    def forget_given(self) -> None:
        """For another process, which has seen none of it."""
        self._given.clear()

    def table(self) -> str:
        """New rows under the same name, so that importing it again does not grow the graph."""
        write_table(self.folder / "extra.csv", Inventor(uuid.uuid4().hex).rows(TABLE_ROWS)[0])
        return str(self.folder / "extra.csv")

    def change_site(self) -> str:
        """Rewrites every page, and returns the name of one of the new plants."""
        return write_site(self.folder / "site", SITE_PAGES, uuid.uuid4().hex)

    def process_text(self) -> str:
        path = self.folder / f"{uuid.uuid4().hex}.txt"
        path.write_text("\n".join(STEPS).format(self.filled("{pest}")), encoding="utf-8")
        return str(path)

    def new_backup(self) -> str:
        self._backup = str(self.folder / f"{uuid.uuid4().hex}.sqlite")
        return self._backup

    def last_backup(self) -> str:
        return self._backup


@contextmanager
def material_for(settings: Settings, folder: Path) -> Iterator[Material]:
    handler = partial(WikiHandler, directory=str(folder / "site"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        material = Material(settings, folder, f"http://127.0.0.1:{server.server_port}/")
        material.change_site()
        try:
            yield material
        finally:
            server.shutdown()


def _pools_of(settings: Settings) -> dict[str, list[str]]:
    """What may fill each slot of a wording."""
    pools = defaultdict(list)
    with Agriqa(settings) as app:
        graph = app._wiring.published.reader()
        pools["staged"] = sorted(name for (name,) in graph.query(STAGED))
        for key, name, kind, prominence, known in sorted(graph.query(ENTITIES), key=lambda row: row[0]):
            pools["id"].append(key)
            for slot in (*known, "plant") if kind in ("crop", "plant") else ():
                pools[slot].append(name)
            if prominence >= 1 and kind in ("crop", "pest"):
                pools[kind].append(name)
    return pools
