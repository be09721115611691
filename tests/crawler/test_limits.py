"""A site that is endless, huge, packed or slow costs a bounded effort, and the rest of it is still crawled."""

import gzip
import time
import zlib
from itertools import repeat

import brotli
import pytest

from crawler import frontier
from crawler.frontier import Frontier
from crawler.plan import MAX_PAGE_BYTES, Links, Outcome, Visit
from tests.crawler.test_spider import crawl, pages
from tests.sites import Reply, links


def dripping():
    while True:
        yield b"a"
        time.sleep(0.1)


def test_compression_bombs_and_endless_replies_are_cut_off(site):
    zeros = bytes(3 * MAX_PAGE_BYTES)
    packed = {
        "gzip": gzip.compress(zeros, 1),
        "deflate": zlib.compress(zeros, 1),
        "br": brotli.compress(zeros, quality=1),
        "gzip,gzip": gzip.compress(gzip.compress(zeros, 1)),
    }
    site.pages = {f"/{name}": Reply(stream=[body], headers={"Content-Encoding": name}) for name, body in packed.items()}
    site.pages["/endless"] = Reply(stream=repeat(bytes(1 << 16)))
    too_large = dict.fromkeys(site.pages, "larger than 10 MB")
    site.pages |= {"/": links(*too_large, "/last"), "/last": "<p>a"}
    visits, _ = crawl(site)
    assert {path: visit.detail for path, visit in visits.items() if not visit.page} == too_large


def test_a_reply_that_drips_gets_the_timeout_in_all(site):
    site.pages = {"/": links("/drip", "/last"), "/drip": [Reply(stream=dripping()) for _ in range(3)], "/last": "<p>a"}
    visits, _ = crawl(site, timeout=1)
    assert visits["/drip"].detail == "no answer in time" and "/last" in pages(visits)


def test_a_deeply_nested_page_does_not_end_the_crawl(site):
    site.pages = {"/": links("/deep", "/deeper", "/last"), "/last": "<p>a", "/inside": "<p>a"}
    site.pages |= {"/deep": "<div>" * 1500 + '<a href="/inside">a</a>', "/deeper": "<div>" * 200_000 + "<a href=/x>"}
    visits, ending = crawl(site)
    assert not ending.failure and {"/last", "/inside"} <= pages(visits)


@pytest.mark.parametrize("padding", [600_000, MAX_PAGE_BYTES], ids=["long", "too long to fetch"])
def test_a_huge_robots_txt_still_forbids(site, padding):
    site.pages = {"/robots.txt": "User-agent: *\nDisallow: /\n" + "#\n" * (padding // 2), "/": "<p>a"}
    crawl(site)
    assert not site.paths()


def test_the_queue_of_a_branching_trap_is_no_longer_than_the_requests_that_are_left(monkeypatch):
    monkeypatch.setattr(frontier, "REQUESTS_PER_PAGE", 2)
    queue, longest = Frontier({}, max_pages=300), 0
    for level in queue.levels(["/"]):
        longest = max(longest, len(level))
        for url in level:
            if queue.has_room():
                queue.begin(url)
                queue.finish(Visit(url, Outcome.FETCHED, links=Links(tuple(f"{url}{n}/" for n in range(200))).pack()))
    assert queue.pages == 300 and queue.at_limit and longest <= 1600
