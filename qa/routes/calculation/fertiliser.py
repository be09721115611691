"""Fertiliser for an area, product from nutrient and back, and bags."""

from collections.abc import Sequence

from language.en.amounts import Land, Weight, land_of
from language.en.sums import whole_words
from language.spans import Span
from language.units import factor
from qa.answer import Fact
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.message import Line, Message, Quote, say
from qa.routes.calculation.display import with_unit
from qa.routes.calculation.field import at_own_rate, hectares
from qa.routes.calculation.problem import Problem
from qa.routes.calculation.products import (
    Product,
    crop_rates,
    nutrient_of,
    nutrients_named,
    product_named,
    products_in,
    recommendation_in,
)
from qa.routes.calculation.tables import tables
from qa.routes.tabled import FIGURES, tabled

SMALLEST_RATE = 25  # kilograms or pounds
MUCH_NITROGEN = 80  # kilograms a hectare, which should not go on at once

Needs = dict[str, Span]  # kilograms of each nutrient


def bulky_in(text: str) -> str:
    return next((name for name, (pattern, _) in tables().bulky.items() if whole_words(pattern).search(text)), "")


def fertiliser(problem: Problem, crop: Entity | None) -> Candidate | None:
    given, products = problem.given, products_in(problem.text)
    of_nutrients = {nutrient_of(weight): weight for weight in given.weights if nutrient_of(weight)}
    stock = next((weight for weight in reversed(given.weights) if not nutrient_of(weight)), None)
    if given.unsized or given.lacks_unit:
        return problem.ask_for_land()
    if advised := recommendation_in(problem.text):
        per = land_of(Span.of(1), advised[1])
        of_nutrients, stock = {name: Weight(rate, "kg", "", "", per) for name, rate in advised[0].items()}, None
    if of_nutrients:
        return _from_own_nutrients(problem, of_nutrients, products)
    if stock and len(products) > 1 and problem.says("replaces"):
        return _replacement(problem, stock, products)
    is_of_content = problem.says("asks_nutrient") or bool(nutrients_named(problem.text) and not problem.land)
    if stock and not products and not bulky_in(problem.text) and _may_be_a_dose(problem, stock):
        return None
    if stock and products and is_of_content and not problem.says("asks_area"):
        return _nutrients_in(problem, stock, products[0])
    if stock and stock.per and given.land:
        return at_own_rate(problem, stock, given.land, products[0].name if products else "", "")
    if stock and stock.is_daily and given.counts:
        return _per_plant(problem, stock, given.counts[-1].number)
    if stock and not problem.land and problem.says("bags") and stock.unit != "bag":
        bags = problem.show.bags(problem.show.kilos(stock), products[0].name if products else "")
        return problem.answer([say("sums.is", left=problem.show.weight(stock), right=bags)], [], [])
    if not products and (bulky := bulky_in(problem.text)):
        return _bulky(problem, bulky)
    plots = (each for each in problem.question.entities("input") if each.name in tables().mixed_plantings)
    return _for_crop(problem, crop or next(plots, None), products, stock)


def _may_be_a_dose(problem: Problem, stock: Weight) -> bool:
    """A small or liquid amount of something unknown may be of a pesticide, by its brand."""
    is_unknown = any(not mention.entity and mention.role == "input" for mention in problem.question.mentions)
    is_bulk = stock.unit in ("bag", "tonne", "short_ton", "decitonne") or (
        stock.unit in ("kg", "pound") and stock.size.low >= SMALLEST_RATE
    )
    return is_unknown or not (is_bulk or problem.says("fertiliser"))


