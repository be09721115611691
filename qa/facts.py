"""The parameterised Cypher that fetches facts. The same text runs on both stores."""

from collections.abc import Sequence
from typing import Any

from kg_builder.graph.store import GraphReader
from qa.answer import Citation, Fact, Query
from qa.catalog import Entity

_FACTS = "-[:HAS_FACT]->(f:Fact)-[:STATED_IN]->(s:Source)"
_RETURN = (
    "RETURN f.id, e.name, e.id, f.topic, f.measure, f.text, f.low, f.high, f.unit, f.other, f.position, f.score,"
    " f.recency, f.reliability, f.popularity, f.proximity,"
    " s.title, s.url, s.retrieved, s.licence, s.region, s.local, s.doses_approved, s.collection, s.id"
)
ON_TOPIC = f"MATCH (e:Entity {{id: $entity}}){_FACTS} WHERE f.topic = $topic {_RETURN}"
ALL_STATEMENTS = f"MATCH (e:Entity {{id: $entity}}){_FACTS} WHERE f.other IS NULL {_RETURN}"
OF_PROBLEMS = (
    f"MATCH (:Entity {{id: $entity}})-[:HAS_PEST|HAS_DISEASE]->(e:Entity){_FACTS} WHERE f.topic = $topic {_RETURN}"
)
OF_KIND = f"MATCH (e:Entity {{kind: $kind}}){_FACTS} WHERE f.other IS NULL {_RETURN}"
SCORE_PARTS = ("recency", "reliability", "popularity", "proximity")


class FactReader:
    """Reads for one question, and remembers the queries that it ran."""

    def __init__(self, graph: GraphReader) -> None:
        self._graph = graph
        self._results: dict[tuple[str, ...], list[Fact]] = {}
        self.queries: list[Query] = []

    def on_topic(self, entity: Entity, topic: str) -> list[Fact]:
        return self._run(ON_TOPIC, entity=entity.id, topic=topic)

    def all_statements(self, entity: Entity) -> list[Fact]:
        return self._run(ALL_STATEMENTS, entity=entity.id)

    def of_problems(self, host: Entity, topic: str) -> list[Fact]:
        return self._run(OF_PROBLEMS, entity=host.id, topic=topic)

    def of_kind(self, kind: str) -> list[Fact]:
        return self._run(OF_KIND, kind=kind)

    def _run(self, cypher: str, **parameters: str) -> list[Fact]:
        """A local source comes first, then the best score, then the order of the page."""
        key = (cypher, *parameters.values())
        if key not in self._results:
            self.queries.append(Query(cypher, parameters))
            facts = map(_fact, self._graph.query(cypher, parameters))
            self._results[key] = sorted(facts, key=lambda f: (not f.source.local, -f.score, f.position, f.text, f.id))
        return self._results[key]


def _fact(row: Sequence[Any]) -> Fact:
    key, entity, entity_id, topic, measure, text, low, high, unit, other, position, score = row[:12]
    title, url, retrieved, licence, region, local, doses_approved, collection, source_id = row[16:]
    source = Citation(
        title, url or "", retrieved, licence or "", region or "", local, doses_approved, collection, source_id
    )
    parts = dict(zip(SCORE_PARTS, row[12:16], strict=True))
    return Fact(
        key,
        entity,
        entity_id,
        topic,
        measure or "",
        text or "",
        low,
        high,
        unit,
        other or "",
        position,
        score,
        parts,
        source,
    )
