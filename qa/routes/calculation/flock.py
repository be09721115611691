"""Water, floor space, eggs and milk for a flock or a herd."""

import re
from typing import NamedTuple

from language.en.amounts import only_gives_figures
from language.en.lexicon import words
from language.spans import Span
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.message import Line, Message, say
from qa.routes.calculation.display import with_unit
from qa.routes.calculation.problem import Problem, as_cited, span_of_fact

MEASURES = {
    "water": ("water", "daily_water"),
    "milk": ("yield", "milk_yield"),
    "eggs": ("yield", "egg_yield"),
    "space": ("housing", "floor_space"),
}
HEADS = frozenset(
    {"bird", "birds", "head", "heads", "animals", "them", "kids", "does", "growers", "finishers", "weaners"}
)
OF_AGE = frozenset({"day", "days", "week", "weeks", "month", "months", "old", "kg", "lb"})
YEAR = 365


class Group(NamedTuple):
    size: int
    animal: Entity
    said: str  # the asker's words for them


def groups_in(problem: Problem) -> list[Group]:
    """Each number that is followed by an animal or, failing those, the last number."""
    found: dict[str, Group] = {}
    main = problem.animal
    for count in problem.given.counts if main else ():
        said = words(count.after.partition("(")[0])[:5]
        for end, word in reversed(list(enumerate(said, 1))):
            mentioned = (m.entity for m in problem.question.mentions if words(m.text)[-1:] == [word])
            animal = main if word in HEADS else next(mentioned, None) or problem.entity(word)
            if main and animal and animal.kind == "livestock":
                label = (
                    " ".join(w for w in said[:end] if w.isalpha() and w not in OF_AGE)
                    .removeprefix("of ")
                    .replace("them", main.name)
                )
                found[label] = Group(count.number, main if animal in main.lineage() else animal, label)
                break
    loose = [count for count in problem.given.counts if not count.after.startswith("egg")]
    if main and loose and not found:
        return [Group(loose[-1].number, main, main.name)]
    is_single = (
        main
        and re.search(r"\b(?:an?|my|each|per) (?:[\w.]+ ){0,3}?\w+[^s\W]\b", problem.text)
        and not any(m.text.endswith("s") for m in problem.question.mentions)
    )
    if main and is_single and not found and not problem.says("how_many_animals"):
        return [Group(1, main, main.name)]
    return _corrected(list(found.values()), problem)


def _corrected(groups: list[Group], problem: Problem) -> list[Group]:
    """ "What about 250?" after a sum replaces its number."""
    earlier, _, last = problem.text.rpartition(". ")
    counts = [count.number for count in problem.given.counts if str(count.number) in words(last)]
    before = [group for group in groups if str(group.size) in words(earlier)]
    if len(before) == 1 and len(counts) == 1 and only_gives_figures(last) and counts[0] != before[0].size:
        return [before[0]._replace(size=counts[0])]
    return groups


def ask_for_heads(problem: Problem) -> Candidate | None:
    if not problem.animal:
        return problem.ask("which_animal") if problem.given.counts and HEADS.intersection(words(problem.text)) else None
    if problem.says("own_flock"):
        return problem.ask("how_many_animals")
    return problem.ask("animals_too", is_first=False) if problem.says("to_buy") else None


def period(days: Span) -> Message:
    return say("sums.a_day") if days == Span.of(1) else say("sums.over_days", days=days.text())


def daily_step(group: Group, each: Line, days: Span, result: str) -> Message:
    key = "sums.day_step" if days == Span.of(1) else "sums.days_step"
    return say(key, count=group.size, each=each, days=days.text(), result=result)


