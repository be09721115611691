"""The optional file that refines how one site is read. See docs/extraction.md."""

import msgspec
import yaml
from cssselect import SelectorError
from lxml.cssselect import CSSSelector

from kg_builder.errors import InputError
from kg_builder.vocabulary import farm_vocabulary

MAX_BYTES = 64 << 10
IGNORE = "ignore"


class SiteProfile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    content: str = ""  # a CSS selector for the article
    drop: tuple[str, ...] = ()  # CSS selectors for what is no part of it
    headings: dict[str, str] = {}  # the site's label: a topic, measure or relation, or "ignore"
    kind: str = ""  # of every page's subject
    category: str = ""
    is_a: str = ""  # the species that every subject is a breed or variety of
    licence: str = ""


def load_profile(content: bytes, name: str) -> SiteProfile:
    if len(content) > MAX_BYTES:
        raise InputError(f"{name} is over {MAX_BYTES >> 10} KB, too large for a site profile: check the path.")
    try:
        profile = msgspec.convert(yaml.load(content, yaml.BaseLoader) or {}, SiteProfile)
        for selector in filter(None, (profile.content, *profile.drop)):
            CSSSelector(selector)
    except (yaml.YAMLError, msgspec.ValidationError, SelectorError, RecursionError) as error:
        raise InputError(f"{name}: {' '.join(str(error).split())}. See docs/extraction.md.") from error
    vocabulary = farm_vocabulary()
    categories = vocabulary.kinds.get(profile.kind, ())
    targets = {IGNORE, *vocabulary.topics, *vocabulary.measures, *vocabulary.relations}
    for word, choices, what in (
        (profile.kind, set(vocabulary.kinds), "a kind"),
        (profile.category, set(categories), "a category of the profile's kind"),
        *((target, targets, "a topic, measure or relation") for target in profile.headings.values()),
    ):
        if word and word not in choices:
            raise InputError(f"{name}: {word!r} is not {what}. They are listed in kg_builder/vocabulary.yaml.")
    return profile
