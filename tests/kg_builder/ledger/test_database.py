import sqlite3
from contextlib import closing

import pytest

from kg_builder.errors import OperationError
from kg_builder.ledger.database import FORMAT, Ledger


def test_a_ledger_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "ledger.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = path.read_bytes()
    with pytest.raises(OperationError, match="newer agriqa"):
        Ledger(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_ledger_is_refused_untouched(tmp_path):
    path = tmp_path / "ledger.sqlite"
    path.write_text("my notes " * 100)
    with pytest.raises(OperationError, match="Cannot open the ledger"):
        Ledger(path)
    assert path.read_text() == "my notes " * 100


def test_a_failed_transaction_changes_nothing(tmp_path):
    ledger = Ledger(tmp_path / "ledger.sqlite")
    before = ledger.state()
    with pytest.raises(KeyError), ledger.transaction():
        with ledger.transaction():
            ledger.revise()
        raise KeyError
    assert ledger.state() == before
