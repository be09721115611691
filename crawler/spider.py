"""The spider for any site. It needs no selectors: it saves whole pages, and follows their links and the sitemaps."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from scrapy import Spider
from scrapy.http import HtmlResponse

from crawler.addresses import host_of, joined, on_site, site_of, twin_of, upgraded
from crawler.directives import directives_of
from crawler.fetching import Fetcher, off_host
from crawler.frontier import Frontier
from crawler.links import followable, page_links
from crawler.markup import OVERLOADED, is_overloaded
from crawler.outages import OutageWatch
from crawler.page import Page
from crawler.plan import Ending, Links, Outcome, Plan, Visit
from crawler.politeness import CrawlStopped, header
from crawler.rendering import NEEDS_SCRIPT, needs_script
from crawler.sitemaps import MAX_SITEMAPS, parse_sitemap

Sink = Callable[[Visit | Ending], Awaitable[None]]

NOINDEX = "it asks not to be indexed"


class SiteSpider(Spider):
    """Redirects are not followed but queued, so that they meet the same rules as links."""

    name = "site"
    parallel = 8  # requests at once, when there is no delay
    reads_sitemaps = True

    def __init__(self, plan: Plan, sink: Sink, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.plan = plan
        self.sink = sink
        host = host_of(plan.starts[0])
        self._known = {url: page for url, page in plan.known.items() if host_of(url) in (host, twin_of(host))}
        self._frontier = Frontier(self._known, plan.max_pages)
        self._watch = OutageWatch(plan.starts[0], self._visit)
        self._hosts = set(map(host_of, (*plan.starts, *self._known)))
        self._entrances = set(plan.starts)  # with the addresses that they redirect to
        self._home = ""  # the scheme and host where a start page was found
        self._unread_sitemaps: list[Visit] = []

    def links(self, response: HtmlResponse) -> Links:
        return page_links(response.selector.root, response.url, site_of(response.url))

    async def start(self) -> AsyncIterator[Any]:
        try:
            self._fetcher = Fetcher(self.crawler, self.plan)
            await self._crawl()
        except CrawlStopped as error:
            await self.sink(Ending(failure=str(error), blocked=error.blocked))
        except Exception as error:  # Scrapy would only log it
            self.logger.critical("The spider failed", exc_info=True)
            await self.sink(Ending(failure=f"the crawler failed with {type(error).__name__}"))
        else:
            frontier = self._frontier
            await self.sink(Ending(frontier.at_limit, frontier.too_deep, unread_sitemaps=tuple(self._unread_sitemaps)))
        return
        yield  # Scrapy wants a generator, though every request here goes straight to the downloader

    async def _crawl(self) -> None:
        if isinstance(problem := await self._fetcher.robots(self.plan.starts[0]), str):
            raise CrawlStopped(problem)
        await self._walk(self.plan.starts)
        if self._home and self.reads_sitemaps:
            await self._walk_sitemaps()
        if self._home or not self._entrances.isdisjoint(self._known):
            # A page that nothing links to any more may have been edited or removed all the same.
            await self._walk(self._known)
        if self._home:
            await self._watch.conclude()

    async def _walk(self, starts: Iterable[str]) -> None:
        async def work(waiting: Iterator[str]) -> None:
            while self._frontier.has_room() and (url := next(waiting, None)):
                self._frontier.begin(url)
                visit = await self._visit(url)
                if url in self._entrances and visit.outcome.is_read:
                    self._home = self._home or site_of(url)
                self._frontier.finish(visit)
                await self.sink(visit)
                await self._watch.note(visit)
                await self._watch.wait()

        for level in map(iter, self._frontier.levels(starts)):
            await asyncio.gather(*(work(level) for _ in range(1 if self._fetcher.pace.delay else self.parallel)))

    async def _walk_sitemaps(self) -> None:
        """One at a time, so that none is fetched once the crawl has all the pages that it may take."""
        robots = await self._fetcher.robots(self._home)
        named = self._on_site([] if isinstance(robots, str) else robots.sitemaps)
        queue = named or [f"{self._home}/sitemap.xml"]
        for url in queue:  # an index adds to it
            if not self._frontier.has_room():
                return
            reply = await self._fetcher.follow(url, lambda target: host_of(target) in self._hosts)
            if not isinstance(reply, Visit):
                sitemap = parse_sitemap(reply.body)
                queue += [each for each in self._on_site(sitemap.sitemaps) if each not in queue]
                del queue[MAX_SITEMAPS:]
                await self._walk(followable(sitemap.pages, url, self._home))
            elif named or url != queue[0]:  # most sites have none at the usual address
                self._unread_sitemaps.append(reply)

    def _on_site(self, targets: Iterable[str]) -> list[str]:
        addresses = (on_site(joined(self._home, target), self._home) for target in targets)
        return list(dict.fromkeys(filter(None, addresses)))[:MAX_SITEMAPS]

    async def _visit(self, url: str) -> Visit:
        known = self._known.get(url)
        validators = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified} if known else {}
        headers = {name: value.encode("latin-1") for name, value in validators.items() if value}
        reply = await self._fetcher.fetch(url, headers)
        if isinstance(reply, Visit):
            return self._redirected(reply) if reply.outcome.is_redirect else reply
        if known and reply.status == 304:
            if directives_of(reply).may_index:
                return Visit(url, Outcome.UNCHANGED)
            return Visit(url, Outcome.NOINDEX, NOINDEX, known.links)
        if not isinstance(reply, HtmlResponse):
            return Visit(url, Outcome.SKIPPED, "not a web page")
        if is_overloaded(reply.text):
            return Visit(url, Outcome.SKIPPED, OVERLOADED)
        return self._read(url, reply)

    def _read(self, url: str, reply: HtmlResponse) -> Visit:
        allowed, is_html = directives_of(reply), reply.selector.type == "html"
        links = self.links(reply) if is_html and allowed.may_follow else Links()
        if not allowed.may_index:
            return Visit(url, Outcome.NOINDEX, NOINDEX, links.pack())
        modified = header(reply, "Last-Modified")
        if modified == header(reply, "Date"):
            modified = ""  # another edit within the same second would go unnoticed
        page = Page(url, reply.body, header(reply, "Content-Type"), header(reply, "ETag"), modified)
        is_shell = is_html and not links.content and needs_script(reply.selector.root)
        return Visit(url, Outcome.FETCHED, NEEDS_SCRIPT if is_shell else "", links.pack(), page)

    def _redirected(self, visit: Visit) -> Visit:
        """Only a start page may lead from example.org to www.example.org, or back."""
        target = upgraded(visit.detail, self.plan.starts[0])
        if visit.url in self._entrances:
            self._entrances.add(target)
            if host_of(target) == twin_of(host_of(visit.url)):
                self._hosts.add(host_of(target))
        return replace(visit, detail=target) if host_of(target) in self._hosts else off_host(visit.url, visit.detail)
