"""Makes an article of a page."""

import logging
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from lxml import etree
from lxml.cssselect import CSSSelector
from lxml.etree import _Element
from w3lib.encoding import html_to_unicode

from crawler.markup import OVERLOADED, is_overloaded
from crawler.page import Page
from kg_builder.errors import InputError
from kg_builder.extraction.article import Article, Block, Paragraph
from kg_builder.extraction.cleaning.clutter import tidy
from kg_builder.extraction.cleaning.lines import MAX_LINES, Flattener, Line
from kg_builder.extraction.cleaning.outline import Outline
from kg_builder.extraction.cleaning.panels import open_panels
from kg_builder.extraction.cleaning.rescue import wrongly_hidden
from kg_builder.extraction.profile import SiteProfile
from language.sentences import is_prose

MAX_BYTES = 10 << 20
MAX_TAGS = 500_000
LIMITS = f"{MAX_BYTES >> 20} MB, {MAX_TAGS:,} tags or {MAX_LINES:,} lines, or nested 256 deep"  # the last is libxml2's
MAX_TITLE = 300
TITLE_PARTS = re.compile(r" [-–—|/·•»:]+ |\|")
LICENCE_LINK = re.compile(r"creativecommons\.org/licenses/([a-z-]{2,8})/(\d\.\d)")
LICENCE_NAME = re.compile(r"Creative Commons Attribution((?:[-– ](?:Non-?Commercial|Share[- ]?Alike|NoDeriv\w+))*)")
LICENCE_TERMS = {"non": "NC", "sha": "SA", "nod": "ND"}

log = logging.getLogger(__name__)


def clean(page: Page, is_known: Callable[[str], bool], profile: SiteProfile) -> Article:
    _, markup = html_to_unicode(page.content_type, page.content[:MAX_BYTES])
    is_cut = len(page.content) > MAX_BYTES or markup.count("<") > MAX_TAGS
    if is_cut:
        markup = "<".join(markup.split("<", MAX_TAGS + 1)[: MAX_TAGS + 1])
    if is_overloaded(markup):
        raise InputError(f"{page.url} is no ordinary page, as {OVERLOADED}: save its text instead.")
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, collect_ids=False)
    root = etree.fromstring(markup.replace("\0", "").encode(errors="replace") or b" ", parser)
    if root is None:
        return Article("")
    for selector in profile.drop:
        for element in _select(root, CSSSelector(selector).path):
            element.tag = "template"

    if any(sign in markup for sign in ("aria-controls", "tab", "toggle")):
        open_panels(root)

    spine, main = _landmarks(root, profile)
    flattener = Flattener(spine, main)
    flattener.add_block(root)
    if not profile.content and (hidden := wrongly_hidden(root, flattener.lines, main)):
        flattener = Flattener(
            spine | hidden | {above for each in hidden for above in each.iterancestors()}, main and main | hidden
        )
        flattener.add_block(root)
    lines = flattener.lines
    is_too_deep = any("Excessive depth" in fault.message for fault in parser.error_log)
    if is_cut or is_too_deep or len(lines) >= MAX_LINES - 2:
        log.warning("Only the start of %s was read: it is over %s.", page.url, LIMITS)

    window_title = tidy(root.findtext(".//title") or "")[:MAX_TITLE]
    # "Horticulture :: Vegetables :: Brinjal" is a path, which ends in its subject.
    title = window_title.rpartition(" :: ")[2] if window_title.count(" :: ") > 1 else TITLE_PARTS.split(window_title)[0]
    if heading := _title_line(lines, window_title, is_known):
        title = heading.text[:MAX_TITLE]
        for line in lines:
            if line is heading:
                break
            line.marginal, line.level = True, line.level and 6
        heading.text, heading.level = "", 1
    title = title or next(filter(None, map(_caption, lines)), "")[:MAX_TITLE]
    blocks = Outline(is_known).read(lines)
    trail = _trail(root) if "readcrumb" in markup else ()
    if window_title and title not in window_title:
        title, blocks = _retitled(title, blocks, is_known)
    return Article(
        title, tuple(blocks), window_title, trail, tuple(flattener.italics), profile.licence or _licence(markup)
    )


