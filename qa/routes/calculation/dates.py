"""Dates of birth, hatching, harvest and the like from a date given, and back from the date wanted."""

from datetime import date, timedelta

from kg_builder.vocabulary import farm_vocabulary
from language.en.dates import MONTH_NAMES, Day, find_date
from language.en.lexicon import terms
from language.en.sums import sum_words, whole_words
from language.labels import CALCULATION
from language.spans import Span
from language.units import factor
from qa.candidate import Candidate
from qa.message import Line, Message, say
from qa.places.place import Place
from qa.routes.calculation.problem import Problem, as_cited, span_of_fact

HARVEST = "time_to_harvest"
WITH_A_MIDDLE = ("gestation", "incubation", "heat_cycle")  # whose range lies evenly about the usual day
AUTUMN = (8, 9, 10, 11)
LONGEST = 3650  # days


def dated(problem: Problem) -> Candidate | None:
    """The event is the one that the words speak of or, failing that, the one that the question model finds."""
    events, intent = sum_words().events, problem.question.intent
    spoken_of = [name for name, ends in events.items() if all(whole_words(end).search(problem.text) for end in ends)]
    modelled = [name for name in intent.measures if name in events and CALCULATION in intent.flags]
    meant = [*spoken_of * problem.says("asks_date"), *modelled] if not problem.says("not_a_date_sum") else []
    return next(filter(None, (_event(problem, event) for event in meant)), None)


def _event(problem: Problem, event: str) -> Candidate | None:
    place, measure = problem.question.place, farm_vocabulary().measures[event]
    subject = next(iter(problem.crops), None) if event == HARVEST else problem.animal
    day = find_date(problem.text, problem.today, month_first=bool(place and place.country == "US"))
    if not subject:
        is_lacking = day and not problem.question.mentions and event in (HARVEST, "gestation")
        return problem.ask("which_crop" if event == HARVEST else "which_animal") if is_lacking else None
    facts = problem.figures(subject, measure.topic, event, "" if event != HARVEST else _season(day, place))[:2]
    own = problem.given.days if event == HARVEST and "ago" not in problem.text else None
    if not facts and not own:
        return None
    if isinstance(day, str):
        return problem.ask("no_such_day", date=day)
    if not day:
        if (
            not facts
            or not problem.says("will_happen")
            or problem.says("backwards")
            or event not in (HARVEST, *WITH_A_MIDDLE)
        ):
            return None
        told = say("sums.takes", label=measure.label, name=subject.name, time=as_cited(facts[0]))
        return (
            problem.ask(f"when_{event}", told, facts=facts[:1])
            if event != HARVEST
            else problem.ask(f"when_{event}", is_first=False)
        )
    facts = [] if own else facts
    spans = [own] if own else [span_of_fact(fact) * factor(measure.unit or "day", "day") for fact in facts]
    if spans[0].high > LONGEST:
        return None
    is_backwards = problem.says("backwards") and event in (HARVEST, "gestation", "incubation")
    results = [_shifted(day, span, is_backwards) for span in spans]
    cited = say("sums.days", days=own.text()) if own else as_cited(facts[0])
    key = f"sums.{event}_back" if is_backwards else f"sums.{event}"
    lines: list[Line] = [say(key, name=subject.name, given=_when(day), result=_when(results[0], is_result=True))]
    first, last, _ = results[0]
    if event in WITH_A_MIDDLE and day.first == day.last and (last - first).days > 2:
        lines.append(say("sums.most_likely", day=_day(first + timedelta((last - first).days // 2), False)))
    step = say(
        "sums.minus" if is_backwards else "sums.plus", left=_stretch(day), time=cited, result=_stretch(results[0])
    )
    notes: list[Line] = [
        say("sums.otherwise", rate=as_cited(f), amount=_stretch(r))
        for f, r in zip(facts[1:], results[1:], strict=False)
    ]
    if facts and "transplant" in terms(facts[0].text) and problem.says("sown") and not problem.says("transplanted"):
        notes.append(say("sums.from_transplanting"))
    if first == last:
        notes.append(say("sums.either_side"))
    values = dict.fromkeys(each.isoformat() if day.has_year else f"--{each:%m-%d}" for each in (first, last))
    return problem.answer(lines, [step], values, facts, notes)


def _season(day: Day | str | None, place: Place | None) -> str:
    """Words that pick the figure for a crop that stands through a cold winter, or for one in India."""
    if not (place and place.region and isinstance(day, Day)):
        return ""
    if "tropics" in place.areas:
        return "rabi Indian"
    return "winter" if (day.first.month + 6 * place.region.southern) % 12 in AUTUMN else ""


def _shifted(day: Day, days: Span, is_backwards: bool) -> Day:
    least, most = timedelta(round(days.low)), timedelta(round(days.high))
    if is_backwards:
        return Day(day.first - most, day.last - least, day.has_year)
    return Day(day.first + least, day.last + most, day.has_year)


def _day(day: date, has_year: bool) -> Message:
    return say(
        "sums.day_in_year" if has_year else "sums.day", day=day.day, month=MONTH_NAMES[day.month - 1], year=day.year
    )


def _stretch(day: Day) -> Message:
    first, last = _day(day.first, day.has_year), _day(day.last, day.has_year)
    return first if first == last else say("sums.to", first=first, last=last)


def _when(day: Day, is_result: bool = False) -> Message:
    first, last = _day(day.first, day.has_year), _day(day.last, day.has_year)
    return (
        say("sums.between", first=first, last=last)
        if first != last
        else say("sums.around" if is_result else "sums.on", day=first)
    )
