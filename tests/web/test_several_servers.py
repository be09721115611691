"""Real servers: two with no ledger on one Neo4j, and one whose graph is too large to publish in a request."""

import json
from dataclasses import replace
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from agriqa import Agriqa, InputError, OperationError
from kg_builder.graph.derive import derive_graph
from kg_builder.graph.schema import LARGE_GRAPH
from kg_builder.records import Entry, Statement, Subject
from tests.qa.test_snapshots import eventually
from tests.web.conftest import PASSWORD, running_server


def fetch(server, path, body=None):
    try:
        with urlopen(Request(server.url + path, body, {"Authorization": f"Bearer {PASSWORD}"})) as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        with error:
            return error.code, error.read().decode()


def ph_of(server, name):
    question = {"question": f"what soil pH do {name} like?", "route": "attribute"}
    return json.loads(fetch(server, "/api/ask", json.dumps(question).encode())[1]).get("values")


def test_two_servers_with_no_ledger_answer_from_one_neo4j_and_see_a_re_crawl(neo4j_settings, leek_site, tmp_path):
    early = replace(neo4j_settings, home=tmp_path / "early", starter=True, read_only=True)
    late = replace(neo4j_settings, home=tmp_path / "late", starter=True)
    with Agriqa(neo4j_settings) as publisher, running_server(early) as first:
        status, reply = fetch(first, "/healthz")
        assert status == 503 and "no graph yet" in reply
        publisher.crawl(leek_site.url, delay=0)
        with running_server(late) as second:
            assert ph_of(first, "leeks") == ph_of(second, "leeks") == ["6.0–7.0"]
            leek_site.ph = "5.5–6.5"
            publisher.crawl(leek_site.url, delay=0)
            assert ph_of(first, "leeks") == ph_of(second, "leeks") == ["5.5–6.5"]
            for server in (first, second):
                assert [fetch(server, path)[0] for path in ("/", "/entity/leek", "/admin")] == [200, 200, 404]
    assert not [*early.home.glob("ledger*"), *late.home.glob("ledger*")]


def test_a_routing_uri_publishes_and_answers(neo4j_settings, put):
    with Agriqa(replace(neo4j_settings, neo4j_uri=neo4j_settings.neo4j_uri.replace("bolt:", "neo4j:"))) as app:
        put(app, "wiki", Entry(Subject("leek", "crop"), (Statement("ph", "6–7", "optimal_ph", 6, 7),)))
        assert app.ask("what soil pH do leeks like?").values == ("6–7",)


def test_a_read_only_process_publishes_nothing(neo4j_settings):
    with Agriqa(replace(neo4j_settings, read_only=True)) as app:
        with pytest.raises(OperationError, match="AGRIQA_READ_ONLY"):
            app.rebuild(take_over=True)
        assert app._wiring.knowledge.store.owner() == ""


def test_read_only_needs_a_neo4j(settings):
    with pytest.raises(InputError, match="AGRIQA_NEO4J_URI"):
        Agriqa(replace(settings, read_only=True)).stats()


def test_a_first_publish_that_is_under_way_already_owns_the_neo4j(neo4j_settings, tmp_path, monkeypatch):
    with Agriqa(neo4j_settings) as first, Agriqa(replace(neo4j_settings, home=tmp_path / "second")) as second:
        rival = derive_graph(second._wiring.knowledge.ledger, second._wiring.knowledge.vocabulary, "rival")
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr(first._wiring.knowledge.store, "_prune", lambda *_: 1 / 0)
            first._wiring.knowledge.publish()
        assert first._wiring.knowledge.owns_graph() and not second._wiring.knowledge.owns_graph()
        monkeypatch.setattr(
            second._wiring.knowledge.store, "owner", lambda: ""
        )  # it looked just before the first began
        with pytest.raises(OperationError, match="Another data folder"):
            second._wiring.knowledge.store.publish(rival)
        assert first.stats()["facts"] == 0


def test_a_correction_to_a_large_graph_is_published_after_its_request(settings, put):
    filler = Entry(Subject("kale", "crop"), tuple(Statement("soil", str(number)) for number in range(LARGE_GRAPH)))
    with Agriqa(settings) as app:
        put(app, "wiki", filler, Entry(Subject("leek", "crop"), (Statement("ph", "6–7", "optimal_ph", 6, 7),)))
    with running_server(replace(settings, admin_password=PASSWORD)) as server:
        status, page = fetch(server, "/admin/entity/leek/alias", b"name=poireaux")
        assert status == 200 and "still being published" in page
        assert ph_of(server, "leeks") == ["6–7"]
        eventually(lambda: "still being published" not in fetch(server, "/admin")[1])
        assert ph_of(server, "poireaux") == ["6–7"]
