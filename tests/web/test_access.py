import time
from dataclasses import replace

import pytest

from agriqa import Agriqa
from agriqa.commands.serving import web_services
from kg_builder.ledger.password import reset_password
from tests.web.conftest import PASSWORD, csrf_token, services_of, sign_in
from web import access
from web.app import create_app

QUERY = {"query": "RETURN 1"}
PUBLIC = {"REMOTE_ADDR": "93.184.216.34"}  # only a label on requests that never leave the process


def test_every_admin_and_console_route_needs_a_sign_in(client):
    rules = client.application.url_map.iter_rules()
    guarded = [rule for rule in rules if rule.rule.startswith(("/admin", "/console", "/api/cypher"))]
    assert len(guarded) > 15
    for rule in guarded:
        _, path = rule.build({"key": "tomato", "number": 1, "listing": "answers"}, append_unknown=False)
        if "GET" in rule.methods:
            assert client.get(path).location.startswith("/sign-in")
        else:
            assert client.post(path, data={"csrf_token": csrf_token(client)}).status_code == 401


def test_signing_in_sets_a_safe_cookie_and_goes_on_to_the_page(client):
    response = sign_in(client, next="/console?query=RETURN+1")
    assert response.location == "/console?query=RETURN+1"
    assert {"HttpOnly", "SameSite=Lax"} <= set(response.headers["Set-Cookie"].split("; "))
    assert client.get("/console").status_code == 200


def test_the_cookie_is_secure_over_https(client):
    assert "Secure" in client.get("https://localhost/sign-in").headers["Set-Cookie"]


@pytest.mark.parametrize("target", ["https://elsewhere.example/", "//elsewhere.example", "/admin\r\nX: y"])
def test_signing_in_never_leads_off_the_site(client, target):
    assert sign_in(client, next=target).location == "/admin"


def test_wrong_passwords_are_throttled_for_that_client_alone(client):
    assert [sign_in(client, "wrong é").status_code for _ in range(6)] == [401] * 5 + [429]
    assert int(sign_in(client).headers["Retry-After"]) > 0
    bearer = {"Authorization": f"Bearer {PASSWORD}"}
    assert client.get("/console", headers=bearer).status_code == 429
    assert client.get("/console", headers=bearer, environ_base=PUBLIC).status_code == 200


def test_a_post_needs_the_csrf_token(client):
    assert client.post("/sign-in", data={"password": PASSWORD}).status_code == 403
    sign_in(client)
    assert client.post("/api/cypher", json=QUERY).status_code == 403
    assert client.post("/admin/entity/tomato/alias", data={"name": "x", "csrf_token": "é"}).status_code == 403
    assert client.post("/api/cypher", json=QUERY, headers={"X-CSRFToken": csrf_token(client)}).status_code == 200


def test_a_copied_cookie_is_useless_after_signing_out(client):
    sign_in(client)
    copy = client.get_cookie("agriqa").value
    client.post("/sign-out", data={"csrf_token": csrf_token(client)})
    client.set_cookie("agriqa", copy)
    assert client.get("/console").status_code == 302


def test_a_session_expires(client, monkeypatch):
    monkeypatch.setattr(access, "SESSION_SECONDS", -1)
    sign_in(client)
    assert client.get("/console").status_code == 302


def test_a_stored_password_is_hashed_and_a_reset_signs_everyone_out(open_site):
    client = open_site(admin_password="")
    ledger = services_of(client).knowledge.ledger
    assert sign_in(client, "").status_code == 401
    password = reset_password(ledger)
    assert password not in str(ledger.execute("SELECT * FROM admin_password").fetchall())
    assert sign_in(client, password).status_code == 303
    reset_password(ledger)
    assert client.get("/console").status_code == 302
    assert sign_in(client, password).status_code == 401


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("192.168.1.5", 200), ("[::1]:80", 200), ("Farm.example", 200), ("other.example", 400)],
)
def test_only_known_host_names_are_served(open_site, host, status):
    client = open_site(allowed_hosts="farm.example, www.farm.example")
    assert client.get("/browse", headers={"Host": host}).status_code == status


def test_another_site_cannot_post_a_question(client):
    response = client.post("/api/ask", json={"question": "a"}, headers={"Sec-Fetch-Site": "cross-site"})
    assert response.status_code == 403


@pytest.mark.parametrize("path", ["/", "/nothing", "/static/js/chat.js"])
def test_every_response_carries_a_strict_policy(client, path):
    with client.get(path) as response:
        policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_a_public_flood_is_limited_until_it_eases_and_a_local_batch_never(open_site, monkeypatch):
    client = open_site(requests_per_minute=3)
    assert [client.get("/healthz", environ_base=PUBLIC).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert {client.get("/healthz").status_code for _ in range(20)} == {200}
    later = time.monotonic() + 21
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert client.get("/healthz", environ_base=PUBLIC).status_code == 200


def test_a_server_without_the_ledger_offers_only_chat_and_entity_pages(neo4j_settings, tmp_path):
    with Agriqa(neo4j_settings) as owner:
        owner._wiring.knowledge.publish()
    with Agriqa(replace(neo4j_settings, home=tmp_path / "other")) as reader:
        client = create_app(web_services(reader)).test_client()
        statuses = [client.get(path).status_code for path in ("/?q=hello", "/browse", "/admin", "/console", "/sign-in")]
        assert statuses == [200, 200, 404, 404, 404]
        assert "thumbs" not in client.get("/?q=hello").text
