import csv
import io

import pytest
from openapi_schema_validator import validate
from openapi_spec_validator import validate as validate_description

from tests.web.conftest import ask, services_of


def test_the_answer_is_the_same_as_in_python(client):
    question = "what pH do tomatoes like?"
    assert ask(client, question) == services_of(client).ask(question, None).to_dict()
    assert ask(client, question)["values"] == ["6–6.8"]


def test_a_follow_up_uses_the_context_that_is_sent_back(client):
    context = ask(client, "how much sun do tomatoes need?")["context"]
    assert "Potatoes need full sun" in ask(client, "and potatoes?", context=context)["text"]


def test_asking_sets_no_cookie_and_needs_no_content_type(client):
    response = client.post("/api/ask", data='{"question": "what pH do tomatoes like?"}')
    assert response.status_code == 200 and "Set-Cookie" not in response.headers


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b"", 400, "not JSON"),
        (b"{", 400, "not JSON"),
        (b'{"question": "\xff"}', 400, "not JSON"),
        (b'{"question": "\\ud800"}', 400, "not JSON"),
        (b'{"x": ' + b"[" * 100_000, 400, "not JSON"),
        (b"[]", 400, "Expected `object`"),
        (b"{}", 400, "question"),
        (b'{"question": 3}', 400, "Expected `str`"),
        (b'{"question": " "}', 400, "empty"),
        (b'{"question": "%s"}' % (b"a" * 2001), 400, "shorten"),
        (b'{"question": "a", "context": {"entity_ids": 1}}', 400, "entity_ids"),
        (b'{"question": "a", "context": {"listed": [%s"ph"]}}' % (b'"ph",' * 1000), 400, "context"),
        (b" " * 300_000, 413, "too large"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_request_gets_a_reason(client, body, status, reason):
    response = client.post("/api/ask", data=body)
    assert response.status_code == status and reason in response.json["error"]


def test_a_made_up_context_does_no_harm(client):
    context = {"entity_ids": ["nothing"], "listed": ["nonsense", "ph", "ph"], "last": "?"}
    for question in ("and it?", "potato", "?"):
        assert "status" in ask(client, question, context=context)


def test_a_wrong_method_or_path_is_explained_in_json(client):
    assert "POST" in client.get("/api/ask").headers["Allow"]
    assert client.get("/api/nothing").json["error"]


@pytest.mark.parametrize(("text", "names"), [("how do I grow Tom", ["tomato"]), ("solanum ly", ["tomato"]), ("to", [])])
def test_completes_the_name_being_typed(client, text, names):
    assert [found["entity"] for found in client.get("/api/complete", query_string={"text": text}).json] == names


def test_a_refused_query_gives_its_offset(admin):
    response = admin.post("/api/cypher", json={"query": "MATCH (n) DELETE n"})
    assert (response.status_code, response.json["offset"]) == (400, 10)


def test_downloaded_text_is_never_a_formula(admin):
    query = "MATCH (f:Fact {topic: 'origin'}) RETURN f.text AS `@text`, -1 AS n"
    download = admin.post("/api/cypher", json={"query": query, "format": "csv"})
    header, (text, number) = csv.reader(io.StringIO(download.data.decode("utf-8-sig")))
    assert (header[0], text[:5], number) == ("'@text", "'=1+1", "-1")


def test_the_description_is_valid_and_matches_the_replies(admin):
    description = admin.get("/api/openapi.json").json
    validate_description(description)
    routes = {rule.rule for rule in admin.application.url_map.iter_rules() if rule.rule.startswith("/api/")}
    assert description["paths"].keys() == routes - {"/api/openapi.json"} | {"/healthz"}
    for name, reply in (
        ("Answer", ask(admin, "what pH do potatoes like?")),
        ("Table", admin.post("/api/cypher", json={"query": "RETURN 1"}).json),
        ("Health", admin.get("/healthz").json),
    ):
        validate(reply, {"$ref": f"#/components/schemas/{name}", "components": description["components"]})


def test_documents_and_a_route_can_be_sent(client):
    documents = [{"title": "minutes", "text": "The chess club meets in the town library."}]
    answer = ask(client, "where does the chess club meet?", documents=documents, route="passage")
    assert (answer["route"], answer["facts"][0]["source"]["title"]) == ("passage", "minutes")
    assert "route" in ask(client, "where does the chess club meet?", route="guess")["error"]
