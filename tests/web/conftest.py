import os
import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest

from agriqa import Agriqa
from agriqa.commands.serving import web_services
from crawler.page import Page
from kg_builder.importers.fact_sheet import read_fact_sheet
from kg_builder.ledger.pages import replace_pages
from kg_builder.ledger.sources import Source, save_source
from web.app import create_app

PASSWORD = "correct horse"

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


@pytest.fixture
def farm_settings(settings):
    """A data folder with two small sources, which disagree. The second is full of markup."""
    with Agriqa(settings) as app:
        knowledge = app.knowledge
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
def running_server(settings):
    """`agriqa serve` on a free port. Gives its address and the lines that it printed before that."""
    with subprocess.Popen(**command(settings, "serve", "--port", "0"), stderr=subprocess.PIPE, text=True) as process:
        try:
            said = []
            while not (line := process.stderr.readline()).startswith("Serving on"):
                assert line, said
                said.append(line)
            yield SimpleNamespace(url=line.split()[-1].rstrip("/"), said=said, process=process)
        finally:
            process.terminate()
