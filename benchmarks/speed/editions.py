"""Numbered editions of a small source, whose every figure gives its edition away, and a reader that checks them."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from agriqa import Agriqa, OperationError, Settings
from crawler.page import Page
from kg_builder.importers.files import FileReader
from kg_builder.ledger.pages import read_pages, replace_pages
from kg_builder.ledger.sources import Source, save_source

CROPS = ("leek", "kale", "okra", "carrot", "onion", "garlic", "lettuce", "spinach", "radish", "celery", "pea", "potato")
TABLE = "trial.csv"
FIGURES = "MATCH (e:Entity {id: $id})-[:HAS_FACT]->(f:Fact) RETURN f.topic, f.low"


def figures(edition: int) -> tuple[str, str]:
    """A pH and a row spacing, for an edition under 300."""
    return f"{5 + edition / 100:.2f}", f"{20 + edition} cm"


def edition_of(topic: str, low: float) -> int:
    return round((low - 5) * 100 if topic == "ph" else low - 20)


def table(edition: int, padding: int = 0) -> bytes:
    names = (*CROPS, *(f"trial crop {number}" for number in range(padding)))
    rows = (",".join((name, "crop", *figures(edition))) for name in names)
    return "\n".join(("name,kind,soil pH,row spacing", *rows)).encode()


def write_table(folder: Path, edition: int, padding: int = 0) -> Path:
    (folder / TABLE).write_bytes(table(edition, padding))
    return folder / TABLE


def page(crop: str, edition: int) -> str:
    ph, spacing = figures(edition)
    box = f"<table><tr><th>Soil pH</th><td>{ph}</td></tr><tr><th>Row spacing</th><td>{spacing}</td></tr></table>"
    return f"<html><body><article><h1>How to Grow {crop.title()}</h1>{box}</article></body></html>"


def store_unpublished(app: Agriqa, edition: int, padding: int = 0) -> None:
    file, ledger = Page(TABLE, table(edition, padding)), app._wiring.knowledge.ledger
    reading, _ = FileReader(app._wiring.knowledge.vocabulary).read(file)
    with ledger.transaction():
        save_source(ledger, Source(TABLE, "file", TABLE, 0.8))
        replace_pages(ledger, TABLE, [(file, reading)])


def in_ledger(app: Agriqa) -> set[int]:
    entries = (entry for page in read_pages(app._wiring.knowledge.ledger) for entry in page.reading.entries)
    return {edition_of(fact.topic, fact.low) for entry in entries for fact in entry.statements if fact.low}


def in_graph(app: Agriqa) -> set[int]:
    return {edition for crop in CROPS for edition in _queried(app, crop)}


def command(settings: Settings, *words: object) -> tuple[list[str], dict[str, str]]:
    """The arguments and the environment."""
    return [sys.executable, "-m", "agriqa", *map(str, words)], os.environ | settings.to_environment()


def _queried(app: Agriqa, crop: str) -> list[int]:
    return [edition_of(*row) for row in app._wiring.knowledge.reader().query(FIGURES, {"id": crop})]


def _answered(app: Agriqa, crop: str) -> list[int]:
    """It takes a query for each topic."""
    facts = app.ask(f"what pH and row spacing does {crop} need?").facts
    return [edition_of(fact.topic, fact.low or 0) for fact in facts]


@dataclass
class Watch:
    reads: int = 0
    refusals: list[str] = field(default_factory=list)  # one-line errors
    faults: list[str] = field(default_factory=list)  # a half-updated entity, or any other exception


@contextmanager
def watching(app: Agriqa, pause: float = 0.04) -> Iterator[Watch]:
    """Reads all the while, by a query and by a question in turn. Each must find both figures, of one edition."""
    watch, stop = Watch(), threading.Event()

    def read() -> None:
        while not stop.wait(pause):
            crop, way = CROPS[watch.reads // 2 % len(CROPS)], (_queried, _answered)[watch.reads % 2]
            watch.reads += 1
            try:
                if len(found := way(app, crop)) != 2 or found[0] != found[1]:
                    watch.faults.append(f"{way.__name__} {crop}: editions {found}")
            except OperationError as error:
                watch.refusals.append(str(error))
            except Exception as error:
                watch.faults.append(repr(error))

    _answered(app, CROPS[0])  # loads the model
    thread = threading.Thread(target=read)
    thread.start()
    try:
        yield watch
    finally:
        stop.set()
        thread.join()
