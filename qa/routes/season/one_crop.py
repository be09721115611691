"""When to plant one crop at a place, and whether a given time will do."""

from collections.abc import Sequence
from dataclasses import replace

from kg_builder.starter_guide import SOURCE_NAME as STARTER
from language.en.lexicon import terms
from language.en.seasons import month_ranges, says
from language.sentences import split_sentences
from qa.answer import Calendar, CalendarRow, Fact
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import is_sentence
from qa.message import Line, Quote, say
from qa.places.locality import OWN_PLACE, holds_at
from qa.places.place import Place
from qa.places.windows import THIRDS, Window, of_months, thirds_in
from qa.routes.season.calendars import Planting, groups, planting_of
from qa.routes.season.times import Time, all_worded, worded
from qa.routes.standing import best_met, foremost, is_from_table
from qa.routes.tabled import CALENDARS, tabled
from qa.understanding.place import place_named
from qa.wording.facts import worded as in_words

SURE = 0.95
A_MONTH, A_SEASON = 3, 12  # thirds of a month
DAYS_IN_A_THIRD = 365 / THIRDS
PASSAGES_READ = 6
SUMMER_CROPS = "summer field crop"
LONGEST_GROWTH = 200  # days: what takes longer overwinters, and its figure does not tell the month


def when_to_plant(crop: Entity, place: Place | None, time: Time | None, text: str, corpus: Corpus) -> Candidate | None:
    """The operator's own calendar comes first."""
    told = _told(crop, corpus)
    if own := own_calendar(crop, place, text, corpus) or _own_passage(crop, place, corpus):
        return _from_own(crop, place, own, time, text, told)
    planting = planting_of(crop, place.region, corpus) if place and place.region else None
    if not (place and place.region and planting):
        return None
    return _from_region(crop, place, planting, time, text, corpus, [fact for fact in told if _names(fact, place)][:1])


def own_calendar(crop: Entity, place: Place | None, text: str, corpus: Corpus) -> list[Fact]:
    """The best source's dates, for each zone or season that the question leaves open."""
    dated = [fact for fact in _told(crop, corpus) if _is_own(fact, place) and month_ranges(fact.text)]
    dated = foremost(best_met([fact for fact in dated if fact.entity_id == dated[0].entity_id], set(terms(text))))
    by_conditions: dict[tuple[str, ...], Fact] = {}
    for fact in dated:
        if fact.source.id == dated[0].source.id:
            by_conditions.setdefault(fact.conditions, fact)
    return list(by_conditions.values())


def _told(crop: Entity, corpus: Corpus) -> list[Fact]:
    return [fact for owner in crop.lineage() for fact in corpus.facts.on_topic(owner, "planting_time")]


def _from_own(
    crop: Entity, place: Place | None, own: list[Fact], time: Time | None, text: str, told: list[Fact]
) -> Candidate:
    # "Not after mid-December" names a month, but no window.
    spans = [[] if says("open_ended", f.text) else [of_months(*each) for each in month_ranges(f.text)] for f in own]
    names = [", ".join((crop.name, *fact.conditions)) if len(own) > 1 else crop.name for fact in own]
    rows = [CalendarRow(name, _months(each)) for name, each in zip(names, spans, strict=True)]
    windows = [window for each in spans for window in each]
    lines = [*_verdict(crop, windows if len(own) == 1 else (), time, text), Quote(tuple(own))]
    is_general = not place and not time  # with no place, what holds anywhere still helps
    general = [f for f in told if is_general and is_sentence(f) and not (f.conditions or month_ranges(f.text))][:1]
    lines += [Quote((fact,)) for fact in general]
    lines += [say("place.for_here", place=place.name)] if place and place.is_known else []
    return _candidate(lines, [*own, *general], windows, rows, time)


def _from_region(
    crop: Entity, place: Place, planting: Planting, time: Time | None, text: str, corpus: Corpus, quoted: list[Fact]
) -> Candidate:
    windows = planting.windows
    main = say(
        "season.plant" if windows else "season.unsuited", place=place.name, name=crop.name, times=all_worded(windows)
    )
    lines: list[Line] = [*_verdict(crop, windows, time, text), main]
    rows, facts = [CalendarRow(in_words(say("season.row_plant", name=crop.name)), _months(windows))], list(quoted)
    if planting.indoors and windows:
        lines.append(say("season.indoors", time=worded(planting.indoors)))
        rows.insert(0, CalendarRow(in_words(say("season.row_indoors", name=crop.name)), _months([planting.indoors])))
    if harvest := _harvest(crop, place, windows, corpus):
        lines.append(say("season.harvest", times=all_worded(harvest[0])))
        rows.append(CalendarRow(in_words(say("season.row_harvest", name=crop.name)), _months(harvest[0])))
        facts.append(harvest[1])
    lines += [Quote((fact,)) for fact in quoted]
    found = _candidate(lines, [tabled(CALENDARS, crop, "planting_time", in_words(main)), *facts], windows, rows, time)
    return replace(found, notes=caveats(place, planting.is_listed))


