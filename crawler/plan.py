"""What a crawl is asked to do, and what it reports of each address."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

import msgspec

from crawler.page import Page

MAX_PAGE_BYTES = 10_000_000


class Links(NamedTuple):
    content: tuple[str, ...] = ()
    navigation: tuple[str, ...] = ()

    def pack(self) -> bytes:
        """Links are kept for every page of a site, in memory and on disk, and shrink tenfold."""
        return zlib.compress(msgspec.json.encode(self), 1)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        return msgspec.json.decode(zlib.decompress(packed), type=cls) if packed else cls()


class Outcome(StrEnum):
    FETCHED = "fetched"
    UNCHANGED = "unchanged"  # 304
    GONE = "gone"  # 404 or 410
    MOVED = "moved"  # for good, within the host
    DIVERTED = "diverted"  # for now, within the host
    SKIPPED = "skipped"  # forbidden, too large, not a web page, or sent to another host
    NOINDEX = "noindex"  # its links may be followed, but it must not be kept
    FAILED = "failed"  # may work another time

    @property
    def is_page(self) -> bool:
        return self in (Outcome.FETCHED, Outcome.UNCHANGED)

    @property
    def is_read(self) -> bool:
        return self.is_page or self is Outcome.NOINDEX

    @property
    def is_redirect(self) -> bool:
        return self in (Outcome.MOVED, Outcome.DIVERTED)


@dataclass(frozen=True, slots=True)
class Visit:
    url: str
    outcome: Outcome
    detail: str = ""  # where a redirect leads, why there is no page, or why the page is empty
    links: bytes = b""
    page: Page | None = None

    @property
    def is_refusal(self) -> bool:
        return self.detail in ("HTTP 401", "HTTP 403", "HTTP 451")


@dataclass(frozen=True, slots=True)
class KnownPage:
    """A page from an earlier crawl. Its links stand in for those of a reply with no body."""

    etag: str
    last_modified: str
    links: bytes


@dataclass(frozen=True, slots=True)
class Ending:
    at_limit: bool = False
    too_deep: bool = False  # some links were too far from the start to follow
    failure: str = ""  # why the crawl broke off
    blocked: bool = False  # the site refuses this crawler
    unread_sitemaps: tuple[Visit, ...] = ()


@dataclass(frozen=True)
class Plan:
    starts: tuple[str, ...]  # all on one host, with or without www.
    user_agent: str
    max_pages: int
    delay: float
    timeout: float
    wikipedia: bool = False
    public_only: bool = False
    known: Mapping[str, KnownPage] = field(default_factory=dict)
