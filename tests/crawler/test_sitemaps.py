import gzip
from contextlib import closing

import pytest
from lxml import html

from crawler.plan import MAX_PAGE_BYTES
from crawler.rendering import needs_script
from crawler.sitemaps import parse_sitemap
from tests.crawler.test_spider import crawl, pages
from tests.sites import Reply, Site, links, moved, sitemap


def test_sitemaps_are_read_through_an_index_but_never_off_the_host_or_against_robots_txt(site):
    with closing(Site()) as other:
        packed = gzip.compress(sitemap(f"{site.url}/a", f"{site.url}/private", f"{other.url}/x").encode())
        listed = [f"{site.url}/{name}" for name in ("one.xml.gz", "old.txt", "index.xml", "lost.xml")]
        site.pages = dict.fromkeys(("/", "/b", "/c", "/private"), "<p>a") | {
            "/robots.txt": f"User-agent: *\nDisallow: /private\nSitemap: {site.url}/index.xml",
            "/index.xml": sitemap(*listed, f"{other.url}/map.xml", entry="sitemap"),
            "/one.xml.gz": Reply(stream=[packed], headers={"Content-Type": "application/gzip"}),
            "/old.txt": moved("/two.txt"),
            "/two.txt": f"{site.url}/b\r\n",
            "/a": links("/c"),
        }
        visits, ending = crawl(site)
    assert pages(visits) == {"/", "/a", "/b", "/c"} and not other.log
    assert [visit.url for visit in ending.unread_sitemaps] == [f"{site.url}/lost.xml"]


def test_the_usual_address_is_tried_and_linked_pages_come_first(site):
    site.pages = dict.fromkeys(("/a", "/b", "/linked"), "<p>a")
    site.pages |= {"/": links("/linked"), "/sitemap.xml": sitemap(f"{site.url}/a", f"{site.url}/b")}
    visits, ending = crawl(site, max_pages=3)
    assert pages(visits) == {"/", "/linked", "/a"} and ending.at_limit


@pytest.mark.parametrize(
    "body",
    [b"", b"<", b"\x1f\x8bbroken", b"<html><p>Not found", gzip.compress(bytes(3 * MAX_PAGE_BYTES), 1)],
    ids=["empty", "cut", "not gzip", "a page", "a bomb"],
)
def test_what_is_no_sitemap_lists_nothing(body):
    assert parse_sitemap(body) == ([], [])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<div id="root"></div><script src="/app.js"></script>', True),
        (
            f"<nav>{'Menu ' * 30}</nav><noscript>{'Enable it. ' * 9}</noscript><p>Loading…</p><script>go()</script>",
            True,
        ),
        (f"<p>{'Sow leeks in spring. ' * 9}</p><script src=/count.js></script>", False),
        ("<div></div>", False),
    ],
)
def test_a_page_that_only_scripts_would_fill_is_noticed(body, expected):
    assert needs_script(html.document_fromstring(f"<title>Garden guides</title><body>{body}")) is expected
