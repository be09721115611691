"""Reads a file to answer from, as `agriqa import` reads a document but whatever its subject."""

from pathlib import Path

from kg_builder.importers.documents import read_passages
from kg_builder.importers.files import check_file
from qa.documents import Document


def read_document(path: Path) -> Document:
    check_file(path.name, path.stat().st_size)
    title, passages = read_passages(path.read_bytes(), path.name)
    name = " ".join(path.stem.replace("_", " ").split())
    paragraphs = [title, *(text for passage in passages for text in (passage.heading, passage.text))]
    return Document(name, "\n\n".join(text for text in dict.fromkeys(paragraphs) if text != name.replace("-", " ")))
