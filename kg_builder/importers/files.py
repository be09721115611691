"""Sends a file to the reader for its format."""

from dataclasses import replace
from functools import cached_property
from pathlib import PurePath

from crawler.page import Page
from kg_builder.errors import InputError
from kg_builder.extraction.article import Article
from kg_builder.extraction.gazetteer import problem_named
from kg_builder.extraction.profile import SiteProfile
from kg_builder.extraction.reader import PageReader
from kg_builder.extraction.untitled import plain_subject
from kg_builder.importers import documents, grids
from kg_builder.importers.fact_sheet import read_fact_sheet
from kg_builder.importers.tables import TableReader
from kg_builder.processes.choosing import procedures_in
from kg_builder.records import Reading
from kg_builder.vocabulary import Vocabulary

FACT_SHEETS = (".yaml", ".yml")
FORMATS = (*grids.FORMATS, *FACT_SHEETS, *documents.FORMATS)
MAX_BYTES = 50_000_000
NO_FACTS = (
    "It gave no facts. A document must be about one farm subject: name that in a first line or heading, such as"
    ' "Leek", and import it again.'
)


def check_file(name: str, size: int) -> None:
    if PurePath(name).suffix.lower() not in FORMATS:
        raise InputError(f"{name} is not in a format that agriqa reads: save it as one of {', '.join(FORMATS)}.")
    if size > MAX_BYTES:
        raise InputError(f"{name} is over {MAX_BYTES // 1_000_000} MB: split it into smaller files.")


class FileReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def read(self, file: Page) -> tuple[Reading, list[str]]:
        """What the file says, and notes on what was left out. Its `url` is its name."""
        name, suffix = file.url, PurePath(file.url).suffix.lower()
        check_file(name, len(file.content))
        if not file.content.strip():
            raise InputError(f"{name} is empty: check that it was saved.")
        if suffix in FACT_SHEETS:
            return read_fact_sheet(file.content, name, self._vocabulary), []
        if suffix in grids.FORMATS or (suffix == ".txt" and self._tables.is_table(file.content, name)):
            return self._tables.read(file.content, name)
        return self._read_document(self._pages.article(documents.as_web_page(file.content, name)))

    def _read_document(self, article: Article) -> tuple[Reading, list[str]]:
        reading = self._pages.read_article(article)
        if reading.entries:
            return reading, []
        if told := self._as_process(article):
            subject = told.entries[0].subject
            return told, [f"Its steps were filed under a {subject.kind} named {subject.name}."]
        if (name := plain_subject(article)) and (
            entries := self._pages.read_article(replace(article, title=name, window_title="")).entries
        ):
            note = f"Its title names no subject, so it was read as about {name}. If not, name that in its first line."
            return replace(reading, entries=entries), [note]
        return reading, [NO_FACTS]

    def _as_process(self, article: Article) -> Reading | None:
        """A life cycle or a how-to that was imported on purpose is kept, though little shows it to be on farming."""
        reading = self._pages.read_article(article, SiteProfile(kind="practice"))
        if reading.entries and (problem := problem_named(reading.entries[0].subject.name)):
            reading = self._pages.read_article(article, SiteProfile(kind=problem.kind))
        return reading if any(any(procedures_in(entry, reading.title)) for entry in reading.entries) else None

    @cached_property
    def _tables(self) -> TableReader:
        return TableReader(self._vocabulary)

    @cached_property
    def _pages(self) -> PageReader:
        return PageReader(self._vocabulary)
