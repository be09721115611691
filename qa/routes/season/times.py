"""The time of year that a question asks about, and windows as they are told."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from language.en.dates import MONTH_NAMES, Day, find_date
from language.en.seasons import says, season_words
from language.en.sums import whole_words
from qa.message import Line, Message, say
from qa.places.place import Place
from qa.places.regions import Region
from qa.places.windows import PARTS, THIRDS, Window, of_months, parse_windows, third_of

ONSET = 6  # thirds of a month at the start of the rains, in which rain-fed crops are planted


class Time(NamedTuple):
    windows: tuple[Window, ...]  # none for a season that the region does not have
    name: Line


def time_asked(text: str, place: Place | None, today: date) -> Time | None:
    day = find_date(text, today, month_first=bool(place and place.country == "US"))
    if day == Day(today, today, True):
        return now(today)
    if isinstance(day, Day):
        window = Window(third_of(day.first), third_of(day.last))
        return Time((window,), say("season.in", time=worded(window)))
    if says("next_month", text) or says("this_month", text):
        month = today.month + says("next_month", text)
        window = of_months(month, month)
        return Time((window,), say("season.in", time=worded(window)))
    if season := _season(text, place.region if place else None):
        return season
    return now(today) if any(says(name, text) for name in ("now", "too_late", "too_early")) else None


def now(today: date) -> Time:
    window = Window(third_of(today), third_of(today))
    return Time((window,), say("season.now", time=worded(window)))


def worded(window: Window) -> Message:
    first, last = _third(window.first, "early"), _third(window.last, "late")
    if window.is_all_year:
        text = say("season.all_year")
    elif window.first == window.last:
        text = _third(window.first, "")
    else:
        text = first if first == last else say("season.to", first=first, last=last)
    return say("season.labelled", time=text, label=window.label) if window.label else text


def all_worded(windows: Sequence[Window]) -> tuple[Message, ...]:
    return tuple(map(worded, windows))


def _third(third: int, unsaid: str) -> Message:
    part = list(PARTS)[third % 3]
    return say(f"season.{'month' if part == unsaid else f'{part}_part'}", month=MONTH_NAMES[third // 3])


def _season(text: str, region: Region | None) -> Time | None:
    words, own = season_words(), dict(region.seasons) if region else {}
    names = {
        name: name
        for name in (
            *own,
            "kharif",
            "rabi",
            "zaid",
            "long rains",
            "short rains",
            "dry season",
            "rainy season",
            *words.seasons,
        )
    }
    said = next((name for name in (*names, *words.season_names) if whole_words(name).search(text)), None)
    if not said:
        return None
    name, windows = words.season_names.get(said, said), tuple[Window, ...]()
    if name in own:
        windows = parse_windows(own[name])
    elif region and name == "rainy season":
        windows = tuple(Window(each.first, (each.first + ONSET - 1) % THIRDS) for each in parse_windows(region.rains))
    elif region and name in words.seasons:
        shift = THIRDS // 2 * region.southern
        windows = tuple(
            Window((w.first + shift) % THIRDS, (w.last + shift) % THIRDS) for w in parse_windows(words.seasons[name])
        )
    return Time(windows, say("season.for_season", name=name, time=all_worded(windows)))
