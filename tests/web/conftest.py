import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from agriqa import Agriqa
from agriqa.commands.serving import web_services
from crawler.page import Page
from kg_builder.importers.fact_sheet import read_fact_sheet
from kg_builder.ledger.pages import replace_pages
from kg_builder.ledger.sources import Source, save_source
from web.app import create_app

PASSWORD = "correct horse"

expect.set_options(timeout=30_000)

SHEETS = {
    "https://handbook.example/crops": """
name: tomato
kind: crop
category: vegetable
scientific_name: Solanum lycopersicum
source: Growers' handbook
licence: CC BY 4.0
facts: {optimal_ph: 6–6.8, light: Tomatoes need full sun., plant_spacing: 45–60 cm}
relations: {has_pest: aphid}
---
name: potato
kind: crop
category: root
facts: {optimal_ph: 5–6, light: Potatoes need full sun.}
---
name: spud
kind: crop
facts: {storage: Keep spuds cool and dark.}
---
name: aphid
kind: pest
category: insect
facts: {control: [Wash aphids off with water., Spray imidacloprid at 2 ml per litre.]}
""",
    "javascript:alert(1)": """
name: potato
kind: crop
source: <img src=x onerror=alert(1)>
facts: {optimal_ph: 7.5–8, origin: "=1+1 <script>alert(1)</script> Potatoes come from the Andes."}
""",
}

LEEK_PAGE = """<!doctype html><title>How to Grow Leeks</title><main><h1>How to Grow Leeks</h1>
<table><tr><th>Botanical name</th><td>Allium porrum</td></tr><tr><th>Soil pH</th><td>{ph}</td></tr>
<tr><th>Sun exposure</th><td>Full sun</td></tr></table>
<h2>Harvesting</h2><p>Lift leeks with a fork once the stems are as thick as a thumb.</p></main>"""


@pytest.fixture
def leek_site():
    """A one-page site on loopback. Change `ph` to edit it, and clear `open` to make it hang."""
    site = SimpleNamespace(ph="6.0–7.0", open=Event(), requests=[])
    site.open.set()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.requests.append(self.path)
            site.open.wait()
            with suppress(ConnectionError):
                self.send_response(200 if self.path == "/leeks" else 404)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                self.wfile.write(LEEK_PAGE.format(ph=site.ph).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site.name = f"127.0.0.1:{server.server_port}"
        site.url = f"http://{site.name}/leeks"
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield site
        site.open.set()
        server.shutdown()


@pytest.fixture
def farm_settings(settings):
    """A data folder with two small sources, which disagree. The second is full of markup."""
    with Agriqa(settings) as app:
        knowledge = app._wiring.knowledge
        for name, (url, sheet) in zip(("handbook", "notes"), SHEETS.items(), strict=True):
            reading = read_fact_sheet(sheet.encode(), name, knowledge.vocabulary)
            save_source(knowledge.ledger, Source(name, "file", name, 0.8))
            replace_pages(knowledge.ledger, name, [(Page(url, b""), reading)])
    return replace(settings, admin_password=PASSWORD)


@pytest.fixture
def open_site(farm_settings):
    """Gives a test client, with any settings changed."""
    with ExitStack() as stack:

        def open_site(**changes):
            app = stack.enter_context(Agriqa(replace(farm_settings, **changes)))
            return create_app(web_services(app)).test_client()

        yield open_site


@pytest.fixture
def client(open_site):
    return open_site()


@pytest.fixture
def admin(client):
    return as_admin(client)


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser, farm_settings):
    """Fails the test on a script error or a breach of the content security policy."""
    faults = []
    with (
        running_server(replace(farm_settings, allow_private_sources=True)) as server,
        browser.new_context(base_url=server.url) as context,
    ):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        yield page
    assert not faults


def as_admin(client):
    client.environ_base |= {"HTTP_AUTHORIZATION": f"Bearer {PASSWORD}"}
    return client


def services_of(client):
    return client.application.extensions["agriqa"]


def csrf_token(client):
    return re.search(r'name="csrf_token" value="(.+?)"', client.get("/sign-in").text)[1]


def sign_in(client, password=PASSWORD, **query):
    return client.post("/sign-in", data={"password": password, "csrf_token": csrf_token(client)}, query_string=query)


def ask(client, question, **more):
    return client.post("/api/ask", json={"question": question, **more}).json


def command(settings, *arguments):
    return {"args": [sys.executable, "-m", "agriqa", *arguments], "env": os.environ | settings.to_environment()}


@contextmanager
def running_server(settings, *options):
    """`agriqa serve` on a free port. Gives its address and the lines that it printed before that."""
    with subprocess.Popen(
        **command(settings, "serve", "--port", "0", *options), stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            said = []
            while not (line := process.stderr.readline()).startswith("Serving on"):
                assert line, said
                said.append(line)
            yield SimpleNamespace(url=line.split()[-1].rstrip("/"), said=said, process=process)
        finally:
            process.terminate()
