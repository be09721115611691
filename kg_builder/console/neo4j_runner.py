"""Runs a console query on Neo4j, inside the worker process, in a read transaction that is never committed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, Neo4jError
from neo4j.graph import Node, Path, Relationship

from kg_builder.console.faults import query_error
from kg_builder.console.records import QueryError, Request, Target
from kg_builder.graph.neo4j_store import Neo4jStore
from kg_builder.vocabulary import farm_vocabulary

POSITION = re.compile(r"\s*\(line \d+, column \d+ \(offset: (\d+)\)\)")


class Neo4jRunner:
    def __init__(self, target: Target) -> None:
        self._store = Neo4jStore(target.uri, target.user, target.password, farm_vocabulary(), target.database)

    @contextmanager
    def rows(self, request: Request) -> Iterator[tuple[list[str], Iterable[list[Any]]]]:
        session = self._store.session(neo4j.READ_ACCESS, fetch_size=request.limits.rows + 1)
        with self._store.explained_faults(), session:
            try:
                with closing(session.begin_transaction(timeout=request.limits.seconds)) as transaction:
                    result = transaction.run(request.query, request.parameters)
                    yield list(result.keys()), (_plain(record.values()) for record in result)
            except AuthError:
                raise
            except Neo4jError as error:
                raise _explained(error.message or str(error), request.query, error.code or "") from error


def _explained(message: str, query: str, code: str) -> QueryError:
    if position := POSITION.search(message):
        return query_error(message[: position.start()], query, int(position[1]))
    return query_error(message, code=code)


def _plain(value: Any) -> Any:
    match value:
        case Node():
            properties = {key: _plain(item) for key, item in value.items() if key != "digest"}
            return {"_label": ":".join(sorted(value.labels - {"Agriqa"})), "_key": value.element_id} | properties
        case Relationship():
            start, end = (node.element_id for node in value.nodes if node is not None)
            return {"_type": value.type, "_from": start, "_to": end, **_plain(dict(value))}
        case Path():
            return {"_nodes": _plain(list(value.nodes)), "_relationships": _plain(list(value.relationships))}
        case list():
            return [_plain(item) for item in value]
        case dict():
            return {key: _plain(item) for key, item in value.items()}
    return value.iso_format() if hasattr(value, "iso_format") else value
