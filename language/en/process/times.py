"""Finds the phrases of a step that say when, or for how long."""

import re
from functools import cache
from typing import NamedTuple

from language.en.process.terms import term, verbs, wording

NEXT_WORD = re.compile(r" ([a-z]+)")


class Time(NamedTuple):
    start: int
    end: int
    is_duration: bool  # it starts with one


def times_in(text: str) -> list[Time]:
    """Those that run on are one, since "in spring" would be only half of "in spring or in early summer"."""
    times: list[Time] = []
    for found in _pattern().finditer(text):
        if _describes_next_word(found):
            continue
        time = Time(*found.span(), found["duration"] is not None)
        if times and re.fullmatch(wording().between_times, text[times[-1].end : time.start]):
            time = times.pop()._replace(end=time.end)
        times.append(time)
    return times


def is_one_of_several(time: Time, text: str) -> bool:
    return re.match(wording().other_times, text[time.end :]) is not None


def bare_duration(time: str) -> str:
    return re.sub(r"^(?:[Ff]or|[Ii]n) ", "", time)


def is_moment(time: str) -> bool:
    """ "In two weeks" says when, and "for two weeks" does not."""
    return bool(time) and not time.startswith("for ")


def _describes_next_word(found: re.Match[str]) -> bool:
    """ "On the winter host" is a place, unlike the opening of "in spring adults emerge"."""
    table, before, following = wording(), found.string[: found.start()], NEXT_WORD.match(found.string, found.end())
    if not (following and before) or before.endswith((", ", " and ")) or found[0].split()[-1] not in table.seasons:
        return False
    joining = table.function_words | table.determiners | table.pronouns | {"and", "or"}
    return following[1] not in joining and term(following[1]) not in verbs()


@cache
def _pattern() -> re.Pattern[str]:
    table = wording()
    time = "".join(table.time).format(seasons="|".join(sorted(table.seasons)))
    return re.compile(rf"\b(?:(?P<duration>{''.join(table.duration)})|{time})\b", re.IGNORECASE)
