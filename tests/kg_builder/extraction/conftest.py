from pathlib import Path

import pytest

from crawler.page import Page
from kg_builder.extraction.reader import PageReader
from kg_builder.vocabulary import farm_vocabulary

PAGES = Path(__file__).with_name("pages")


class Read:
    """A reading, with its facts easy to get at."""

    def __init__(self, reading):
        self.reading = reading
        self.entries = {entry.subject.name: entry for entry in reading.entries}

    def __getitem__(self, name):
        return Read(type(self.reading)("", (self.entries[name],)))

    @property
    def subject(self):
        return self.reading.entries[0].subject

    @property
    def statements(self):
        return self.reading.entries[0].statements

    @property
    def all_text(self):
        return " ".join(each.text for entry in self.reading.entries for each in (*entry.statements, *entry.passages))

    def texts(self, topic):
        return [each.text for each in self.statements if topic in (each.topic, each.measure)]

    def range(self, measure):
        return next(((each.low, each.high) for each in self.statements if each.measure == measure), None)

    def linked(self, relation):
        return {link.other.name for link in self.reading.entries[0].links if link.relation == relation}


@pytest.fixture(scope="session")
def reader():
    return PageReader(farm_vocabulary())


@pytest.fixture(scope="session")
def saved(reader):
    return lambda name, profile=None: Read(reader.read(Page(name, (PAGES / f"{name}.html").read_bytes()), profile))


@pytest.fixture(scope="session")
def read(reader):
    def read(body, title="Growing Leeks", profile=None):
        return Read(reader.read(Page("page", f"<html><body><h1>{title}</h1>{body}</body></html>".encode()), profile))

    return read
