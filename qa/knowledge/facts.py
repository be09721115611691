"""Fetches facts. An attribute question is the simplest logical form, so its Cypher comes from the same compiler."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from kg_builder.graph.schema import CONDITION_SEPARATOR
from kg_builder.graph.store import GraphReader
from kg_builder.vocabulary import farm_vocabulary
from language.quantities import quantities
from qa.answer import Citation, Fact, Query
from qa.knowledge.catalog import Entity
from qa.knowledge.compiler import Compiler
from qa.knowledge.forms import Facts, Join, Named, Step

# Each is a shape: it is compiled once, and the reader fills in its parameters.
_ENTITY = Named(("",))
ON_TOPIC = Facts(_ENTITY, "")
ALL_STATEMENTS = Facts(_ENTITY)
OF_PROBLEMS = Facts(Join(Step(("has_pest", "has_disease"), inherited=False), _ENTITY), "")
OF_SEVERAL = Facts(Named(("", "")), "")
SCORE_PARTS = ("recency", "reliability", "popularity", "proximity")


class FactReader:
    """Reads for one question, and remembers the queries that it ran."""

    def __init__(self, graph: GraphReader, allows: Callable[[Fact], bool] | None = None) -> None:
        self._allows = allows
        self._graph = graph
        self._results: dict[tuple[str, ...], list[Fact]] = {}
        self.queries: list[Query] = []

    def on_topic(self, entity: Entity, topic: str) -> list[Fact]:
        return self._run(ON_TOPIC, entity=entity.id, topic=topic)

    def all_statements(self, entity: Entity) -> list[Fact]:
        return self._run(ALL_STATEMENTS, entity=entity.id)

    def of_problems(self, host: Entity, topic: str) -> list[Fact]:
        return self._run(OF_PROBLEMS, entity=host.id, topic=topic)

    def of_several(self, ids: Sequence[str], topic: str) -> list[Fact]:
        return self._run(OF_SEVERAL, entities=list(ids), topic=topic)

    def _run(self, shape: Facts, **parameters: str | list[str]) -> list[Fact]:
        """A local source comes first, then the best score, then the order of the page."""
        cypher = _compiled(shape)
        key = (cypher, *map(str, parameters.values()))
        if key not in self._results:
            self.queries.append(Query(cypher, parameters))
            facts = filter(self._allows, map(_fact, self._graph.query(cypher, parameters)))
            self._results[key] = sorted(facts, key=lambda f: (not f.source.local, -f.score, f.position, f.text, f.id))
        return self._results[key]


@cache
def _compiled(shape: Facts) -> str:
    return Compiler(farm_vocabulary()).compile(shape).query


def is_sentence(fact: Fact) -> bool:
    return not fact.other_id and fact.text.rstrip("\"')”").endswith((".", "!")) and fact.text.count(" ") >= 2


def has_figure(fact: Fact) -> bool:
    return fact.low is not None or fact.high is not None


def bare_value(fact: Fact) -> str:
    if not is_sentence(fact) or not has_figure(fact):
        return fact.text.removeprefix("pH ") if fact.unit == "pH" else fact.text
    ends = "–".join(dict.fromkeys(f"{end:g}" for end in (fact.low, fact.high) if end is not None))
    bound = "up to " if fact.low is None else "at least " if fact.high is None else ""
    return f"{bound}{ends} {fact.unit if fact.unit and fact.unit != 'pH' else ''}".strip()


def given_figure(fact: Fact) -> str:
    """A figure or range in its source's own units: "3–9 months", though it is compared in days."""
    if fact.low is not None and fact.high is not None:
        for found in quantities(fact.text):
            if found.range_in(fact.unit or "") == (fact.low, fact.high):
                return fact.text[found.start : found.end]
    return bare_value(fact)


def conditions_in(joined: str | None) -> tuple[str, ...]:
    return tuple(joined.split(CONDITION_SEPARATOR)) if joined else ()


def _fact(row: Sequence[Any]) -> Fact:
    key, entity, entity_id, topic, measure, text, low, high, unit, other, position, score = row[:12]
    title, url, retrieved, licence, region, local, doses, collection, source_id, page, conditions = row[16:]
    source = Citation(
        title, url or "", retrieved, licence or "", region or "", local, doses, collection, source_id, page or 0
    )
    parts = dict(zip(SCORE_PARTS, row[12:16], strict=True))
    said = (topic, measure or "", text or "", low, high, unit, other or "")
    return Fact(key, entity, entity_id, *said, position, score, parts, source, conditions_in(conditions))
