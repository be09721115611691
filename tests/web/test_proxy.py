"""The server behind a real nginx with TLS, set up as docs/deployment.md says."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
import trustme
from playwright.sync_api import expect

from tests.web.conftest import running_server
from tests.web.test_browser import ask, sign_in

DOCS = Path(__file__).parents[2] / "docs" / "deployment.md"
CONFIGURATION = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{ access_log access.log; {temporary} {server} }}"""


@pytest.fixture
def proxy(farm_settings, tmp_path):
    if not (program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        pytest.skip("needs nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    trustme.CA().issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(tmp_path / "farm.pem")
    with running_server(replace(farm_settings, trusted_proxy="127.0.0.1")) as server:
        block = re.search(r"```nginx\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
        block = block.replace("listen 443", f"listen 127.0.0.1:{port}").replace("http://127.0.0.1:8000", server.url)
        block = re.sub(r"/etc/ssl/\S+;", "farm.pem;", block)
        temporary = " ".join(f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (tmp_path / "nginx.conf").write_text(CONFIGURATION.format(temporary=temporary, server=block))
        with subprocess.Popen([program, "-p", tmp_path, "-c", tmp_path / "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                while nginx.poll() is None:
                    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                        break
                    time.sleep(0.02)
                assert nginx.poll() is None
                yield f"https://localhost:{port}"
            finally:
                nginx.terminate()


def test_asking_sharing_signing_in_and_uploading_work_through_a_proxy(proxy, browser, tmp_path):
    with browser.new_context(base_url=proxy, ignore_https_errors=True) as context:
        page = context.new_page()
        page.goto("/")
        expect(ask(page, "how much sun do tomatoes need?")).to_contain_text("full sun")
        ask(page, "I want to kill myself")
        ask(page, "how much sun do tomatoes need?")
        ask(page, "and potatoes?")
        assert "tomatoes" not in (log := (tmp_path / "access.log").read_text()) and "myself" not in log
        page.goto(page.url)
        expect(page.locator(".reply").last).to_contain_text("Potatoes need full sun")

        sign_in(page, "/admin")
        assert page.url == f"{proxy}/admin" and context.cookies()[0]["secure"]
        table = b"name,pH\nokra,6-7\n" + (b" " * 100 + b"\n") * 20_000  # past nginx's usual limit of 1 MB
        page.set_input_files("[type=file]", {"name": "okra.csv", "mimeType": "text/csv", "buffer": table})
        page.get_by_role("button", name="Import").click()
        expect(page.get_by_label("What changed")).to_be_visible()
        page.get_by_role("button", name="Sign out").click()
        expect(page.get_by_role("button", name="Sign out")).to_have_count(0)
