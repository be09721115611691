"""The asker's own figures, from a question as `figures.plain` leaves it: land, rates, weights, spacing, time, heads."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from language.en.dates import MONTH
from language.en.figures import NUMBER, plain
from language.en.lexicon import words
from language.en.sums import sum_words
from language.spans import Span
from language.units import LOCAL_AREAS, UNITS, VARYING_AREAS, factor, unit_named


def _spellings(*names: str) -> str:
    return "(?:" + "|".join(UNITS[name].spellings for name in names) + r")(?![a-z])"


RANGE = rf"{NUMBER}(?:(?: ?- ?| to | or ){NUMBER})?"
BAG = r"(?:bag|sack|pack|packet|pocket|bale)s?\b"
INCHES = r"inch(?:es)?\b|in\b(?= (?:by|apart|spacing|between|rows?)|\W*$)"
LOCAL = "|".join([*LOCAL_AREAS, *VARYING_AREAS])
LENGTH = rf"(?:{_spellings('mm', 'cm', 'km', 'm', 'foot', 'yard')}|{INCHES})"
AREA = rf"(?:{_spellings('m**2', 'foot**2', 'yard**2', 'hectare', 'acre')}|(?:{LOCAL})s?\b)"
VARYING = rf"({'|'.join(VARYING_AREAS)})s?\b"
MASS = rf"(?:{_spellings('kg', 'g', 'tonne', 'decitonne', 'short_ton', 'pound', 'ounce')}|[tq]\b)"
BULK = rf"(?:{MASS}|{_spellings('liter', 'ml', 'gallon', 'bushel')}|{BAG})"
TIME = r"(day|week|month|year)s?\b"
DAYS = {"day": 1, "week": 7, "month": 30, "year": 365}
EVERY = {"daily": "day", "weekly": "week", "monthly": "month", "yearly": "year", "annual": "year", "annually": "year"}
PER = r"(?: ?/ ?| (?:per|an?|each|every|to the) )"
BASIS = rf"{PER}(?:(?<!a )(?<!an )({NUMBER}) )?({AREA})"  # "a 5 acre field" is no rate
EACH = r"(?:day|bird|head|hen|animal|cow|goat|pig|plant|tree)\b"
OF_ROWS = re.compile(r"\brows? (?:are |spaced |spacing |at |of |is )*·|·(?: apart)? (?:between (?:the )?)?rows?\b")
SPACED_BEFORE = re.compile(r"(?:\bat|\bspac\w+(?: (?:of|is|at))?|distance(?: of)?)(?: an?)?:? $")
SPACED_AFTER = re.compile(r" ?(?:spacing|apart|distance|cent(?:re|er)s|grid|between)")
IN_FEET = re.compile(r"\b(?:bed|coop|garden|run|50 by 100|40 by 80)\b")
WIDE_SPACING = 15  # from this, a spacing with no unit is in centimetres


class Land(NamedTuple):
    size: Span  # in `unit`
    unit: str  # pint's name, or a local unit's
    square_metres: Span
    sides: tuple[float, ...] = ()  # of a rectangle, whose `unit` is then a length


class Weight(NamedTuple):
    """An amount of anything that is weighed, bagged or poured."""

    size: Span
    unit: str  # pint's name, or "bag"
    before: str  # the words around it, which say what it is of
    after: str
    per: Land | None = None
    is_daily: bool = False


class Count(NamedTuple):
    number: int
    after: str


@dataclass
class Amounts:
    land: Land | None = None
    areas: int = 0  # how many were given
    unsized: str = ""  # a local unit whose size was not given
    lacks_unit: bool = False  # the sides of the land have none
    basis: Land | None = None  # "per acre", with no figure
    weights: list[Weight] = field(default_factory=list)
    bag: Weight | None = None
    spacing: list[Span] = field(default_factory=list)  # metres
    is_row_spacing: bool = False  # the only spacing given is that between rows
    length: Land | None = None  # of a row; `square_metres` holds its metres
    days: Span | None = None
    age: Span | None = None  # days
    counts: list[Count] = field(default_factory=list)


def read_amounts(text: str) -> Amounts:
    """Of two figures for one thing the later counts, since it may correct the first."""
    return _Reader(text).read()


def span_of(text: str) -> Span:
    return Span.of("-".join(re.findall(r"[\d.]+", text)))


def unit_of(spelling: str) -> str:
    if re.fullmatch(BAG, spelling):
        return "bag"
    local = spelling.removesuffix("s")
    return local if local in (*LOCAL_AREAS, *VARYING_AREAS) else "inch" if spelling == "in" else unit_named(spelling)


def land_of(size: Span, unit: str) -> Land:
    return Land(size, unit, size * factor(unit, "m**2"))


class _Reader:
    """Each step blanks out what it has read, so that no figure is read twice."""

    def __init__(self, text: str) -> None:
        self._text = self._whole = text
        self._found = Amounts()
        self._local_size: Span | None = None

    def read(self) -> Amounts:
        for step in (
            self._bags,
            self._unit_size,
            self._rectangles,
            self._weights,
            self._areas,
            self._lengths,
            self._times,
        ):
            step()
        found = self._take(rf"({NUMBER})(?![\d.]*[%:/-]|st|nd|rd|th| degrees| hours?| hrs?)")
        self._found.counts = [Count(int(float(m[1])), self._after(m)) for m in found if float(m[1]) >= 1]
        self._found.counts = [
            count for count in self._found.counts if not re.match(r"\d+ (?!day|week|month|kg|lb)", count.after)
        ]  # "feed 4 20 hens"
        return self._found

    def _take(self, pattern: str) -> Iterator[re.Match[str]]:
        for match in list(re.finditer(pattern, self._text)):
            self._text = self._text[: match.start()] + "·" * len(match[0]) + self._text[match.end() :]
            yield match

    def _after(self, match: re.Match[str], at: int = 0) -> str:
        return re.split(r"[,.?;] | (?:and|for|in|on|to|with|from) ", self._whole[at or match.end() :][:60] + " ")[
            0
        ].strip()

    def _bags(self) -> None:
        size, each = rf"(?P<size>{NUMBER}) (?P<unit>{MASS})", r"(?:each|per bag|a bag)\b(?! (?:day|per|a day))"
        sized = rf"(?:(?:(?P<count>{NUMBER})(?: by)?|\b(?P<one>an?|each|per)) )?{size} (?:(?P<bag>{BAG})|{each})"
        named = rf"(?:(?P<count>{NUMBER}) )?(?P<bag>{BAG})(?P<one> of| is| are| weighs?| \(|,)? ?{size}"
        for pattern in (sized, named) if re.search(BAG, self._text) else ():
            for match in self._take(pattern):
                self._found.bag = Weight(span_of(match["size"]), unit_of(match["unit"]), "", "")
                is_single = (
                    pattern is sized
                    and (match["bag"] or "s")[-1] != "s"
                    and not re.search(rf"many {match['size']}", self._whole)
                )
                if match["count"] or is_single:
                    self._add_weight(match, span_of(match["count"] or "1"), "bag")
        for match in self._take(r"\b(?:a|per) (?:bag|sack)(?= of)"):
            self._add_weight(match, Span.of(1), "bag")

    def _unit_size(self) -> None:
        """ "1 bigha is 0.25 ha", or "5 bigha to the acre"."""
        make_one = r"(?:per|(?:to|in|makes?|is|=) ?(?:the|an?|1))"
        is_equal = r" ?(?:here |in my \w+ |in \w+ )?(?:is equal to|is about|is|=|equals?|means|of|being) ?"
        for match in self._take(rf"(?:\b(?:1|a|each|our|the) |(?<![\d] )){VARYING}{is_equal}({NUMBER}) ({AREA})"):
            if unit_of(match[3]) not in VARYING_AREAS:
                self._local_size = land_of(span_of(match[2]), unit_of(match[3])).square_metres
        for match in self._take(rf"({NUMBER}) {VARYING} {make_one} (acre|hectare|ha)\b"):
            self._local_size = land_of(Span.of(1), unit_of(match[3])).square_metres / (float(match[1]) or 1)
        for match in self._take(rf"\b(?:1|an?) (acre|hectare|ha){is_equal}({NUMBER}) {VARYING}"):
            self._local_size = land_of(Span.of(1), unit_of(match[1])).square_metres / (float(match[2]) or 1)

    def _rectangles(self) -> None:
        side = r"(?: (?:long|wide|in length|in width|deep))"
        joint = rf"(?:{side}? (?:by|x) |{side},? (?:and )?)"
        for match in self._take(rf"({NUMBER})(?: ({LENGTH}))?{joint}({NUMBER})(?: ({LENGTH}))?"):
            first, second = float(match[1]), float(match[3])
            units = [unit_of(match[2] or match[4] or ""), unit_of(match[4] or match[2] or "")]
            before, after = self._whole[: match.start()], self._whole[match.end() :]
            is_plot = bool(re.match(r" (?:\w+ )?(?:bed|plot|field|garden|house|shed|area|box|planter|cage|pen)", after))
            is_small = bool({"cm", "inch"} & set(units))
            is_spacing = SPACED_BEFORE.search(before) or SPACED_AFTER.match(after) or is_small
            if is_spacing and not is_plot:
                units = [unit or ("cm" if max(first, second) >= WIDE_SPACING else "m") for unit in units]
                self._found.spacing = [Span.of(first * factor(units[0], "m")), Span.of(second * factor(units[1], "m"))]
            elif (
                units[0]
                or IN_FEET.search(self._whole)
                or (stated := re.search(rf"\. (?:in )?({LENGTH})\W*$", self._whole))
            ):
                is_stated = not units[0] and not IN_FEET.search(self._whole)
                units = [unit or (unit_of(stated[1]) if is_stated and stated else "foot") for unit in units]
                first *= factor(units[0], units[1])
                area = Span.of(first * second * factor(units[1], "m") ** 2)
                self._found.land = Land(Span.of(first * second), units[1], area, (first, second))
            else:
                self._found.lacks_unit = True

    def _weights(self) -> None:
        for match in self._take(rf"({RANGE}) ({BULK})"):
            self._add_weight(match, span_of(match[1]), unit_of(match[2]))
        for match in self._take(BASIS):
            if (unit := unit_of(match[2])) not in VARYING_AREAS:
                self._found.basis = land_of(span_of(match[1] or "1"), unit)
            elif self._local_size:
                self._found.basis = Land(Span.of(1), unit, self._local_size)
            else:
                self._found.unsized = unit

    def _add_weight(self, match: re.Match[str], size: Span, unit: str) -> None:
        rest, per = self._whole[match.end() :], None
        # In "120 kg N and 60 kg P per hectare" the basis is shared.
        listed = rf"(?:(?: of)?(?: [a-z]\w*){{1,2}}(?:,| and|, and) {RANGE} {BULK}){{0,2}}"
        basis = re.match(
            rf"{listed}(?: of)?(?: (?!for |from |on |in |is )[a-z][\w-]*| [\d:-]{{5,8}}){{0,3}}?{BASIS}", rest
        )
        if basis and (per_unit := unit_of(basis[2])) not in VARYING_AREAS:
            per = land_of(span_of(basis[1] or "1"), per_unit)
        elif basis:
            per = Land(Span.of(1), unit_of(basis[2]), self._local_size or Span.of(1))
        is_daily = bool(
            re.match(
                rf"(?: of)?(?: [a-z]+){{0,2}}?(?:{PER}{EACH}| each\b| daily)",
                rest,
            )
        )
        before = self._whole[: match.start()][-40:]
        if size.low:
            self._found.weights.append(Weight(size, unit, before, self._after(match), per, is_daily))

    def _areas(self) -> None:
        matches = [m for m in self._take(rf"({RANGE}) ({AREA})") if span_of(m[1]).low]
        local = [m for m in matches if unit_of(m[2]) in VARYING_AREAS]
        usual = [m for m in matches if m not in local]
        self._found.areas = len(usual)
        if usual:
            land = land_of(span_of(usual[-1][1]), unit_of(usual[-1][2]))
            if len(usual) > 1 and re.fullmatch(r" (?:and |plus )?", self._whole[usual[-2].end() : usual[-1].start()]):
                first = land_of(span_of(usual[-2][1]), unit_of(usual[-2][2]))  # "2 acres 10 guntha"
                land = land_of((first.square_metres + land.square_metres) / factor(first.unit, "m**2"), first.unit)
            is_reply = (
                re.fullmatch(
                    r"[^.?]*[.?] (?:it is |it's |about |1 is )*", self._whole[local[-1].end() : usual[-1].start()]
                )
                if local
                else None
            )
            if is_reply and not self._local_size:  # to our question of how big one is
                self._local_size = land.square_metres
            else:
                self._found.land = land
                return
        if local and self._local_size:
            size = span_of(local[-1][1])
            self._found.land = Land(size, unit_of(local[-1][2]), size * self._local_size)
        elif local:
            self._found.unsized = unit_of(local[-1][2])

    def _lengths(self) -> None:
        found = self._found
        for match in self._take(rf"(?:({NUMBER}) rows?,? (?:of |each |that are )*)?({RANGE}) ({LENGTH})"):
            size, unit = span_of(match[2]), unit_of(match[3])
            before, after = self._whole[: match.start()], self._whole[match.end() :]
            is_fine = unit in ("cm", "inch") and not re.match(r" (?:long|of|deep|tall|high|pots?|rain|water)", after)
            if SPACED_BEFORE.search(before) or SPACED_AFTER.match(after) or is_fine:
                found.is_row_spacing = not found.spacing and bool(OF_ROWS.search(f"{before}·{after}"))
                found.spacing = [*found.spacing, size * factor(unit, "m")][-2:]
            else:
                size *= float(match[1] or 1)
                found.length = Land(size, unit, size * factor(unit, "m"))

    def _times(self) -> None:
        found = self._found
        for match in self._take(
            rf"(?:from |between )(?:weeks? )?({NUMBER})(?: weeks?)? (?:to|and|until) (?:week )?({NUMBER})(?: weeks?)?"
        ):
            found.age, found.days = Span.of(float(match[1]) * 7), Span.of(abs(float(match[2]) - float(match[1])) * 7)
        if list(self._take(r"(?<!\d )\bday olds?\b|\b1 day old|(?<=\d0 )day old (?=chick|broil)")):
            found.age = Span.of(0)
        for match in self._take(rf"(?:in|during|for) (?:week ({NUMBER})|(?:the|their) (\d+)(?:st|nd|rd|th) week)"):
            found.age, found.days = Span.of((max(float(match[1] or match[2]), 1) - 1) * 7), Span.of(7)
        for match in self._take(rf"(\b(?:at|aged?|are|is) )?({RANGE}) {TIME}( old| of age)?"):
            days = span_of(match[2]) * DAYS[match[3]]
            is_limit = re.search(
                r"\b(?:to|until|till|upto|reach\w*) (?:they (?:are )?)?$", self._whole[: match.start()]
            )
            if (match[1] or match[4]) and not is_limit:
                found.age = days
            else:
                found.days = days.less(found.age) if is_limit and found.age else days
        periods = re.findall(
            rf"(?:\b(?:an?|per|each|every|the|1st|whole) |/){TIME}|\b({'|'.join(EVERY)})\b", self._text
        )
        if periods and not found.days:
            found.days = Span.of(max(DAYS[unit or EVERY[every]] for unit, every in periods))


def only_gives_figures(text: str) -> bool:
    """ "I have 3 acres", "what about March?" or "5 October": a turn that adds to the last question."""
    rest, count = re.subn(rf"{NUMBER}(?:st|nd|rd|th)?|\b(?:{MONTH}|today|yesterday)", " ", plain(text))
    rest = re.sub(rf"\b(?:{AREA}|{LENGTH}|{BULK}|{TIME})", " ", rest)
    return bool(count) and set(words(rest)) <= sum_words().beside_figures
