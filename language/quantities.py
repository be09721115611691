"""Figures and ranges with their units: finding them in text, and restating them in the other system."""

import math
import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from language.units import SPELLING, UNITS, System, conversion, unit_named

Range = tuple[float | None, float | None]

_COUNTED = "one two three four five six seven eight nine ten eleven twelve"
_WORDS = {word: float(value) for value, word in enumerate(_COUNTED.split(), 1)} | {
    "fifteen": 15.0, "eighteen": 18.0, "twenty": 20.0, "thirty": 30.0, "half an": 0.5, "half a": 0.5,
    "one-half": 0.5, "one-quarter": 0.25, "a quarter of an": 0.25,
}  # fmt: skip
_NUMBER = (
    r"(?:(?:\d{1,3}[ -])?\d{1,2}[/⁄](?:16|[2348])(?!\d)|(?:\d{1,3} ?)?[¼-¾⅓-⅞]"
    r"|[1-9]\d{0,2}(?:,\d{3}){1,3}(?!\d)(?:\.\d+)?|\d{1,12}(?:\.\d{1,12}|,\d{1,2}(?![\d,]))?(?!\d)|\.\d{1,12}"
    rf"|(?:{'|'.join(sorted(_WORDS, key=len, reverse=True))})\b)"
)
_MINUS = r"[-−–]|minus "
_CEILING = (
    r"up ?to|at most|(?:no|not|not be) more than|not exceed(?:ing)?|less than|under|below"
    r"|as (?:much|high|many|long) as|max(?:imum)?\.?|<|≤"
)
_FLOOR = r"at least|(?:no|not|not be) less than|more than|over|above|min(?:imum)?\.?|>|≥"
_BARE = ("", "pH")


@cache
def _pattern() -> re.Pattern[str]:
    bound = rf"(?:(?P<ceiling>{_CEILING})|(?P<floor>{_FLOOR})|(?P<between>between)) ?(?:(?:of|about|around) )?"
    first = rf"(?P<minus>(?<![\d)%] )(?:{_MINUS}))?(?P<first>{_NUMBER})"
    joint = r"(?: ?[-−–—~] ?|[ -]?to[ -]?| or |(?(between) and |(?!)))"
    second = (
        rf"(?:[ -]?(?P<first_unit>{SPELLING})(?:\.? ?(?P<first_inches>\d{{1,2}}) ?(?:in\b|[\"″]))?"
        rf"(?:\.(?= ?[-–]| to ))?(?: ?\([^()]{{1,20}}\))?|[ab])?{joint}"
        rf"(?P<second_minus>{_MINUS})?\+?(?P<second>{_NUMBER})"
    )
    minor = r"\.? ?(?P<minor>\d{1,2}) ?(?P<minor_unit>(?:inch(?:es)?|in|oz|ounces?)\b|[\"″])"  # 5 ft 6 in
    basis = (
        r"\.?(?: ?\([^()]{1,20}\))?(?: of(?: [a-z]+){1,3}?| (?-i:[NPK]\w{0,3})| seeds?)?"
        rf"(?: ?/ ?| (?:per|an?|to the) | (?=ha[-−⁻]))(?:(?P<count>{_NUMBER}) ?)?(?P<per>{SPELLING})"
    )
    unit = rf"[ -]?(?P<unit>{SPELLING})(?:{minor})?(?:{basis})?"
    return re.compile(
        rf"(?<![\w⁄])(?<!\d[.,/])(?:{bound})?(?P<figure>{first}(?:{second})?(?P<plus>\+)?(?:{unit})?)", re.IGNORECASE
    )


