"""The words of seasons.yaml, and the months that a sentence names."""

import re
from dataclasses import dataclass
from functools import cache

from language.en.dates import BARE_MONTH, MONTH, NAMES
from language.en.lexicon import load_table, terms
from language.en.sums import whole_words


@dataclass(frozen=True)
class SeasonWords:
    patterns: dict[str, str]
    seasons: dict[str, str]
    season_names: dict[str, str]
    sorts: dict[str, tuple[str, str]]
    seldom_common: tuple[str, ...]
    garden_kinds: tuple[str, ...]


@cache
def season_words() -> SeasonWords:
    return load_table("seasons.yaml", SeasonWords)


def says(name: str, text: str) -> bool:
    return bool(whole_words(season_words().patterns[name]).search(text))


@cache
def idle_terms() -> frozenset[str]:
    months = " ".join(name for names in NAMES.MONTHS for name in names)
    return frozenset(terms(f"{season_words().patterns['idle']} {months}"))


def month_ranges(text: str) -> list[tuple[int, int]]:
    """The first and last month of each stretch, as in "from mid-October to early December"."""
    joint = r"(?: ?[-–/] ?| (?:to|until|till|through|and|or) )(?:the )?(?:[\w-]+ ){0,3}?(?:\w+-)?"
    found = re.finditer(rf"\b{BARE_MONTH}(?: \d\d?\w*)?(?:{joint}(?P<last>{MONTH}))?", text, re.IGNORECASE)
    months = ((match["month"], match["last"] or match["month"]) for match in found if match["month"] != "may")
    return [(NAMES.month(first) or 1, NAMES.month(last) or 1) for first, last in months]
