"""Plants for a bed, a field or a row, and the ground for so many plants."""

from language.spans import Span
from language.units import factor
from qa.answer import Fact
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.message import say
from qa.routes.calculation.display import with_unit
from qa.routes.calculation.problem import Problem, span_of_fact


def plants(problem: Problem, crop: Entity | None) -> Candidate | None:
    given, land, show = problem.given, problem.land, problem.show
    count = given.counts[-1].number if given.counts and problem.says("asks_area") else 0
    if given.unsized or given.lacks_unit or not (land or given.length or count):
        return problem.ask_for_land() if crop or given.spacing else None
    in_row, between, facts = _spacing(problem, crop)
    if not (in_row and between and in_row.low and between.low):
        if crop:
            return problem.ask("which_spacing", name=crop.name, is_first=False)
        return None if problem.question.mentions else problem.ask("which_crop")
    name, each = say("sums.plants_of", name=crop.name) if crop else say("sums.any_plants"), in_row * between
    apart = say("sums.by", first=_distance(problem, in_row), second=_distance(problem, between))
    per_plant = say(
        "sums.per_plant",
        spacing=say("sums.by", first=with_unit(in_row, "m"), second=with_unit(between, "m")),
        area=with_unit(each, "m**2", 4),
    )
    if count:
        area = show.area(each * count)
        step = say(
            "sums.times", left=f"{count:,}", by=with_unit(each, "m**2", 4), result=with_unit(each * count, "m**2")
        )
        line = say(
            "sums.ground", count=count, name=name, spacing=apart, area=area, length=_distance(problem, in_row * count)
        )
        return problem.answer([line], [per_plant, step], [area], facts)
    if land:
        number = (land.square_metres / each).floor().whole()
        line = say("sums.plants", land=show.land(land), count=number, name=name, spacing=apart)
        step = say(
            "sums.divided", left=with_unit(land.square_metres, "m**2", 4), by=with_unit(each, "m**2", 4), result=number
        )
        return problem.answer(
            [line], [show.converted(land, "m**2"), per_plant, step], [number], facts, [say("sums.spares")]
        )
    if not given.length:
        return None
    if given.length.square_metres.low < in_row.low:
        return None
    key, gap = ("rows", between) if problem.says("rows") else ("row", in_row)
    number, length = (given.length.square_metres / gap).floor().whole(), show.land(given.length)
    line = say(f"sums.{key}", length=length, count=number, name=name, spacing=_distance(problem, gap))
    step = say("sums.divided", left=with_unit(given.length.square_metres, "m"), by=with_unit(gap, "m"), result=number)
    return problem.answer([line], [step], [number], facts)


def _spacing(problem: Problem, crop: Entity | None) -> tuple[Span | None, Span | None, list[Fact]]:
    """Metres within and between rows. The asker's own figures come first, and one alone means a square."""
    own = sorted(problem.given.spacing, key=lambda each: each.low)
    if own and not (len(own) == 1 and problem.given.is_row_spacing and crop):
        return own[0], own[-1], []
    wanted = ("plant_spacing",) if own else ("plant_spacing", "row_spacing")
    facts = [fact for measure in wanted if crop for fact in problem.figures(crop, "spacing", measure)[:1]]
    if not facts or facts[0].measure != "plant_spacing":
        return None, None, []
    spans = [span_of_fact(fact) * factor("cm", "m") for fact in facts]
    return spans[0], (own or spans)[-1], facts


def _distance(problem: Problem, metres: Span) -> str:
    is_imperial = problem.show.is_imperial or problem.says("feet")
    unit = ("inch", "foot")[metres.high > 1.25] if is_imperial else ("cm", "m")[metres.high >= 2]
    return with_unit(metres * factor("m", unit), unit, 2 if is_imperial and metres.high < 30 else 3)
