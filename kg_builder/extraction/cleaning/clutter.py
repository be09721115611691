"""Tells the furniture of a page from its article, by what the markup calls it."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import cast

from lxml.etree import _Element

from kg_builder.extraction.wording import pattern, words

HIDDEN = re.compile(r"display:\s*none|visibility:\s*hidden")
STRUCK = re.compile(r"text-decoration[\w-]*:[^;]*line-through")
GENERATED_ID = re.compile(r"mw[\w-]{2,4}")  # Wikipedia numbers its elements: mwAdE, mwBio
WORD_BREAK = re.compile(r"[-_]+|(?<=[a-z])(?=[A-Z])")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
TICKS = frozenset({*"✓✔✅●■•+", "++", "+++"})
# Ticks, crosses, stars and the signs of the sexes say something. Other pictures only adorn a label.
PICTURE = re.compile(r"(?![★☆♀♂✅✓✔✖✗✘❌])[\u23e9-\u23fa\u2600-\u27bf\ufe0f\U0001f300-\U0001faff] ?")
FOOTNOTE_MARK = re.compile(
    r"\s?\[(?:(?:\d{1,3}|[A-Za-z])(?:[,–-] ?(?:\d{1,3}|[A-Z])){0,20}|(?:note|nb) \d+|edit|[a-z ]{1,20}(?:needed|\?))\]"
    r"|(?<=.{60}[.!?)]) \d{1,3}$|[\u200b\u00ad\ufeff]"
)


class Role(Enum):
    CONTENT = auto()
    LABEL = auto()
    MARGIN = auto()
    CLUTTER = auto()


def role_of(element: _Element) -> Role:
    tag = element.tag
    if tag in words("clutter.tags"):
        return Role.LABEL if tag == "button" and _opens_panel(element) else Role.CLUTTER
    attributes = cast("dict[str, str]", dict(element.items()))
    if not attributes:
        return Role.MARGIN if tag in ("aside", "form") else Role.CONTENT
    role = attributes.get("role")
    hidden = "hidden" in attributes or HIDDEN.search(attributes.get("style", ""))
    is_struck = STRUCK.search(attributes.get("style", ""))
    if role in words("clutter.roles") or is_struck or (hidden and not _is_panel(attributes)):
        return Role.CLUTTER
    named = _role_named(_names_of(element))[0]
    if named is not Role.CLUTTER and (tag in ("aside", "form") or role in ("complementary", "banner")):
        return Role.MARGIN
    return named


def naming_word(element: _Element) -> str:
    """The word in an element's class or id for which it is left out or taken for a margin, if any."""
    role, word = _role_named(_names_of(element))
    return word if role in (Role.CLUTTER, Role.MARGIN) else ""


def _names_of(element: _Element) -> str:
    """A heading's id is made of its own words, and so may be a section's."""
    classes, name = element.get("class", ""), element.get("id", "")
    if not name or element.tag in ("span", "a", *HEADINGS) or GENERATED_ID.fullmatch(name):
        return classes
    is_titled = len(element) and element[0].tag in HEADINGS
    title = "".join(map(str, element[0].itertext())) if is_titled else ""
    return classes if re.sub(r"\W", "", title.lower()) == re.sub(r"[\W_]", "", name.lower()) else f"{classes} {name}"


def _opens_panel(button: _Element) -> bool:
    """An accordion's headings are buttons."""
    in_heading = next(button.iterancestors("h2", "h3", "h4", "h5", "dt"), None) is not None
    is_question = "".join(map(str, button.itertext())).strip(" \n+").endswith("?")
    return in_heading or is_question or "accordion" in button.get("class", "")


def _is_panel(attributes: dict[str, str]) -> bool:
    """A closed tab or accordion is hidden, and is still the article."""
    names = " ".join(attributes.get(name, "") for name in ("role", "class", "id"))
    return bool(pattern("clutter.panels").search(WORD_BREAK.sub(" ", names[:500])))


@lru_cache(maxsize=1 << 13)
def _role_named(names: str) -> tuple[Role, str]:
    names = WORD_BREAK.sub(" ", pattern("clutter.layout_classes").sub("", names[:500]))
    for key, role in (("classes", Role.CLUTTER), ("margins", Role.MARGIN), ("labels", Role.LABEL)):
        if found := pattern(f"clutter.{key}").search(names):
            return role, found[0].lower()
    return Role.CONTENT, ""


def tidy(text: str) -> str:
    text = " ".join(text.split())
    if "[" in text or text[-1:].isdigit() or not text.isascii():
        return FOOTNOTE_MARK.sub("", PICTURE.sub("", text)).strip()
    return text


@lru_cache(maxsize=1 << 13)
def is_placeholder(text: str) -> bool:
    if text in TICKS:
        return False
    return not any(map(str.isalnum, text)) or bool(pattern("clutter.placeholders").fullmatch(text.strip(" .")))


@lru_cache(maxsize=1 << 13)
def is_clutter_heading(text: str) -> bool:
    return bool(pattern("clutter.headings").fullmatch(text[:200].strip(" :.!…?")))
