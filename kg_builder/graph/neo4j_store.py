"""The Neo4j store. Our nodes carry the label Agriqa, and no other node is ever changed."""

import hashlib
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

import msgspec
import neo4j
from neo4j.exceptions import AuthError, ConfigurationError, DriverError, Neo4jError, ServiceUnavailable, SessionExpired

from kg_builder.errors import OperationError
from kg_builder.graph.schema import NODE_TYPES, EditionNode, EntityBundle, Graph, Node, ProcessBundle
from kg_builder.graph.store import Result
from kg_builder.graph.turns import Turns
from kg_builder.vocabulary import Vocabulary

BATCH_SIZE = 10_000  # facts and passages in one transaction
SOURCES_AT_ONCE = 50

# An edition with no version: the store has an owner, but no graph to read yet.
CLAIM = """MERGE (n:Edition:Agriqa {claim: true}) ON CREATE SET n.id = 'agriqa', n.ledger = $ledger, n.turn = 0
RETURN n.ledger"""
CLEAR_OWNED = """CALL (e) { MATCH (e)-[:HAS_FACT|HAS_PASSAGE]->(owned:Agriqa) DETACH DELETE owned }
CALL (e) { MATCH (e)-[:HAS_PROCESS|HAS_STEP|HAS_STATE*1..3]->(owned:Agriqa) DETACH DELETE owned }"""
# SET takes the entity's lock first, in case the last commit of a publisher that was killed is still landing.
CLEAR_ENTITIES = f"""UNWIND $ids AS id MATCH (e:Entity:Agriqa {{id: id}}) SET e.digest = ''
WITH e {CLEAR_OWNED}
CALL (e) {{ MATCH (e)-[r:%s]->(:Entity:Agriqa) DELETE r }}"""
# The hints hold these plans to the index, though they may be made while the store is empty.
WRITE_ENTITIES = """UNWIND $rows AS row MATCH (e:Entity:Agriqa {id: row.node.id}) USING INDEX e:Entity(id)
SET e = row.node
WITH e, row
CALL (e, row) { UNWIND row.facts AS part MATCH (s:Source:Agriqa {id: part.source}) UNWIND part.nodes AS node
  CREATE (e)-[:HAS_FACT]->(f:Fact:Agriqa)-[:STATED_IN]->(s) SET f = node }
CALL (e, row) { UNWIND row.passages AS part MATCH (s:Source:Agriqa {id: part.source}) UNWIND part.nodes AS node
  CREATE (e)-[:HAS_PASSAGE]->(p:Passage:Agriqa)-[:QUOTED_FROM]->(s) SET p = node }"""
# A source owns the passages that no entity has, and its digest is theirs.
REPLACE_SUBJECTLESS = """UNWIND $rows AS row MATCH (s:Source:Agriqa {id: row.source}) SET s.digest = row.digest
WITH s, row
CALL (s) { MATCH (p:Passage:Agriqa)-[:QUOTED_FROM]->(s) WHERE NOT (p)<-[:HAS_PASSAGE]-(:Agriqa) DETACH DELETE p }
FOREACH (node IN row.nodes | CREATE (p:Passage:Agriqa)-[:QUOTED_FROM]->(s) SET p = node)"""
UPSERT = """UNWIND $rows AS row MERGE (n:%s:Agriqa {id: row.id})
WITH n, row, n.digest AS digest SET n = row SET n.digest = digest"""
WRITE_PROCESSES = """UNWIND $rows AS row
MATCH (e:Entity:Agriqa {id: row.entity}) USING INDEX e:Entity(id) MATCH (s:Source:Agriqa {id: row.source})
CREATE (e)-[:HAS_PROCESS]->(p:Process:Agriqa)-[:DESCRIBED_IN]->(s) SET p = row.node
FOREACH (step IN row.steps | CREATE (p)-[:HAS_STEP]->(t:Step:Agriqa) SET t = step.node
  FOREACH (state IN step.states | CREATE (t)-[:HAS_STATE]->(x:State:Agriqa) SET x = state))"""
# One statement for every type, since a server that has just started takes most of a second to plan each.
WRITE_RELATIONS = """UNWIND $rows AS row
MATCH (a:Entity:Agriqa {id: row[0]}) USING INDEX a:Entity(id)
MATCH (b:Entity:Agriqa {id: row[1]}) USING INDEX b:Entity(id)
CREATE (a)-[:$(row[2]) {score: row[3]}]->(b)"""


class Neo4jReader:
    def __init__(self, store: "Neo4jStore", edition: EditionNode) -> None:
        self.query = store.query
        self.edition = edition

    def is_sound(self) -> bool:
        return True


