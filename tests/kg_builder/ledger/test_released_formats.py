"""`released/N.sqlite` was written by the release that had format N. Never write one again with later code."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from werkzeug.security import check_password_hash

from agriqa import Agriqa
from kg_builder.errors import OperationError
from kg_builder.ledger import database, jobs
from kg_builder.ledger.database import FORMAT, Ledger
from kg_builder.ledger.password import password_hash
from kg_builder.ledger.questions import most_turned_down, most_unanswered
from kg_builder.ledger.sources import outdated_sources
from web.tasks import news_of, task_of

RELEASED = sorted(Path(__file__).with_name("released").glob("*.sqlite"))


@pytest.fixture(params=RELEASED, ids=lambda path: f"format {path.stem}")
def old(request, settings):
    settings.home.mkdir()
    return shutil.copy(request.param, settings.home / "ledger.sqlite")


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in tables}


def test_an_upgrade_keeps_every_row_and_gives_the_tables_of_a_new_ledger(old, tmp_path):
    before = contents(old)
    assert Ledger(old).execute("PRAGMA user_version").fetchone() == (FORMAT,)
    after = contents(old)
    assert {name: after[name] for name in before} == before
    assert after.keys() == contents(Ledger(tmp_path / "new.sqlite").path).keys()


def test_an_upgrade_that_fails_leaves_the_ledger_as_it_was(old, tmp_path, monkeypatch):
    before = contents(Ledger(old).path)
    (tmp_path / f"{FORMAT + 1}.sql").write_text("DELETE FROM corrections; DROP TABLE no_such_table;")
    monkeypatch.setattr(database, "FORMATS", tmp_path)
    monkeypatch.setattr(database, "FORMAT", FORMAT + 1)
    with pytest.raises(OperationError):
        Ledger(old)
    assert contents(old) == before


def test_its_pages_and_corrections_still_answer(old, store_settings):
    with Agriqa(store_settings) as app:
        assert app.ask("what ph for leeks").facts[0].source.region == "Wales"
        assert app.ask("what ph for parsley").facts[0].high == 7.5
        assert "5–8 cm" in app.ask("how deep to plant New Zealand yam").text
        assert "clay" not in app.ask("what soil for oca").text
        assert app.ask("what pests attack oca").values == ("slug",)
        assert "30 cm" in app.ask("row spacing for sea kale").text
        assert "February" in app.ask("When is the seed swap?").text


def test_its_saved_pages_can_be_read_again(old, app):
    facts = app.stats()["facts"]
    assert {report.status for report in app.rebuild()} == {"done"}
    assert app.stats()["facts"] == facts


def test_what_the_admin_pages_kept_is_still_there(old):
    ledger = Ledger(old)
    [job] = jobs.all_jobs(ledger)
    assert check_password_hash(password_hash(ledger), "format-one")
    assert task_of(job).target.plan.starts and news_of(job).report.facts.added == 8
    assert jobs.all_schedules(ledger)[job.source].every_days == 30
    assert [gap.question for gap in most_unanswered(ledger, 5) + most_turned_down(ledger, 5)] == [
        "how tall is mashua",
        "what ph for leeks",
    ]


def test_saved_pages_are_read_again_once_and_keep_their_corrections(settings):
    settings.home.mkdir()
    shutil.copy(RELEASED[1], settings.home / "ledger.sqlite")
    with Agriqa(settings) as app:
        said = "MATCH (:Entity {name: 'skirret'})-[:HAS_FACT|HAS_PASSAGE]->(n) RETURN n.text"
        texts = " ".join(text for (text,) in app.cypher(said).rows)
        assert "30 cm" in texts and "Lift the roots" in texts and "90 cm" not in texts and "gravel" not in texts
        assert app.cypher("MATCH (p:Passage) WHERE p.text CONTAINS 'Sandy loam' RETURN count(p)").rows[0][0] == 2
        state = app._wiring.knowledge.ledger.state()
    with Agriqa(settings) as app:
        assert app._wiring.knowledge.ledger.state() == state and not outdated_sources(app._wiring.knowledge.ledger)
