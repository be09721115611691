"""How each site is crawled, and the visits of a crawl that is not yet accepted. The graph depends on neither."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec

from crawler.plan import Visit
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.pages import COLUMNS, PLACES, HeldPage, PageRow

RESUME_WITHIN = 7 * 86_400  # seconds; after that, an interrupted crawl counts as abandoned


@dataclass(frozen=True, slots=True)
class Site:
    starts: tuple[str, ...]
    max_pages: int
    delay: float
    profile: bytes = b""  # the operator's file, as written


def stored_site(ledger: Ledger, source: str) -> Site | None:
    row = ledger.execute("SELECT site FROM sites WHERE source = ?", (source,)).fetchone()
    return msgspec.json.decode(row[0], type=Site) if row else None


def save_site(ledger: Ledger, source: str, site: Site) -> None:
    ledger.execute("REPLACE INTO sites VALUES (?, ?)", (source, msgspec.json.encode(site)))


class Stage:
    """Any process may publish the ledger at any time, so a crawl's pages wait here until it has ended well."""

    def __init__(self, ledger: Ledger, source: str, profile: bytes = b"") -> None:
        self._ledger = ledger
        self._source = source
        self._profile = profile

    def resume(self) -> dict[str, HeldPage]:
        """The pages of an interrupted crawl, if it was recent and read pages in the same way."""
        query = "SELECT source, profile, max(seen) FROM staged_visits GROUP BY source"
        for source, profile, seen in self._ledger.execute(query).fetchall():
            if time.time() - seen > RESUME_WITHIN or (source == self._source and profile != self._profile):
                Stage(self._ledger, source).clear()  # another's too, or an abandoned crawl would stay for ever
        query = f"SELECT url, {', '.join(HeldPage._fields)} FROM staged_pages WHERE source = ? ORDER BY url"
        return {url: HeldPage(*rest) for url, *rest in self._ledger.execute(query, (self._source,))}

    def page(self, url: str) -> PageRow | None:
        query = f"SELECT {COLUMNS} FROM staged_pages WHERE source = ? AND url = ?"
        row = self._ledger.execute(query, (self._source, url)).fetchone()
        return PageRow(*row) if row else None

    def add(self, visits: Iterable[Visit], rows: Iterable[PageRow]) -> None:
        with self._ledger.transaction():
            for visit in visits:
                self._ledger.execute(
                    "REPLACE INTO staged_visits VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (self._source, visit.url, visit.outcome, visit.detail, time.time(), self._profile, b""),
                )
            for row in rows:
                self._ledger.execute(f"REPLACE INTO staged_pages VALUES (?, {PLACES})", (self._source, *row))

    def facts(self) -> dict[str, int]:
        return dict(self._ledger.execute("SELECT url, facts FROM staged_pages WHERE source = ?", (self._source,)))

    def rows(self) -> Iterator[PageRow]:
        found = self._ledger.execute(f"SELECT {COLUMNS} FROM staged_pages WHERE source = ?", (self._source,))
        return map(PageRow._make, found)

    def clear(self) -> None:
        with self._ledger.transaction():
            self._ledger.execute("DELETE FROM staged_visits WHERE source = ?", (self._source,))
            self._ledger.execute("DELETE FROM staged_pages WHERE source = ?", (self._source,))
