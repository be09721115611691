"""What can be planted at a place at some time of year, and that place's frosts and rains."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from language.en.seasons import says, season_words
from language.en.sums import whole_words
from language.names import name_key
from qa.answer import Calendar, CalendarRow
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.message import Line, say
from qa.places.locality import OWN_PLACE
from qa.places.place import Place
from qa.places.regions import Region
from qa.places.windows import THIRDS, Window, parse_windows, third_of, thirds_in
from qa.routes.season.calendars import Planting, frost_date, groups, planting_of
from qa.routes.season.one_crop import A_MONTH, SURE, caveats
from qa.routes.season.times import Time, all_worded, worded
from qa.routes.tabled import CALENDARS, tabled
from qa.wording.facts import worded as in_words

MOST_NAMED, MOST_ROWS = 16, 12
ORNAMENTAL = "plant"


class Option(NamedTuple):
    crop: Entity
    planting: Planting

    def thirds(self, needs_water: bool = False) -> set[int]:
        """Those of its usual seasons, or those in which it needs irrigation or else cannot be planted."""
        return thirds_in(w for w in self.planting.windows if needs_water or not (w.is_all_year and w.label))

    def fits(self, asked: set[int]) -> bool:
        """For a month any part of it will do, but not the mere edge of a season."""
        met = len(self.thirds() & asked)
        holds_one = any(len(asked.intersection(w.thirds)) * 3 >= len(w.thirds) * 2 for w in self.planting.windows)
        return bool(met) and (len(asked) <= A_MONTH or holds_one or met * 3 > len(asked))


def what_to_plant(
    place: Place, region: Region, time: Time | None, text: str, among: Sequence[Entity], corpus: Corpus
) -> Candidate | None:
    """With no time, it is the whole year's calendar."""
    options = [
        Option(crop, found)
        for crop in among or _offered(region, text, corpus)
        if (found := planting_of(crop, region, corpus)) and found.windows
    ]
    if not options:
        return None
    lines: list[Line]
    if time:
        asked = thirds_in(time.windows)
        fitting = sorted(
            (each for each in options if each.fits(asked)), key=lambda each: 2 * len(each.thirds() & asked) < len(asked)
        )
        fitting = fitting[:MOST_NAMED]
        lines = [
            say(
                "season.can_plant" if fitting else "season.nothing",
                place=place.name,
                time=time.name,
                names=_names(fitting),
            )
        ]
        if watered := [each for each in options if each.thirds(True) & asked and not each.thirds() & asked]:
            lines.append(say("season.can_water", names=_names(watered)))
        if indoors := [
            e for e in options if e.planting.indoors and asked & set(e.planting.indoors.thirds) and e not in fitting
        ]:
            lines.append(say("season.can_start", names=_names(indoors)))
        if len(fitting) < 3 and (coming := _coming(options, time.windows[-1].last, fitting)):
            lines.append(say("season.coming", time=worded(Window(coming[0], coming[0])), names=_names(coming[1])))
        shown = fitting or watered or indoors or (coming[1] if coming else [])
    else:
        shown = options[:MOST_NAMED]
        lines = [say("season.calendar", place=place.name)]
        lines += [say("season.entry", name=each.crop.name, times=all_worded(each.planting.windows)) for each in shown]
    rows = tuple(
        CalendarRow(each.crop.name, tuple(sorted({third // 3 + 1 for third in each.thirds() or each.thirds(True)})))
        for each in shown[:MOST_ROWS]
    )
    months = tuple(dict.fromkeys(month for window in time.windows for month in window.months)) if time else ()
    fact = tabled(CALENDARS, None, "planting_time", in_words(lines[0]))
    crops = tuple(each.crop for each in shown)
    return Candidate(
        "answered",
        tuple(lines),
        "calculation",
        tuple(crop.name for crop in crops),
        (fact,),
        prior=SURE,
        features={OWN_PLACE: 1.0},
        notes=caveats(place, False),
        focus=crops,
        calendar=Calendar(rows, months),
    )


def weather(place: Place, region: Region, is_of_frost: bool) -> Candidate | None:
    if is_of_frost and region.frost:
        last, first = (worded(Window(third, third)) for third in (third_of(frost_date(day)) for day in region.frost))
        line = say("season.frosts", place=place.name, last=last, first=first)
    elif not is_of_frost and region.rains:
        line = say("season.rains", place=place.name, times=all_worded(parse_windows(region.rains)))
    else:
        return None
    fact = tabled(CALENDARS, None, "planting_time", in_words(line))
    return Candidate(
        "answered",
        (line,),
        "calculation",
        (),
        (fact,),
        prior=SURE,
        features={OWN_PLACE: 1.0},
        notes=caveats(place, True),
    )


def _offered(region: Region, text: str, corpus: Corpus) -> Iterator[Entity]:
    """The region's own crops first, then those that are common anywhere."""
    words = season_words()
    sort = next((name for name, (pattern, _) in words.sorts.items() if whole_words(pattern).search(text)), "")
    is_farmland = says("of_farm", text) or (not region.has_winter and not region.is_zone)
    common = [
        name
        for key, group in groups().items()
        for name in group.common
        if sort or is_farmland or not key.endswith(("crop", "grain"))
    ]
    common += [name for group in groups().values() for name in group.others if sort in words.seldom_common]
    staples = [name for name in region.windows if sort or is_farmland]
    for name in dict.fromkeys([*staples, *common]):
        crop = next(
            (each.entity for each in corpus.catalog.names.get(name_key(name), ()) if each.entity.name == name), None
        )
        if not crop or crop.role != "host":
            continue
        is_garden = sort == "vegetables" and name in words.garden_kinds
        if is_garden or (crop.category in words.sorts[sort][1].split() if sort else crop.kind != ORNAMENTAL):
            yield crop


def _coming(options: Sequence[Option], after: int, besides: Sequence[Option]) -> tuple[int, list[Option]] | None:
    """The next time at which a few more can be planted."""
    for third in ((after + step) % THIRDS for step in range(1, THIRDS)):
        if len(found := [each for each in options if third in each.thirds() and each not in besides]) >= min(
            2, len(options)
        ):
            return third, found
    return None


def _names(options: Sequence[Option]) -> tuple[str, ...]:
    return tuple(each.crop.name for each in options[:MOST_NAMED])
