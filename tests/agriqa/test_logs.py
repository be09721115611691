import re
import subprocess
from dataclasses import replace
from http.client import HTTPConnection

import pytest

from agriqa.logs import without_secrets
from tests.web.conftest import command, running_server

SECRET = "s3cret-of-ours"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("at bolt://neo4j:hunter2@db:7687, which", "at bolt://***@db:7687, which"),
        ("https://ann:a/b@c@farm.example/", "https://***@farm.example/"),
        ("https://farm.example/?page=2&api_key=hunter2&x=1", "https://farm.example/?page=2&api_key=***&x=1"),
        (f"it was {SECRET}.", "it was ***."),
        ("https://farm.example/@ann by ann@farm.example", "https://farm.example/@ann by ann@farm.example"),
        ("http://farm.example:8080/@ann", "http://farm.example:8080/@ann"),
    ],
)
def test_credentials_are_struck_out(text, shown):
    assert without_secrets(text, SECRET, "") == shown


@pytest.mark.parametrize("level", ["debug", "info"])
def test_a_server_logs_failed_requests_with_the_time_and_no_secret_or_question(settings, level):
    with running_server(replace(settings, admin_password=SECRET, log_level=level)) as server:
        connection = HTTPConnection(server.url.removeprefix("http://"))

        def get(path, password=""):
            connection.request("GET", path, headers={"Authorization": f"Bearer {password}"} if password else {})
            (response := connection.getresponse()).read()
            return response

        cookie = get("/sign-in").headers["Set-Cookie"].partition(";")[0].partition("=")[2]
        paths = (("/admin", SECRET), ("/admin", "near-miss"), ("/?q=my+ewe",), ("/nowhere%0Aforged?q=my+ewe",))
        assert [get(*request).status for request in paths] == [200, 401, 200, 404]
        server.process.terminate()
        log = server.process.stderr.read()
    assert all(re.match(r"\d{4}-\d\d-\d\dT[\d:]{8}[-+]\d{4} [A-Z]+ ", line) for line in log.splitlines())
    assert "GET /nowhere forged gave 404" in log and "wrong admin password came from 127.0.0.1" in log
    assert ("GET /admin gave 200" in log) == (level == "debug")
    assert not any(secret in log for secret in (SECRET, "near-miss", cookie, "ewe"))


def test_credentials_in_an_address_reach_neither_the_output_nor_the_data_folder(settings, site):
    site.plant("leek")
    settings = replace(settings, log_level="debug")
    for given, words in (
        (settings, ("crawl", f"http://ann:{SECRET}@{site.name}/", "--delay", "0")),
        (settings, ("crawl", f"ftp://ann:{SECRET}@{site.name}/")),
        (replace(settings, neo4j_uri=f"bolt://neo4j:{SECRET}@{site.name}"), ("stats",)),
    ):
        result = subprocess.run(**command(given, *words), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        assert result.stdout and SECRET not in result.stdout and "Traceback" not in result.stdout
    assert not any(SECRET.encode() in path.read_bytes() for path in settings.home.rglob("*") if path.is_file())
