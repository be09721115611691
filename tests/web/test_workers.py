"""A real server with two workers. Pausing one sends each new connection to the other."""

import json
from contextlib import contextmanager, suppress
from dataclasses import replace
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, Request, build_opener

import psutil
import pytest

from kg_builder.ledger import jobs
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.questions import most_unanswered
from tests.agriqa.test_faults import until
from tests.web.conftest import PASSWORD, running_server

BEARER = {"Authorization": f"Bearer {PASSWORD}"}


class Client:
    def __init__(self, server):
        self._server, self._opener = server, build_opener(HTTPCookieProcessor(CookieJar()))
        self.first = psutil.Process(server.process.pid)

    def others(self):
        """The workers are the children that hold the server's port."""
        port, found = int(self._server.url.rpartition(":")[2]), []
        for child in self.first.children():
            with suppress(psutil.Error):
                found += [child] * any(each.laddr.port == port for each in child.net_connections())
        return found

    def send(self, worker, path, form=None, **headers):
        until(self.others)
        body = urlencode(form).encode() if isinstance(form, dict) else form
        request = Request(self._server.url + path, body, {"Accept": "application/json", **headers})
        with _paused(self.first if worker else self.others()[0]):
            try:
                response = self._opener.open(request, timeout=120)
            except HTTPError as error:
                response = error
            with response:
                return response.status, response.read()


@contextmanager
def _paused(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()


@pytest.fixture
def client(farm_settings):
    settings = replace(farm_settings, trusted_proxy="127.0.0.1", requests_per_minute=3, allow_private_sources=True)
    with running_server(settings, "--workers", "2") as server:
        yield Client(server)


def test_sign_in_and_both_limits_hold_across_workers(client):
    def signed_in(worker):
        return json.loads(client.send(worker, "/sign-in")[1])["signed_in"]

    token = json.loads(client.send(1, "/sign-in")[1])["csrf_token"]
    assert client.send(0, "/sign-in", {"password": PASSWORD, "csrf_token": token})[0] == 200
    assert signed_in(1)
    client.send(1, "/sign-out", {})
    assert not signed_in(0)

    public = {"X-Forwarded-For": "93.184.216.34"}
    assert [client.send(n % 2, "/healthz", **public)[0] for n in range(5)] == [200, 200, 200, 429, 429]
    assert [client.send(n % 2, "/admin", Authorization="Bearer guess")[0] for n in range(6)] == [401] * 5 + [429]


def test_a_job_that_one_worker_starts_is_seen_by_all_and_a_schedule_runs_once(client, farm_settings, leek_site):
    ledger, question = Ledger(farm_settings.home / "ledger.sqlite"), b'{"question": "what soil pH do leeks like?"}'
    client.send(1, "/api/ask", b'{"question": "who won the world cup?"}')
    client.send(1, "/admin/sites", {"address": leek_site.url, "delay": 0}, **BEARER)
    until(lambda: [job.state for job in jobs.all_jobs(ledger)] == ["finished"])
    assert [json.loads(client.send(n, "/api/ask", question)[1])["values"] for n in (0, 1)] == [["6.0–7.0"]] * 2
    assert [gap.question for gap in most_unanswered(ledger, 5)] == ["who won the world cup?"]

    with ledger.transaction():
        jobs.set_schedule(ledger, leek_site.name, 1)
        ledger.execute("UPDATE schedules SET due = 0")
    until(lambda: [job.state for job in jobs.all_jobs(ledger)] == ["finished"] * 2)


def test_a_dead_worker_is_replaced_and_none_outlives_a_killed_server(client):
    until(client.others)
    [worker] = client.others()
    worker.kill()
    until(lambda: client.others() and worker not in client.others())
    assert client.send(1, "/healthz")[0] == 200
    children = client.first.children()
    client.first.kill()
    until(lambda: not any(map(_is_running, children)))


def _is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
