"""Reads any HTML page about a farm subject, with nothing written for its site."""

from crawler.page import Page
from kg_builder.extraction.article import Article, Pair, Paragraph, Table
from kg_builder.extraction.cleaning.page import clean
from kg_builder.extraction.entries import EntryBuilder
from kg_builder.extraction.fields import FieldReader
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.profile import SiteProfile
from kg_builder.extraction.subjects import find_subject
from kg_builder.extraction.survey import Survey
from kg_builder.extraction.tables import read_subjects, read_table
from kg_builder.extraction.topics import TopicSorter
from kg_builder.records import Reading, Subject
from kg_builder.vocabulary import Vocabulary

NO_PROFILE = SiteProfile()
NO_SUBJECT = Subject("")


class PageReader:
    """Keep one for a whole crawl: it remembers the sentences and headings that it has met."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._fields = FieldReader(vocabulary)
        self._sorter = TopicSorter(vocabulary)
        self._headings: dict[tuple[tuple[str, str], ...], Headings] = {}

    def read(self, page: Page, profile: SiteProfile | None = None) -> Reading:
        """A page that is not about a farm subject gives a reading with no entries."""
        profile = profile or NO_PROFILE
        return self.read_article(self.article(page, profile), profile)

    def article(self, page: Page, profile: SiteProfile = NO_PROFILE) -> Article:
        return clean(page, self._headings_of(profile).is_known, profile)

    def read_article(self, article: Article, profile: SiteProfile = NO_PROFILE) -> Reading:
        headings = self._headings_of(profile)
        survey = Survey(article, headings)
        found = find_subject(survey, profile) if article.blocks else None
        subject, links = found or (NO_SUBJECT, [])
        builder = EntryBuilder(subject, headings, self._fields, self._sorter, article)
        for block in article.blocks:
            match block:
                case Table() if not found:
                    read_subjects(block, builder)
                case Table():
                    read_table(block, builder)
                case Pair() if found and not survey.is_rank(block):
                    builder.add_pair(block)
                case Paragraph() if found:
                    builder.add_paragraph(block)
        if builder.entries():
            builder.main.add(links)
        return Reading(article.title, builder.entries(), article.licence)

    def _headings_of(self, profile: SiteProfile) -> Headings:
        own = tuple(profile.headings.items())
        if own not in self._headings:
            self._headings[own] = Headings(self._vocabulary, profile.headings)
        return self._headings[own]
