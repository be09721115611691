"""Finds figures and ranges, with their units, in text."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from language.units import SPELLING, conversion, unit_named

Range = tuple[float | None, float | None]

_COUNTED = "one two three four five six seven eight nine ten eleven twelve"
_WORDS = {word: float(value) for value, word in enumerate(_COUNTED.split(), 1)} | {
    "fifteen": 15.0, "eighteen": 18.0, "twenty": 20.0, "thirty": 30.0, "half an": 0.5, "half a": 0.5,
    "one-half": 0.5, "one-quarter": 0.25, "a quarter of an": 0.25,
}  # fmt: skip
_NUMBER = (
    r"(?:(?:\d{1,3}[ -])?\d{1,2}[/⁄](?:16|[2348])(?!\d)|(?:\d{1,3} ?)?[¼-¾⅓-⅞]"
    r"|[1-9]\d?(?:,\d\d){1,3},\d{3}(?!\d)"  # India's 1,00,000
    r"|[1-9]\d{0,2}(?:,\d{3}){1,3}(?!\d)(?:\.\d+)?|\d{1,12}(?:\.\d{1,12}|,\d{1,2}(?![\d,]))?(?!\d)|\.\d{1,12}"
    rf"|(?:{'|'.join(sorted(_WORDS, key=len, reverse=True))})\b)"
)
_MINUS = r"[-−–]|minus "
_NEVER = r"(?:no|not|never|cannot|(?:should|must|do|does|can)n?['’]t)(?: to)?(?: (?:be|go|fall|drop|rise|get)s?)? "
_LESS = r"(?:less|lower|fewer|colder|shallower|closer) than|under|below"
_MORE = r"(?:more|higher|greater|hotter|warmer|deeper) than|over|above|exceed(?:s|ing)?"
_CEILING = (
    rf"up ?to|at most|{_NEVER}(?:{_MORE})|(?:less|lower) than|under|below"
    r"|as (?:much|high|many|long) as|max(?:imum)?\.?|<|≤"
)
_FLOOR = rf"at least|{_NEVER}(?:{_LESS})|(?:more|higher|greater) than|over|above|min(?:imum)?\.?|>|≥"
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
        rf"(?: ?/ ?| (?:per|(?-i:an?)|to the) | (?=ha[-−⁻]))(?:(?P<count>{_NUMBER}) ?)?(?P<per>{SPELLING})"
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
    return float(re.sub(r",(?=(?:\d\d,)*\d{3})", "", text).replace(",", "."))


@cache
def _parse_unit(text: str) -> tuple[str, str]:
    top, _, bottom = re.sub(r"\s+per\s+", "/", text.strip(" ()[].")).partition("/")
    return unit_named(top.strip()), unit_named(bottom.strip())
