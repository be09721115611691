"""What a site asks of robots, and what it does when it wants none."""

from contextlib import closing

import pytest
from scrapy.http import HtmlResponse

from crawler.directives import directives_of
from crawler.outages import MAX_REFUSALS, MISSES_IN_A_ROW
from tests.crawler.test_spider import crawl, pages
from tests.sites import Reply, Site, links, moved, resolve_names_to_loopback

RULES = "User-agent: *\nDisallow: /private"
MANY = [f"/{number}" for number in range(200)]


def test_robots_txt_is_obeyed_behind_six_redirects_and_on_another_host(site):
    with closing(Site()) as other:
        other.pages = {f"/{hop}": moved(f"/{hop + 1}") for hop in range(5)} | {"/5": RULES}
        site.pages = {"/robots.txt": moved(f"{other.url}/0"), "/": links("/private", "/a")}
        crawl(site)
    assert site.paths() == ["/", "/a"]


def test_a_robots_txt_that_redirects_without_end_allows_nothing(site):
    site.pages = {"/robots.txt": moved("/robots.txt"), "/": "<p>a"}
    assert "redirects without end" in crawl(site)[1].failure and not site.paths()


@pytest.mark.parametrize("host", ["127.0.0.1", "rules.farm.test"])
def test_a_public_sites_robots_txt_may_not_lead_to_a_private_address(site, host, tmp_path, monkeypatch):
    resolve_names_to_loopback(tmp_path, monkeypatch)
    with closing(Site()) as other:
        site.url = site.url.replace("127.0.0.1", "farm.test")
        site.pages = {"/robots.txt": moved(other.url.replace("127.0.0.1", host)), "/": "<p>a"}
        assert "private address" in crawl(site)[1].failure
    assert not other.log and not site.paths()


@pytest.mark.parametrize(
    ("header", "meta", "expected"),
    [
        ("", '<meta name="ROBOTS" content="NoIndex, follow">', (False, True)),
        ("", '<meta name="agriqa" content="none">', (False, False)),
        ("", '<meta name="robots" content="max-image-preview:none, max-snippet: -1">', (True, True)),
        ("", '<meta name="googlebot" content="noindex">', (True, True)),
        ("NOFOLLOW", "", (True, False)),
        ("otherbot: noindex, nofollow", "", (True, True)),
        ("otherbot: nofollow, agriqa: noindex", "", (False, True)),
        ("unavailable_after: Sat, 25 Jun 2101 15:00:00 GMT, noindex", "", (False, True)),
    ],
)
def test_a_pages_own_rules_are_read_from_its_header_and_its_tags(header, meta, expected):
    body = f"<html><head>{meta}</head><p>a".encode()
    assert directives_of(HtmlResponse("http://farm.test/", headers={"X-Robots-Tag": header}, body=body)) == expected


def test_a_noindex_page_is_not_kept_and_a_nofollow_page_is_not_followed(site):
    site.pages = {
        "/": '<meta name="robots" content="noindex">' + links("/a", "/b"),
        "/a": Reply(links("/hidden"), headers={"X-Robots-Tag": "nofollow"}),
        "/b": Reply("<p>b", headers={"x-robots-tag": "noindex"}),
    }
    assert pages(crawl(site)[0]) == {"/a"} and "/hidden" not in site.paths()


@pytest.mark.parametrize("left", [200, 3])
def test_a_site_that_starts_to_refuse_is_left_alone(site, left):
    site.pages = dict.fromkeys(MANY, Reply(status=403)) | {"/": [links(*MANY[:left]), Reply(status=403)]}
    _, ending = crawl(site)
    assert ending.blocked and "HTTP 403" in ending.failure
    assert len(site.paths()) <= 2 + 2 * MISSES_IN_A_ROW


def test_a_cached_front_page_does_not_hide_a_block(site):
    site.pages = dict.fromkeys(MANY, Reply(status=403)) | {"/": links(*MANY)}
    assert crawl(site)[1].blocked and len(site.paths()) < 2 * MAX_REFUSALS


def test_a_section_for_members_is_no_block(site):
    closed = [f"/members{path}" for path in MANY[:40]]
    site.pages = dict.fromkeys(closed, Reply(status=403)) | {"/": links(*closed, "/last"), "/last": "<p>a"}
    visits, ending = crawl(site)
    assert "/last" in pages(visits) and not ending.failure
