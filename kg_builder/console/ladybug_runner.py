"""Runs a console query on a Ladybug file, inside the worker process."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import ladybug

from kg_builder.console.faults import query_error
from kg_builder.console.records import QueryError, Request, Target
from kg_builder.errors import OperationError
from kg_builder.graph.ladybug_store import MAX_FILE_SIZE

CACHE_SIZE = 256 << 20
POSITION = re.compile(r"\s*\(line: (\d+), offset: (\d+)\)")


class LadybugRunner:
    def __init__(self, target: Target) -> None:
        try:
            self._database = ladybug.Database(
                target.path,
                read_only=True,
                max_db_size=MAX_FILE_SIZE,
                buffer_pool_size=CACHE_SIZE,
                max_num_threads=1,
            )
        except RuntimeError as error:
            raise OperationError(f"Cannot open the graph ({error}): run `agriqa rebuild`.") from error

    @contextmanager
    def rows(self, request: Request) -> Iterator[tuple[list[str], Iterable[list[Any]]]]:
        # A connection for each query, since one keeps every statement that it has prepared.
        try:
            with closing(ladybug.Connection(self._database)) as connection:
                result: Any = connection.execute(request.query, request.parameters)
                yield result.get_column_names(), (_plain(row) for row in result)
        except RuntimeError as error:
            raise _explained(str(error), request.query) from error


def _explained(message: str, query: str) -> QueryError:
    if not (position := POSITION.search(message)):
        return query_error(message)
    lines_before = query.split("\n")[: int(position[1]) - 1]
    offset = sum(len(line) + 1 for line in lines_before) + int(position[2])
    return query_error(message[: position.start()], query, offset)


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"_NODES", "_RELS"}:
        return {"_nodes": _plain(value["_NODES"]), "_relationships": _plain(value["_RELS"])}
    if not {"_ID", "_LABEL"} <= value.keys():
        return {str(key): _plain(item) for key, item in value.items()}
    properties = {key: item for key, item in value.items() if item is not None and not key.startswith("_")}
    if "_SRC" in value:
        return {"_type": value["_LABEL"], "_from": _key(value["_SRC"]), "_to": _key(value["_DST"])} | properties
    return {"_label": value["_LABEL"], "_key": _key(value["_ID"])} | properties


def _key(internal_id: dict[str, int]) -> str:
    return f"{internal_id['table']}:{internal_id['offset']}"
