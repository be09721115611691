"""Checks the system's libraries."""

from collections.abc import Iterator

from agriqa.doctor.finding import Finding
from kg_builder.errors import OperationError
from kg_builder.system import require_ladybug, require_sqlite


def check_system(is_embedded: bool) -> Iterator[Finding]:
    for require in (require_sqlite, require_ladybug) if is_embedded else (require_sqlite,):
        try:
            require()
        except OperationError as error:
            yield Finding.of_fault("system", error)
