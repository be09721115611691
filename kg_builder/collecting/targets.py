"""Turns what the operator asked to crawl into a source and a plan, or refuses it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version

from crawler.addresses import host_of, is_local, normalise, twin_of
from crawler.plan import Plan
from crawler.wikipedia_titles import start_pages
from kg_builder.errors import InputError
from kg_builder.ledger.crawls import Site, save_site, stored_site
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.sources import all_sources

WIKIPEDIA = "wikipedia"
DEFAULT_MAX_PAGES = 20_000
DEFAULT_DELAY = 1.0
DEFAULT_TIMEOUT = 20.0


@dataclass(frozen=True, slots=True)
class CrawlOptions:
    max_pages: int | None = None  # None is the site's own setting, or the default for a new site
    delay: float | None = None
    timeout: float = DEFAULT_TIMEOUT
    profile: bytes | None = None  # a site profile's YAML; None keeps the stored one
    public_only: bool = False  # refuse to connect to private and loopback addresses
    accept_losses: bool = False  # apply a crawl even if most facts vanish

    def __post_init__(self) -> None:
        if self.max_pages is not None and self.max_pages < 1:
            raise InputError("--max-pages must be 1 or more.")
        if not (0 <= (self.delay or 0) <= 3600 and 0 < self.timeout <= 3600):
            raise InputError("--delay and --timeout must be seconds, up to 3600. Only the delay may be 0.")


@dataclass(frozen=True, slots=True)
class Target:
    source: str
    site: Site  # as it will be stored
    plan: Plan
    before: Site | None = None  # as it was stored when the crawl was planned

    def site_after(self, stored: Site | None) -> Site:
        """Settings that the operator has changed since the crawl was planned stay as changed."""
        if stored is None or stored == self.before:
            return self.site
        added = [start for start in self.site.starts if not self.before or start not in self.before.starts]
        return replace(stored, starts=tuple(dict.fromkeys((*stored.starts, *added))), profile=self.site.profile)


def find_target(ledger: Ledger, asked: str, options: CrawlOptions, contact: str, wikipedia_url: str) -> Target:
    """A host is one source, whichever page a crawl starts from, so no page is held twice."""
    address = normalise(asked.strip())
    source = asked if address is None else host_of(address)
    if source.lower() == WIKIPEDIA or source == host_of(normalise(wikipedia_url) or ""):
        source = WIKIPEDIA
    elif address and source not in all_sources(ledger) and stored_site(ledger, twin_of(source)):
        source = twin_of(source)
    stored = stored_site(ledger, source)
    if address:
        starts: tuple[str, ...] = (address,)
    elif source == WIKIPEDIA:
        starts = tuple(filter(None, map(normalise, start_pages(wikipedia_url))))
        if not starts:
            raise InputError("AGRIQA_WIKIPEDIA_URL is not a web address: begin it with https://, or unset it.")
    elif stored:
        starts = stored.starts
    elif asked in all_sources(ledger):
        raise InputError(f"{asked} is not a web site, so it cannot be crawled: update a file with `agriqa import`.")
    else:
        raise InputError(
            f"{asked[:200]!r} is neither a source nor a web address: give an address that begins with http:// or"
            " https://, the word wikipedia, or a name from `agriqa sources`."
        )

    usual = stored or Site((), DEFAULT_MAX_PAGES, DEFAULT_DELAY)
    max_pages, delay = options.max_pages or usual.max_pages, usual.delay if options.delay is None else options.delay
    site = Site(
        starts=tuple(dict.fromkeys((*usual.starts, *starts))),
        max_pages=max_pages,
        delay=delay,
        profile=usual.profile if options.profile is None else options.profile,
    )
    if stored and address not in (None, stored.starts[0]):  # the options are for this part of the site alone
        site = replace(site, max_pages=stored.max_pages, delay=stored.delay)
    agent = user_agent(starts[0], contact)
    plan = Plan(starts, agent, max_pages, delay, options.timeout, source == WIKIPEDIA, options.public_only)
    return Target(source, site, plan, stored)


def change_site(ledger: Ledger, source: str, starts: Sequence[str], max_pages: int | None, delay: float | None) -> None:
    """Sets how later crawls of a held site run. What is not given stays."""
    with ledger.transaction():
        if (site := stored_site(ledger, source)) is None:
            return
        addresses = [normalise(start) or "" for start in starts]
        for start, address in zip(starts, addresses, strict=True):
            if host_of(address) not in map(host_of, site.starts):
                raise InputError(f"{start[:200]!r} is not a page of {source}: add another site as a source of its own.")
        site = replace(
            site, starts=tuple(dict.fromkeys(addresses)) or site.starts, max_pages=max_pages or site.max_pages
        )
        save_site(ledger, source, site if delay is None else replace(site, delay=delay))


def user_agent(url: str, contact: str) -> str:
    contact = contact.strip()
    if not contact and not is_local(url):
        raise InputError(
            "A public site must be told who is crawling it: set AGRIQA_CONTACT to your email or web address."
        )
    if not re.fullmatch(r"[ -~]{0,200}", contact):
        raise InputError("AGRIQA_CONTACT cannot go in a request: give one line of up to 200 ASCII characters.")
    return f"agriqa/{version('agriqa')}" + (f" ({contact})" if contact else "")
