"""Imports and publishes, each timed apart from the other. Every function here is meant for a process of its own."""

import resource
import sys
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from agriqa import Agriqa, Settings
from benchmarks.speed.scorecard import Figure
from kg_builder.graph.schema import Graph
from kg_builder.knowledge_base import KnowledgeBase
from kg_builder.ledger.sources import all_sources, forget_source
from qa.knowledge.facts import FactReader

JAVA_WARM_UP = 6000
SAMPLE = 1500  # of triples, after as many to warm up
INDEX = "CREATE INDEX sample_id IF NOT EXISTS FOR (n:Sample) ON (n.id)"
ONE_TRIPLE = (
    "MERGE (e:Sample {id: $entity}) MERGE (s:Sample {id: $source})"
    " CREATE (e)-[:SAMPLE_FACT]->(f:SampleFact)-[:SAMPLE_SOURCE]->(s) SET f = $fact"
)
SAMPLED = (
    "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact)-[:STATED_IN]->(s:Source)"
    f" RETURN e.id AS entity, s.id AS source, properties(f) AS fact LIMIT {2 * SAMPLE}"
)


class _Unpublished(KnowledgeBase):
    def publish(self, *, wait: bool = True, take_over: bool = False) -> None:
        """Leaves the change in the ledger."""


def import_tables(settings: Settings, tables: Path) -> list[tuple[str, Figure]]:
    with _without_publishing(settings) as app:
        if not any(tables.glob("*")):
            return []
        started = time.perf_counter()
        app.import_files([tables])
        return [("import", _since(started)), ("import, memory", _peak_memory())]


def publish(settings: Settings) -> list[tuple[str, Figure]]:
    """Into an empty store."""
    with Agriqa(settings) as app:
        knowledge, loading = replace(app._wiring.knowledge, on_publish=lambda _: None), []
        store_graph = knowledge.store.publish

        def timed_store(graph: Graph) -> None:
            began = time.perf_counter()
            store_graph(graph)
            loading.append(_since(began))

        knowledge.store.publish = timed_store  # type: ignore[method-assign]
        started = time.perf_counter()
        knowledge.publish()
        figures = [("publish", _since(started)), ("publish, loading the store", loading[0])]
        started = time.perf_counter()
        app._wiring.answerer.snapshots.index(graph := knowledge.reader())
        figures += [("publish, then indexes", _since(started)), ("publish, memory", _peak_memory())]
        if settings.neo4j_uri:
            singly = _one_statement_each(settings) * (graph.edition.facts + graph.edition.relations)
            figures.append(("times faster than a statement per triple", Figure(singly / loading[0].value, "")))
        return figures


def learn(settings: Settings) -> list[tuple[str, Figure]]:
    with Agriqa(settings) as app:
        started = time.perf_counter()
        app.suggest("tomato")
        return [("suggest, learning on first use", _since(started))]


def get_ready(settings: Settings) -> list[tuple[str, Figure]]:
    """Catches up with any change to the code, and gives the graph's size."""
    with Agriqa(settings) as app:
        app._wiring.answerer.snapshots.index(graph := app._wiring.published.reader())
        if settings.neo4j_uri:  # Java takes thousands of queries to compile its code, as a server in use has done
            for entity in islice(
                cycle(app._wiring.answerer.snapshots.current().catalog.entities.values()), JAVA_WARM_UP
            ):
                FactReader(graph).on_topic(entity, "description")
        return [(name, Figure(app.stats()[name], "")) for name in ("entities", "facts", "relations")]


def crawl_unpublished(settings: Settings, address: str) -> None:
    """A first crawl that costs no publish, in place of the site of any earlier run."""
    with _without_publishing(settings) as app:
        for source in all_sources(app._wiring.knowledge.ledger).values():
            if source.kind == "site":
                forget_source(app._wiring.knowledge.ledger, source.name)
        assert app.crawl(address, delay=0).status == "done"


def _without_publishing(settings: Settings) -> Agriqa:
    app = Agriqa(settings)
    app._wiring.knowledge = _Unpublished(settings.home, app._wiring.knowledge.store, app._wiring.knowledge.vocabulary)
    return app


def _one_statement_each(settings: Settings) -> float:
    """Milliseconds for a triple: parameterised, indexed, in one session, and on a server that is warm."""
    import neo4j

    account = (settings.neo4j_user, settings.neo4j_password)
    with neo4j.GraphDatabase.driver(settings.neo4j_uri, auth=account) as driver, driver.session() as session:
        for statement in (INDEX, "CALL db.awaitIndexes()"):
            session.run(statement).consume()
        triples = session.run(SAMPLED).data()
        for sample in (triples[:SAMPLE], triples[SAMPLE:]):
            started = time.perf_counter()
            for triple in sample:
                session.run(ONE_TRIPLE, triple).consume()
        each = _since(started).value / SAMPLE
        for label in ("SampleFact", "Sample"):
            session.run(f"MATCH (n:{label}) DETACH DELETE n").consume()
    return each


def _since(started: float) -> Figure:
    return Figure(1000 * (time.perf_counter() - started), "ms")


def _peak_memory() -> Figure:
    unit = 1 if sys.platform == "darwin" else 1024
    return Figure(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6, "MB")
