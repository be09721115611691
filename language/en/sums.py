"""The words of sums.yaml."""

import re
from dataclasses import dataclass
from functools import cache

from language.en.lexicon import Words, load_table


@dataclass(frozen=True)
class SumWords:
    keywords: Words
    not_crops: Words
    beside_figures: Words
    shorthand: dict[str, str]
    patterns: dict[str, str]
    events: dict[str, tuple[str, str]]
    implied: dict[str, Words]
    nutrients: dict[str, str]
    holidays: dict[str, str]


@cache
def sum_words() -> SumWords:
    return load_table("sums.yaml", SumWords)


@cache
def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(r"(?<!\w)(?:" + pattern.replace("\n", "") + r")(?!\w)", re.IGNORECASE)


def says(name: str, text: str) -> bool:
    return bool(whole_words(sum_words().patterns[name]).search(text))
