"""The date that a question gives, from its text as `figures.plain` leaves it."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

from dateutil import parser
from dateutil.relativedelta import relativedelta, weekday

from language.en.sums import sum_words

NAMES = parser.parserinfo()
MONTH_NAMES = tuple(names[-1] for names in NAMES.MONTHS)
MONTH = "(?:" + "|".join(name.lower() for names in NAMES.MONTHS for name in reversed(names)) + r")\b"
WEEKDAY = "(?:" + "|".join(names[-1].lower() for names in NAMES.WEEKDAYS) + r")\b"
DAY, YEAR = r"\d{1,2}(?:st|nd|rd|th)?", r"(?:,? (?P<year>(?:19|20)\d\d)\b)?"
# "May" and "march" are verbs too.
BARE_MONTH = rf"(?!may (?:i|we|be|not|have|it|they)\b)(?<!\bi )(?<!\bit )(?<!\bwe )(?P<month>{MONTH})"
PARTS = r"early|start|beginning|1st week|mid|middle|2nd week|3rd week|late|end|last week"
PART = rf"(?:(?<!too )(?<!\bit )(?<!\bi )(?P<part>{PARTS})(?: of|(?<!start) in)?[ -])?"
DAYS_OF_PART = {"early": 1, "start": 1, "beginning": 1, "1st week": 1, "late": 21, "end": 21, "last week": 21}
NEAR_DAYS = {"today": 0, "this morning": 0, "tonight": 0, "yesterday": -1, "last night": -1, "tomorrow": 1}


class Day(NamedTuple):
    """One day, or all those that a vague date may mean."""

    first: date
    last: date
    has_year: bool = False


def find_date(text: str, today: date, month_first: bool = False) -> Day | str | None:
    """The last that is given, and an exact one before a vague one. Its words, if there is no such day."""
    for holiday, day in sum_words().holidays.items():
        text = text.replace(holiday, day)
    written = (
        rf"\b{DAY}(?: of|-)? ?{MONTH}{YEAR}",
        rf"\b{MONTH}\.? ?(?:the )?{DAY}\b(?! (?:days?|weeks?|months?|acres?|ha)\b){YEAR}",
        r"(?<![\d./-])(?:(?P<iso>\d{4})-\d\d?-\d\d?|\d\d?([/.-])\d\d?\2(?P<year>\d{4}|\d\d)|\d\d?/\d\d?)(?![\d/-]|\.\d)",
    )
    matches = [match for pattern in written for match in re.finditer(pattern, text)]
    if match := max(matches, key=lambda each: (each.end(), -each.start()), default=None):
        return _written(match, today, month_first)
    return next(_relative(text, today), None) or next(reversed(list(months_in(text, today))), None)


def months_in(text: str, today: date) -> Iterator[Day]:
    for match in re.finditer(rf"\b{PART}{BARE_MONTH}{YEAR}", text):
        month, part = NAMES.month(match["month"]) or 1, match["part"]
        start = date(int(match["year"]), month, 1) if match["year"] else _nearest(month, 1, today)
        end = monthrange(start.year, month)[1]
        first = DAYS_OF_PART.get(part, 11) if part else 1
        last = first + 9 if part and first < 21 else end
        yield Day(start.replace(day=first), start.replace(day=last), bool(match["year"]))


def _written(match: re.Match[str], today: date, month_first: bool) -> Day | str:
    is_iso = bool(match.groupdict().get("iso"))
    try:
        # A leap year, so that 29 February can be read.
        day = parser.parse(match[0], default=datetime(2000, 1, 1), dayfirst=not (month_first or is_iso)).date()
    except (ValueError, OverflowError):
        return match[0]
    has_year = is_iso or bool(match["year"])
    if not 1900 < day.year < 2200 or (not has_year and day.year != 2000):  # "31/4" is read as April 2031
        return match[0]
    day = day if has_year else _nearest(day.month, day.day, today)
    return Day(day, day, has_year)


def _relative(text: str, today: date) -> Iterator[Day]:
    for match in re.finditer(r"\b(an?|\d{1,3}) (day|week|month)s? (?:ago|back|pregnant|in calf|gone)", text):
        count = int(match[1]) if match[1].isdigit() else 1
        day = today - relativedelta(
            months=count * (match[2] == "month"), days=count * {"day": 1, "week": 7}.get(match[2], 0)
        )
        yield Day(day, day, True)
    for match in re.finditer(r"\bon day (\d{1,3})\b", text):
        yield Day(day := today - relativedelta(days=int(match[1])), day, True)
    for match in re.finditer(rf"\b(next |this coming )?({WEEKDAY})", text):
        step = 1 if match[1] else -1
        yield Day(
            day := today + relativedelta(days=step, weekday=weekday(NAMES.weekday(match[2]) or 0, step)), day, True
        )
    for match in re.finditer(rf"\b(?:{'|'.join(NEAR_DAYS)})\b", text):
        yield Day(day := today + relativedelta(days=NEAR_DAYS[match[0]]), day, True)
    for match in re.finditer(r"\bon the ([12]?\d|3[01])(?:st|nd|rd|th)\b", text):
        yield Day(day := today + relativedelta(months=-(int(match[1]) > today.day), day=int(match[1])), day, True)
    if re.search(r"\blast week\b(?! (?:of|in))", text):
        yield Day(day := today - relativedelta(weeks=1), day, True)


def _nearest(month: int, day: int, today: date) -> date:
    years = [year for year in range(today.year - 4, today.year + 2) if day <= monthrange(year, month)[1]]
    return min((date(year, month, day) for year in years), key=lambda each: abs(each - today))
