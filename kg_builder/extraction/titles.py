"""Finds the subject's name in a title such as "How to Plant and Grow Leeks"."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from kg_builder.extraction.gazetteer import gazetteer, problem_named
from kg_builder.extraction.wording import pattern

PARTS = re.compile(r": | [-–—|/] |/ |[?!]|—")
BRACKETS = re.compile(r"\((.*?)\)")


@dataclass(frozen=True, slots=True)
class TitleName:
    name: str
    place: str = ""  # what followed it: "of tomato", "in pots"


@lru_cache(maxsize=1 << 10)
def names_in_title(title: str) -> list[TitleName]:
    """What each part of the title may name, the known names first."""
    parts = PARTS.split(BRACKETS.sub("", title).replace("®", "").replace("™", ""))
    found = [name for part in parts if (name := _name_in(" ".join(part.split()))).name]
    return sorted(found, key=lambda each: not gazetteer().named(each.name))


def _name_in(text: str) -> TitleName:
    place, how_to = "", text.lower().startswith(("how ", "when "))
    while text and not gazetteer().named(text, aliases=" " in text and not _at_end("soft_closers").search(text)):
        opener = pattern("naming.title_openers").match(text) or (how_to and pattern("naming.after_how_to").match(text))
        preposition = pattern("naming.prepositions").search(text, 1)
        closer = _at_end("title_closers").search(text)
        soft = _at_end("soft_closers").search(text)
        if opener:
            text = text[opener.end() :]
        elif preposition and _ends_name(text, preposition):
            text, place = text[: preposition.start()], f"{text[preposition.start() :]} {place}"
        elif closer:
            text = text[: closer.start()]
        elif soft and (gazetteer().named(text[: soft.start()]) or problem_named(text[: soft.start()].strip())):
            text = text[: soft.start()]
        else:
            break
        text = text.strip(" ,.")
    return TitleName(text, place.strip())


def _ends_name(text: str, preposition: re.Match[str]) -> bool:
    """ "Of" is part of "lily of the valley", but not of "early blight of tomato"."""
    if text[preposition.start() - 1] != " ":
        return False
    return preposition[0].lower() != "of" or problem_named(text[: preposition.start()].strip()) is not None


@cache
def _at_end(key: str) -> re.Pattern[str]:
    return re.compile(pattern(f"naming.{key}").pattern + "$", re.IGNORECASE)
