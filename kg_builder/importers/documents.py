"""Markdown, plain text and PDF as simple HTML, so that they are read as a crawled page is."""

import re
from collections.abc import Iterator
from html import escape
from itertools import dropwhile
from pathlib import PurePath

from markdown_it import MarkdownIt

from crawler.page import Page
from kg_builder.errors import InputError
from kg_builder.importers.text import decode

FORMATS = (".html", ".htm", ".md", ".markdown", ".txt", ".pdf")
MAX_CHARACTERS = 5_000_000
MAX_MARKS = 200_000  # in Markdown, where each sets off a search for its partner

_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.DOTALL)
_MARKED_HEADING = re.compile(r"(#{1,6}(?= )|={1,6}) *([^=#].{0,100}?)[ =#]*")
_RULE = re.compile(r"[-=_*~ ]{3,}|(?:page )?\d{1,4}(?: of \d+)?", re.IGNORECASE)  # or a page's number
_BULLET = re.compile(r"(?:[-*•▪◦]|\d{1,2}[.)]) +")
_LABELLED = re.compile(r"([A-Z][^:.,]{1,40}): +(\S.*)")
_RUN_ON = re.compile(r"(?<=[a-z)]{2}\.)(?=[A-Z][a-z]+ )")  # where a footnote mark was cut out with its space
_SENTENCE_END = re.compile(r"[.!?:][\"'”’)]*$")


def as_web_page(content: bytes, name: str) -> Page:
    path = PurePath(name)
    suffix = path.suffix.lower()
    if suffix in (".html", ".htm"):
        return Page(name, content, "text/html")
    if suffix == ".pdf":
        from kg_builder.importers.pdf import pdf_text  # slow to import

        text = pdf_text(content, name, MAX_CHARACTERS)
    else:
        text = decode(content, name)
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{name} has over {MAX_CHARACTERS:,} characters: split it into a document for each subject.")
    text, title = "\n".join(text.splitlines()), re.sub(r"[_-]+", " ", path.stem)
    if suffix in (".md", ".markdown"):
        if sum(map(text.count, "[*_`<")) > MAX_MARKS:
            raise InputError(f"{name} has over {MAX_MARKS:,} marks such as * and [: split it, or rename it to .txt.")
        if (front := _FRONT_MATTER.match(text)) and (given := re.search(r"^title: *(.+)", front[1], re.MULTILINE)):
            title = given[1].strip("'\" ")
        body = MarkdownIt("commonmark").enable("table").render(_FRONT_MATTER.sub("", text))
    else:
        body = "\n".join(_marked_up(text))
    heading = "" if "<h1" in body else f"<h1>{escape(title)}</h1>"
    html = f"<html><body><article>{heading}{body}</article></body></html>"
    return Page(name, html.encode(errors="replace"), "text/html; charset=utf-8")


def _marked_up(text: str) -> Iterator[str]:
    # A stray mark, such as "#copyright", may come before the title.
    blocks = dropwhile(lambda block: " " not in block and not block[0].isalnum(), _blocks(text))
    for number, block in enumerate(blocks):
        if marked := _MARKED_HEADING.fullmatch(block):
            level = max(len(marked[1]), 2 if number else 1)
            yield f"<h{level}>{escape(marked[2])}</h{level}>"
        elif bullet := _BULLET.match(block):
            yield f"<ul><li>{escape(block[bullet.end() :])}</li></ul>"
        elif number and (pair := _LABELLED.fullmatch(block)):
            yield f"<p><b>{escape(pair[1])}:</b> {escape(pair[2])}</p>"
        elif _is_heading(block):
            level = 2 if number else 1
            yield f"<h{level}>{escape(block.rstrip(':'))}</h{level}>"
        else:
            yield f"<p>{escape(block)}</p>"


def _blocks(text: str) -> Iterator[str]:
    """Wrapped lines, joined. A PDF has no empty line between paragraphs, so a line that ends early ends one."""
    text = _RUN_ON.sub(" ", text)
    lines = ["" if _RULE.fullmatch(line) else line for line in (" ".join(raw.split()) for raw in text.split("\n"))]
    lengths = sorted(len(line) for line in lines if line)
    width = min(max(lengths[len(lengths) * 9 // 10], 50), 120) if lengths else 0
    block: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        block.append(line)
        ends_early = len(line) + len(following.partition(" ")[0]) < 0.8 * width
        may_end = _SENTENCE_END.search(line) or ends_early
        opens = _BULLET.match(following) or _MARKED_HEADING.fullmatch(following)
        stands_apart = may_end and (ends_early or _LABELLED.fullmatch(following) or _is_heading(following))
        if not line or not following or opens or (stands_apart and not following[0].islower()):
            if joined := " ".join(block).strip():
                yield joined
            block = []


def _is_heading(line: str) -> bool:
    return 0 < len(line.split()) <= 10 and not line[0].islower() and line[-1] not in '.,;!"”)'
