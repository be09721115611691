"""What the ledger and the embedded store need of the system. Unchecked, a lack would look like a damaged file."""

import sqlite3
from importlib import import_module

from kg_builder.errors import OperationError

OLDEST_SQLITE = (3, 37)  # for STRICT tables


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise OperationError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the ledger needs 3.37 or newer:"
            " install agriqa with a Python that brings its own, such as uv's or conda's, or use Docker."
        )


def require_ladybug() -> None:
    try:
        import_module("ladybug._lbug")  # Ladybug itself puts this off, and then reports a fault of the database
    except ImportError as error:
        raise OperationError(
            f"The embedded store cannot load, most often for want of OpenSSL 3 ({error}): install it (libssl3 on"
            " Debian, openssl@3 from Homebrew, or on Windows its DLLs beside python.exe), or set AGRIQA_NEO4J_URI."
        ) from error
