"""Keeps the ledger's copy of the starter guide the same as the one that is installed."""

import hashlib
import logging
from dataclasses import replace
from pathlib import Path

from crawler.page import Page
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.sources import DEFAULT_RELIABILITY, Source, all_sources, forget_source, save_source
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
    edition = (
        "edition " + hashlib.sha256(b"".join([TITLE.encode(), *(sheet.content for sheet in sheets)])).hexdigest()[:12]
    )
    if stored and stored.location == edition:
        return

    from kg_builder.importers.fact_sheet import read_fact_sheet  # slow to import, and needed once
    from kg_builder.ledger.pages import replace_pages

    log.info("Loading the starter guide…")
    pages = [(sheet, replace(read_fact_sheet(sheet.content, sheet.url, vocabulary), title=TITLE)) for sheet in sheets]
    source = stored or Source(SOURCE_NAME, "starter", edition, DEFAULT_RELIABILITY["starter"])
    with ledger.transaction():
        save_source(ledger, replace(source, location=edition))
        replace_pages(ledger, SOURCE_NAME, pages)
