"""What is derived is built again. The ledger, which is not, is refused and left as it is."""

import json
import random
import sqlite3
from contextlib import closing
from urllib.request import urlopen

import ladybug
import pytest

from agriqa import Agriqa, OperationError
from benchmarks.speed import editions
from kg_builder.ledger.database import FORMAT, Ledger
from kg_builder.records import Entry, Passage, Subject
from tests.web.conftest import running_server

QUESTION = "what pH does leek like?"


def flipped(content):
    chance, content = random.Random(1), bytearray(content)
    for _ in range(1 + len(content) // 500):
        content[chance.randrange(len(content) // 4, len(content))] ^= 0x10
    return content


DAMAGE = {
    "truncated": lambda content: content[: len(content) // 2],
    "emptied": lambda content: b"",
    "zeroed": lambda content: bytes(len(content)),
    "flipped": flipped,
}


def damage(paths, how):
    for path in paths:
        if path.is_file() and (content := path.read_bytes()):
            path.write_bytes(DAMAGE[how](content))


def test_a_running_server_outlives_every_damage_to_the_graph(settings, app, tmp_path):
    app.import_files([editions.write_table(tmp_path, 7)])
    graph = settings.home / "graph"
    pointers = (b"", b"\xff\0\xfe", b"../ledger.sqlite", b"a" * 5000, b"gone.lbug")
    with running_server(settings) as server:

        def ask():
            with urlopen(f"{server.url}/api/ask", json.dumps({"question": QUESTION}).encode()) as response:
                return json.load(response)["values"]

        for how in DAMAGE:
            damage([*graph.glob("*.lbug"), *settings.home.glob("surveys/*/*")], how)
            assert ask() == ["5.07"], how
        for pointer in pointers:
            (graph / "CURRENT").write_bytes(pointer)
            assert ask() == ["5.07"], pointer


def test_one_changed_letter_in_the_graph_is_never_an_answer(settings, app, tmp_path):
    app.import_files([editions.write_table(tmp_path, 7)])
    path = app._wiring.knowledge.reader().path
    content = path.read_bytes()
    assert b"5.07" in content
    path.write_bytes(content.replace(b"5.07", b"9.07"))
    with Agriqa(settings) as restarted:
        assert restarted.ask(QUESTION).facts[0].text == "5.07"


def test_a_graph_from_another_version_of_ladybug_is_rebuilt(settings, app, tmp_path, monkeypatch):
    app.import_files([editions.write_table(tmp_path, 7)])
    old = app._wiring.knowledge.reader().path
    monkeypatch.setattr(ladybug, "__version__", "99.0.0")
    with Agriqa(settings) as upgraded:
        assert editions.in_graph(upgraded) == {7} and upgraded._wiring.knowledge.reader().path != old


def test_a_damaged_passage_index_is_rebuilt_while_in_use(settings, app, put):
    history = Passage("History", "The leek was brought to Britain by the Romans, who grew it in their gardens.")
    put(app, "wiki", Entry(Subject("leek", "crop"), passages=(history,)))
    for how in (None, *DAMAGE):
        damage(settings.home.glob("passages/*/*") if how else (), how)
        assert "Romans" in app.ask("who brought the leek to Britain?", route="passage").text, how


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_ledger_is_named_and_never_overwritten(settings, tmp_path, how):
    with Agriqa(settings) as app:
        editions.store_unpublished(app, 1, padding=200)
        app._wiring.knowledge.ledger.close()
    path = settings.home / "ledger.sqlite"
    damage([path], how)
    before = path.read_bytes()
    with pytest.raises(OperationError, match=r"is damaged.*agriqa restore"), Agriqa(settings) as app:
        app.stats()
    assert path.read_bytes() == before


def test_a_newer_ledger_keeps_even_the_changes_that_wait_in_its_log(tmp_path):
    source, path = Ledger(tmp_path / "source.sqlite"), tmp_path / "ledger.sqlite"
    source.execute(f"PRAGMA user_version = {FORMAT + 1}")
    files = {tmp_path / f"ledger.sqlite{end}": (tmp_path / f"source.sqlite{end}").read_bytes() for end in ("", "-wal")}
    for file, content in files.items():
        file.write_bytes(content)
    with pytest.raises(OperationError, match="newer agriqa"):
        Ledger(path)
    assert {file: file.read_bytes() for file in files} == files


def test_another_programs_database_gets_no_tables(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "ledger.sqlite")) as connection:
        connection.execute("CREATE TABLE accounts (name)")
    before = path.read_bytes()
    with pytest.raises(OperationError, match="another program's"):
        Ledger(path)
    assert path.read_bytes() == before
