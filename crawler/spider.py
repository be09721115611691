"""The spider for any site. It needs no selectors: it saves whole pages and follows their links."""

import asyncio
import string
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any
from urllib.parse import quote, urlsplit

from protego import Protego
from scrapy import Request, Spider
from scrapy.exceptions import DownloadCancelledError, IgnoreRequest
from scrapy.http import HtmlResponse, Response

from crawler.addresses import host_of, joined, on_site
from crawler.failures import describe
from crawler.frontier import Frontier
from crawler.links import page_links
from crawler.markup import OVERLOADED, is_overloaded
from crawler.page import Page
from crawler.plan import MAX_PAGE_BYTES, Ending, Links, Outcome, Plan, Visit
from crawler.politeness import ROBOT_NAME, CrawlStopped, PaceMiddleware, header

Sink = Callable[[Visit | Ending], Awaitable[None]]

REDIRECTS = {301: Outcome.MOVED, 308: Outcome.MOVED} | dict.fromkeys((302, 303, 307), Outcome.DIVERTED)
ROBOTS_BYTES = 512_000  # as much as RFC 9309 asks a crawler to read
TOO_LARGE = f"larger than {MAX_PAGE_BYTES // 1_000_000} MB"
FAILURES_IN_A_ROW = 8  # before asking whether the whole site is down


class SiteSpider(Spider):
    """Redirects are not followed but queued, so that they meet the same rules as links."""

    name = "site"
    parallel = 8  # requests at once, when there is no delay

    def __init__(self, plan: Plan, sink: Sink, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.plan = plan
        self.sink = sink
        self.site = "{}://{}".format(*urlsplit(plan.starts[0]))
        known = {url: page for url, page in plan.known.items() if host_of(url) == host_of(self.site)}
        self._frontier = Frontier(plan.starts, known, plan.max_pages)
        self._robots = Protego.parse("")
        self._last_page = plan.starts[0]
        self._failures = 0

    def links(self, response: HtmlResponse) -> Links:
        return page_links(response.selector.root, response.url, self.site)

    async def start(self) -> AsyncIterator[Any]:
        try:
            pace = self.crawler.get_downloader_middleware(PaceMiddleware)
            assert pace is not None
            pace.delay = self.plan.delay
            self._robots = await self._read_robots()
            pace.obey(self._robots)
            for level in self._frontier.levels():
                await self._visit_all(level, 1 if pace.delay else self.parallel)
        except CrawlStopped as error:
            await self.sink(Ending(failure=str(error)))
        except Exception as error:  # Scrapy would only log it
            self.logger.critical("The spider failed", exc_info=True)
            await self.sink(Ending(failure=f"the crawler failed with {type(error).__name__}"))
        else:
            await self.sink(Ending(self._frontier.at_limit, self._frontier.too_deep))
        return
        yield  # Scrapy wants a generator, though every request here goes straight to the downloader

    async def _visit_all(self, level: list[str], workers: int) -> None:
        waiting = iter(level)

        async def work() -> None:
            while self._frontier.has_room() and (url := next(waiting, None)):
                self._frontier.begin(url)
                visit = self.plan.done.get(url) or await self._visit(url)
                self._frontier.finish(visit)
                await self.sink(visit)
                await self._watch_for_outage(visit)

        await asyncio.gather(*(work() for _ in range(workers)))

    async def _read_robots(self) -> Protego:
        """As RFC 9309 has it, no file allows everything, and a file that cannot be read allows nothing."""
        url = f"{self.site}/robots.txt"
        for _ in range(5):
            reply = await self._download(url, {})
            if isinstance(reply, Response) and reply.status == 200:
                return Protego.parse(reply.body[:ROBOTS_BYTES].decode("utf-8-sig", errors="replace"))
            visit = self._without_page(url, reply) if isinstance(reply, Response) else reply
            if visit.detail == TOO_LARGE:
                raise CrawlStopped(f"its robots.txt is {TOO_LARGE}")
            if visit.outcome is Outcome.FAILED:
                raise CrawlStopped(f"{visit.detail} when asked for robots.txt")
            if not visit.outcome.is_redirect:
                break
            url = visit.detail
        return Protego.parse("")

    async def _visit(self, url: str) -> Visit:
        if not self._robots.can_fetch(url, ROBOT_NAME):
            return Visit(url, Outcome.SKIPPED, "forbidden by robots.txt")
        known = self.plan.known.get(url)
        validators = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified} if known else {}
        reply = await self._download(
            url, {name: value.encode("latin-1") for name, value in validators.items() if value}
        )
        if isinstance(reply, Visit):
            return reply
        if reply.status == 304 and known:
            return Visit(url, Outcome.UNCHANGED)
        if reply.status != 200:
            return self._without_page(url, reply)
        if not isinstance(reply, HtmlResponse):
            return Visit(url, Outcome.SKIPPED, "not a web page")
        if is_overloaded(reply.text):
            return Visit(url, Outcome.SKIPPED, OVERLOADED)
        modified = header(reply, "Last-Modified")
        if modified == header(reply, "Date"):
            modified = ""  # another edit within the same second would go unnoticed
        page = Page(url, reply.body, header(reply, "Content-Type"), header(reply, "ETag"), modified)
        links = self.links(reply) if reply.selector.type == "html" else Links()
        return Visit(url, Outcome.FETCHED, links=links.pack(), page=page)

    async def _download(self, url: str, headers: dict[str, bytes]) -> Response | Visit:
        try:
            return await self.crawler.engine.download_async(Request(url, headers=headers))
        except CrawlStopped:
            raise
        except (DownloadCancelledError, IgnoreRequest):
            return Visit(url, Outcome.SKIPPED, TOO_LARGE)
        except Exception as error:
            return Visit(url, Outcome.FAILED, describe(error))

    def _without_page(self, url: str, response: Response) -> Visit:
        status = response.status
        if status in REDIRECTS and (location := header(response, "Location")):
            target = joined(url, quote(location, safe=string.punctuation, encoding="latin-1"))
            if address := on_site(target, self.site):
                return Visit(url, REDIRECTS[status], address)
            return Visit(url, Outcome.SKIPPED, f"redirects off the host, to {target[:200]}")
        if status in (404, 410):
            return Visit(url, Outcome.GONE, f"HTTP {status}")
        return Visit(
            url, Outcome.FAILED if status >= 500 or status in (408, 429) else Outcome.SKIPPED, f"HTTP {status}"
        )

    async def _watch_for_outage(self, visit: Visit) -> None:
        """A run of failures may be one broken section, so a page that worked is tried again before giving up."""
        self._failures = self._failures + 1 if visit.outcome is Outcome.FAILED else 0
        if visit.outcome.is_page:
            self._last_page = visit.url
        if self._failures == FAILURES_IN_A_ROW:
            if (await self._visit(self._last_page)).outcome is Outcome.FAILED:
                raise CrawlStopped(f"it stopped answering ({visit.detail})")
            self._failures = 0