class Neo4jStore:
    name = "Neo4j"
    shared = True

    def __init__(self, uri: str, user: str, password: str, vocabulary: Vocabulary, database: str = "") -> None:
        self._uri = uri
        self._database = database or None
        self._vocabulary = vocabulary
        self._turns = Turns(self._read, self._write)
        if "@" in uri:  # the driver's refusal, and ours below, would repeat the password
            raise OperationError("AGRIQA_NEO4J_URI holds a user or password: give them their own settings.")
        with self.explained_faults():
            try:
                self._connect(user, password)
            except ValueError as error:  # a port that is no number, or a broken IPv6 address
                raise ConfigurationError from error

    def _connect(self, user: str, password: str) -> None:
        with ExitStack() as on_failure:
            self.driver = neo4j.GraphDatabase.driver(
                self._uri,
                auth=(user, password),
                connection_timeout=5,
                max_transaction_retry_time=2,
                notifications_min_severity="OFF",
            )
            on_failure.callback(self.driver.close)
            self.driver.verify_connectivity()
            on_failure.pop_all()

    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None) -> Sequence[Sequence[Any]]:
        # One with no parameters scans the graph for an index, which is built again when a publish ends.
        read = partial(self._read, cypher, dict(parameters or {}))
        return self._turns.between_commits(read) if parameters else read()

    def owner(self) -> str:
        edition = self._turns.now().edition
        return edition.ledger if edition else ""

    def reader(self) -> Neo4jReader | None:
        edition = self._turns.now().edition
        return Neo4jReader(self, edition) if edition and edition.version else None

    def as_one(self, work: Callable[[], Result]) -> Result:
        return self._turns.as_one(work)

    def publish(self, graph: Graph) -> None:
        """Writes only the entities whose digest differs, so an interrupted publish completes on the next run."""
        with self.explained_faults():
            if not self.owner():
                self._claim(graph.edition.ledger)
            # Indexes and not constraints, which would bind other people's nodes with the same label.
            for label in NODE_TYPES.keys() - {"Fact", "Passage", "Process", "Step", "State"}:
                self._write(f"CREATE INDEX agriqa_{label.lower()} IF NOT EXISTS FOR (n:{label}) ON (n.id)")
            self._write("CALL db.awaitIndexes()")
            self._turns.announce()
            stored = {row[0]: row[1] for row in self.query("MATCH (e:Entity:Agriqa) RETURN e.id, e.digest")}
            self._upsert("Source", graph.sources)
            self._upsert("LocalAnswer", graph.local_answers)
            self._upsert("Rejection", graph.rejections)
            self._upsert("Entity", [entity.node for entity in graph.entities if entity.node.id not in stored])
            for batch in _batches(
                [entity for entity in graph.entities if stored.get(entity.node.id) != _digest(entity)]
            ):
                self._commit(partial(self._replace_entities, batch=batch, stored=stored))
            self._replace_subjectless(graph.passages)
            self._prune("Entity", [entity.node for entity in graph.entities])
            self._prune("Source", graph.sources)
            self._prune("LocalAnswer", graph.local_answers)
            self._prune("Rejection", graph.rejections)
            self._write("MERGE (n:Edition:Agriqa {id: $row.id}) SET n = $row", row=_properties(graph.edition))

    def distrust(self) -> None:
        with self.explained_faults(), self.session(neo4j.WRITE_ACCESS) as session:
            session.run("MATCH (e:Entity:Agriqa) CALL (e) { SET e.digest = '' } IN TRANSACTIONS").consume()
            session.run("MATCH (s:Source:Agriqa) WHERE s.digest IS NOT NULL SET s.digest = ''").consume()

    def close(self) -> None:
        self.driver.close()

    @contextmanager
    def explained_faults(self) -> Iterator[None]:
        try:
            yield
        except AuthError as error:
            raise OperationError(
                "Neo4j refused the user or password: check AGRIQA_NEO4J_USER and AGRIQA_NEO4J_PASSWORD."
            ) from error
        except ConfigurationError as error:
            raise OperationError("AGRIQA_NEO4J_URI is not a Neo4j address: write it as bolt://HOST:7687.") from error
        except DriverError as error:
            raise OperationError(
                f"Cannot reach Neo4j at {self._uri}: start it, or unset AGRIQA_NEO4J_URI to use the embedded store."
            ) from error
        except Neo4jError as error:
            if error.code == "Neo.ClientError.Database.DatabaseNotFound":
                raise OperationError("Neo4j has no such database: check AGRIQA_NEO4J_DATABASE.") from error
            raise OperationError(f"Neo4j reported {error.code}: see its log, then try again.") from error

    def _claim(self, ledger: str) -> None:
        """Of two data folders that find the store empty at once, only one may fill it."""
        self._write("CREATE CONSTRAINT agriqa_claim IF NOT EXISTS FOR (n:Agriqa) REQUIRE n.claim IS UNIQUE")
        if self._write(CLAIM, ledger=ledger)[0][0] != ledger:
            raise OperationError("Another data folder has just begun to publish to Neo4j: set AGRIQA_HOME to that one.")

    def session(self, mode: str, **options: Any) -> neo4j.Session:
        """In a cluster, bookmarks keep a query off any member that is behind what this process has seen or written."""
        is_routed = isinstance(self.driver, neo4j.Neo4jDriver)
        bookmarks = self.driver.execute_query_bookmark_manager if is_routed else None
        return self.driver.session(
            database=self._database, default_access_mode=mode, bookmark_manager=bookmarks, **options
        )

    def _read(self, cypher: str, parameters: dict[str, Any] | None = None) -> Sequence[Sequence[Any]]:
        # An auto-commit read is one round trip; a managed transaction is two.
        with self.explained_faults(), self.session(neo4j.READ_ACCESS) as session:
            with suppress(ServiceUnavailable, SessionExpired):  # the pooled connection may be from before a restart
                return session.run(cypher, parameters).values()
            return session.run(cypher, parameters).values()

    def _write(self, cypher: str, **parameters: Any) -> Sequence[Sequence[Any]]:
        return self.driver.execute_query(cypher, parameters, database_=self._database).records

    def _change(self, cypher: str, **parameters: Any) -> None:
        self._commit(lambda transaction: transaction.run(cypher, parameters).consume())

    def _commit(self, work: Callable[[neo4j.ManagedTransaction], object]) -> None:
        """Every change to what readers read goes through here, one at a time: see turns.py."""

        def in_turn(transaction: neo4j.ManagedTransaction) -> None:
            work(transaction)
            self._turns.before_commit()

        with self.session(neo4j.WRITE_ACCESS) as session:
            session.execute_write(in_turn)
        self._turns.after_commit()

    def _upsert(self, label: str, nodes: Sequence[Node]) -> None:
        for start in range(0, len(nodes), BATCH_SIZE):
            rows = [_properties(node) for node in nodes[start : start + BATCH_SIZE]]
            self._change(UPSERT % label, rows=rows)

    def _prune(self, label: str, keep: Sequence[Node]) -> None:
        gone = list({row[0] for row in self.query(f"MATCH (n:{label}:Agriqa) RETURN n.id")} - {n.id for n in keep})
        for start in range(0, len(gone), 100):
            self._change(
                f"UNWIND $ids AS id MATCH (e:{label}:Agriqa {{id: id}}) {CLEAR_OWNED} DETACH DELETE e",
                ids=gone[start : start + 100],
            )

    def _replace_subjectless(self, passages: Sequence[tuple[Node, str]]) -> None:
        query = "MATCH (s:Source:Agriqa) WHERE s.digest IS NOT NULL RETURN s.id, s.digest"
        stored = {row[0]: row[1] for row in self.query(query)}
        rows: dict[str, dict[str, Any]] = {source: {"source": source, "digest": None, "nodes": []} for source in stored}
        rows |= {row["source"]: row | {"digest": _checksum(row)} for row in _by_source(passages)}
        changed = [row for source, row in rows.items() if row["digest"] != stored.get(source)]
        for start in range(0, len(changed), SOURCES_AT_ONCE):
            self._change(REPLACE_SUBJECTLESS, rows=changed[start : start + SOURCES_AT_ONCE])

    def _replace_entities(
        self, transaction: neo4j.ManagedTransaction, batch: list[EntityBundle], stored: Container[str]
    ) -> None:
        if old := [entity.node.id for entity in batch if entity.node.id in stored]:
            transaction.run(CLEAR_ENTITIES % "|".join(map(str.upper, self._vocabulary.relations)), ids=old)
        rows = [
            {
                "node": _properties(entity.node) | entity.traits | {"digest": _digest(entity)},
                "facts": _by_source(entity.facts),
                "passages": _by_source(entity.passages),
            }
            for entity in batch
        ]
        transaction.run(WRITE_ENTITIES, rows=rows)
        if processes := [_process_row(entity, process) for entity in batch for process in entity.processes]:
            transaction.run(WRITE_PROCESSES, rows=processes)
        edges = [
            (entity.node.id, other, relation.upper(), score)
            for entity in batch
            for (relation, other), score in entity.relations.items()
        ]
        transaction.run(WRITE_RELATIONS, rows=edges)


