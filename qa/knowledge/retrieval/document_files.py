"""Reads a file to answer from, as `agriqa import` reads a document but whatever its subject."""

from dataclasses import replace
from pathlib import Path

from kg_builder.importers.documents import read_passages
from kg_builder.importers.files import check_file
from kg_builder.records import PATH_SEPARATOR, Passage
from qa.documents import ReadDocument


def read_document(path: Path) -> ReadDocument:
    check_file(path.name, path.stat().st_size)
    title, passages = read_passages(path.read_bytes(), path.name)
    name = " ".join(path.stem.replace("_", " ").split())
    title = "" if title == name.replace("-", " ") else title
    paragraphs = dict.fromkeys([title, *(text for passage in passages for text in (passage.heading, passage.text))])
    titled = [replace(p, heading=PATH_SEPARATOR.join(filter(None, (title, p.heading)))) for p in passages]
    # In plain text a short first line passes for a title, and may still be the answer.
    return ReadDocument(name, "\n\n".join(filter(None, paragraphs)), (*titled, *[Passage("", title)] * bool(title)))
