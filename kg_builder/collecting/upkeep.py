"""Listing, marking and forgetting the sources that are already held."""

import os
from dataclasses import dataclass

from crawler.addresses import host_of, normalise
from kg_builder.collecting.reports import Report
from kg_builder.errors import InputError
from kg_builder.knowledge_base import KnowledgeBase
from kg_builder.ledger.crawls import Stage
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.pages import held_pages, page_counts, update_pages
from kg_builder.ledger.sources import Marks, Source, all_sources, forget_source, save_source
from kg_builder.locks import sole_job


@dataclass(frozen=True, slots=True)
class Holding:
    source: Source
    pages: int = 0
    facts: int = 0
    changed: str = ""  # the day when a page last did


def holdings(ledger: Ledger) -> list[Holding]:
    counts = page_counts(ledger)
    return [Holding(source, *counts.get(name, ())) for name, source in all_sources(ledger).items()]


def find_source(ledger: Ledger, asked: str) -> Source:
    """By its name, by any address on its host, or by its file's path."""
    sources = all_sources(ledger)
    by_location = {source.location: source for source in sources.values()}
    found = (
        sources.get(asked) or sources.get(host_of(normalise(asked) or "")) or by_location.get(os.path.realpath(asked))
    )
    if found is None:
        raise InputError(f"There is no source named {asked[:200]!r}: `agriqa sources` lists them.")
    return found


def mark_source(knowledge: KnowledgeBase, asked: str, marks: Marks) -> Source:
    knowledge.require_ownership()
    with knowledge.ledger.transaction():
        source = marks.on(find_source(knowledge.ledger, asked))
        save_source(knowledge.ledger, source)
    knowledge.publish()
    return source


def forget(knowledge: KnowledgeBase, asked: str) -> Report:
    knowledge.require_ownership()
    ledger = knowledge.ledger
    source = find_source(ledger, asked)
    if source.kind == "starter":
        raise InputError("The starter guide would come back on the next run: set AGRIQA_STARTER=0 to leave it out.")
    with sole_job(knowledge.home, source.name), ledger.transaction():
        changes = update_pages(ledger, source.name, (), held_pages(ledger, source.name))
        forget_source(ledger, source.name)
        Stage(ledger, source.name).clear()
    knowledge.publish()
    return Report(source.name, pages=changes.pages, facts=changes.facts)
