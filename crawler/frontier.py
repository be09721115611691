"""The order of a crawl: breadth first, and the same on every run however the replies are timed."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from crawler.plan import KnownPage, Links, Outcome, Visit

MAX_DEPTH = 100  # ends a calendar's "next month"
REQUESTS_PER_PAGE = 20  # dead links and redirects do not count as pages, so they have a limit of their own


class Frontier:
    """Hands out addresses a level at a time. With a fixed order, a limited re-crawl meets the same pages again."""

    def __init__(self, known: Mapping[str, KnownPage], max_pages: int) -> None:
        self.pages = 0
        self.at_limit = False
        self.too_deep = False
        self._known = known
        self._max_pages = max_pages
        self._requests_left = 1000 + REQUESTS_PER_PAGE * max_pages
        self._seen: set[str] = set()
        self._open: set[str] = set()
        self._had: set[str] = set()  # the pages' addresses, with no closing slash
        self._found: dict[str, bytes] = {}  # packed: each page of a trap may bring thousands of new links

    def has_room(self) -> bool:
        """Whether one more request fits the limits, even if all those under way bring a page."""
        return self.pages + len(self._open) < self._max_pages and self._requests_left > 0

    def begin(self, url: str) -> None:
        self._open.add(url)
        self._requests_left -= 1

    def finish(self, visit: Visit) -> None:
        self._open.remove(visit.url)
        if visit.outcome.is_page:
            self.pages += 1
            self._had.add(visit.url.rstrip("/"))
        links = Links((visit.detail,)) if visit.outcome.is_redirect else Links.unpack(visit.links)
        if known := self._known.get(visit.url):
            before = Links.unpack(known.links)
            if visit.outcome in (Outcome.UNCHANGED, Outcome.FAILED):
                links = before
            else:  # a link that was dropped often means that its page was
                dropped = (url for url in before.content + before.navigation if url in self._known)
                links = Links(links.content, (*links.navigation, *dropped))
        self._found[visit.url] = Links(*(tuple(url for url in urls if url not in self._seen) for urls in links)).pack()

    def levels(self, starts: Iterable[str]) -> Iterator[list[str]]:
        """The addresses not yet seen, from these on. Each level must be visited before the next is asked for."""
        for _ in range(MAX_DEPTH):
            level = list(islice(self._claim(starts), self._requests_left + 1))  # one more shows that it was cut
            if not level or self.at_limit:
                return
            yield level
            self.at_limit = len(self._found) < len(level)
            found = [self._found.pop(url) for url in level if url in self._found]
            starts = _content_first(found)
        self.too_deep |= any(map(self._is_due, starts))

    def _claim(self, urls: Iterable[str]) -> Iterator[str]:
        for url in filter(self._is_due, urls):
            self._seen.add(url)
            yield url

    def _is_due(self, url: str) -> bool:
        """A site that serves both /leek and /leek/ would otherwise be fetched twice over."""
        return url not in self._seen and (url in self._known or url.rstrip("/") not in self._had)


def _content_first(found: list[bytes]) -> Iterator[str]:
    yield from (url for packed in found for url in Links.unpack(packed).content)
    yield from (url for packed in found for url in Links.unpack(packed).navigation)
