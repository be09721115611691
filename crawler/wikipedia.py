"""The spider for Wikipedia. It stays on farming by going through categories and lists, not from article to article."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from lxml import etree
from lxml.html import HtmlElement
from scrapy.http import HtmlResponse

from crawler.addresses import site_of
from crawler.links import followable
from crawler.plan import Links
from crawler.spider import SiteSpider
from crawler.wikipedia_titles import is_index, is_on_subject

_ARTICLE = re.compile(r"/wiki/((?:Category:)?[^:?]+)$")
_END_OF_LIST = re.compile(r"\s*(see also|references|notes|sources|further reading|external links)", re.IGNORECASE)
_CONTENT_LINKS = '//*[@id="mw-content-text"]//a[not(ancestor::*[contains(@class, "navbox")])]/@href'
_IN_SIDE_BOX = etree.XPath('ancestor::*[contains(@class, "navbox") or contains(@class, "sidebar")]')


class WikipediaSpider(SiteSpider):
    name = "wikipedia"
    parallel = 1  # as Wikimedia asks
    reads_sitemaps = False  # they list every subject

    def links(self, response: HtmlResponse) -> Links:
        root, title, site = response.selector.root, _title(response.url), site_of(response.url)
        targets = [*root.xpath('//*[@id="mw-pages"]//a/@href'), *(_listed(root) if title.startswith("List") else ())]
        members = [url for url in followable(targets, response.url, site) if not is_index(_title(url))]
        around = [*root.xpath(_CONTENT_LINKS), *root.xpath('//*[@id="mw-normal-catlinks"]//a/@href')]
        indexes = [url for url in followable(around, response.url, site) if is_on_subject(_title(url))]
        return Links(tuple(url for url in members if _title(url)), tuple(indexes))


def _title(url: str) -> str:
    """Empty for what is neither an article nor a category."""
    found = _ARTICLE.search(unquote(url))
    return found[1].replace("_", " ") if found else ""


def _listed(root: HtmlElement) -> Iterator[str]:
    """What a list's items and rows begin with. Their other links lead to countries, people and the like."""
    for content in root.xpath('//*[@id="mw-content-text"]'):
        for element in content.iter("h2", "li", "tr"):
            text = element.text_content().strip()
            if element.tag == "h2":
                if _END_OF_LIST.match(text):
                    return
            elif not _IN_SIDE_BOX(element):
                leading = (
                    link for link in element.iter("a") if (name := link.text_content()) and text.startswith(name)
                )
                yield from (link.get("href", "") for link in leading)
