import json
import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from urllib.request import urlopen

import pytest

from agriqa import Agriqa, InputError, OperationError
from benchmarks.speed import editions
from kg_builder.ledger.database import FORMAT
from kg_builder.ledger.password import password_hash, reset_password
from tests.agriqa.test_faults import until
from tests.sites import Reply, guide, links
from tests.web.conftest import command, running_server

FORMAT_1 = Path(__file__).parents[1] / "kg_builder" / "ledger" / "released" / "1.sqlite"


@pytest.fixture
def take(tmp_path):
    return lambda app, edition: app.import_files([editions.write_table(tmp_path, edition)])


@pytest.fixture
def backup(app, take, tmp_path):
    """Of edition 1, while the ledger has gone on to edition 2."""
    editions.store_unpublished(app, 1)
    path = app.backup(tmp_path / "first.sqlite")
    editions.store_unpublished(app, 2)
    return path


def served_ph(server):
    with urlopen(f"{server.url}/api/ask", b'{"question": "what pH does leek like?"}') as response:
        return json.load(response)["values"]


def test_a_running_server_answers_from_what_is_restored(store_settings, take, tmp_path):
    def run(*words):
        return subprocess.run(**command(store_settings, *words), capture_output=True, text=True, check=True)

    with Agriqa(store_settings) as app:
        take(app, 1)
        with running_server(store_settings) as server:
            backup = run("backup", tmp_path).stdout.strip()
            take(app, 2)
            until(lambda: served_ph(server) == ["5.02"])
            kept = run("restore", backup).stderr.split()[-1]
            until(lambda: served_ph(server) == ["5.01"])
            take(app, 3)  # one change after the backup, as edition 2 was
            until(lambda: served_ph(server) == ["5.03"])
            app.restore(kept)
            until(lambda: served_ph(server) == ["5.02"])


def test_no_version_is_ever_given_twice(app, backup, take):
    versions = [app._wiring.published.reader().edition.version]
    for step in (lambda: app.restore(backup), lambda: take(app, 3)) * 2:
        step()
        versions.append(app._wiring.knowledge.reader().edition.version)
    assert len(set(versions)) == 5


def test_a_fresh_data_folder_takes_the_backup_and_its_graph(store_settings, take, tmp_path):
    with Agriqa(store_settings) as lost:
        take(lost, 1)
        backup = lost.backup(tmp_path)
        take(lost, 2)
    with Agriqa(replace(store_settings, home=tmp_path / "new" / "home")) as fresh:
        assert fresh.restore(backup) is None
        assert editions.in_graph(fresh) == {1} and fresh._wiring.knowledge.owns_graph()


def test_a_foreign_backup_replaces_our_own_neo4j_graph_but_not_a_third_folders(backup, neo4j_settings, take, tmp_path):
    with Agriqa(replace(neo4j_settings, home=tmp_path / "owner")) as owner:
        take(owner, 5)
        with Agriqa(replace(neo4j_settings, home=tmp_path / "third")) as third, pytest.raises(InputError, match="over"):
            third.restore(backup)
        owner.restore(backup)
        assert editions.in_graph(owner) == {1}
    with Agriqa(replace(neo4j_settings, home=tmp_path / "third")) as third:
        third.restore(backup, take_over=True)
        assert third._wiring.knowledge.owns_graph()


def test_a_backup_is_one_private_file_that_replaces_nothing(app, backup):
    before = backup.read_bytes()
    assert backup.stat().st_mode & 0o777 == 0o600 and list(backup.parent.glob("first*")) == [backup]
    with pytest.raises(InputError, match="replaces nothing"):
        app.backup(backup)
    assert backup.read_bytes() == before


def test_a_folder_with_no_ledger_is_not_backed_up_as_an_empty_one(app, tmp_path):
    with pytest.raises(InputError, match="no ledger"):
        app.backup(tmp_path)


def test_a_damaged_ledger_is_not_backed_up(app, backup, tmp_path):
    app._wiring.knowledge.ledger.execute("UPDATE pages SET reading = CAST(replace(reading, '5.02', '9.02') AS BLOB)")
    with pytest.raises(OperationError, match=r"home/ledger.sqlite, as it is damaged"):
        app.backup(tmp_path / "second.sqlite")
    assert not list(tmp_path.glob("second*"))


def sql(statement):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(statement)

    return change


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.unlink(), "no file"),
        (lambda path: path.write_text(""), "is empty"),
        (lambda path: path.write_text("my notes " * 100), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:-5000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b'"5.01"', b'"9.01"')), "not as it was saved"),
        (sql("DROP TABLE ledger"), "another program's"),
        (sql("DROP TABLE corrections"), "is damaged"),
        (sql(f"PRAGMA user_version = {FORMAT + 1}"), "newer agriqa"),
    ],
    ids=["missing", "empty", "text", "cut", "altered", "foreign", "lacking", "newer"],
)
def test_a_bad_backup_is_refused_and_changes_nothing(app, backup, spoil, reason):
    spoil(backup)
    with pytest.raises(InputError, match=reason):
        app.restore(backup)
    assert editions.in_ledger(app) == {2} and not list(app.settings.home.glob("re[ps]*/*"))


def test_a_backup_of_an_older_format_is_upgraded_in_a_copy(app, backup, tmp_path):
    old = shutil.copy(FORMAT_1, tmp_path / "old.sqlite")
    app.restore(old)
    assert app.ask("what pests attack oca").values == ("slug",)
    assert old.read_bytes() == FORMAT_1.read_bytes()


def test_a_damaged_ledger_is_set_aside_whole_and_its_users_move_to_the_new_one(app, settings, backup, take):
    ledger = app._wiring.knowledge.ledger
    ledger.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    ledger.path.write_bytes(b"ruined" * 1000)
    with Agriqa(settings) as other:
        assert other.restore(backup).read_bytes() == b"ruined" * 1000
        assert editions.in_graph(app) == editions.in_ledger(app) == {1}
        editions.store_unpublished(app, 3)
        assert editions.in_ledger(other) == {3}


def test_a_password_that_was_reset_does_not_come_back(app, tmp_path):
    ledger = app._wiring.knowledge.ledger
    reset_password(ledger)
    backup = app.backup(tmp_path)
    reset_password(ledger)
    current = password_hash(ledger)
    app.restore(backup)
    assert password_hash(ledger) == current


def test_a_crawl_survives_a_backup_and_is_ended_by_a_restore(app, backup, site, tmp_path):
    site.pages = {"/": guide("oca", extra=links("yacon"))}
    for during, ending in ((lambda: app.backup(tmp_path), None), (lambda: app.restore(backup), "backup was restored")):
        site.log.clear()
        site.pages["/yacon"] = Reply(guide("yacon"), hold=(hold := threading.Event()))
        with ThreadPoolExecutor() as pool:
            crawl = pool.submit(app.crawl, site.url, delay=0)
            site.wait_for("/yacon")
            during()
            hold.set()
        assert ending in str(crawl.exception()) if ending else crawl.result().pages.added == 2
    assert [each.source.name for each in app.sources()] == [editions.TABLE]
    assert app.crawl(site.url, delay=0).pages.added == 2
