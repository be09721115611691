"""Sends a file to the reader for its format."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import PurePath

from crawler.page import Page
from kg_builder.errors import InputError
from kg_builder.extraction.article import Article
from kg_builder.extraction.gazetteer import problem_named, realm_of
from kg_builder.extraction.kinds import known_as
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
LONGEST_PROCESS = 12  # passages, in a document that is about nothing else
MOST_NAMED = 40


def check_file(name: str, size: int) -> None:
    if PurePath(name).suffix.lower() not in FORMATS:
        raise InputError(f"{name} is not in a format that agriqa reads: save it as one of {', '.join(FORMATS)}.")
    if size > MAX_BYTES:
        raise InputError(f"{name} is over {MAX_BYTES // 1_000_000} MB: split it into smaller files.")


class FileReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def read(self, file: Page, subject: str = "") -> tuple[Reading, list[str]]:
        """What the file says, and notes on what was left out. Its `url` is its name.

        `subject` says what a document, or a table that names no crop, is about.
        """
        name, suffix = file.url, PurePath(file.url).suffix.lower()
        check_file(name, len(file.content))
        if not file.content.strip():
            raise InputError(f"{name} is empty: check that it was saved.")
        if suffix in FACT_SHEETS:
            return read_fact_sheet(file.content, name, self._vocabulary), []
        if suffix in grids.FORMATS or (suffix == ".txt" and self._tables.is_table(file.content, name)):
            return self._tables.read(file.content, name, subject)
        article = documents.read_article(file.content, name, self._pages.labels)
        if not article.blocks and suffix == ".docx":
            raise InputError(f"{name} has no text to read. If it holds pictures of pages, run it through OCR first.")
        reading, notes = self._read_document(article, subject)
        return replace(reading, given_subject=subject), [*notes, *_summary(reading), *article.notes]

    def _read_document(self, article: Article, subject: str) -> tuple[Reading, list[str]]:
        reading = self._pages.read_article(article, subject=subject)
        owned = sum(len(entry.passages) for entry in reading.entries)
        is_vague = all(
            realm_of(each.subject.kind) == "other" and not known_as(each.subject) for each in reading.entries
        )
        name = plain_subject(article) if not subject and (is_vague or owned < len(reading.passages)) else ""
        if name and self._pages.is_about_farming(replace(article, title=name, window_title="")):
            note = f"Its title names no subject, so it was read as about {name}. If not, give --subject."
            return self._pages.read_article(article, subject=name), [note]
        if not reading.entries and len(reading.passages) <= LONGEST_PROCESS and (told := self._as_process(article)):
            found = told.entries[0].subject
            return told, [f"Its steps were filed under a {found.kind} named {found.name}."]
        return reading, []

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


def _summary(reading: Reading) -> Iterator[str]:
    """Which subjects were found, and how much has none."""
    quoted = [entry.subject for entry in reading.entries if entry.passages]
    shown = ([each for each in quoted if realm_of(each.kind) != "problem"] or quoted)[:MOST_NAMED]
    if shown:
        rest = len(reading.entries) - len(shown)
        more = f", and {rest:,} more, such as pests and varieties" if rest else ""
        yield f"Subjects: {', '.join(each.name for each in shown)}{more}."
    total = len(reading.passages) + sum(len(entry.passages) for entry in reading.entries)
    if not reading.entries:
        yield "No subject was found, so its text can be quoted but gives no facts. Name one with --subject."
    elif reading.passages:
        yield f"Passages with no subject, which give no facts: {len(reading.passages):,} of {total:,}."
