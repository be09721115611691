"""Reads a file to answer from, as `agriqa import` reads a document but whatever its subject."""

from collections.abc import Iterator
from pathlib import Path

from kg_builder.errors import InputError
from kg_builder.extraction.article import Block, Pair, Paragraph
from kg_builder.extraction.cleaning.page import MAX_BYTES, clean
from kg_builder.extraction.profile import SiteProfile
from kg_builder.importers.documents import FORMATS, as_web_page
from kg_builder.importers.files import check_file
from qa.documents import Document


def read_document(path: Path) -> Document:
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"{path.name} is not a document that agriqa reads: save it as one of {', '.join(FORMATS)}.")
    check_file(path.name, path.stat().st_size)
    page = as_web_page(path.read_bytes(), path.name)
    if len(page.content) > MAX_BYTES:
        raise InputError(f"{path.name} has over {MAX_BYTES >> 20} MB of text: split it into smaller files.")
    article = clean(page, lambda _: False, SiteProfile())
    title = " ".join(path.stem.replace("_", " ").split())
    # In plain text a short line passes for a heading, and may still be the answer.
    paragraphs = [] if article.title == title.replace("-", " ") else [article.title]
    for block in article.blocks:
        paragraphs += [*block.headings, *_paragraphs(block)]
    return Document(title, "\n\n".join(dict.fromkeys(paragraphs)))


def _paragraphs(block: Block) -> Iterator[str]:
    if isinstance(block, Paragraph):
        yield block.text
    elif isinstance(block, Pair):
        yield f"{block.label}: {', '.join(block.values)}"
    else:
        for row in block.rows:
            yield "; ".join(
                f"{name}: {cell}".lstrip(": ") for name, cell in zip(block.header, row, strict=False) if cell
            )
