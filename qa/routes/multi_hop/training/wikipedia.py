"""Reads an archive of Wikipedia text: an article a file, many articles under "## Title" lines, or CSV rows."""

import csv
import io
import tarfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from kg_builder.errors import InputError
from qa.documents import Document


def read_articles(archive: Path) -> list[Document]:
    try:
        with tarfile.open(archive) as members:
            files = {member.name: file.read() for member in members if (file := members.extractfile(member))}
    except (OSError, tarfile.TarError) as error:
        raise InputError(f"Cannot read {archive}: give a tar archive of Wikipedia articles as text.") from error
    return [
        Document(title.replace("_", " "), text)
        for name, content in sorted(files.items())
        for title, text in _articles(PurePosixPath(name), content.decode(errors="replace"))
    ]


def _articles(path: PurePosixPath, text: str) -> Iterator[tuple[str, str]]:
    if path.suffix == ".csv":
        for row in csv.DictReader(io.StringIO(text, newline="")):
            yield row["PlantName"], row["Page Data"]
    elif text.startswith("## "):
        for article in f"\n{text}".split("\n## ")[1:]:
            title, _, body = article.partition("\n")
            yield title, body
    else:
        yield path.stem, text
