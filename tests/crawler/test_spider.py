import ssl
import threading
from contextlib import closing
from itertools import pairwise

import trustme

from crawler.frontier import MAX_DEPTH
from crawler.plan import MAX_PAGE_BYTES, Outcome, Plan
from crawler.process import Crawl
from tests.sites import Reply, Site, links


def crawl(site, start="/", **options):
    usual = {"user_agent": "agriqa/0 (grower@farm.example)", "max_pages": 500, "delay": 0, "timeout": 20}
    with Crawl(Plan((site.url + start,), **usual | options)) as run:
        visits = {visit.url.removeprefix(site.url): visit for batch in run.batches() for visit in batch}
    return visits, run.ending


def pages(visits):
    return {path for path, visit in visits.items() if visit.page}


def gaps(site):
    return [later.at - earlier.at for earlier, later in pairwise(site.log)]


def test_the_limit_counts_pages_breadth_first_with_content_before_menus(site):
    site.pages = {path: links("/deep") for path in ("/a", "/b", "/menu", "/deep")}
    site.pages["/"] = '<nav><a href="/menu">m</a></nav>' + links("/dead", "/a", "/dead2", "/b")
    visits, ending = crawl(site, max_pages=3)
    assert pages(visits) == {"/", "/a", "/b"}
    assert ending.at_limit and not ending.failure
    assert "/menu" not in site.paths()


def test_a_closing_slash_makes_no_second_page_unless_it_was_missing(site):
    site.pages = {"/": links("/a", "/b"), "/a": links("/a/"), "/a/": "<p>a", "/b/": "<p>b"}
    site.pages["/b"] = Reply(status=301, headers={"Location": "/b/"})
    assert pages(crawl(site)[0]) == {"/", "/a", "/b/"}


def test_robots_txt_is_obeyed_with_its_crawl_delay(site):
    site.pages = {"/robots.txt": "User-agent: *\nDisallow: /private\nCrawl-delay: 0.3", "/a": "<p>a"}
    site.pages["/"] = links("/private", "/a", "/b")
    visits, _ = crawl(site)
    assert site.paths() == ["/", "/a", "/b"]
    assert visits["/private"].detail == "forbidden by robots.txt"
    assert min(gaps(site)) >= 0.3
    assert {asked.agent for asked in site.log} == {"agriqa/0 (grower@farm.example)"}


def test_nothing_is_fetched_while_robots_txt_fails(site):
    site.pages = {"/robots.txt": Reply(status=503), "/": "<p>a"}
    _, ending = crawl(site)
    assert "HTTP 503" in ending.failure and not site.paths()


def test_retry_after_is_waited_out(site):
    site.pages["/"] = [Reply(status=429, headers={"Retry-After": "1"}), "<p>a"]
    visits, _ = crawl(site)
    assert pages(visits) == {"/"}
    assert gaps(site)[1] >= 1


def test_a_very_long_retry_after_ends_the_crawl(site):
    site.pages["/"] = Reply(status=503, headers={"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"})
    _, ending = crawl(site)
    assert "asks not to be called" in ending.failure and site.paths() == ["/"]


def test_neither_links_nor_redirects_leave_the_host(site, tmp_path):
    (tmp_path / "secret.html").write_text("<p>secret")
    with closing(Site()) as other:
        site.pages = {
            "/": links(f"{other.url}/", "/away", "/file", "/moved", "/loop"),
            "/away": Reply(status=302, headers={"Location": f"{other.url}/"}),
            "/file": Reply(status=302, headers={"Location": (tmp_path / "secret.html").as_uri()}),
            "/moved": Reply(status=301, headers={"Location": "new"}),
            "/loop": Reply(status=302, headers={"Location": "/loop"}),
            "/new": f'<meta http-equiv="refresh" content="0; url={other.url}/">',
        }
        visits, _ = crawl(site)
    assert not other.log
    assert pages(visits) == {"/", "/new"}


def test_what_is_huge_slow_or_not_html_is_not_saved(site):
    site.pages = {
        "/": links("/huge", "/slow", "/data", "/short"),
        "/huge": "x" * (MAX_PAGE_BYTES + 1),
        "/slow": Reply("<p>a", hold=(hold := threading.Event())),
        "/data": Reply("{}", headers={"Content-Type": "application/json"}),
        "/short": Reply("<p>a", headers={"Content-Length": "500"}),
    }
    visits, _ = crawl(site, timeout=1)
    hold.set()
    assert {path: visit.detail for path, visit in visits.items() if not visit.page} == {
        "/huge": "larger than 10 MB",
        "/slow": "no answer in time",
        "/data": "not a web page",
        "/short": "the reply was cut short",
    }


def test_an_endless_chain_of_pages_ends(site):
    site.pages = {f"/{number}": links(f"/{number + 1}") for number in range(2 * MAX_DEPTH)}
    visits, ending = crawl(site, "/0")
    assert len(visits) == MAX_DEPTH and ending.too_deep


def test_a_broken_section_is_passed_but_a_dead_site_is_given_up(site):
    broken = [f"/{number}" for number in range(60)]
    site.pages = dict.fromkeys(broken, Reply(status=500)) | {"/": links(*broken, "/last"), "/last": "<p>a"}
    assert "/last" in pages(crawl(site)[0])
    site.pages["/"] = [site.pages["/"], Reply(status=500)]
    assert "stopped answering" in crawl(site)[1].failure


def test_certificates_are_verified(tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with closing(Site(tls)) as site:
        site.pages["/"] = "<p>a"
        assert "certificate" in crawl(site)[1].failure
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        assert crawl(site)[0]["/"].outcome is Outcome.FETCHED


def test_public_only_makes_no_connection_to_loopback_by_address_or_by_name(site):
    for host in ("127.0.0.1", "localhost"):
        site.url = site.url.replace("127.0.0.1", host)
        assert "private address" in crawl(site, public_only=True)[1].failure
    assert not site.log


def test_wikipedia_is_walked_through_farm_categories_and_lists_only(site):
    def article(body, categories=""):
        return f'<div id="mw-content-text">{body}</div><div id="mw-normal-catlinks">{categories}</div>'

    def link(title):
        return f'<a href="/wiki/{title}">{title}</a>'

    site.pages = {
        "/wiki/Leek": article(
            link("Wales") + link("List_of_vegetables"), link("Category:Leaf_vegetables") + link("Category:Symbols")
        ),
        "/wiki/List_of_vegetables": article(
            f"<ul><li>{link('Okra')}, {link('Ethiopia')}</li></ul><h2>See also</h2><ul><li>{link('Soup')}</li></ul>"
        ),
        "/wiki/Category:Leaf_vegetables": article(
            f'{link("Category:Vegetables_in_fiction")}<div id="mw-pages">{link("Kale")}{link("Wikipedia:FAQ")}</div>'
        ),
    }
    crawl(site, "/wiki/Leek", wikipedia=True)
    assert set(site.paths()) == {*site.pages, "/wiki/Okra", "/wiki/Kale"}
