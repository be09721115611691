"""The units that growers write, and conversion between them."""

import re
from functools import cache
from typing import Any, Literal, NamedTuple

# Much of South Asia and Africa weighs in kilograms and measures land in acres. "acres" leaves the weight open.
System = Literal["metric", "imperial", "kg_per_acre", "acres"]


class Unit(NamedTuple):
    spellings: str  # a regular expression
    symbol: str
    system: System | None = None
    counterpart: str = ""  # what a user of the other system would measure the same thing in


_DEGREES = r"(?:[°º˚]\s?|deg(?:rees?|\.)?\s?)"
_SQUARE = r"(?:square|sq\.?)[\s-]?"
# "in" is a unit only where it cannot be the preposition.
_INCHES = r"in(?=\s*(?:[.,;:)/\]x×–-]|$)|\s+(?:apart|deep|tall|high|long|wide|thick|across|between|of|in|to|per|\())"

# By pint's name. A spelling comes before any that it starts with.
UNITS = {
    "degC": Unit(rf"{_DEGREES}?(?:celsius|centigrade)|{_DEGREES}c|℃|(?-i:o?C)", "°C", "metric", "degF"),
    "degF": Unit(rf"{_DEGREES}?fahrenheit|{_DEGREES}f|℉|o?f(?<!\sof)", "°F", "imperial", "degC"),
    "m**2": Unit(rf"{_SQUARE}m(?:et(?:re|er)s?)?|m[²2]", "m²", "metric", "foot**2"),
    "cm**2": Unit(rf"{_SQUARE}(?:cm|centimet(?:re|er)s?)|cm[²2]", "cm²", "metric", "inch**2"),
    "foot**2": Unit(rf"{_SQUARE}(?:feet|foot|ft)|ft[²2]", "sq ft", "imperial", "m**2"),
    "inch**2": Unit(rf"{_SQUARE}in(?:ch(?:es)?)?", "sq in", "imperial", "cm**2"),
    "yard**2": Unit(rf"{_SQUARE}(?:yards?|yd)", "sq yd", "imperial", "m**2"),
    "hectare": Unit(r"hectares?|ha", "ha", "metric", "acre"),
    "acre": Unit(r"acres?|ac", "acre", "imperial", "hectare"),
    "mm": Unit(r"millimet(?:re|er)s?|mm", "mm", "metric", "inch"),
    "cm": Unit(r"centimet(?:re|er)s?|cms?", "cm", "metric", "inch"),
    "km": Unit(r"kilomet(?:re|er)s?|km", "km", "metric", "mile"),
    "m": Unit(r"met(?:re|er)s?|m", "m", "metric", "foot"),
    "inch": Unit(rf"inch(?:es)?|ins|{_INCHES}|(?<=[\d¼-¾⅓-⅞])(?:in|[\"″”]|'')", "in", "imperial", "cm"),
    "foot": Unit(r"feet|foot|ft|(?<=\d)['′’]", "ft", "imperial", "m"),
    "yard": Unit(r"yards?|yds?", "yd", "imperial", "m"),
    "mile": Unit(r"miles?", "miles", "imperial", "km"),
    "kg": Unit(r"kilo(?:gram(?:me)?)?s?|kgs?", "kg", "metric", "pound"),
    "g": Unit(r"gram(?:me)?s?|gms?|g", "g", "metric", "ounce"),
    "tonne": Unit(r"tonnes?|metric tons?|m?t(?=\s?/|\sper\s|\sha)", "t", "metric", "short_ton"),
    "decitonne": Unit(r"quintals?|qtls?|q(?=\s?/)", "q"),
    "short_ton": Unit(r"(?:short |US )?tons?", "US tons", "imperial", "tonne"),
    "pound": Unit(r"pounds?|lbs?", "lb", "imperial", "kg"),
    "fluid_ounce": Unit(r"fluid ounces?|fl\.? ?oz", "US fl oz", "imperial", "ml"),
    "ounce": Unit(r"ounces?|oz", "oz", "imperial", "g"),
    "ml": Unit(r"millilit(?:re|er)s?|ml", "ml", "metric", "fluid_ounce"),
    "liter": Unit(r"lit(?:re|er)s?|l", "L", "metric", "gallon"),
    "gallon": Unit(r"(?:US )?(?:gallons?|gal)", "US gal", "imperial", "liter"),
    "quart": Unit(r"quarts?|qt", "US qt", "imperial", "liter"),
    "hour": Unit(r"hours?|hrs?", "hours"),
    "day": Unit(r"days?", "days"),
    "week": Unit(r"weeks?|wks?", "weeks"),
    "month": Unit(r"months?", "months"),
    "year": Unit(r"years?|yrs?", "years"),
    # These convert to nothing, but a figure that has one is not a bare number.
    "percent": Unit(r"%|per ?cent", "%"),
    "degree": Unit(r"[°º˚]|degrees?", "°"),
    "bushel": Unit(r"bushels?|bu", "bu"),
}
# Local units of land, in square metres, and those whose size changes from district to district.
LOCAL_AREAS = {
    "guntha": 101.171, "gunta": 101.171, "kanal": 505.857, "marla": 25.2929, "cent": 40.4686, "decimal": 40.4686,
    "killa": 4046.86, "ropani": 508.72, "perche": 25.2929, "perch": 25.2929, "lima": 2500.0, "morgen": 8565.32,
    "feddan": 4200.0, "dunam": 1000.0, "rai": 1600.0,
}  # fmt: skip
VARYING_AREAS = ("bigha", "beegha", "biga", "vigha", "katha", "kattha", "biswa", "nali", "timad", "manzana")
SPELLING = "(?:" + "|".join(unit.spellings for unit in UNITS.values()) + r")(?![^\W\d_])"


@cache
def unit_named(spelling: str) -> str:
    """pint's name for a unit as it is written, or "" for an unknown one."""
    for name, unit in UNITS.items():
        if re.fullmatch(rf"0(?:{unit.spellings})", f"0{spelling}", re.IGNORECASE):
            return name
    return {"t": "tonne", "mt": "tonne", "q": "decitonne"}.get(spelling.lower(), "")


@cache
def conversion(source: str, target: str) -> tuple[float, float] | None:
    """The scale and offset that take `source` to `target`, or None when they measure different things."""
    if source == target:
        return 1.0, 0.0
    registry = _registry()
    if not registry.Quantity(1, source).is_compatible_with(target):
        return None
    zero, one = (float(registry.Quantity(value, source).to(target).magnitude) for value in (0, 1))
    return one - zero, zero


@cache
def _registry() -> Any:
    import pint  # slow, and most questions need no conversion

    return pint.UnitRegistry()


def factor(source: str, target: str) -> float:
    """How many of `target` make one `source`. Either may be a local unit of area."""
    if source in LOCAL_AREAS:
        return LOCAL_AREAS[source] * factor("m**2", target)
    if target in LOCAL_AREAS:
        return factor(source, "m**2") / LOCAL_AREAS[target]
    if (found := conversion(source, target)) is None:
        raise ValueError(f"{source} cannot be measured in {target}")
    return found[0]
