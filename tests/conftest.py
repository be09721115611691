import os
import shutil
from contextlib import closing
from dataclasses import replace

import hypothesis
import pytest

from agriqa import Agriqa, Settings
from benchmarks import neo4j_server
from benchmarks.data import DATA
from crawler.page import Page
from kg_builder.ledger.pages import replace_pages
from kg_builder.ledger.sources import Source, save_source
from kg_builder.records import Reading

# The same examples on every run. `pytest --hypothesis-profile=search` tries many more, and new ones.
hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.register_profile("search", derandomize=False, deadline=None, max_examples=5000)
hypothesis.settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI must run every test, and this one was skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def shared_data():
    if not DATA.is_dir():
        pytest.skip("the public data sets are not beside the checkout")
    return DATA


@pytest.fixture(scope="session")
def neo4j_uri(tmp_path_factory):
    if not neo4j_server.is_installed():
        pytest.skip("needs Java 17 and `scripts/neo4j-server install`")
    with neo4j_server.Neo4jServer(tmp_path_factory.mktemp("neo4j")) as server:
        yield server.uri


@pytest.fixture
def settings(tmp_path):
    """An empty data folder on the embedded store."""
    return Settings(home=tmp_path / "home", starter=False, tracking=False)


@pytest.fixture
def neo4j_settings(settings, neo4j_uri):
    """An empty data folder on an empty Neo4j."""
    import neo4j

    with neo4j.GraphDatabase.driver(neo4j_uri, auth=("neo4j", neo4j_server.PASSWORD)) as driver:
        driver.execute_query("MATCH (n) DETACH DELETE n")
    return replace(settings, neo4j_uri=neo4j_uri, neo4j_password=neo4j_server.PASSWORD)


@pytest.fixture(params=["ladybug", "neo4j"])
def store_settings(request):
    """Runs the test on each real store."""
    return request.getfixturevalue("settings" if request.param == "ladybug" else "neo4j_settings")


@pytest.fixture
def app(settings):
    with Agriqa(settings) as app:
        yield app


@pytest.fixture(scope="session")
def guide(tmp_path_factory):
    """The starter guide, loaded once. Tests must not change it."""
    with Agriqa(Settings(home=tmp_path_factory.mktemp("guide"))) as app:
        yield app


@pytest.fixture(scope="session")
def put():
    """Makes these entries all that a source says, a page each, and publishes."""

    def put(app, name, *entries, **about):
        source = replace(Source(name, "site", f"https://{name}.example/", 0.7), **about)
        pages = [
            (Page(f"{source.location}{number}", b""), Reading(f"{name} {number}", (entry,)))
            for number, entry in enumerate(entries)
        ]
        save_source(app._wiring.knowledge.ledger, source)
        replace_pages(app._wiring.knowledge.ledger, name, pages)
        app._wiring.knowledge.publish()

    return put


@pytest.fixture(scope="session")
def learned_home(tmp_path_factory, put):
    from tests import small_farm

    with Agriqa(Settings(home=tmp_path_factory.mktemp("learned"), starter=False)) as app:
        put(app, "handbook", *small_farm.entries())
        app.suggest("kohlrabi")
        return app.settings.home


@pytest.fixture
def learned(learned_home, settings):
    """A copy of the small farm, whose suggestions have been learned."""
    shutil.copytree(learned_home, settings.home)
    with Agriqa(settings) as app:
        yield app


@pytest.fixture
def site():
    """A web site on loopback, with no pages yet."""
    from tests.sites import Site

    with closing(Site()) as site:
        yield site
