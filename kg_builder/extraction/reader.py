"""Reads any HTML page about a farm subject, with nothing written for its site."""

from crawler.page import Page
from kg_builder.extraction.article import Article, Pair, Paragraph, Table
from kg_builder.extraction.chapters import chapters_of
from kg_builder.extraction.cleaning.page import clean
from kg_builder.extraction.entries import EntryBuilder
from kg_builder.extraction.fields import FieldReader
from kg_builder.extraction.filing import filed
from kg_builder.extraction.gazetteer import realm_of
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.profile import IGNORE, SiteProfile
from kg_builder.extraction.subjects import Found, chapter_subject, find_subject, given_subject, is_attested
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

    @property
    def labels(self) -> Headings:
        return self._headings_of(NO_PROFILE)

    def read(self, page: Page, profile: SiteProfile | None = None) -> Reading:
        """A page that is not about a farm subject gives a reading with no entries, and only passages."""
        profile = profile or NO_PROFILE
        return self.read_article(clean(page, self._headings_of(profile).is_known, profile), profile)

    def read_article(self, article: Article, profile: SiteProfile = NO_PROFILE, subject: str = "") -> Reading:
        """`subject` names the article's own, where its title does not."""
        headings = self._headings_of(profile)
        survey = Survey(article, headings)
        own = given_subject(subject, survey) if subject else find_subject(survey, profile) if article.blocks else None
        is_sure = own and (subject or profile.kind or is_attested(own[0], survey))
        chapters = chapters_of(article, own[0] if own and is_sure else None, headings)
        if own and len(chapters) > 2 and not subject and (not is_sure or realm_of(own[0].kind) == "other"):
            own = None  # a handbook's title is no subject
        builders = {}
        for chapter in chapters:
            part = chapter.article(article)
            part_survey = Survey(part, headings) if len(chapters) > 1 else survey
            builders[chapter.path] = self._build(
                part_survey, chapter_subject(part_survey) if chapter.path else own, headings
            )
        ignored = {label.lower() for label, target in profile.headings.items() if target == IGNORE}
        return filed(article, builders, ignored)

    def is_about_farming(self, article: Article) -> bool:
        return find_subject(Survey(article, self.labels), NO_PROFILE) is not None

    def _build(self, survey: Survey, found: Found | None, headings: Headings) -> EntryBuilder:
        subject, links = found or (NO_SUBJECT, [])
        builder = EntryBuilder(subject, headings, self._fields, self._sorter, survey.article)
        for block in survey.article.blocks:
            builder.enter(block)
            match block:
                case Table() if not found:
                    read_subjects(block, builder)
                case Table():
                    read_table(block, builder)
                case Pair() if found and not survey.is_rank(block):
                    builder.add_pair(block)
                case Paragraph() if found:
                    builder.add_paragraph(block)
        if any(draft.statements or draft.links for draft in builder.drafts):
            builder.main.add(links)
        return builder

    def _headings_of(self, profile: SiteProfile) -> Headings:
        own = tuple(profile.headings.items())
        if own not in self._headings:
            self._headings[own] = Headings(self._vocabulary, profile.headings)
        return self._headings[own]