def _for_crop(problem: Problem, crop: Entity | None, products: list[Product], stock: Weight | None) -> Candidate | None:
    land, show, found = problem.land, problem.show, crop_rates(problem, crop) if crop else None
    if stock and not products and problem.says("asks_area"):
        return problem.ask("which_product")
    is_backwards = stock and products and problem.says("asks_area")
    is_named = products or nutrients_named(problem.text)
    is_wanted = problem.given.land or (land and is_named and problem.says("asks") and not stock)
    if not (is_wanted or is_backwards):
        return problem.ask_for_land(Quote(found[1:]), facts=found[1:]) if found and not land else None
    if not crop:
        return None if any(m.role == "host" for m in problem.question.mentions) else problem.ask("which_crop_or_rate")
    if not found:
        return problem.ask("which_rate", name=crop.name, what=say("sums.nutrient_rate"), is_first=False)
    rates, fact = found
    if is_backwards and stock:
        nutrient = _limiting(products[0], rates)
        if not nutrient:
            return None
        held = show.kilos(stock, products[0].name) * products[0].shares[nutrient]
        area = show.area(held / rates[nutrient] * factor("hectare", "m**2"))
        line = say(
            "sums.area_for_product",
            amount=show.weight(stock, products[0].name),
            product=products[0].name,
            name=crop.name,
            area=area,
            nutrient=nutrient,
        )
        step = say(
            "sums.divided",
            left=_of(held, nutrient),
            by=_rate(rates[nutrient]),
            result=with_unit(held / rates[nutrient], "hectare"),
        )
        return problem.answer(
            [line], [step], [area], [fact, *_graded(products[:1])], [say("sums.rate_from", fact=Quote((fact,)))]
        )
    if not land:
        return None
    wanted = nutrients_named(problem.text) if not products else []
    needs = {name: rate * hectares(land) for name, rate in rates.items() if name in (wanted or rates)}
    size = with_unit(hectares(land), "hectare", 4)
    steps = {
        name: say("sums.times", left=size, by=_rate(rates[name]), result=_of(need, name))
        for name, need in needs.items()
    }
    is_split = rates["N"].high >= MUCH_NITROGEN
    subject = say("sums.land_of", land=show.land(land), name=crop.name)
    return _plan(problem, subject, needs, products, show.converted(land), steps, [fact], is_split) if needs else None


def _from_own_nutrients(problem: Problem, weights: dict[str, Weight], products: list[Product]) -> Candidate:
    show, first = problem.show, next(iter(weights.values()))
    land: Land | None = (problem.given.land or first.per) if first.per else None
    times = land.square_metres / first.per.square_metres if land and first.per else Span.of(1)
    needs = {name: show.kilos(weight) * times for name, weight in weights.items()}
    steps: dict[str, Message] = {}
    if land and land is not first.per:
        for name, weight in weights.items():
            steps[name] = say(
                "sums.times",
                left=show.land(land),
                by=show.weight(weight, name=name),
                result=_of(needs[name], name, _unit(problem)),
            )
    given = tuple(show.weight(weight, name=name) for name, weight in weights.items())
    subject = say("sums.land_at", land=show.land(land), rates=given) if land else say("sums.plain", text=given)
    return _plan(problem, subject, needs, products, "", steps, [])


def _plan(
    problem: Problem,
    subject: Line,
    needs: Needs,
    products: list[Product],
    converted: Line,
    steps: dict[str, Message],
    facts: list[Fact],
    is_split: bool = False,
) -> Candidate:
    """Products with phosphate go first, since what else they bring counts against the rest."""
    show, unit, left = problem.show, _unit(problem), dict(needs)
    chosen = products or [product_named(tables().straights[name]) for name in needs]
    if len(chosen) > 1 and " or " in problem.text:
        chosen = chosen[:1]
    amounts, working, values, used = list[Line](), list[Line](), list[str](), set[str]()
    for product in sorted(chosen, key=lambda each: ("P2O5" not in each.shares, -len(each.shares))):
        if not (nutrient := _limiting(product, left)):
            continue
        kilos = left[nutrient] / product.shares[nutrient]
        if left[nutrient] != needs[nutrient]:
            working.append(say("sums.still", amount=_of(left[nutrient], nutrient, unit)))
        share = f"{product.shares[nutrient]:.1%}".replace(".0%", "%")
        working.append(
            say(
                "sums.divided",
                left=_of(left[nutrient], nutrient, unit),
                by=share,
                result=_of(kilos, product.name, unit),
            )
        )
        amounts.append(show.with_bags(kilos, product.name, of=product.name))
        values.append(show.mass(kilos))
        used.add(nutrient)
        left = {name: need.less(kilos * product.shares.get(name, 0)) for name, need in left.items()}
    if not amounts:
        return problem.answer(
            [say("sums.lacks_nutrient", name=chosen[0].name, nutrients=tuple(needs))], [], [], _graded(chosen)
        )
    totals = tuple(say("sums.of", amount=show.mass(need), name=name) for name, need in needs.items())
    lines = [say("sums.products", subject=subject, amounts=tuple(amounts))]
    if not products and steps:
        lines = [
            say("sums.nutrients", subject=subject, amounts=totals),
            say("sums.for_example", amounts=tuple(amounts)),
        ]
    short = tuple(
        say("sums.of", amount=show.mass(need), name=name)
        for name, need in left.items()
        if need.high > needs[name].high / 100
    )
    notes: list[Line] = [say("sums.short", amounts=short)] if short else []
    notes += [say("sums.rate_from", fact=Quote(tuple(facts)))] if facts else []
    notes += [say("sums.split")] if facts and "N" in used and is_split else []
    shown = [step for name, step in steps.items() if name in used]
    return problem.answer(lines, [converted, *shown, *working], values, [*facts, *_graded(chosen)], notes)


