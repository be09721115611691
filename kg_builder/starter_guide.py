"""Keeps the ledger's copy of the starter guide the same as the one that is installed."""

import hashlib
import logging
from dataclasses import replace
from pathlib import Path

from crawler.page import Page
from kg_builder.graph.garbage import collector_paused
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.processes import Tracked, save_tracked, steps_digest
from kg_builder.ledger.sources import DEFAULT_RELIABILITY, Source, all_sources, forget_source, save_source
from kg_builder.processes.shipped import SHIPPED_TRACKINGS, read_shipped
from kg_builder.vocabulary import Vocabulary

FOLDER = Path(__file__).with_name("starter")
SOURCE_NAME = "starter"
TITLE = "Starter guide (model-written, by an AI)"

log = logging.getLogger(__name__)


def starter_sheets() -> list[Page]:
    return [Page(f"{path.parent.name}/{path.name}", path.read_bytes()) for path in sorted(FOLDER.glob("*/*.yaml"))]


def sync_starter_guide(ledger: Ledger, vocabulary: Vocabulary, *, wanted: bool) -> None:
    stored = all_sources(ledger).get(SOURCE_NAME)
    if not wanted:
        if stored:
            forget_source(ledger, SOURCE_NAME)
        return
    sheets = starter_sheets()
    contents = [TITLE.encode(), SHIPPED_TRACKINGS.read_bytes(), *(sheet.content for sheet in sheets)]
    edition = "edition " + hashlib.sha256(b"".join(contents)).hexdigest()[:12]
    if stored and stored.location == edition:
        return

    from kg_builder.importers.fact_sheet import read_fact_sheet  # slow to import, and needed once
    from kg_builder.ledger.pages import replace_pages

    log.info("Loading the starter guide…")
    with collector_paused():
        pages = [
            (sheet, replace(read_fact_sheet(sheet.content, sheet.url, vocabulary), title=TITLE)) for sheet in sheets
        ]
    source = stored or Source(SOURCE_NAME, "starter", edition, DEFAULT_RELIABILITY["starter"])
    with ledger.transaction():
        save_source(ledger, replace(source, location=edition))
        replace_pages(ledger, SOURCE_NAME, pages)
        shipped = read_shipped()
        for tracking in shipped.trackings:
            save_tracked(ledger, steps_digest(tracking.steps), Tracked(shipped.tracker, tracking.tracks))


def starter_processes(vocabulary: Vocabulary) -> list[tuple[str, ...]]:
    """The steps of each."""
    from kg_builder.importers.fact_sheet import read_fact_sheet
    from kg_builder.processes.choosing import procedures_in

    readings = (read_fact_sheet(sheet.content, sheet.url, vocabulary) for sheet in starter_sheets())
    return [found.steps for reading in readings for entry in reading.entries for found in procedures_in(entry)]
