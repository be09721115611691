"""Which headings say where or when the text under them holds."""

from collections.abc import Iterable
from functools import lru_cache

from kg_builder.extraction.wording import pattern

MAX_WORDS = 8


def conditions_in(headings: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(_condition, headings))))


def conditions_stated(sentence: str) -> tuple[str, ...]:
    """Those under which a sentence gives its figure: "Plant 7 cm deep under irrigation"."""
    return tuple(dict.fromkeys(found[0].lower() for found in pattern("conditions.in_sentences").finditer(sentence)))


@lru_cache(maxsize=1 << 12)
def _condition(heading: str) -> str:
    """All of "Southern hemisphere", and the end of "Spacing under irrigation"."""
    if heading.count(" ") >= MAX_WORDS or heading.endswith("?"):
        return ""
    if found := pattern("conditions.phrases").search(heading):
        return heading[found.start() :].strip(" ()").replace(";", ",")
    found_words = [found[0] for found in pattern("conditions.words").finditer(heading)]
    if pattern("conditions.alone").fullmatch(heading) or (found_words and any(map(str.isdigit, heading))):
        return heading.replace(";", ",")
    return " ".join(found_words)
