"""Saved pages, and what was read from each."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, Self

import msgspec

from crawler.page import Page
from kg_builder.ledger.changes import Changes, Tally
from kg_builder.ledger.database import Ledger
from kg_builder.records import Reading


@dataclass(frozen=True, slots=True)
class ReadPage:
    source: str
    url: str
    retrieved: str
    reading: Reading


class PageRow(NamedTuple):
    """A page and its reading, as they are stored."""

    url: str
    content_type: str
    etag: str
    last_modified: str
    digest: str
    fingerprint: str  # the same for two pages that say the same
    facts: int
    links: bytes
    reading: bytes
    content: bytes

    @classmethod
    def of(cls, page: Page, reading: Reading, links: bytes = b"") -> Self:
        digest = digest_of(page.content)
        return cls(
            page.url,
            page.content_type,
            page.etag,
            page.last_modified,
            digest,
            fingerprint_of(*map(msgspec.json.encode, (reading.entries, reading.passages, reading.answers))) or digest,
            facts_in(reading),
            links,
            msgspec.json.encode(reading),
            zlib.compress(page.content, 1),
        )

    def page(self) -> Page:
        return Page(self.url, zlib.decompress(self.content), self.content_type, self.etag, self.last_modified)


class HeldPage(NamedTuple):
    """Enough of a saved page to tell whether it has changed."""

    etag: str
    last_modified: str
    digest: str
    fingerprint: str
    facts: int
    links: bytes


COLUMNS = ", ".join(PageRow._fields)
PLACES = ", ".join("?" * len(PageRow._fields))


def facts_in(reading: Reading) -> int:
    return sum(len(entry.statements) + len(entry.links) for entry in reading.entries) + len(reading.answers)


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def fingerprint_of(*lists: bytes) -> str:
    """Of a reading's entries, passages and answers, as JSON. Empty if they all are."""
    said = b"".join(part for part in lists if part != b"[]")
    return digest_of(said) if said else ""


def read_pages(ledger: Ledger) -> Iterator[ReadPage]:
    """Of a source's pages that say the same, only the one with the shortest address."""
    decoder = msgspec.json.Decoder(Reading)
    for source, url, retrieved, reading in ledger.execute(
        "SELECT source, url, retrieved, reading FROM pages WHERE rowid IN (SELECT first_value(rowid)"
        " OVER (PARTITION BY source, fingerprint ORDER BY length(url), url) FROM pages) ORDER BY source, url"
    ):
        yield ReadPage(source, url, retrieved, decoder.decode(reading))


def held_pages(ledger: Ledger, source: str) -> dict[str, HeldPage]:
    rows = ledger.execute(
        f"SELECT url, {', '.join(HeldPage._fields)} FROM pages WHERE source = ? ORDER BY url", (source,)
    )
    return {url: HeldPage(*rest) for url, *rest in rows}


def saved_page(ledger: Ledger, source: str, url: str) -> PageRow:
    return PageRow(
        *ledger.execute(f"SELECT {COLUMNS} FROM pages WHERE source = ? AND url = ?", (source, url)).fetchone()
    )


def saved_reading(ledger: Ledger, source: str, url: str) -> Reading:
    return msgspec.json.decode(_reading(ledger, source, url)[0], type=Reading)


def page_addresses(ledger: Ledger, source: str) -> list[str]:
    return [url for (url,) in ledger.execute("SELECT url FROM pages WHERE source = ? ORDER BY url", (source,))]


def file_digests(ledger: Ledger) -> dict[str, str]:
    """By the name of each imported file's source."""
    return dict(ledger.execute("SELECT name, digest FROM sources JOIN pages ON source = name WHERE kind = 'file'"))


def given_subject(ledger: Ledger, source: str) -> str:
    """What the operator said that a file is about."""
    query = "SELECT json_extract(CAST(reading AS TEXT), '$.given_subject') FROM pages WHERE source = ? LIMIT 1"
    return next((subject or "" for (subject,) in ledger.execute(query, (source,))), "")


def page_counts(ledger: Ledger) -> dict[str, tuple[int, int, str]]:
    """For each source: its distinct pages, the facts that they state, and the day of the latest change."""
    rows = ledger.execute(
        "SELECT source, count(*), sum(facts), max(day) FROM"
        " (SELECT source, facts, max(retrieved) AS day FROM pages GROUP BY source, fingerprint) GROUP BY source"
    )
    return {source: (pages, facts, day) for source, pages, facts, day in rows}


def replace_pages(ledger: Ledger, source: str, pages: Iterable[tuple[Page, Reading]]) -> Changes:
    """Makes these the source's only pages, all at once."""
    rows = [PageRow.of(page, reading) for page, reading in pages]
    with ledger.transaction():
        return update_pages(ledger, source, rows, held_pages(ledger, source).keys() - {row.url for row in rows})


def update_pages(ledger: Ledger, source: str, rows: Iterable[PageRow], removed: Iterable[str] = ()) -> Changes:
    """Saves and removes pages, all at once. A page that says the same as before keeps its date and revises nothing."""
    with ledger.transaction():
        held = held_pages(ledger, source)
        tally = Tally(page.fingerprint for page in held.values())
        for row in rows:
            before, retrieved = _reading(ledger, source, row.url) if row.url in held else (None, "")
            if before is None or (held[row.url].digest != row.digest and before != row.reading):
                retrieved = date.today().isoformat()
            old = (held[row.url].fingerprint, before) if before else None
            tally.replace(old, (row.fingerprint, row.reading))
            ledger.execute(
                f"REPLACE INTO pages (source, retrieved, {COLUMNS}) VALUES (?, ?, {PLACES})", (source, retrieved, *row)
            )
        for url in held.keys() & set(removed):
            tally.replace((held[url].fingerprint, _reading(ledger, source, url)[0]), None)
            ledger.execute("DELETE FROM pages WHERE source = ? AND url = ?", (source, url))
        changes = tally.changes()
        if changes.pages:
            ledger.revise()
        return changes


def _reading(ledger: Ledger, source: str, url: str) -> tuple[bytes, str]:
    query = "SELECT reading, retrieved FROM pages WHERE source = ? AND url = ?"
    reading, retrieved = ledger.execute(query, (source, url)).fetchone()
    return reading, retrieved
