"""A figure from one of our own tables, as a fact, so that it is cited like any other."""

from zlib import crc32

from kg_builder.starter_guide import SOURCE_NAME
from qa.answer import Citation, Fact
from qa.knowledge.catalog import Entity

CALENDARS = Citation("Planting calendars (model-written, by an AI)", "", "", collection=SOURCE_NAME)
FIGURES = Citation("Standard figures for sums (model-written, by an AI)", "", "", collection=SOURCE_NAME)


def tabled(source: Citation, entity: Entity | None, topic: str, text: str) -> Fact:
    name, key = (entity.name, entity.id) if entity else ("", "")
    fact_id = f"table-{crc32(f'{key} {text}'.encode()):08x}"
    return Fact(fact_id, name, key, topic, "", text, None, None, None, "", 0, 1.0, {}, source)
