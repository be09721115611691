"""The links of a page that a crawl may follow, those of its content apart from those of its menus."""

import re
from collections.abc import Iterable
from itertools import islice

from lxml import etree
from lxml.html import HtmlElement

from crawler.addresses import joined, may_be_article, on_site
from crawler.plan import Links

MAX_LINKS = 50_000  # of a page's content, and of its menus

_MENU_TAGS = frozenset({"nav", "header", "footer", "aside"})
_MENU_NAME = re.compile(r"(^|[\s_-])(nav|navbar|navbox|navigation|menu|footer|breadcrumbs?|catlinks)($|\s)", re.I)
_REFRESH = re.compile(r"url\s*=\s*['\"]?([^'\"]+)", re.IGNORECASE)


def page_links(root: HtmlElement, url: str, site: str) -> Links:
    content: list[str] = []
    navigation: list[str] = []
    base = url
    in_menu: dict[etree._Element, bool] = {}
    for element in root.iter("a", "area", "frame", "iframe", "base", "meta"):
        if element.tag == "meta":
            if element.get("http-equiv", "").lower() == "refresh":
                content += _REFRESH.findall(element.get("content", ""))
        elif element.tag == "base":
            base = element.get("href", url)
        elif (target := element.get("href") or element.get("src")) and "nofollow" not in element.get("rel", ""):
            (navigation if _is_in_menu(element.getparent(), in_menu) else content).append(target)
    base = joined(url, base)
    return Links(followable(content, base, site), followable(navigation, base, site))


def followable(targets: Iterable[str], base: str, site: str) -> tuple[str, ...]:
    """The targets that may be articles on the site, as full addresses, each once."""
    distinct = islice(dict.fromkeys(target.partition("#")[0].strip() for target in targets), MAX_LINKS)
    addresses = (on_site(joined(base, target), site) for target in distinct if target and may_be_article(target))
    return tuple(dict.fromkeys(address for address in addresses if address and may_be_article(address)))


def _is_in_menu(element: etree._Element | None, decided: dict[etree._Element, bool]) -> bool:
    """A loop, since a page may nest deeper than Python can recurse."""
    path = []
    while element is not None and element.tag != "body" and element not in decided:
        path.append(element)
        element = element.getparent()
    verdict = element is not None and decided.get(element, False)
    for inner in reversed(path):
        names = f"{inner.get('id', '')} {inner.get('class', '')} {inner.get('role', '')}"
        verdict = decided[inner] = verdict or inner.tag in _MENU_TAGS or bool(_MENU_NAME.search(names))
    return verdict
