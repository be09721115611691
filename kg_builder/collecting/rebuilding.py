"""Reads the saved pages again, as after an upgrade that reads them better."""

import logging

import msgspec

from crawler.page import Page
from kg_builder.collecting.carrying import Carrier
from kg_builder.collecting.reports import Report, abridged
from kg_builder.collecting.site_reader import SiteReader
from kg_builder.errors import InputError, OperationError
from kg_builder.importers.files import FileReader
from kg_builder.knowledge_base import KnowledgeBase
from kg_builder.ledger.crawls import stored_site
from kg_builder.ledger.pages import PageRow, held_pages, saved_page, update_pages
from kg_builder.ledger.sources import Source, all_sources, outdated_sources
from kg_builder.locks import sole_job
from kg_builder.records import Reading

log = logging.getLogger(__name__)


def rebuild(knowledge: KnowledgeBase, take_over: bool = False) -> list[Report]:
    """Reads every saved page again, with no network, and publishes the graph afresh."""
    if not take_over:
        knowledge.require_ownership()
    sources = [source for source in all_sources(knowledge.ledger).values() if source.kind in ("site", "file")]
    rereader = _Rereader(knowledge)
    reports = [rereader.reread(source) for source in sources]
    knowledge.store.distrust()  # it may have been damaged, even if no page has changed
    knowledge.ledger.revise()
    knowledge.publish(take_over=take_over)
    return reports


def reread_outdated(knowledge: KnowledgeBase) -> None:
    """Once, after an upgrade. A source that is busy, or cannot be read now, keeps its old facts until the next run."""
    rereader, sources = _Rereader(knowledge), all_sources(knowledge.ledger)
    for name in outdated_sources(knowledge.ledger):
        try:
            for note in rereader.reread(sources[name]).notes:
                log.warning("%s", note)
        except OperationError as error:
            log.warning("%s was not read again. %s", name, error)


class _Rereader:
    def __init__(self, knowledge: KnowledgeBase) -> None:
        self._knowledge = knowledge
        self._files = FileReader(knowledge.vocabulary)

    def reread(self, source: Source) -> Report:
        ledger, name = self._knowledge.ledger, source.name
        with sole_job(self._knowledge.home, name):
            site = stored_site(ledger, name)
            pages = site and SiteReader(name, site.profile, self._knowledge.vocabulary)
            carrier = Carrier(ledger)
            held = held_pages(ledger, name)
            log.info("Reading %s again…", name)
            rows, notes = [], []
            for url in held:
                saved = saved_page(ledger, name, url)
                page, old = saved.page(), msgspec.json.decode(saved.reading, type=Reading)
                if (reading := pages.read(page) if pages else self._read_file(page, old.given_subject)) is None:
                    notes.append(f"{url} could not be read again, and keeps its old facts.")
                    continue
                row = PageRow.of(page, carrier.carry(name, url, old, reading), saved.links)
                if row.reading != saved.reading:
                    rows.append(row)
            with ledger.transaction():
                now = held_pages(ledger, name)  # a file may have been imported again meanwhile
                changes = update_pages(ledger, name, (row for row in rows if now.get(row.url) == held[row.url]))
                carrier.repoint()
                ledger.execute("DELETE FROM outdated WHERE source = ?", (name,))
        return Report(name, pages=changes.pages, facts=changes.facts, extracted=len(held), notes=abridged(notes))

    def _read_file(self, page: Page, subject: str) -> Reading | None:
        try:
            return self._files.read(page, subject)[0]
        except InputError:
            return None
