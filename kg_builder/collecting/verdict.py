"""Judges a finished crawl: which pages it retracts, and whether it can be believed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from crawler.plan import Outcome, Visit
from crawler.rendering import NEEDS_SCRIPT
from kg_builder.ledger.pages import HeldPage

MAX_REDIRECTS = 10
FEW = 5  # pages; up to this many may vanish or fail without casting doubt on a crawl


@dataclass(frozen=True)
class Verdict:
    starts: Sequence[str]
    held: Mapping[str, HeldPage]  # before the crawl
    visits: Mapping[str, Visit]
    fresh: Mapping[str, int]  # the number of facts on each page that was read anew

    def false_start(self) -> str:
        """Why no start page could be read, if so. One that was held and is now gone has simply been removed."""
        ends = [self._end_of(start) for start in self.starts if start in self.visits]
        pages = [visit for visit in self.visits.values() if visit.outcome.is_page]
        if pages and not self.held and len(self.shells()) == len(pages):
            return f"{pages[0].url} {NEEDS_SCRIPT}, which the crawler does not run, and no other page was found"
        if any(
            end is None or (end.outcome.is_read and pages) or (end.url in self.held and _is_gone(end)) for end in ends
        ):
            return ""
        worst = next((end for end in ends if end and not _is_gone(end)), ends[0])
        assert worst is not None
        return f"{worst.url}: {'redirects without end' if worst.outcome.is_redirect else worst.detail}"

    def retracted(self) -> set[str]:
        return {url for url in self.held if url in self.visits and self._is_retracted(self.visits[url])}

    def unread(self) -> list[Visit]:
        """The held pages that could not be checked, and so keep their facts."""
        visits = [self.visits[url] for url in self.held if url in self.visits]
        visits = [visit for visit in visits if self.held[visit.url].facts or visit.outcome is Outcome.FAILED]
        return [
            visit
            for visit in visits
            if not visit.outcome.is_page and not self._is_retracted(visit) and self._end_of(visit.url)
        ]

    def failures(self) -> list[Visit]:
        return [visit for visit in self.visits.values() if visit.outcome is Outcome.FAILED]

    def shells(self) -> list[Visit]:
        """The pages that are empty without JavaScript."""
        return [visit for visit in self.visits.values() if visit.detail == NEEDS_SCRIPT and not self._facts(visit.url)]

    def is_patchy(self) -> bool:
        """Most sites have a few broken addresses. Many of them mean that the crawl missed part of the site."""
        pages = sum(visit.outcome.is_page for visit in self.visits.values())
        return len(self.failures()) > max(FEW, pages / 10)

    def collapse(self) -> str:
        """How the yield fell, if it looks more like a redesign, a block page or a broken server than like edits."""
        retracted = self.retracted()
        whole_site = len(self.held) > 1 and not any(visit.outcome.is_page for visit in self.visits.values())
        yielding = {url for url, page in self.held.items() if page.facts}
        whole_yield = len(yielding) >= 3 and yielding <= retracted
        doubted = retracted if len(retracted) > FEW or whole_site or whole_yield else set()
        checked = {
            url: (page.facts, 0 if url in doubted else self._facts(url))
            for url, page in self.held.items()
            if page.facts and url in self.visits and (url in doubted or self.visits[url].outcome.is_page)
        }
        emptied = sum(now == 0 and url not in doubted for url, (_, now) in checked.items())
        if emptied >= max(3, len(checked) / 20):
            return f"{emptied:,} of the {len(checked):,} pages that gave facts now give none"
        before = sum(facts for facts, _ in checked.values())
        after = sum(now for _, now in checked.values())
        after += sum(facts for url, facts in self.fresh.items() if url not in self.held and retracted)  # moved pages
        halved = sum(now < facts / 2 for facts, now in checked.values())
        if after < before / 2 and halved > len(checked) / 2:
            return f"pages that gave {before:,} facts now give {after:,}"
        return ""

    def _facts(self, url: str) -> int:
        return self.fresh[url] if url in self.fresh else self.held[url].facts if url in self.held else 0

    def _is_retracted(self, visit: Visit) -> bool:
        if not visit.outcome.is_redirect:
            return _is_gone(visit)
        end = self._end_of(visit.url)
        if end is None or not (end.outcome.is_page or _is_gone(end)):
            return False
        # A temporary redirect to a page with no facts is a maintenance or sign-in page.
        return visit.outcome is Outcome.MOVED or self._facts(end.url) > 0 or not self.held[visit.url].facts

    def _end_of(self, url: str) -> Visit | None:
        """Where redirects lead. None if the crawl reached its limit first."""
        visit = self.visits.get(url)
        for _ in range(MAX_REDIRECTS):
            if visit and visit.outcome.is_redirect:
                visit = self.visits.get(visit.detail)
        return visit


def _is_gone(visit: Visit) -> bool:
    return visit.outcome in (Outcome.GONE, Outcome.NOINDEX)