def _properties(node: Node) -> dict[str, Any]:
    return {name: value for name, value in zip(node._fields, node, strict=True) if value not in ("", None)}


def _by_source(nodes: Sequence[tuple[Node, str]]) -> list[dict[str, Any]]:
    grouped: dict[str, list[dict[str, Any]]] = {}
    for node, source in nodes:
        grouped.setdefault(source, []).append(_properties(node))
    return [{"source": source, "nodes": rows} for source, rows in grouped.items()]


def _process_row(entity: EntityBundle, process: ProcessBundle) -> dict[str, Any]:
    steps = [
        {"node": _properties(step), "states": list(map(_properties, states))}
        for step, states in zip(process.steps, process.states, strict=True)
    ]
    return {"entity": entity.node.id, "source": process.source, "node": _properties(process.node), "steps": steps}


def _digest(entity: EntityBundle) -> str:
    owned = (entity.node, entity.facts, entity.passages, sorted(entity.relations.items()), entity.traits)
    return _checksum((*owned, *entity.processes))


def _checksum(value: object) -> str:
    return hashlib.blake2b(msgspec.msgpack.encode(value), digest_size=12).hexdigest()


def _batches(entities: list[EntityBundle]) -> Iterator[list[EntityBundle]]:
    batch: list[EntityBundle] = []
    size = 0
    for entity in entities:
        batch.append(entity)
        size += 1 + len(entity.facts) + len(entity.passages)
        size += sum(1 + len(states) for process in entity.processes for states in process.states)
        if size >= BATCH_SIZE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
