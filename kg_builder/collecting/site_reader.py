"""Reads the pages of one site, by its profile if it has one."""

import logging
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from crawler.page import Page
from kg_builder.collecting.targets import WIKIPEDIA
from kg_builder.errors import InputError, OperationError
from kg_builder.extraction.profile import load_profile
from kg_builder.records import Reading
from kg_builder.vocabulary import Vocabulary

if TYPE_CHECKING:
    from kg_builder.extraction.reader import PageReader

log = logging.getLogger(__name__)


class SiteReader:
    def __init__(self, source: str, profile: bytes, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._profile = load_profile(profile, "The site profile") if profile else None
        self._licence = "CC BY-SA" if source == WIKIPEDIA else ""

    def read(self, page: Page) -> Reading | None:
        """None for a page that cannot be read: one strange page must not cost the rest of a site."""
        try:
            reading = self._reader.read(page, self._profile)
        except (OperationError, OSError):
            raise
        except Exception as error:
            log.warning("Cannot read %s: %s", page.url, error if isinstance(error, InputError) else repr(error))
            return None
        return reading if reading.licence else replace(reading, licence=self._licence)

    @cached_property
    def _reader(self) -> "PageReader":
        from kg_builder.extraction.reader import PageReader  # an unchanged site never needs it

        return PageReader(self._vocabulary)
