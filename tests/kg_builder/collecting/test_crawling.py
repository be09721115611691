import threading
from dataclasses import replace

import pytest

from agriqa import Agriqa, InputError, OperationError
from kg_builder.collecting.targets import user_agent
from kg_builder.ledger.changes import Counts
from kg_builder.locks import sole_job
from tests.sites import Reply, guide, links

CROPS = ("leek", "carrot", "okra")


@pytest.fixture
def crawled(app, site):
    site.plant(*CROPS)
    report = app.crawl(site.url, delay=0)
    assert (report.status, report.pages, report.facts) == ("done", Counts(added=4), Counts(added=12))
    site.log.clear()
    return app


def ph(app):
    query = "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact) WHERE f.topic = 'ph' RETURN e.name, f.low"
    return sorted(map(tuple, app._wiring.published.reader().query(query)))


ALL = [("carrot", 6), ("leek", 6), ("okra", 6)]


@pytest.mark.parametrize("validators", [True, False])
def test_crawling_twice_changes_and_extracts_nothing(crawled, site, validators):
    ledger, site.validators = crawled._wiring.knowledge.ledger, validators
    ledger.execute("UPDATE pages SET retrieved = '2020-01-01'")
    before = ledger.state()
    report = crawled.crawl(site.name)
    assert (report.status, report.pages, report.facts, report.extracted) == ("done", Counts(), Counts(), 0)
    assert [asked.status for asked in site.log[1:5]] == [304 if validators else 200] * 4
    assert ledger.state() == before
    assert crawled.sources()[0].changed == "2020-01-01"


def test_an_edit_replaces_facts_and_a_removed_page_retracts_them_though_nothing_links_to_it(crawled, site):
    site.pages |= {"/": links("leek", "okra"), "/leek": guide("leek", ph="6.5-7.5"), "/carrot": Reply(status=410)}
    site.pages["/okra"] = guide("okra", extra="<!-- served at noon -->")
    report = crawled.crawl(site.name)
    assert (report.status, report.facts) == ("done", Counts(changed=1, removed=4))
    assert report.pages == Counts(changed=1, removed=1)
    assert ph(crawled) == [("leek", 6.5), ("okra", 6)]


def test_a_new_page_is_found_behind_an_unchanged_one(crawled, site):
    site.pages |= {"/leek": guide("leek", extra=links("onion")), "/onion": guide("onion")}
    assert crawled.crawl(site.name).pages == Counts(added=1)


def test_a_page_that_fails_keeps_its_facts_while_the_rest_is_updated(crawled, site):
    site.pages |= {"/leek": Reply(status=500), "/okra": guide("okra", ph="5.5-7.0")}
    report = crawled.crawl(site.name)
    assert report.status == "partial" and "/leek (HTTP 500)" in report.problem
    assert ph(crawled) == [("carrot", 6), ("leek", 6), ("okra", 5.5)]


def test_a_dead_host_keeps_the_facts(crawled, site):
    site.close()
    report = crawled.crawl(site.name)
    assert report.status == "failed" and "refused" in report.problem
    assert ph(crawled) == ALL


def test_a_redesign_keeps_the_facts_until_the_losses_are_accepted(crawled, site):
    site.pages |= {f"/{crop}": "<html><title>Shop</title><div id=app></div></html>" for crop in CROPS}
    report = crawled.crawl(site.name)
    assert report.status == "failed" and "collapsed" in report.problem
    assert ph(crawled) == ALL
    assert crawled.crawl(site.name, accept_losses=True).facts == Counts(removed=12)


@pytest.mark.parametrize("left", [{}, {"/": "<p>Welcome to our new site"}])
def test_a_server_that_has_lost_every_article_is_not_believed(crawled, site, left):
    site.pages = left
    assert crawled.crawl(site.name).status == "failed"
    assert ph(crawled) == ALL


