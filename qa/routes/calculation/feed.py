"""Feed for a flock or a herd, by the age, class or weight of the animals, and how long a stock of it lasts."""

from language.en.sums import whole_words
from language.spans import Span
from qa.candidate import Candidate
from qa.message import Line, say
from qa.routes.calculation.display import with_unit
from qa.routes.calculation.flock import Group, daily_step, period
from qa.routes.calculation.problem import Problem
from qa.routes.calculation.tables import Ration, tables
from qa.routes.tabled import FIGURES, tabled

WEEK = 7
HEAVIEST_RATION = 60  # kilograms a day
LONGEST = 3650  # days
BAGGED = ("feed", "pellets", "concentrate")


def ration_of(problem: Problem, group: Group) -> Ration | None:
    classes = next((tables().rations[e.name] for e in problem.kin(group.animal) if e.name in tables().rations), ())
    age = problem.given.age
    for text in (group.said, problem.text):
        for each in classes:
            is_young = age is not None and age.low < each.weeks * WEEK
            if is_young or (each.words and whole_words(each.words).search(text)):
                return each
    return classes[-1] if classes else None


def feed(problem: Problem, group: Group) -> Candidate | None:
    given, show, ration = problem.given, problem.show, ration_of(problem, group)
    own = next((weight for weight in given.weights if weight.is_daily and weight.unit != "bag"), None)
    body = next(
        (w for w in given.weights if ration and ration.share and not w.is_daily and not problem.says("lasts")), None
    )
    if own and ration and ration.share and show.kilos(own).low > HEAVIEST_RATION:  # "400 kg each" is what they weigh
        own, body = None, own
    if own:
        daily = {"feed": show.kilos(own)}
    elif not ration:
        return None
    elif ration.weekly or ration.in_all:
        return _growing(problem, group, ration)
    elif body:
        daily = {"dry matter": show.kilos(body) * Span.of(ration.share) / 100}
    else:
        named = [name for name, pattern in tables().feed_names.items() if whole_words(pattern).search(problem.text)]
        names = [name for name in ration.feeds if name in named] or list(ration.feeds)[: ration.usual]
        daily = {name: Span.of(ration.feeds[name]) for name in names}
    facts, notes, working = [], list[Line](), list[Line]()
    if ration and not own:
        rates = ", ".join(f"{_each(rate)} {name}" for name, rate in daily.items())
        facts = [tabled(FIGURES, group.animal, "feed", f"{ration.name}: {f'{ration.share}%' if body else rates}")]
        notes = [] if body else [say("sums.ration_for", name=ration.name)]
        notes += [say("sums.dry_matter")] if "dry matter" in daily else []
        if body:
            working.append(
                say(
                    "sums.times",
                    left=with_unit(show.kilos(body), "kg"),
                    by=f"{Span.of(ration.share).text()}%",
                    result=rates,
                )
            )
    stock = next((weight for weight in given.weights if not weight.is_daily), None)
    if stock and problem.says("lasts"):
        kilos, eaten = (
            show.kilos(stock, "bale" if problem.says("bales") else ""),
            next(iter(daily.values())) * group.size,
        )
        lasts = (kilos / eaten).floor().whole()
        working += [
            say("sums.times", left=f"{group.size:,}", by=_each(eaten / group.size), result=with_unit(eaten, "kg"))
        ]
        working += [say("sums.divided", left=with_unit(kilos, "kg"), by=with_unit(eaten, "kg"), result=lasts)]
        line = say("sums.lasts", amount=show.weight(stock), count=group.size, name=group.said, days=lasts)
        return problem.answer([line], working, [lasts], facts, notes)
    days, amounts, values = given.days or Span.of(1), list[Line](), list[str]()
    for name, rate in daily.items():
        total = rate * group.size * days
        holding = "bale" if problem.says("bales") else "feed" if name in BAGGED else "loose"
        amounts.append(show.with_bags(total, holding, of=name))
        values.append(show.mass(total))
        working.append(daily_step(group, _each(rate), days, with_unit(total, "kg")))
    line = say("sums.feed", count=group.size, name=group.said, amounts=tuple(amounts), period=period(days))
    return problem.answer([line], working, values, facts, notes)


