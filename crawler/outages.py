"""Tells a site that has gone down, or has blocked the crawler, from one with a broken or closed section."""

import asyncio
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from crawler.plan import Outcome, Visit
from crawler.politeness import CrawlStopped

MISSES_IN_A_ROW = 8  # before a page that worked is tried again
MAX_REFUSALS = 24  # with no page between them, even if that page still works: a cache may be serving it


class OutageWatch:
    def __init__(self, start: str, visit: Callable[[str], Awaitable[Visit]]) -> None:
        self._visit = visit
        self._last_page = start
        self._open_sections = {""}
        self._misses = 0
        self._refusals = 0
        self._latest: Visit | None = None  # the last miss since a page was read
        self._checking = asyncio.Lock()
        self._stopped: CrawlStopped | None = None

    async def wait(self) -> None:
        """Holds a worker back while the site is being checked."""
        async with self._checking:
            if self._stopped:
                raise self._stopped

    async def note(self, visit: Visit) -> None:
        if visit.outcome.is_page:
            self._last_page, self._latest = visit.url, None
            self._open_sections.add(_section(visit.url))
            self._misses = self._refusals = 0
        elif visit.outcome is Outcome.FAILED or visit.is_refusal:
            self._latest = visit
            self._misses += 1
            self._refusals += visit.is_refusal and _section(visit.url) in self._open_sections
            if self._misses == MISSES_IN_A_ROW or self._refusals == MAX_REFUSALS:
                await self._check(visit)

    async def conclude(self) -> None:
        """A block that began near the end leaves too few addresses to make a run."""
        if self._latest and self._latest.is_refusal and self._latest.url != self._last_page:
            await self._check(self._latest)

    async def _check(self, miss: Visit) -> None:
        async with self._checking:
            if not self._stopped:
                again = miss if self._refusals >= MAX_REFUSALS else await self._visit(self._last_page)
                if again.is_refusal:
                    self._stopped = CrawlStopped(f"it is refusing the crawler ({again.detail})", blocked=True)
                elif again.outcome is Outcome.FAILED:
                    self._stopped = CrawlStopped(f"it stopped answering ({miss.detail})")
                self._misses = 0
        await self.wait()


def _section(url: str) -> str:
    """The first folder of its path, if it is in one."""
    folder, slash, _ = urlsplit(url).path.strip("/").partition("/")
    return folder if slash else ""
