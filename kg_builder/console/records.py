"""What goes into the console and what comes out."""

from dataclasses import dataclass, field
from typing import Any

from kg_builder.errors import InputError


@dataclass(frozen=True, slots=True)
class Limits:
    seconds: float = 10
    rows: int = 1000
    memory_mb: int = 512
    result_mb: int = 8


@dataclass(frozen=True, slots=True)
class Target:
    """Where the graph is: a Ladybug file or a Neo4j server."""

    path: str = ""
    uri: str = ""
    user: str = ""
    password: str = field(default="", repr=False)
    database: str = ""


@dataclass(frozen=True, slots=True)
class Request:
    target: Target
    query: str
    parameters: dict[str, Any]
    limits: Limits


@dataclass(frozen=True, slots=True)
class Table:
    """A query's result. Nodes, relationships and paths have the same shape on both stores: see docs/cypher.md."""

    columns: list[str]
    rows: list[list[Any]]
    truncated: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    table: Table | None = None
    error: str = ""
    offset: int | None = None  # of the error in the query
    store_failed: bool = False  # the query is not to blame


class QueryError(InputError):
    """A refused or faulty query. Where the place is known, `offset` counts the characters before it."""

    def __init__(self, problem: str, query: str = "", offset: int | None = None) -> None:
        self.offset = offset
        if offset is not None:
            line, column = query.count("\n", 0, offset) + 1, offset - query.rfind("\n", 0, offset)
            problem = f"Line {line}, column {column}: {problem}"
        super().__init__(problem)