def test_a_moved_page_keeps_its_facts_and_a_maintenance_page_takes_none(crawled, site):
    site.pages |= {
        "/leek": Reply(status=301, headers={"Location": "/crops/leek"}),
        "/crops/leek": guide("leek"),
        "/okra": Reply(status=302, headers={"Location": "/soon"}),
        "/soon": "<p>Back soon",
    }
    report = crawled.crawl(site.name)
    assert (report.status, report.facts, report.pages.removed) == ("partial", Counts(), 1)
    assert ph(crawled) == ALL


def test_the_page_limit_is_a_normal_end_that_retracts_nothing(crawled, site):
    report = crawled.crawl(site.name, max_pages=2)
    assert (report.status, len(site.paths())) == ("done", 2)
    assert ph(crawled) == ALL


def test_another_start_page_and_a_duplicate_page_add_nothing(crawled, site):
    site.pages["/leek?print=1"] = guide("leek", extra="<footer>Printed</footer>")
    before = crawled.stats()
    assert crawled.crawl(f"{site.url}/leek?print=1", delay=0).facts == Counts()
    assert crawled.stats() == before and len(crawled.sources()) == 1


def test_a_start_page_that_cannot_be_read_makes_no_source(app, site):
    report = app.crawl(f"{site.url}/typo", delay=0)
    assert report.status == "failed" and "HTTP 404" in report.problem
    assert app.sources() == []


def test_a_cancelled_crawl_changes_nothing_and_the_next_resumes_it(app, site):
    site.plant("leek")
    site.pages |= {"/leek": guide("leek", extra=links("okra")), "/okra": Reply(guide("okra"), hold=threading.Event())}
    cancel = threading.Event()
    report = app.crawl(site.url, delay=0, cancel=cancel, on_progress=lambda now: now.pages == 2 and cancel.set())
    assert report.status == "cancelled" and app.stats()["pages"] == 0
    site.pages["/okra"].hold.set()
    assert app.crawl(site.url, delay=0).pages == Counts(added=3)
    assert [asked.status for asked in site.log if asked.path == "/leek"] == [200, 304]


def test_a_profile_is_remembered_and_rebuild_needs_no_network(crawled, site):
    assert crawled.crawl(site.name, profile=b"headings: {Soil pH: ignore}").facts == Counts(removed=3)
    site.close()
    crawled._wiring.knowledge.ledger.execute(
        """UPDATE pages SET reading = CAST('{"title": ""}' AS BLOB), fingerprint = url"""
    )
    assert crawled.rebuild()[0].facts == Counts(added=9)
    assert ph(crawled) == [] and crawled.stats()["facts"] == 9


def test_a_preview_stores_nothing(app, site):
    site.plant(*CROPS)
    previews = app.preview_site(site.url, max_pages=2, delay=0)
    assert [entry.subject.name for preview in previews for entry in preview.reading.entries] == ["leek"]
    assert app.sources() == []


def test_one_job_at_a_time_works_on_a_source(app, site):
    with sole_job(app._wiring.knowledge.home, site.name), pytest.raises(OperationError, match="Another job"):
        app.crawl(site.url)


def test_wikipedia_starts_from_our_titles_and_carries_its_licence(settings, site):
    site.pages["/wiki/Leek"] = guide("leek")
    with Agriqa(replace(settings, wikipedia_url=site.url)) as app:
        assert app.crawl("wikipedia", delay=0).status == "done"
        sources = app._wiring.published.reader().query("MATCH (s:Source) RETURN s.collection, s.licence")
    assert list(map(tuple, sources)) == [("wikipedia", "CC BY-SA")]


def test_a_public_site_must_be_told_who_is_crawling():
    assert user_agent("https://farm.example/", "ann@farm.example").endswith("(ann@farm.example)")
    for contact in ("", "a\r\nCookie: x"):
        with pytest.raises(InputError, match="AGRIQA_CONTACT"):
            user_agent("https://farm.example/", contact)


@pytest.mark.parametrize("options", [{"max_pages": 0}, {"delay": -1}, {"reliability": 2}, {"profile": b"drop: ["}])
def test_bad_options_are_refused_before_any_request(app, site, options):
    with pytest.raises(InputError):
        app.crawl(site.url, **options)
    assert not site.log
