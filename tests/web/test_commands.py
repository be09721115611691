import json
import socket
import subprocess
from dataclasses import replace
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from kg_builder.ledger.database import Ledger
from kg_builder.ledger.questions import most_unanswered
from tests.web.conftest import command, running_server


def run(settings, *arguments):
    return subprocess.run(**command(settings, *arguments), capture_output=True, text=True)


def status(url, **headers):
    try:
        with urlopen(Request(url, headers=headers)) as response:
            return response.status
    except HTTPError as error:
        with error:
            return error.code


def test_the_server_answers_on_loopback_and_saves_its_log_as_it_stops(farm_settings):
    with running_server(farm_settings) as server:
        assert server.url.startswith("http://127.0.0.1:") and not server.said
        with urlopen(f"{server.url}/api/ask", b'{"question": "who won the world cup?"}') as response:
            assert json.load(response)["status"] == "out_of_scope"
    assert server.process.returncode == 0
    [gap] = most_unanswered(Ledger(farm_settings.home / "ledger.sqlite"), 5)
    assert gap.question == "who won the world cup?"


def test_a_password_is_shown_only_at_the_first_start_and_can_be_reset(settings):
    with running_server(settings) as server:
        first = server.said[0].split()[-1]
    with running_server(settings) as server:
        assert not server.said
        assert status(f"{server.url}/admin", Authorization=f"Bearer {first}") == 200
        second = run(settings, "reset-password").stdout.strip()
        assert [status(f"{server.url}/admin", Authorization=f"Bearer {word}") for word in (first, second)] == [401, 200]


@pytest.mark.parametrize(("proxy", "second"), [("127.0.0.1", 429), ("", 200)])
def test_a_forwarded_address_counts_only_from_the_trusted_proxy(farm_settings, proxy, second):
    with running_server(replace(farm_settings, trusted_proxy=proxy, requests_per_minute=1)) as server:
        forwarded = {"X-Forwarded-For": "93.184.216.34"}
        assert [status(f"{server.url}/healthz", **forwarded) for _ in range(2)] == [200, second]


def test_a_busy_port_gets_one_line(settings):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = run(settings, "serve", "--port", str(busy.getsockname()[1]))
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and "is in use" in line and "--port" in line


def test_cypher_prints_json_or_a_table(farm_settings):
    query = ("cypher", "MATCH (e:Entity {id: $id}) RETURN e.name AS name, 1 AS n", "--parameters", '{"id": "aphid"}')
    printed = json.loads(run(farm_settings, *query, "--json").stdout)
    assert printed == {"columns": ["name", "n"], "rows": [["aphid", 1]], "truncated": False}
    assert run(farm_settings, *query).stdout == "name   n\n-----  -\naphid  1\n"


@pytest.mark.parametrize("arguments", [("CREATE (n)",), ("RETURN nothing",), ("RETURN 1", "--parameters", "[")])
def test_a_refused_query_gets_one_line_and_status_2(settings, arguments):
    result = run(settings, "cypher", *arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