def caveats(place: Place, is_listed: bool) -> tuple[Line, ...]:
    region = place.region.name if place.region else ""
    note = say("season.typical" if is_listed else "season.worked_out", region=region)
    return (note, say("season.rough", place=place.name)) if place.is_rough else (note,)


def _candidate(
    lines: Sequence[Line],
    facts: Sequence[Fact],
    windows: Sequence[Window],
    rows: Sequence[CalendarRow],
    time: Time | None,
) -> Candidate:
    calendar = Calendar(tuple(rows), _months(time.windows) if time else ()) if windows else None
    values = tuple(map(in_words, all_worded(windows)))
    return Candidate(
        "answered",
        tuple(lines),
        "calculation",
        values,
        tuple(facts),
        prior=SURE,
        features={OWN_PLACE: 1.0},
        calendar=calendar,
    )


def _verdict(crop: Entity, windows: Sequence[Window], time: Time | None, text: str) -> list[Line]:
    if not (time and time.windows and windows) or (says("when", text) and not says("timely", text.partition(" ")[0])):
        return []
    usual = thirds_in(window for window in windows if not window.is_all_year) or thirds_in(windows)
    asked, first, last = thirds_in(time.windows), time.windows[0].first, time.windows[-1].last
    since, until = min((first - third) % THIRDS for third in usual), min((third - last) % THIRDS for third in usual)
    if 2 * len(asked & usual) > len(asked) or (asked & usual and len(asked) > A_MONTH):
        key = "not_late" if says("too_late", text) else "not_early" if says("too_early", text) else "in_time"
    elif asked & usual:
        key = "closing" if first in usual else "opening"
    elif any(window.is_all_year for window in windows):
        key = "with_water"
    elif min(since, until) > A_SEASON:
        key = "out_of_season"
    elif since <= until:
        key = "late" if since <= A_MONTH else "too_late"
    else:
        key = "wait" if says("too_late", text) else "too_early"
    return [say(f"season.{key}", name=crop.name, time=time.name)]


def _harvest(crop: Entity, place: Place, windows: Sequence[Window], corpus: Corpus) -> tuple[list[Window], Fact] | None:
    """Only where it follows plainly: from one window, in which growth is not held up by winter."""
    facts = (fact for owner in crop.lineage() for fact in corpus.facts.on_topic(owner, "harvest"))
    fact = next((f for f in facts if f.measure == "time_to_harvest" and f.low and f.high), None)
    if not (fact and fact.low and fact.high and place.region) or fact.high > LONGEST_GROWTH or len(windows) != 1:
        return None
    middle, summer = (fact.low + fact.high) / 2, groups()[SUMMER_CROPS]
    spread = (middle, fact.high)
    if place.region.has_winter:  # summer grain ripens slowly from a cool spring, and all else must beat the autumn
        spread = (fact.high, fact.high) if crop.name in (*summer.common, *summer.others) else (middle, middle)
    ends = zip(windows[0][:2], spread, strict=True)
    first, last = ((third + round(days / DAYS_IN_A_THIRD)) % THIRDS for third, days in ends)
    window = Window(first, last)
    midwinter = THIRDS // 2 * place.region.southern
    overwinters = place.region.has_winter and midwinter in Window(windows[0].first, window.last).thirds
    return None if overwinters or windows[0].is_all_year else ([window], fact)


def _is_own(fact: Fact, place: Place | None) -> bool:
    if fact.source.collection == STARTER:
        return False
    holds = holds_at(place, (*fact.conditions, fact.source.region)) if place else None
    return bool(holds) or ((fact.source.local or is_from_table(fact)) and holds is None and not (place and place.said))


def _own_passage(crop: Entity, place: Place | None, corpus: Corpus) -> list[Fact]:
    """The sentences of the operator's documents that say in which months to plant the crop."""
    for _, passage in corpus.retriever.index.search("planting sowing time date month", PASSAGES_READ, {crop.id}):
        fact = passage.as_fact(passage.text)
        is_headed = says("heading", fact.source.section.rpartition(" > ")[2])
        dated = (each for each in split_sentences(passage.text) if month_ranges(each))
        sentences = [each for each in dated if is_headed or says("tells_time", each)]
        if sentences and _is_own(fact, place):
            return [passage.as_fact(" ".join(sentences[:2]))]
    return []


def _names(fact: Fact, place: Place) -> bool:
    """Whether a sentence speaks of this very state or, where only a country is known, of that."""
    parts = place.name.split(", ")
    meant = zip(parts, map(place_named, parts), strict=True)
    telling = [part for part, it in meant if it and it.country == place.country and not (place.state and it.is_rough)]
    return is_sentence(fact) and any(part in fact.text for part in telling)


def _months(windows: Sequence[Window]) -> tuple[int, ...]:
    usual = [window for window in windows if not window.is_all_year] or windows
    return tuple(dict.fromkeys(month for window in usual for month in window.months))
