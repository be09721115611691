"""The entries that make up a published entity, any of which the administrator may split off."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from kg_builder.graph.claims import ENDS, id_prefix, link_id, statement_id
from kg_builder.graph.identify import short_id
from kg_builder.graph.store import GraphReader
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.pages import page_addresses, saved_reading
from kg_builder.records import Entry, Statement, Subject

FACTS = "MATCH (:Entity {id: $id})-[:HAS_FACT]->(f:Fact)-[:STATED_IN]->(s:Source) RETURN f.id, s.id, s.collection"


class Part(NamedTuple):
    page_id: str
    subject: Subject  # as the page names it
    title: str
    collection: str


def parts_of(entity_id: str, graph: GraphReader, ledger: Ledger) -> list[Part]:
    rows = graph.query(FACTS, {"id": entity_id})
    facts, pages = {row[0] for row in rows}, {row[1].partition("-")[0] for row in rows}
    return [
        part for collection in sorted({row[2] for row in rows}) for part in _parts(ledger, collection, pages, facts)
    ]


def _parts(ledger: Ledger, collection: str, pages: Collection[str], facts: set[str]) -> Iterator[Part]:
    for url in page_addresses(ledger, collection):
        if (page_id := short_id(collection, url)) in pages:
            reading = saved_reading(ledger, collection, url)
            for entry in reading.entries:
                if not facts.isdisjoint(_own_ids(page_id, entry)):
                    yield Part(page_id, entry.subject, reading.title or url, collection)


def _own_ids(page_id: str, entry: Entry) -> Iterator[str]:
    prefix = id_prefix(page_id, entry.subject)
    yield statement_id(prefix, Statement("taxonomy", entry.subject.scientific_name, "scientific_name"))
    yield from (statement_id(prefix, statement) for statement in entry.statements)
    yield from (link_id(prefix, link) + ENDS[link.inverse] for link in entry.links)
