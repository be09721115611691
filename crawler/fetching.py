"""Makes a crawl's requests, and reads each host's robots.txt before the first of them."""

import asyncio
import string
from collections.abc import Callable
from urllib.parse import quote, urlsplit

from protego import Protego
from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import DownloadCancelledError, IgnoreRequest
from scrapy.http import Response

from crawler.addresses import host_of, is_local, joined, normalise, site_of
from crawler.failures import describe
from crawler.plan import MAX_PAGE_BYTES, Outcome, Plan, Visit
from crawler.politeness import ROBOT_NAME, CrawlStopped, PaceMiddleware, header
from crawler.resolver import PublicResolver

REDIRECTS = {301: Outcome.MOVED, 308: Outcome.MOVED} | dict.fromkeys((302, 303, 307), Outcome.DIVERTED)
MAX_REDIRECTS = 10  # of robots.txt or a sitemap
ROBOTS_BYTES = 512_000  # as much as RFC 9309 asks a crawler to read
TOO_LARGE = f"larger than {MAX_PAGE_BYTES // 1_000_000} MB"


class Fetcher:
    """Gives a reply of 200 or 304, or else the visit that says why there is none."""

    def __init__(self, crawler: Crawler, plan: Plan) -> None:
        pace = crawler.get_downloader_middleware(PaceMiddleware)
        assert pace is not None
        pace.delay = plan.delay
        self.pace = pace
        self._engine = crawler.engine
        self._robots: dict[str, Protego | str] = {}
        self._reading_robots = asyncio.Lock()

    async def robots(self, url: str) -> Protego | str:
        """The rules of an address's host, or why they cannot be read."""
        async with self._reading_robots:
            if host_of(url) not in self._robots:
                self._robots[host_of(url)] = await self._read_robots(site_of(url))
        return self._robots[host_of(url)]

    async def fetch(self, url: str, headers: dict[str, bytes] | None = None) -> Response | Visit:
        robots = await self.robots(url)
        if isinstance(robots, str):
            return Visit(url, Outcome.FAILED, robots)
        if not robots.can_fetch(url, ROBOT_NAME):
            return Visit(url, Outcome.SKIPPED, "forbidden by robots.txt")
        return await self._download(url, headers)

    async def follow(self, url: str, allowed: Callable[[str], bool]) -> Response | Visit:
        """Fetches an address through the redirects that are allowed."""
        reply = await self.fetch(url)
        for _ in range(MAX_REDIRECTS):
            if isinstance(reply, Visit) and reply.outcome.is_redirect and allowed(reply.detail):
                reply = await self.fetch(reply.detail)
        return reply

    async def _read_robots(self, site: str) -> Protego | str:
        """As RFC 9309 has it, no file allows everything, and a file that cannot be read allows nothing."""
        url = f"{site}/robots.txt"
        for _ in range(MAX_REDIRECTS + 1):
            reply = await self._download(url)
            if isinstance(reply, Response):
                robots = Protego.parse(reply.body[:ROBOTS_BYTES].decode("utf-8-sig", errors="replace"))
                self.pace.obey(robots)
                return robots
            if reply.detail == TOO_LARGE:
                return f"its robots.txt is {TOO_LARGE}"
            if reply.outcome is Outcome.FAILED:
                return f"{reply.detail} when asked for robots.txt"
            if not reply.outcome.is_redirect:
                return Protego.parse("")
            url = reply.detail
            if (name := urlsplit(url).hostname or "") != urlsplit(site).hostname and not is_local(site):
                if is_local(url):  # a proxy would not ask the resolver
                    return f"its robots.txt redirects to a private address, {name}"
                PublicResolver.guarded.add(name)
        return "its robots.txt redirects without end"

    async def _download(self, url: str, headers: dict[str, bytes] | None = None) -> Response | Visit:
        try:
            response = await self._engine.download_async(Request(url, headers=headers))
        except CrawlStopped:
            raise
        except (DownloadCancelledError, IgnoreRequest):
            return Visit(url, Outcome.SKIPPED, TOO_LARGE)
        except Exception as error:
            return Visit(url, Outcome.FAILED, describe(error, url))
        return response if response.status == 200 or (response.status == 304 and headers) else _miss(url, response)


def _miss(url: str, response: Response) -> Visit:
    status = response.status
    if status in REDIRECTS and (location := header(response, "Location")):
        target = joined(url, quote(location, safe=string.punctuation, encoding="latin-1"))
        if address := normalise(target):
            return Visit(url, REDIRECTS[status], address)
        return off_host(url, target)
    if status in (404, 410):
        return Visit(url, Outcome.GONE, f"HTTP {status}")
    return Visit(url, Outcome.FAILED if status >= 500 or status in (408, 429) else Outcome.SKIPPED, f"HTTP {status}")


def off_host(url: str, target: str) -> Visit:
    return Visit(url, Outcome.SKIPPED, f"redirects off the host, to {target[:200]}")
