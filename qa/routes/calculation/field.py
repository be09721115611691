"""Seed and yield for an area, the area for so much of either, and land or rain in other units."""

from language.en.amounts import Land, Weight
from language.spans import Span
from language.units import factor
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.message import Line, say
from qa.routes.calculation.display import with_unit
from qa.routes.calculation.problem import Problem, as_cited, span_of_fact

# A sum's topic and measure, the unit of weight in that measure, and the words that pick the usual figure for bags.
MEASURES = {"seed": ("planting_method", "seed_rate", "kg", ""), "yield": ("yield", "crop_yield", "tonne", "dry grain")}
POURED = ("liter", "ml", "gallon")


def hectares(land: Land) -> Span:
    return land.square_metres / factor("hectare", "m**2")


def by_area(problem: Problem, kind: str, crop: Entity | None) -> Candidate | None:
    """`kind` is "seed" or "yield"."""
    given, land, show = problem.given, problem.land, problem.show
    rate = next((weight for weight in reversed(given.weights) if weight.per), None)
    stock = next((weight for weight in reversed(given.weights) if not weight.per), None)
    if given.unsized or given.lacks_unit:
        return problem.ask_for_land()
    if rate and rate.unit in POURED:  # no seed or harvest is, but a pesticide may be
        return None
    if rate and given.land:
        return at_own_rate(problem, rate, given.land, kind, crop.name if crop else "")
    if stock and given.land and given.basis:
        return _per_unit_of_land(problem, stock, given.land, given.basis, kind)
    is_backwards = stock and (problem.says("asks_area") or not land)
    if not (given.land or (is_backwards and problem.says("asks_area")) or (land and problem.says("bags") and not rate)):
        return problem.ask_for_land() if crop and not land else None
    if not crop:
        return (
            None if problem.question.mentions and not problem.question.entities("input") else problem.ask("which_crop")
        )
    topic, measure, unit, usual = MEASURES[kind]
    facts = problem.figures(crop, topic, measure, usual if problem.says("bags") else "")[:2]
    if not facts:
        return problem.ask("which_rate", name=crop.name, what=say(f"sums.{measure}"), is_first=False)
    rates = [span_of_fact(fact) * factor(unit, "kg") for fact in facts]
    notes = [say("sums.yield_varies")] if kind == "yield" else []
    if is_backwards and stock:
        kilos = show.kilos(stock, kind, crop.name)
        area = show.area(kilos / rates[0] * factor("hectare", "m**2"))
        line = say(f"sums.area_for_{kind}", amount=show.weight(stock, kind), name=crop.name, area=area)
        step = say(
            "sums.divided",
            left=with_unit(kilos, "kg"),
            by=as_cited(facts[0]),
            result=with_unit(kilos / rates[0], "hectare"),
        )
        return problem.answer([line], [step], [area], facts[:1], notes)
    if not land:
        return None
    totals = [hectares(land) * each for each in rates]
    amounts = [show.with_bags(total, kind, crop.name, of=say(f"sums.of_{kind}", name=crop.name)) for total in totals]
    lines: list[Line] = [say(f"sums.{kind}", land=show.land(land), amount=amounts[0])]
    result = with_unit(totals[0] / factor(unit, "kg"), unit)
    step = say("sums.times", left=with_unit(hectares(land), "hectare", 4), by=as_cited(facts[0]), result=result)
    others = [
        say("sums.otherwise", rate=as_cited(fact), amount=amount)
        for fact, amount in zip(facts[1:], amounts[1:], strict=True)
    ]
    values = [show.mass(totals[0], crop.name)]
    return problem.answer(lines, [show.converted(land), step], values, facts, [*others, *notes])


def at_own_rate(problem: Problem, rate: Weight, land: Land, holding: str, name: str) -> Candidate | None:
    if not rate.per:
        return None
    show, times = problem.show, land.square_metres / rate.per.square_metres
    total = show.kilos(rate, holding, name) * times
    is_poured = rate.unit in POURED
    amount = show.volume(total) if is_poured else show.with_bags(total, holding, name, rate.unit)
    line = say("sums.own_rate", land=show.land(land), rate=show.weight(rate, holding), amount=amount)
    same = land.square_metres / rate.per.square_metres * rate.per.size
    step = say(
        "sums.times",
        left=with_unit(same, rate.per.unit, 4),
        by=show.weight(rate, holding),
        result=show.weight(rate._replace(size=rate.size * times, per=None), holding),
    )
    converted = (
        ""
        if land.unit == rate.per.unit
        else say("sums.equals", left=show.land(land), right=with_unit(same, rate.per.unit, 4))
    )
    return problem.answer(
        [line], [converted, step], [show.volume(total) if is_poured else show.mass(total, name, rate.unit)]
    )


def _per_unit_of_land(problem: Problem, stock: Weight, land: Land, basis: Land, holding: str) -> Candidate:
    show, share = problem.show, land.square_metres / basis.square_metres
    each = stock._replace(size=stock.size / share, per=basis)
    line = say(
        "sums.comes_to",
        amount=show.weight(stock, holding),
        land=show.land(land),
        rate=show.weight(each, holding),
        mass=show.mass(show.kilos(each, holding)),
    )
    step = say(
        "sums.divided", left=stock.size.text(), by=with_unit(share * basis.size, basis.unit, 4), result=each.size.text()
    )
    return problem.answer(
        [line],
        [show.converted(land, basis.unit) if basis.unit in ("acre", "hectare") else "", step],
        [each.size.text()],
    )


def land_converted(problem: Problem) -> Candidate | None:
    if not (land := problem.given.land):
        return problem.ask_for_land() if problem.given.unsized else None
    area = problem.show.area(land.square_metres)
    return problem.answer([say("sums.is", left=problem.show.land(land), right=area)], [], [area])


def irrigation(problem: Problem) -> Candidate | None:
    """The water that a depth of it over an area comes to."""
    given, show = problem.given, problem.show
    depth = given.length.square_metres if given.length else given.spacing[0] if given.spacing else None
    if not (given.land and depth) or depth.high >= 1:
        return None
    litres = given.land.square_metres * depth * 1000
    millimetres, volume = with_unit(depth * 1000, "mm"), show.volume(litres)
    step = say(
        "sums.times",
        left=with_unit(given.land.square_metres, "m**2", 4),
        by=millimetres,
        result=with_unit(litres, "liter"),
    )
    line = say("sums.irrigation", depth=millimetres, land=show.land(given.land), amount=volume)
    return problem.answer([line], [show.converted(given.land, "m**2"), step], [volume])