def _limiting(product: Product, needs: Needs) -> str:
    """The nutrient that the product meets first, so that none is overdone. DAP is bought for its phosphate."""
    met = [name for name in product.shares if name in needs and needs[name].high]
    main = [name for name in met if product.shares[name] >= max(product.shares.values()) * 0.75]
    return min(main or met, key=lambda name: needs[name].high / product.shares[name], default="")


def _nutrients_in(problem: Problem, stock: Weight, product: Product) -> Candidate:
    show, unit = problem.show, _unit(problem)
    kilos = show.kilos(stock, product.name)
    held = {name: kilos * product.shares.get(name, 0) for name in nutrients_named(problem.text) or product.shares}
    amounts = tuple(say("sums.of", amount=show.mass(amount), name=name) for name, amount in held.items())
    line = say("sums.holds", amount=show.weight(stock, product.name), name=product.name, amounts=amounts)
    total = with_unit(kilos * factor("kg", unit), unit)
    working = [
        say("sums.times", left=total, by=f"{product.shares.get(name, 0) * 100:.3g}%", result=_of(amount, name, unit))
        for name, amount in held.items()
    ]
    return problem.answer([line], working, map(show.mass, held.values()), _graded([product]))


def _replacement(problem: Problem, stock: Weight, products: list[Product]) -> Candidate | None:
    old = next(iter(products_in(stock.after)), products[0])
    new = next(product for product in products if product.name != old.name)
    kilos = problem.show.kilos(stock, old.name)
    nutrient = max(old.shares, key=lambda name: (name in new.shares, old.shares[name]))
    needs = {nutrient: kilos * old.shares[nutrient]}
    step = say(
        "sums.times",
        left=_of(kilos, old.name),
        by=f"{old.shares[nutrient] * 100:.3g}%",
        result=_of(needs[nutrient], nutrient),
    )
    subject = say("sums.same_as", nutrient=nutrient, amount=problem.show.weight(stock, old.name), name=old.name)
    return _plan(problem, subject, needs, [new], "", {nutrient: step}, [])


def _per_plant(problem: Problem, each: Weight, count: int) -> Candidate:
    show = problem.show
    total = show.kilos(each) * count
    step = say("sums.times", left=f"{count:,}", by=show.weight(each), result=show.mass(total))
    return problem.answer([say("sums.in_all", amount=show.with_bags(total))], [step], [show.mass(total)])


def _bulky(problem: Problem, name: str) -> Candidate | None:
    land, show, rate = problem.given.land, problem.show, tables().bulky[name][1]
    if not land:
        return problem.ask_for_land() if rate and problem.says("own_land") else None
    if not rate:
        return problem.ask("by_soil_test", name=name, is_first=not problem.crops)
    tonnes, cited = Span.of(rate) * hectares(land), f"{Span.of(rate).text()} t/ha"
    amount = show.with_bags(tonnes * 1000, "loose", of=name)
    step = say("sums.times", left=with_unit(hectares(land), "hectare", 4), by=cited, result=with_unit(tonnes, "tonne"))
    fact = tabled(FIGURES, problem.entity(name), "fertilizer", f"{name}: {cited}")
    line = say("sums.bulky", land=show.land(land), amount=amount)
    return problem.answer([line], [show.converted(land), step], [show.mass(tonnes * 1000)], [fact])


def _graded(products: Sequence[Product]) -> list[Fact]:
    listed = [product for product in products if product.name in tables().fertilisers]
    return [tabled(FIGURES, None, "fertilizer", f"{product.name}: {product.grade}") for product in listed]


def _unit(problem: Problem) -> str:
    """Of the working: pounds only when the asker's own figures are in them."""
    return "pound" if any(weight.unit == "pound" for weight in problem.given.weights) else "kg"


def _of(kilos: Span, name: str, unit: str = "kg") -> Message:
    return say("sums.of", amount=with_unit(kilos * factor("kg", unit), unit), name=name)


def _rate(kilos: Span) -> str:
    return f"{kilos.text()} kg/ha"