def water_while_growing(problem: Problem, group: Group) -> Candidate | None:
    """Young birds drink in step with what they eat, and far less than the adult's figure."""
    ration, given = ration_of(problem, group), problem.given
    if not (ration and ration.weekly and (given.age or (given.days and given.days.low > WEEK))):
        return None
    start, days = _stretch(problem, ration)
    each = _eaten(ration, start, days) * Span.of(tables().water_per_feed)
    volume = problem.show.volume(each * group.size)
    step = say(
        "sums.times", left=f"{group.size:,}", by=with_unit(each, "liter"), result=with_unit(each * group.size, "liter")
    )
    fact = tabled(FIGURES, group.animal, "water", f"{ration.name}: {Span.of(tables().water_per_feed).text()} L/kg feed")
    line = say("sums.water", count=group.size, name=group.said, amount=volume, period=period(days))
    return problem.answer([line], [step], [volume], [fact], [say("sums.water_by_feed"), say("sums.water_varies")])


def _growing(problem: Problem, group: Group, ration: Ration) -> Candidate:
    show, given, (start, days) = problem.show, problem.given, _stretch(problem, ration)
    when: Line = (
        say("sums.from_age", period=period(days), age=start) if start else say("sums.from_hatching", days=days.text())
    )
    each = Span.of(ration.in_all) if ration.in_all else _eaten(ration, start, days)
    weeks = ration.weekly[min(start // WEEK, len(ration.weekly) - 1) : -(-(start + int(days.high)) // WEEK)]
    grams = ", ".join(Span.of(week).text() for week in weeks)
    working: list[Line] = [say("sums.week_by_week", grams=grams, each=_each(each))] if len(weeks) > 1 else []
    if ration.in_all:
        when = say("sums.as_class", name=ration.name)
    elif days.high <= WEEK and given.age is None and given.days:  # a day or a week, at no stated age
        first, last = Span.of(ration.weekly[0]), Span.of(ration.weekly[min(ration.weeks, len(ration.weekly)) - 1])
        each, working = Span(first.low, last.high) * days / 1000, []
        when = say("sums.as_they_grow", period=period(days), weeks=ration.weeks)
    total = each * group.size
    working.append(say("sums.times", left=f"{group.size:,}", by=_each(each), result=with_unit(total, "kg")))
    amount = show.with_bags(total, "feed", of="feed")
    line = say("sums.feed", count=group.size, name=group.said, amounts=amount, period=when)
    fact = tabled(
        FIGURES, group.animal, "feed", f"{ration.name}: {f'{ration.in_all} kg' if ration.in_all else f'{grams} g'}"
    )
    return problem.answer([line], working, [show.mass(total)], [fact])


def _stretch(problem: Problem, ration: Ration) -> tuple[int, Span]:
    """The age in days at the start, and the days from then."""
    age, days = problem.given.age, problem.given.days
    start = int(age.low) if age else 0
    days = days or Span.of(1 if start else ration.weeks * WEEK)
    return start, Span(min(days.low, LONGEST), min(days.high, LONGEST))


def _eaten(ration: Ration, start: int, days: Span) -> Span:
    """Kilograms for one bird."""

    def total(count: float) -> Span:
        weeks = (min(day // WEEK, len(ration.weekly) - 1) for day in range(start, start + round(count)))
        return sum((Span.of(ration.weekly[week]) for week in weeks), Span.of(0)) / 1000

    return Span(total(days.low).low, total(days.high).high)


def _each(kilos: Span) -> str:
    return with_unit(kilos * 1000, "g") if kilos.high < 1 else with_unit(kilos, "kg")