def produce(problem: Problem, kind: str, group: Group) -> Candidate | None:
    """Water drunk, or milk or eggs given."""
    show, days = problem.show, problem.given.days or Span.of(1)
    is_milking = any(word.startswith(("dairy", "milk", "lactat", "milch")) for word in words(problem.text))
    facts = problem.figures(group.animal, *MEASURES[kind], hint="milking" * is_milking)[:2]
    own = next((weight for weight in problem.given.weights if weight.is_daily and kind != "eggs"), None)
    if not facts and not own:
        return None
    facts = [] if own else facts
    rates = [show.kilos(own)] if own else [span_of_fact(fact) / (YEAR if kind == "eggs" else 1) for fact in facts]
    totals = [rate * group.size * days for rate in rates]
    amounts = [total.whole() if kind == "eggs" else show.volume(total) for total in totals]
    each = show.weight(own) if own else as_cited(facts[0])
    result = amounts[0] if kind == "eggs" else with_unit(totals[0], "liter")
    step = daily_step(group, each, days, result)
    if kind == "eggs":
        step = say("sums.eggs_step", count=group.size, each=each, days=days.text(), result=result)
    line = say(f"sums.{kind}", count=group.size, name=group.said, amount=amounts[0], period=period(days))
    notes: list[Line] = [
        say("sums.otherwise", rate=as_cited(f), amount=a) for f, a in zip(facts[1:], amounts[1:], strict=False)
    ]
    notes += [say("sums.water_varies")] if kind == "water" else []
    return problem.answer([line], [step], amounts[:1], facts, notes)


def animals_for(problem: Problem, kind: str) -> Candidate | None:
    """How many it takes to give so much milk, or so many eggs."""
    given, days = problem.given, problem.given.days or Span.of(1)
    eggs = [Span.of(count.number) for count in given.counts if count.after.startswith("egg")]
    wanted = eggs if kind == "eggs" else [problem.show.kilos(weight) for weight in given.weights]
    facts = problem.figures(problem.animal, *MEASURES[kind])[:1] if problem.animal and wanted else []
    if not facts or not problem.says("how_many"):
        return None
    each = span_of_fact(facts[0]) * days / (YEAR if kind == "eggs" else 1)
    number = (wanted[-1] / each).ceil().whole()
    step = say("sums.divided", left=wanted[-1].text(), by=each.text(), result=number)
    return problem.answer(
        [say(f"sums.animals_for_{kind}", count=number, rate=as_cited(facts[0]))], [step], [number], facts
    )


def space(problem: Problem, group: Group | None) -> Candidate | None:
    animal, land, show = group.animal if group else problem.animal, problem.given.land, problem.show
    facts = problem.figures(animal, *MEASURES["space"])[:2] if animal else []
    if not facts or not animal or (land and land.unit in ("acre", "hectare")):  # that is grazing
        return None
    own = land.square_metres if land and problem.says("per_head") else None  # the asker's own rate, and no shed
    land = None if own else land
    each = own or span_of_fact(facts[0])
    cited: Line = with_unit(own, "m**2") if own else as_cited(facts[0])
    lines, working, values = list[Line](), list[Line](), list[str]()
    if group:
        values.append(show.area(each * group.size, is_floor=True))
        lines.append(say("sums.space", count=group.size, name=group.said, area=values[0]))
        working.append(say("sums.times", left=f"{group.size:,}", by=cited, result=with_unit(each * group.size, "m**2")))
    if land:
        room = (land.square_metres / each).floor()
        values.append(room.whole())
        key = "holds_animals"
        if group:
            key = "enough" if group.size <= room.low else "just_enough" if group.size <= room.high else "not_enough"
        lines.insert(0, say(f"sums.{key}", land=show.land(land), count=room.whole(), name=animal.name))
        step = say("sums.divided", left=with_unit(land.square_metres, "m**2"), by=cited, result=room.whole())
        working += [show.converted(land, "m**2"), step]
    others = [
        say("sums.otherwise", rate=as_cited(fact), amount=show.area(span_of_fact(fact) * group.size, True))
        for fact in (facts if own else facts[1:])
        if group
    ]
    return problem.answer(lines, working, values, facts if group else facts[:1], others) if lines else None