@dataclass(frozen=True, slots=True)
class Quantity:
    """A figure or a range as a text gives it. An open end is None."""

    low: float | None
    high: float | None
    unit: str  # pint's name; "" for a bare number
    per: str  # the unit that a rate is based on
    count: float  # how many of those: 100 in "2 lb per 100 sq ft"
    start: int
    end: int

    def range_in(self, unit: str) -> Range | None:
        """The range in a unit of the vocabulary, or None if it measures something else."""
        if unit in _BARE or not self.unit:
            return (self.low, self.high) if unit in _BARE and not self.unit else None
        target, target_per = _parse_unit(unit)
        source = self.unit
        if target_per and self.per:
            # "Tons" per hectare are metric ones, whoever writes it.
            source = f"{'tonne' if (source, self.per) == ('short_ton', 'hectare') else source}/({self.per})"
            target = f"{target}/({target_per})"
        elif target_per or (self.per and not conversion(self.per, "day")):
            return None  # litres a day are litres, but kilos a hectare are no weight
        if not target or (found := conversion(source, target)) is None:
            return None
        scale = found[0] / self.count
        low, high = (v if v is None else round(v * scale + found[1], 4) or 0.0 for v in (self.low, self.high))
        return low, high


@lru_cache(maxsize=16)  # several readers look at one text in turn
def quantities(text: str) -> tuple[Quantity, ...]:
    """Every figure and range, in order. Number words count only with a unit: "one" is mostly a pronoun."""
    plain = re.sub(r"\s+", " ", text)
    found = tuple(filter(None, map(_quantity, _pattern().finditer(plain))))
    if len(plain) == len(text) or not found:
        return found
    places = [match.start() for match in re.finditer(r"\s+|\S|\Z", text)]  # of each of the plain text's characters
    return tuple(replace(each, start=places[each.start], end=places[each.end]) for each in found)


def find_range(text: str, unit: str, assume: str | None = None) -> Range | None:
    """The first range or figure that converts to `unit`. A bare figure counts only as being in `assume`."""
    assumed, assumed_per = _parse_unit(assume) if assume and unit not in _BARE else ("", "")
    for found in quantities(text):
        if assumed and found.unit in ("", "degree"):
            found = Quantity(found.low, found.high, assumed, assumed_per, 1.0, found.start, found.end)
        converted = found.range_in(unit)
        if converted and (unit != "pH" or all(end is None or 0 <= end <= 14 for end in converted)):
            return converted
    return None


def restate(text: str, system: System) -> str:
    """The text with a conversion after each quantity that it gives only in the other system."""
    found = [quantity for quantity in quantities(text) if quantity.unit]
    pieces, done = [], 0
    for index, quantity in enumerate(found):
        units = [UNITS[name] for name in (quantity.unit, quantity.per) if name]
        if all(unit.system in (system, None) for unit in units) or not units[0].system:
            continue
        neighbours = found[max(index - 1, 0) : index + 2]
        if not any(_same_in(system, quantity, other, text) for other in neighbours):
            pieces += [text[done : quantity.end], f" ({_worded(quantity, system, text)})"]
            done = quantity.end
    return "".join([*pieces, text[done:]])


def unit_system(text: str) -> System | None:
    """The system that a question asks for or, failing that, uses. None if neither, or both alike."""
    asked = {word.lower() for word in re.findall(r"\b(?:metric|imperial)\b", text, re.IGNORECASE)}
    if len(asked) == 1:
        return "metric" if "metric" in asked else "imperial"
    # "Foot" and "yard" alone are more often a hoof and a garden.
    wanted = rf"(?:\b(?:many|in|per|an) |/|(?=°|celsius|fahrenheit))(?!foot|yard|feet of|in\b)({SPELLING})"
    names = [unit_named(spelling) for spelling in re.findall(wanted, text, re.IGNORECASE)]
    if re.search(r"many feet", text, re.IGNORECASE):
        names.append("foot")
    used = [unit_named(spelling) for spelling in re.findall(rf"[\d¼-¾][ -]?({SPELLING})", text, re.IGNORECASE)]
    for group in (names, used):
        if systems := {UNITS[name].system for name in group if name} - {None}:
            return systems.pop() if len(systems) == 1 else None
    return None


