"""What sort of thing a question asks for, and whether a short answer is of that sort."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from language.en.lexicon import NO_WORDS, Words, load_table, words
from language.quantities import quantities
from language.sentences import split_sentences

VERDICTS = (["yes"], ["no"])


@dataclass(frozen=True)
class AnswerType:
    asks: re.Pattern[str]
    words: re.Pattern[str]
    units: Words = NO_WORDS
    any_unit: bool = False

    def admits(self, span: str) -> bool:
        units = {found.unit for found in quantities(span) if found.unit}
        return bool(units & self.units if units and not self.any_unit else self.words.search(span))


@dataclass(frozen=True)
class Comparative:
    words: Words
    ask: str
    type: str
    greater: bool
    hints: str = ""


@dataclass(frozen=True)
class AnswerTypes:
    types: dict[str, AnswerType]
    comparisons: tuple[Comparative, ...]


@cache
def answer_types() -> AnswerTypes:
    return load_table("answer_types.yaml", AnswerTypes)


def fits(question: str, span: str) -> bool:
    wanted = _wanted(question)
    return wanted is None or (words(span) not in VERDICTS and wanted.admits(span))


@lru_cache(maxsize=64)
def _wanted(question: str) -> AnswerType | None:
    """None for a question that a yes or a no may answer."""
    asked = (split_sentences(question) or [question])[-1]
    found = [(match.start(), each) for each in answer_types().types.values() if (match := each.asks.search(asked))]
    return min(found, key=lambda pair: pair[0], default=(0, None))[1]
