import pytest
from lxml import html

from crawler.addresses import is_local, may_be_article, normalise, on_site
from crawler.links import page_links

SITE = "https://farm.example"


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("HTTPS://Farm.Example:443#top", f"{SITE}/"),
        (f"{SITE}/Basa_%28fish%29?utm_source=x&page=2", f"{SITE}/Basa_(fish)?page=2"),
        (f"{SITE}/café%2fx", f"{SITE}/caf%C3%A9%2Fx"),
        ("https://user:secret@farm.example/a", f"{SITE}/a"),
        ("ftp://farm.example/", None),
        ("http://farm.example:port/", None),
        ("leeks", None),
    ],
)
def test_an_address_has_one_spelling(given, expected):
    assert normalise(given) == expected


def test_a_site_is_its_host_and_port():
    assert on_site("http://farm.example/a", SITE) == f"{SITE}/a"
    assert on_site("https://www.farm.example/a", SITE) == f"{SITE}/a"
    others = ["https://shop.farm.example/", "https://farm.example:8443/", "https://farm.example@other.example/"]
    assert [on_site(url, SITE) for url in others] == [None] * 3


@pytest.mark.parametrize(
    "path",
    ["/wiki/Special:Random", "/wiki/User_talk:Ann", "/w/index.php?title=Leek&action=edit", "/a.JPG", "/a/b" * 4],
)
def test_machinery_media_and_traps_are_not_articles(path):
    assert not may_be_article(SITE + path)


@pytest.mark.parametrize("path", ["/wiki/Category:Crops", "/index.php?title=Leek", "/carthamus", "/?page=2"])
def test_ordinary_pages_may_be_articles(path):
    assert may_be_article(SITE + path)


def test_only_an_address_that_shows_it_is_local():
    assert all(map(is_local, ["http://127.0.0.1:8765/", "http://localhost/", "http://wiki.local/"]))
    assert not is_local(SITE)


def test_links_in_menus_are_kept_apart_from_those_in_content():
    page = html.fromstring(
        '<html><head><base href="/crops/"></head><body class="has-menu"><nav><a href="/about">a</a></nav>'
        '<a href="leek#soil">b</a><a href="leek">c</a><a rel="nofollow" href="/x">d</a><a href="mailto:a@b">e</a>'
        '<a href="http://[">f</a><div class="site-footer"><a href="/terms">g</a></div></body></html>'
    )
    assert page_links(page, f"{SITE}/", SITE) == ((f"{SITE}/crops/leek",), (f"{SITE}/about", f"{SITE}/terms"))
