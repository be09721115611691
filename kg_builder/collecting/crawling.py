"""The crawl job: fetch, read what is new, stage it, and accept it all at once or not at all."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from threading import Event

from crawler.frontier import MAX_DEPTH
from crawler.page import Page
from crawler.plan import Ending, KnownPage, Outcome, Plan, Visit
from crawler.process import Crawl
from kg_builder.collecting.reports import Preview, Progress, Report, abridged
from kg_builder.collecting.site_reader import SiteReader
from kg_builder.collecting.targets import WIKIPEDIA, Target
from kg_builder.collecting.verdict import Verdict
from kg_builder.errors import OperationError
from kg_builder.knowledge_base import KnowledgeBase
from kg_builder.ledger.changes import Changes
from kg_builder.ledger.crawls import Stage, save_site, stored_site
from kg_builder.ledger.pages import HeldPage, PageRow, digest_of, held_pages, page_counts, saved_page, update_pages
from kg_builder.ledger.sources import DEFAULT_RELIABILITY, Marks, Source, all_sources, save_source
from kg_builder.locks import sole_job
from kg_builder.vocabulary import Vocabulary

KEPT = "The old facts are kept"
BLOCKED = "ask the site's owner, or try again later with a longer --delay"


class CrawlJob:
    """Runs once."""

    def __init__(self, knowledge: KnowledgeBase, target: Target, marks: Marks, accept_losses: bool = False) -> None:
        self._knowledge, self._ledger = knowledge, knowledge.ledger
        self._target, self._source = target, target.source
        self._marks = marks
        self._accept_losses = accept_losses
        self._reader = SiteReader(target.source, target.site.profile, knowledge.vocabulary)
        self._stage = Stage(knowledge.ledger, target.source, target.site.profile)
        self._held: dict[str, HeldPage] = {}
        self._latest: dict[str, HeldPage] = {}  # those, under the ones that an interrupted crawl has staged
        self._resumed = 0
        self._visits: dict[str, Visit] = {}
        self._outcomes: Counter[Outcome] = Counter()
        self._extracted = 0
        self._restores = knowledge.ledger.restores()

    def run(self, on_progress: Callable[[Progress], None] | None = None, cancel: Event | None = None) -> Report:
        tell = on_progress or (lambda _: None)
        self._knowledge.require_ownership()
        with sole_job(self._knowledge.home, self._source):
            with Crawl(self._plan(), cancel) as crawl:
                for visits in crawl.batches():
                    with self._same_ledger(write=False):
                        staged, rows = self._take(visits)
                    if staged:
                        with self._same_ledger():
                            self._stage.add(staged, rows)
                    tell(Progress("crawling", *self._counts()))
            with self._same_ledger():
                report = self._conclude(crawl.ending)
        if report.status in ("done", "partial"):
            tell(Progress("publishing", *self._counts()))
            self._knowledge.publish()
        return report

    @contextmanager
    def _same_ledger(self, *, write: bool = True) -> Iterator[None]:
        """A transaction. What the crawl has staged, or has found unchanged, means nothing to a restored ledger."""
        with self._ledger.transaction(write=write):
            if self._ledger.restores() != self._restores:
                raise OperationError(f"A backup was restored during the crawl of {self._source}: crawl it again.")
            yield

    def _plan(self) -> Plan:
        self._held = held_pages(self._ledger, self._source)
        stored = stored_site(self._ledger, self._source)
        if stored and stored.profile != self._target.site.profile:  # so every page is fetched and read again
            self._held = {url: page._replace(etag="", last_modified="", digest="") for url, page in self._held.items()}
        staged = self._stage.resume()  # each is asked for again, since the site may have changed meanwhile
        self._latest, self._resumed = self._held | staged, len(staged)
        known = {url: KnownPage(page.etag, page.last_modified, page.links) for url, page in self._latest.items()}
        return replace(self._target.plan, known=known)

    def _take(self, visits: list[Visit]) -> tuple[list[Visit], list[PageRow]]:
        """Reads the pages, and returns what is to be staged."""
        staged, rows = [], []
        for visit in visits:
            if visit.page:
                if (found := self._rows(visit.page, visit.links)) is not None:
                    rows += found
                else:
                    visit = Visit(visit.url, Outcome.SKIPPED, "its HTML could not be read")
            if visit.outcome.is_page:
                staged.append(visit)
            self._visits[visit.url] = Visit(visit.url, visit.outcome, visit.detail)
            self._outcomes[visit.outcome] += 1
        return staged, rows

    def _rows(self, page: Page, links: bytes) -> list[PageRow] | None:
        """What there is to save, or None if it is unreadable. A page whose bytes are the same is not read again."""
        held = self._latest.get(page.url)
        if held and held.digest == digest_of(page.content):
            if (held.etag, held.last_modified, held.links) == (page.etag, page.last_modified, links):
                return []
            saved = self._stage.page(page.url) or saved_page(self._ledger, self._source, page.url)
            return [saved._replace(etag=page.etag, last_modified=page.last_modified, links=links)]
        self._extracted += 1
        reading = self._reader.read(page)
        return [PageRow.of(page, reading, links)] if reading else None

    def _conclude(self, ending: Ending | None) -> Report:
        fresh = {url: facts for url, facts in self._stage.facts().items() if self._was_found(url)}
        verdict = Verdict(self._target.plan.starts, self._held, self._visits, fresh)
        dropped = {visit for visit in verdict.unread() if self._accept_losses and visit.outcome is not Outcome.FAILED}
        unread = [visit for visit in verdict.unread() if visit not in dropped]
        notes = ["Resumed an interrupted crawl, and checked its pages again."] if self._resumed else []
        notes += abridged([f"{visit.url}: {_why(visit)}" for visit in dict.fromkeys([*unread, *verdict.failures()])])
        notes += _unreadable(verdict)
        visits = {outcome.value: self._outcomes[outcome] for outcome in Outcome}
        report = Report(self._source, extracted=self._extracted, visits=visits, notes=tuple(notes))
        if ending is None:
            return replace(report, status="cancelled", problem=f"Cancelled. {KEPT}: crawl again to resume.")
        if problem := self._refusal(ending, verdict):
            return replace(report, status="failed", problem=f"The crawl of {self._source} failed: {problem}")

        changes = self._accept(verdict.retracted() | {visit.url for visit in dropped})
        report = replace(report, pages=changes.pages, facts=changes.facts, notes=(*notes, *self._remarks(ending)))
        if missed := unread or (verdict.failures() if verdict.is_patchy() else []):
            lasting = "" if missed[0].outcome is Outcome.FAILED else ", or drop them with --accept-losses"
            problem = (
                f"The crawl of {self._source} was partial: {len(missed):,} of its pages could not be read, such as"
                f" {missed[0].url} ({_why(missed[0])}). {KEPT} for those: crawl again later{lasting}."
            )
            return replace(report, status="partial", problem=problem)
        return report

    def _remarks(self, ending: Ending) -> Iterator[str]:
        if ending.at_limit:
            yield f"Stopped at {self._target.plan.max_pages:,} pages, as --max-pages says. The rest are as they were."
        yield from abridged([f"The sitemap {each.url} was not read: {_why(each)}." for each in ending.unread_sitemaps])
        if ending.too_deep:
            yield f"Links over {MAX_DEPTH} steps from the start were not followed."
        if not page_counts(self._ledger).get(self._source, (0, 0))[1]:
            yield "No page gave a fact about a farm subject."

    def _refusal(self, ending: Ending, verdict: Verdict) -> str:
        if ending.failure:  # what was staged stays, for the next crawl to resume
            return (
                f"{ending.failure}. {KEPT}: {BLOCKED if ending.blocked else 'check the address, or try again later'}."
            )
        if cause := verdict.false_start():
            problem = f"{cause}. {KEPT}: check the start address, or try again later."
        elif not self._accept_losses and (fall := verdict.collapse()):
            problem = (
                f"its yield collapsed, as after a redesign ({fall}). {KEPT}: look at the site, then give a --profile,"
                " or use --accept-losses if the change is real."
            )
        else:
            return ""
        self._stage.clear()
        return problem

    def _accept(self, removed: set[str]) -> Changes:
        ledger, name = self._ledger, self._source
        with ledger.transaction():
            site = self._target.site_after(stored_site(ledger, name))
            location = WIKIPEDIA if name == WIKIPEDIA else site.starts[0]
            source = all_sources(ledger).get(name) or Source(name, "site", location, DEFAULT_RELIABILITY["site"])
            if source.kind != "site":
                raise OperationError(f"The name {name} is taken by another source: remove that with `agriqa forget`.")
            save_source(ledger, self._marks.on(source))
            save_site(ledger, name, site)
            changes = update_pages(ledger, name, (r for r in self._stage.rows() if self._was_found(r.url)), removed)
            self._stage.clear()
        return changes

    def _was_found(self, url: str) -> bool:
        """In this run. A page that an earlier one staged may since have gone, or fail now."""
        return url in self._visits and self._visits[url].outcome.is_page

    def _counts(self) -> tuple[int, int, int]:
        outcomes = self._outcomes
        return outcomes.total(), outcomes[Outcome.FETCHED] + outcomes[Outcome.UNCHANGED], outcomes[Outcome.FAILED]


def preview_site(target: Target, vocabulary: Vocabulary, cancel: Event | None = None) -> list[Preview]:
    """What a crawl would take from its first pages. Nothing is stored."""
    reader = SiteReader(target.source, target.site.profile, vocabulary)
    with Crawl(target.plan, cancel) as crawl:
        visits = {visit.url: visit for batch in crawl.batches() for visit in batch}
    if crawl.ending and (cause := crawl.ending.failure or Verdict(target.plan.starts, {}, visits, {}).false_start()):
        raise OperationError(f"Cannot read {target.source}: {cause}. Check the address, or try again later.")
    readings = ((url, reader.read(visit.page)) for url, visit in visits.items() if visit.page)
    return [Preview(url, reading) for url, reading in readings if reading]


def _unreadable(verdict: Verdict) -> Iterator[str]:
    """What the site keeps from any crawl like ours."""
    visits = verdict.visits.values()
    for label, found in (
        ("Pages that need JavaScript, which the crawler does not run", verdict.shells()),
        ("Pages that ask not to be indexed", [visit for visit in visits if visit.outcome is Outcome.NOINDEX]),
        ("Addresses that the site refused", [visit for visit in visits if visit.is_refusal]),
    ):
        if found:
            yield f"{label}: {len(found):,}, such as {found[0].url}"


def _why(visit: Visit) -> str:
    return f"redirects to {visit.detail}" if visit.outcome.is_redirect else visit.detail
