"""The child process that runs console queries: a JSON line in, a JSON line out. It holds nothing that can be lost."""

import faulthandler
import os
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Any, Protocol

import msgspec

from kg_builder.console.records import Limits, QueryError, Reply, Request, Table, Target
from kg_builder.errors import OperationError

ORPHAN_GRACE_SECONDS = 5

_encoder = msgspec.json.Encoder(enc_hook=str, decimal_format="number")


class Runner(Protocol):
    def rows(self, request: Request) -> AbstractContextManager[tuple[list[str], Iterable[list[Any]]]]:
        """The columns, and the rows as they come. Raises QueryError for a query that the store rejects."""


def main() -> None:
    runner: Runner | None = None
    for line in sys.stdin.buffer:
        request = msgspec.json.decode(line, type=Request)
        # The parent kills an overdue query. This ends one whose parent has died, even while it holds the GIL.
        faulthandler.dump_traceback_later(request.limits.seconds + ORPHAN_GRACE_SECONDS, exit=True)
        try:
            runner = runner or _open(request.target)
            with runner.rows(request) as (columns, rows):
                reply = Reply(_table(columns, rows, request.limits))
        except QueryError as error:
            reply = Reply(error=str(error), offset=error.offset)
        except OperationError as error:
            reply = Reply(error=str(error), store_failed=True)
        faulthandler.cancel_dump_traceback_later()
        sys.stdout.buffer.write(_encoder.encode(reply) + b"\n")
        sys.stdout.buffer.flush()
    os._exit(0)


def _open(target: Target) -> Runner:
    if target.uri:
        from kg_builder.console.neo4j_runner import Neo4jRunner

        return Neo4jRunner(target)
    from kg_builder.console.ladybug_runner import LadybugRunner

    return LadybugRunner(target)


def _table(columns: list[str], rows: Iterable[list[Any]], limits: Limits) -> Table:
    kept: list[list[Any]] = []
    room = limits.result_mb << 20
    for row in rows:
        room -= len(_encoder.encode(row))
        if len(kept) == limits.rows or room < 0:
            return Table(columns, kept, truncated=True)
        kept.append(row)
    return Table(columns, kept)


if __name__ == "__main__":
    main()
