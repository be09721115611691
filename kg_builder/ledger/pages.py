"""Saved pages, and what was read from each."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

import msgspec

from crawler.page import Page
from kg_builder.ledger.database import Ledger
from kg_builder.records import Reading


@dataclass(frozen=True, slots=True)
class ReadPage:
    source: str
    url: str
    retrieved: str
    reading: Reading


def read_pages(ledger: Ledger) -> Iterator[ReadPage]:
    decoder = msgspec.json.Decoder(Reading)
    for source, url, retrieved, reading in ledger.execute(
        "SELECT source, url, retrieved, reading FROM pages ORDER BY source, url"
    ):
        yield ReadPage(source, url, retrieved, decoder.decode(reading))


def replace_pages(ledger: Ledger, source: str, pages: Iterable[tuple[Page, Reading]]) -> None:
    """Makes these the source's only pages, all at once."""
    with ledger.transaction():
        ledger.execute("DELETE FROM pages WHERE source = ?", (source,))
        for page, reading in pages:
            ledger.execute(
                "INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    source,
                    page.url,
                    page.content_type,
                    page.etag,
                    page.last_modified,
                    hashlib.sha256(page.content).hexdigest(),
                    date.today().isoformat(),
                    msgspec.json.encode(reading),
                    zlib.compress(page.content, 1),
                ),
            )
        ledger.revise()
