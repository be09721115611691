import json
import shutil
import socket
import sqlite3
import subprocess
import sys
from dataclasses import replace

import pytest

from agriqa import Agriqa, OperationError
from benchmarks.speed import editions
from qa.ranking.ranker import CROSS_ENCODER, SHIPPED_RANKER
from tests.web.conftest import command


@pytest.fixture
def settings(settings):
    return replace(settings, ngm_base="nobody/nothing", reader_encoder="nobody/nothing")


@pytest.fixture
def filled(settings, tmp_path):
    with Agriqa(settings) as app:
        app.import_files([editions.write_table(tmp_path, 1)])
        app._wiring.knowledge.ledger.close()
    return settings


def found(settings, status="problem"):
    findings = [finding for finding in Agriqa(settings).doctor() if finding.status == status]
    assert all(finding.remedy for finding in findings)
    return {finding.check: f"{finding.detail} {finding.remedy}" for finding in findings}


def test_a_sound_installation_passes_and_is_not_changed(filled):
    def files():
        return {path: path.is_file() and path.read_bytes() for path in filled.home.rglob("*")}

    before = files()
    result = subprocess.run(**command(filled, "doctor", "--json"), capture_output=True)
    report = json.loads(result.stdout)
    assert (result.returncode, report["ok"], files()) == (0, True, before)
    assert {finding["check"]: finding["status"] for finding in report["findings"]} == {
        **dict.fromkeys(("data folder", "ledger", "graph", "models"), "ok"),
        "encoder": "note",
    }


def test_a_new_installation_has_no_problem_and_gets_no_folder(settings):
    assert not found(settings) and "agriqa download" in found(settings, "note")["encoder"]
    assert not settings.home.exists()


def test_every_problem_is_listed_with_its_remedy(filled, tmp_path):
    for path in (filled.home / "ledger.sqlite", *filled.home.glob("graph/*.lbug"), filled.home / "ngm.safetensors"):
        path.write_bytes(b"ruined" * 1000)
    settings = replace(filled, reader_encoder=str(tmp_path))
    problems = found(settings)
    assert problems.keys() == {"ledger", "graph", "models", "encoder"}
    assert "agriqa restore" in problems["ledger"] and "delete it" in problems["models"]
    result = subprocess.run(**command(settings, "doctor"), capture_output=True, text=True)
    assert result.returncode == 1 and "problem  ledger" in result.stdout


def test_an_unusable_or_full_data_folder_is_a_problem(settings, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    assert "AGRIQA_HOME" in found(replace(settings, home=tmp_path / "file" / "home"))["data folder"]
    usage = shutil.disk_usage(tmp_path)._replace(free=5_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "only 5 MB free" in found(settings)["data folder"]


def test_a_damaged_ranker_is_a_problem(settings):
    shutil.copytree(SHIPPED_RANKER, settings.home / "ranker")
    assert not found(settings)
    (settings.home / "ranker" / CROSS_ENCODER).write_bytes(b"ruined")
    assert "ranker is missing or damaged" in found(settings)["models"]


@pytest.mark.parametrize("cause", ["OpenSSL 3", "3.37 or newer"])
def test_a_missing_library_is_named_and_no_file_is_blamed(filled, monkeypatch, cause):
    if cause == "OpenSSL 3":
        monkeypatch.setitem(sys.modules, "ladybug._lbug", None)
    else:
        monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert found(filled).keys() == {"system"} and cause in found(filled)["system"]
    with pytest.raises(OperationError, match=cause):
        Agriqa(filled).stats()


def test_a_graph_that_is_behind_is_noted_and_left_so(filled):
    with Agriqa(filled) as app:
        editions.store_unpublished(app, 2)
        assert "not up to date" in found(filled, "note")["graph"] and editions.in_graph(app) == {1}


def test_neo4j_is_checked_for_its_address_password_and_contents(neo4j_settings, tmp_path):
    with Agriqa(neo4j_settings) as app:
        app.import_files([editions.write_table(tmp_path, 1)])
        assert not found(neo4j_settings)
        app._wiring.knowledge.store.driver.execute_query("MATCH (e:Entity {id: 'leek'}) DETACH DELETE e")
    assert "agriqa rebuild" in found(neo4j_settings)["graph"]
    assert "another data folder" in found(replace(neo4j_settings, home=tmp_path / "other"), "note")["graph"]
    assert "AGRIQA_NEO4J_PASSWORD" in found(replace(neo4j_settings, neo4j_password="wrong"))["graph"]
    assert "AGRIQA_NEO4J_DATABASE" in found(replace(neo4j_settings, neo4j_database="absent"))["graph"]
    assert "agriqa rebuild" in found(replace(neo4j_settings, neo4j_database="neo4j"))["graph"]
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        dead = replace(neo4j_settings, neo4j_uri=f"bolt://127.0.0.1:{held.getsockname()[1]}")
        assert "Cannot reach Neo4j" in found(dead)["graph"]