def _quantity(match: re.Match[str]) -> Quantity | None:
    unit = unit_named(match["unit"] or "")
    if not unit and (match["first"][0].isalpha() or re.match(r"[a-z]{2}", match.string[match.end() : match.end() + 2])):
        return None  # "one", "2nd"
    first = _number(match["first"]) * (-1 if match["minus"] else 1)
    second = _number(match["second"]) * (-1 if match["second_minus"] else 1) if match["second"] else first
    first_unit = unit_named(match["first_unit"] or "")
    if match["first_inches"] and first_unit == "foot":
        first += int(match["first_inches"]) / 12
    if first_unit not in ("", "degree", unit):
        if not unit:
            unit = first_unit
        elif found := conversion(first_unit, unit):
            first = first * found[0] + found[1]
        else:  # "5 kg to 2 m" is no range
            return Quantity(first, first, first_unit, "", 1.0, match.start("figure"), match.end("first_unit"))
    if match["minor"] and unit in ("foot", "pound") and (found := conversion(unit_named(match["minor_unit"]), unit)):
        second += float(match["minor"]) * found[0]
        first = first if match["second"] else second
    low, high = sorted((first, second))
    per, count = unit_named(match["per"] or ""), _number(match["count"] or "1") or 1.0
    open_below = bool(match["ceiling"])
    open_above = bool(match["floor"] or match["plus"]) and low == high
    return Quantity(None if open_below else low, None if open_above else high, unit, per, count, *match.span("figure"))


def _number(text: str) -> float:
    if text[0].isalpha():
        return _WORDS.get(text.casefold(), 0.0)
    if fraction := re.fullmatch(r"(?:(\d+)[ -])?(\d+)[/⁄](\d+)", text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    if not text[-1].isdecimal():
        return int(text[:-1] or 0) + unicodedata.numeric(text[-1])
    return float(re.sub(r",(?=\d{3})", "", text).replace(",", "."))


@cache
def _parse_unit(text: str) -> tuple[str, str]:
    top, _, bottom = re.sub(r"\s+per\s+", "/", text.strip(" ()[].")).partition("/")
    return unit_named(top.strip()), unit_named(bottom.strip())


def _same_in(system: System, quantity: Quantity, other: Quantity, text: str) -> bool:
    """Whether `other` is the text's own conversion of `quantity`."""
    gap = text[min(quantity.end, other.end) : max(quantity.start, other.start)]
    adjoining = re.fullmatch(r"\.?(?: [a-z]+)? ?(?:[(\[/;]|or) ?(?:about )?", gap)
    return UNITS[other.unit].system == system and adjoining is not None


def _worded(quantity: Quantity, system: System, text: str) -> str:
    source = "tonne" if (quantity.unit, quantity.per) == ("short_ton", "hectare") else quantity.unit
    unit, per = (
        UNITS[n].counterpart if n and UNITS[n].system not in (system, None) else n for n in (source, quantity.per)
    )
    scale, offset = conversion(source, unit) or (1.0, 0.0)
    before, after = text[: quantity.start], text[quantity.end :]
    if re.search(r"\bby (?:about )?$", before) or re.match(r" (?:warmer|cooler|colder|hotter|higher|lower)", after):
        offset = 0.0  # a difference of temperature
    count = quantity.count
    if per != quantity.per:
        scale /= (conversion(quantity.per, per) or (1.0, 0.0))[0] * count
        count = 1.0
    ends = [end * scale + offset for end in (quantity.low, quantity.high) if end is not None]
    if unit == "m" and not per and max(ends) < 1:
        unit, ends = "cm", [end * 100 for end in ends]
    figures = list(dict.fromkeys(str(round(end)) if unit.startswith("deg") else _rounded(end) for end in ends))
    basis = f"/{f'{count:g} ' if count != 1 else ''}{UNITS[per].symbol.removesuffix('s')}" if per else ""
    return f"{(' to ' if ends[0] < 0 else '–').join(figures)} {UNITS[unit].symbol}{basis}"


def _rounded(value: float) -> str:
    """Two significant figures, or three from 100 up: a conversion should look no more exact than its source."""
    if not value:
        return "0"
    digits = (2 if abs(value) >= 100 else 1) - math.floor(math.log10(abs(value)))
    return (
        f"{round(value, digits):,.{max(digits, 0)}f}".rstrip("0").rstrip(".")
        if digits > 0
        else f"{round(value, digits):,.0f}"
    )
