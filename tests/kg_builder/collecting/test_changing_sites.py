"""Crawls of sites that change, move, hide or block, through to the published graph."""

import ssl
import threading
from contextlib import closing
from dataclasses import replace

import pytest
import trustme

from agriqa import Agriqa, OperationError
from kg_builder.ledger.changes import Counts
from kg_builder.ledger.crawls import save_site, stored_site
from tests.kg_builder.collecting.test_crawling import ALL, CROPS, ph
from tests.sites import Reply, Site, guide, links, moved, resolve_names_to_loopback, sitemap

SHELL = '<!doctype html><title>Garden guides</title><div id="root"></div><script src="/app.js"></script>'


def cancel_after(app, site, pages):
    """Crawls until that many pages are staged, while /last hangs."""
    site.pages["/last"] = Reply("<p>a", hold=(hold := threading.Event()))
    cancel = threading.Event()
    report = app.crawl(site.url, delay=0, cancel=cancel, on_progress=lambda now: now.pages == pages and cancel.set())
    hold.set()
    assert report.status == "cancelled"


def test_a_resumed_crawl_sees_what_was_edited_or_removed_since(store_settings, site):
    site.plant(*CROPS)
    with Agriqa(store_settings) as app:
        app.crawl(site.url, delay=0)
        site.pages |= {"/": links(*CROPS, "onion", "kale", "last"), "/leek": guide("leek", ph="5.0-7.0")}
        site.pages |= {"/onion": guide("onion"), "/kale": guide("kale")}
        cancel_after(app, site, 6)
        site.pages |= {"/leek": guide("leek"), "/okra": guide("okra", ph="6.5-7.0")}
        del site.pages["/carrot"], site.pages["/onion"]
        report = app.crawl(site.name)
        assert (report.status, report.extracted) == ("done", 3)  # leek, okra and last, but not kale again
        assert ph(app) == [("kale", 6), ("leek", 6), ("okra", 6.5)]


def test_adding_a_page_keeps_the_sites_limit_and_delay(app, site):
    site.plant(*CROPS)
    site.pages["/onion"] = guide("onion")
    app.crawl(site.url, max_pages=50, delay=0.01)
    for options in ({"max_pages": 1, "delay": 0}, {}):
        app.crawl(f"{site.url}/onion", **options)
        held = stored_site(app._wiring.knowledge.ledger, site.name)
        assert (held.starts, held.max_pages, held.delay) == ((f"{site.url}/", f"{site.url}/onion"), 50, 0.01)
    app.crawl(site.name, max_pages=9)
    assert stored_site(app._wiring.knowledge.ledger, site.name) == replace(held, max_pages=9)


def test_settings_changed_during_a_crawl_outlast_it(app, site):
    site.plant("leek")
    app.crawl(site.url, delay=0)
    changed = replace(stored_site(app._wiring.knowledge.ledger, site.name), max_pages=7)
    app.crawl(
        site.name, on_progress=lambda now: now.pages or save_site(app._wiring.knowledge.ledger, site.name, changed)
    )
    assert stored_site(app._wiring.knowledge.ledger, site.name) == changed


def test_a_site_that_needs_javascript_says_so_and_is_read_through_its_sitemap(app, site):
    site.pages = {"/": SHELL, "/leek": guide("leek")}
    report = app.crawl(site.url, delay=0)
    assert report.status == "failed" and "needs JavaScript" in report.problem and not app.sources()
    with pytest.raises(OperationError, match="needs JavaScript"):
        app.preview_site(site.url, delay=0)
    site.pages |= {"/robots.txt": f"Sitemap: {site.url}/map.xml", "/map.xml": sitemap(f"{site.url}/leek")}
    report = app.crawl(site.url, delay=0)
    assert report.status == "done" and "need JavaScript" in report.notes[0]
    assert ph(app) == [("leek", 6)]


def test_a_page_that_turns_noindex_loses_its_facts_though_its_bytes_are_the_same(app, site):
    site.plant(*CROPS)
    app.crawl(site.url, delay=0)
    site.pages["/okra"] = Reply(guide("okra"), headers={"X-Robots-Tag": "noindex"})
    assert app.crawl(site.name).pages == Counts(removed=1)
    assert ph(app) == ALL[:2]


def test_a_block_fails_the_crawl_and_says_why(app, site):
    site.plant(*CROPS)
    app.crawl(site.url, delay=0)
    site.pages = dict.fromkeys(site.pages, Reply(status=403)) | {"/": [site.pages["/"], Reply(status=403)]}
    report = app.crawl(site.name)
    assert report.status == "failed" and "refusing the crawler (HTTP 403)" in report.problem
    assert ph(app) == ALL


@pytest.mark.parametrize(("asked", "real"), [("localhost", "www.localhost"), ("www.localhost", "localhost")])
def test_a_start_page_may_redirect_to_its_www_twin_over_tls(app, asked, real, tmp_path, monkeypatch):
    resolve_names_to_loopback(tmp_path, monkeypatch)
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(asked, real).configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    with closing(Site(tls)) as site:
        asked, real = (site.name.replace("127.0.0.1", name) for name in (asked, real))
        site.plant(*CROPS, "onion")
        site.pages |= {
            f"//{asked}/": moved(f"https://{real}/"),
            f"//{real}/robots.txt": "User-agent: *\nDisallow: /onion",
            "/": links("leek", "onion", f"http://{real}/carrot", f"https://{asked}/okra"),
        }
        assert app.crawl(f"https://{asked}/", delay=0).status == "done"
        again = app.crawl(f"https://{real}/leek")
    assert ph(app) == ALL
    assert (again.source, again.pages, again.visits["unchanged"]) == (asked, Counts(), 4)
