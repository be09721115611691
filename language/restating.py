"""Which units a question asks for, and a text's figures restated in them. A rate converts whole, or not at all."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from language.quantities import Quantity, quantities
from language.units import SPELLING, UNITS, System, conversion, unit_named

BULK = frozenset({"kg", "g", "tonne", "decitonne", "short_ton", "pound", "ounce", "liter", "gallon"})
METRIC_BULK = re.compile(r"(?<![a-z])(?:kgs?|kilo\w*|quintals?|qtls?|tonnes?|grams|lit(?:re|er)s?)\b", re.IGNORECASE)
CLAUSE_END = re.compile(r"[.;!?](?=\s+[A-Z]|\s*$)|;|\n")
LAND_BASIS = re.compile(r"(?:\b(?:per|an?|each|every|to the) |/ ?)(hectare|ha|acre)\b", re.IGNORECASE)
# After these, a figure is not spread over the land: "2 kg per tree", "a 50 kg bag".
OTHER_BASIS = re.compile(
    r"(?: \w+){0,3}? ?(?:/|\b(?:per|each|every|for each)\b|\ban? (?:day|week|plant|tree|pit)\b)"
    r"(?! ?(?:hectare|ha|acre|of)\b)|[ -](?:bag|sack|pack|drum|tank|knapsack)",
    re.IGNORECASE,
)
LIST_GAP = re.compile(
    r"(?: ?\([^()]*\))?(?: [\w-]+){0,5}?(?:,| and| or| plus| with|, (?:and|or|plus|with))(?: [\w-]+){0,3} "
)
NUTRIENT = re.compile(r" (?:of )?(?:N|P2O5|P₂O₅|K2O|K₂O|P|K)\b")
MOST_WORDS_TO_BASIS = 6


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
    has_acres = "acre" in (*names, *used) and "hectare" not in names
    if has_acres and METRIC_BULK.search(text) and "pound" not in names:
        return "kg_per_acre"
    if has_acres and re.search(r"\b(?:lbs?|pounds|bushels?)\b", text, re.IGNORECASE):
        return "imperial"
    for group in (names, used):
        if systems := {UNITS[name].system for name in group if name not in ("", "acre")} - {None}:
            return systems.pop() if len(systems) == 1 else None
    return "acres" if has_acres else None


def restate(text: str, system: System) -> str:
    """The text with a conversion after each quantity that it gives only in other units."""
    found = _with_shared_bases(text, [quantity for quantity in quantities(text) if quantity.unit])
    pieces, done = [], 0
    for index, quantity in enumerate(found):
        neighbours = [other for other in found[max(index - 1, 0) : index + 2] if other is not quantity]
        given = [(other.unit, other.per) for other in neighbours if _adjoin(quantity, other, text)]
        targets = [each for each in _targets(quantity, system) if not any(_is_like(each, own) for own in given)]
        if targets and quantity.end >= done:
            pieces += [text[done : quantity.end], f" ({' or '.join(_worded(quantity, *to, text) for to in targets)})"]
            done = quantity.end
    return "".join([*pieces, text[done:]])


def rounded(value: float, figures: int = 0) -> str:
    """Two significant figures, or three from 100 up: a conversion should look no more exact than its source."""
    if not value:
        return "0"
    digits = (figures or (3 if abs(value) >= 100 else 2)) - 1 - math.floor(math.log10(abs(value)))
    return (
        f"{round(value, digits):,.{digits}f}".rstrip("0").rstrip(".") if digits > 0 else f"{round(value, digits):,.0f}"
    )


def _with_shared_bases(text: str, found: Sequence[Quantity]) -> list[Quantity]:
    """In "120 kg N and 60 kg P2O5 per hectare", both are rates. One that may or may not be a rate is left out."""
    ends = [0, *(match.end() for match in CLAUSE_END.finditer(text)), len(text)]
    bases, kept = list(LAND_BASIS.finditer(text)), list[Quantity]()
    later: Quantity | None = None
    for quantity in reversed(found):
        is_bare = quantity.unit in BULK and not quantity.per and not OTHER_BASIS.match(text, quantity.end)
        if bases and is_bare:
            start, end = max(at for at in ends if at <= quantity.start), min(at for at in ends if at >= quantity.end)
            if inside := [basis for basis in bases if start <= basis.start() < end]:
                quantity = _as_rate(text, quantity, later if later and later.start < end else None, inside, found)
                if not quantity.per:
                    continue
        kept.append(later := quantity)
    return kept[::-1]


def _as_rate(
    text: str, quantity: Quantity, later: Quantity | None, bases: Sequence[re.Match[str]], found: Sequence[Quantity]
) -> Quantity:
    after = next((basis for basis in bases if basis.start() >= quantity.end), None)
    if after and not (later and later.start < after.start()):
        gap = text[quantity.end : after.start()]
        if gap.count(" ") <= MOST_WORDS_TO_BASIS and not re.search(r"[,:(]", gap):
            return replace(quantity, per=unit_named(after[1]), end=after.end())
    label = NUTRIENT.match(text, quantity.end)
    end = label.end() if label else quantity.end
    if after and later and later.per in ("hectare", "acre") and LIST_GAP.fullmatch(text, quantity.end, later.start):
        return replace(quantity, per=later.per, count=later.count, end=end)
    leads = len(bases) == 1 and not any(other.start < bases[0].start() for other in found if other.unit in BULK)
    return replace(quantity, per=unit_named(bases[0][1]), end=end) if leads and not after else quantity


def _source(quantity: Quantity) -> str:
    return "tonne" if (quantity.unit, quantity.per) == ("short_ton", "hectare") else quantity.unit


def _targets(quantity: Quantity, system: System) -> list[tuple[str, str]]:
    """Each unit, with its basis, that the quantity is to be given in as well."""
    own = (_source(quantity), quantity.per)

    def counterpart(name: str, of: str) -> str:
        return UNITS[name].counterpart if name and UNITS[name].system not in (of, None) else name

    if system in ("metric", "imperial"):
        targets = [(counterpart(own[0], system), counterpart(own[1], system))]
        targets *= bool(UNITS[own[0]].system) or own[0] in BULK
    elif own[1] in ("hectare", "acre") and own[0] in BULK:
        of = ("metric", "imperial") if system == "acres" and own[1] == "hectare" else ("metric",)
        targets = [(counterpart(own[0], each), "acre") for each in of]
    else:
        targets = []
    return [target for target in dict.fromkeys(targets) if target != own]


def _adjoin(quantity: Quantity, other: Quantity, text: str) -> bool:
    """Whether `other` is the text's own conversion of `quantity`."""
    gap = text[min(quantity.end, other.end) : max(quantity.start, other.start)]
    return bool(re.fullmatch(r"\.?(?: [a-z]+)? ?(?:[(\[/;]|or) ?(?:about )?", gap))


def _is_like(target: tuple[str, str], given: tuple[str, str]) -> bool:
    return UNITS[target[0]].system == UNITS[given[0]].system and given[1] in ("", target[1])


def _worded(quantity: Quantity, unit: str, per: str, text: str) -> str:
    scale, offset = conversion(_source(quantity), unit) or (1.0, 0.0)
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
    figures = list(dict.fromkeys(str(round(end)) if unit.startswith("deg") else rounded(end) for end in ends))
    basis = f"/{f'{count:g} ' if count != 1 else ''}{UNITS[per].symbol.removesuffix('s')}" if per else ""
    return f"{(' to ' if ends[0] < 0 else '–').join(figures)} {UNITS[unit].symbol}{basis}"