def _retitled(title: str, blocks: list[Block], is_known: Callable[[str], bool]) -> tuple[str, list[Block]]:
    """Under a site's own heading, such as "Plant Database", one heading may stand over all the rest."""
    tops = Counter(block.headings[:1] for block in blocks)
    top, count = next(iter(tops.most_common(1)), ((), 0))
    if not top or count < max(5, 0.8 * len(blocks)) or is_known(top[0]):
        return title, blocks
    if any(title.lower() in block.text.lower() for block in blocks if isinstance(block, Paragraph)):
        return title, blocks
    return top[0], [replace(each, headings=each.headings[1:]) if each.headings[:1] == top else each for each in blocks]


def _select(root: _Element, path: str) -> list[_Element]:
    found = root.xpath(path)
    return [each for each in found if isinstance(each, _Element)] if isinstance(found, list) else []


def _landmarks(root: _Element, profile: SiteProfile) -> tuple[set[_Element], set[_Element]]:
    """The elements that must hold the article, whatever they are called, and those that mark its bounds."""
    titles = [h1 for h1 in root.iter("h1") if next(h1.iterancestors("nav", "footer", "aside"), None) is None][:3]
    if profile.content and (chosen := _select(root, CSSSelector(profile.content).path)):
        main = [*chosen, *titles]
    elif main := [*root.iter("main")][:1] or _select(root, "(//div[@role='main'])[1]"):
        main += [parent for h1 in titles if (parent := h1.getparent()) is not None and parent.tag != "body"]
    anchors = [*main, *titles[-1:], *titles[:1]] or [*root.iter("h2")][:1]
    spine = {root, *root.iter("body"), *anchors, *(above for anchor in anchors for above in anchor.iterancestors())}
    return spine, set(main)


def _title_line(lines: list[Line], window_title: str, is_known: Callable[[str], bool]) -> Line | None:
    """The article's own heading. Many sites put their name in an <h1> too, or instead."""
    parts = TITLE_PARTS.split(window_title)
    site = parts[-1] if len(parts) > 1 else None
    headings = [line for line in lines if 0 < line.level < 4 and any(map(str.isalpha, line.text))]
    tops = [line for line in headings if line.level == 1]
    choices = (
        *(line for line in tops if line.text != site and line.text in window_title and not line.linked),
        *(line for line in tops if line.text != site and not line.linked),
        *(line for line in headings[:4] if line.text in parts and line.text != site),
        *(line for line in headings[:1] if line.level == 2 and not is_known(line.text) and _comes_first(line, lines)),
        *tops,
    )
    return next(iter(choices), None)


def _comes_first(heading: Line, lines: list[Line]) -> bool:
    return next(line for line in lines if line is heading or line.grid or is_prose(line.text)) is heading


def _caption(line: Line) -> str:
    """A fragment with no title may still head its fact box, or itself, with its subject."""
    if line.grid and len(line.grid[0]) == 1:
        return line.text or " ".join(line.grid[0][0].lines)
    return line.text if line.level or line.grid else ""


def _trail(root: _Element) -> tuple[str, ...]:
    crumbs = _select(root, "(//*[contains(@class, 'readcrumb') or contains(@aria-label, 'readcrumb')])[1]//a")
    return tuple(tidy("".join(map(str, crumb.itertext())))[:MAX_TITLE] for crumb in crumbs[:10])


def _licence(markup: str) -> str:
    foot = markup[-20_000:]  # higher up, a licence is more likely to be a picture's
    if links := LICENCE_LINK.findall(foot):
        return f"CC {links[-1][0].upper()} {links[-1][1]}"
    if names := LICENCE_NAME.findall(foot):
        terms = re.findall("non|sha|nod", names[-1].lower())
        return "-".join(["CC BY", *(LICENCE_TERMS[term] for term in terms)])
    return "All rights reserved" if "all rights reserved" in foot.lower() else ""
