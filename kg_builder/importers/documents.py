"""Sends a document to the reader for its format. Each gives the same blocks as a crawled page does."""

import re
from dataclasses import replace
from functools import cache
from html import escape
from pathlib import PurePath

from markdown_it import MarkdownIt

from crawler.page import Page
from kg_builder.errors import InputError
from kg_builder.extraction.article import Article
from kg_builder.extraction.cleaning.page import clean
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.passages import passages_of
from kg_builder.extraction.profile import SiteProfile
from kg_builder.importers.outlining import outline
from kg_builder.importers.pdf.reader import read_pdf
from kg_builder.importers.pdf.sheet import MAX_CHARACTERS
from kg_builder.importers.plain import read_plain
from kg_builder.importers.text import decode
from kg_builder.records import Passage
from kg_builder.vocabulary import farm_vocabulary

FORMATS = (".html", ".htm", ".md", ".markdown", ".txt", ".pdf", ".docx")
MAX_MARKS = 200_000  # in Markdown, where each sets off a search for its partner
MAX_PIECES = 100_000

_UNPRINTED = re.compile(r"\x1b\[[\d;]*m|\0")  # a terminal's colours, and padding
_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.DOTALL)


def read_passages(content: bytes, name: str) -> tuple[str, list[Passage]]:
    """A document's title and passages, as an import would give them. It needs no ledger and loads no model."""
    article = read_article(content, name, _known_labels())
    return article.title, [passage for _, passage in passages_of(article.blocks)]


def read_article(content: bytes, name: str, labels: Headings) -> Article:
    path = PurePath(name)
    suffix, title, notes = path.suffix.lower(), re.sub(r"[_-]+", " ", path.stem), list[str]()
    if suffix not in FORMATS:
        raise InputError(f"{name} is not a document that agriqa reads: save it as one of {', '.join(FORMATS)}.")
    if suffix in (".html", ".htm"):
        article = clean(Page(name, content, "text/html"), labels.is_known, SiteProfile())
        return replace(article, title=article.title or title)
    if suffix in (".md", ".markdown"):
        return clean(_rendered(_text(content, name), name, title), labels.is_known, SiteProfile())
    if suffix == ".pdf":
        pieces, notes = read_pdf(content, name)
    elif suffix == ".docx":
        from kg_builder.importers.word import read_word  # slow to import

        pieces = read_word(content, name)
    else:
        pieces = read_plain(_text(content, name))
    if len(pieces) > MAX_PIECES or sum(len(piece.text) for piece in pieces) > MAX_CHARACTERS:
        raise InputError(f"{name} has over {MAX_PIECES:,} paragraphs or {MAX_CHARACTERS:,} characters: split it.")
    return replace(outline(pieces, title, labels), notes=tuple(notes))


def _text(content: bytes, name: str) -> str:
    text = decode(content, name)
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{name} has over {MAX_CHARACTERS:,} characters: split it into smaller files.")
    return "\n".join(_UNPRINTED.sub("", text).replace("\xa0", " ").splitlines())


def _rendered(markdown: str, name: str, title: str) -> Page:
    if sum(map(markdown.count, "[*_`<")) > MAX_MARKS:
        raise InputError(f"{name} has over {MAX_MARKS:,} marks such as * and [: split it, or rename it to .txt.")
    if (front := _FRONT_MATTER.match(markdown)) and (given := re.search(r"^title: *(.+)", front[1], re.MULTILINE)):
        title = given[1].strip("'\" ")
    body = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(_FRONT_MATTER.sub("", markdown))
    if body.count("<h1>") > 1:  # they head chapters
        body = re.sub(r"(</?h)([1-5])>", lambda tag: f"{tag[1]}{int(tag[2]) + 1}>", body)
    heading = "" if "<h1" in body else f"<h1>{escape(title)}</h1>"
    html = f"<html><body><article>{heading}{body}</article></body></html>"
    return Page(name, html.encode(errors="replace"), "text/html; charset=utf-8")


@cache
def _known_labels() -> Headings:
    return Headings(farm_vocabulary())
