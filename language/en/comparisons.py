"""A question that compares two things, taken apart into a simple question about each; and the values to compare."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from language.en.answer_types import Comparative, answer_types
from language.en.dates import MONTH, NAMES
from language.quantities import quantities
from language.units import conversion

AUXILIARY = r"is|are|was|were|does|do|did|has|have|had"
CHOICE = re.compile(r"(?:which|what|who)\b(?P<claim>[^,:]+)[,:] *(?P<one>[^,]+?),? or (?P<other>[^,]+)", re.I)
CHOICE_FIRST = re.compile(r"(?:of|between) (?P<one>[^,]+?) and (?P<other>[^,]+), (?:which|who)\b(?P<claim>[^,]+)", re.I)
VERDICT = re.compile(
    rf"(?P<auxiliary>{AUXILIARY}) (?P<one>.+?) (?P<claim>(?:\w+er|(?:more|less|fewer)(?: \w+)?)(?= than )|before|after)"
    r"(?: than)? (?P<other>[^,]+)",
    re.I,
)
# "Is more hardy" has no figure to go by.
DEGREE = re.compile(r"(?:is|are|was|were) (?:the )?(?:more|most|less|least) (?!recent).*")
PARTICIPLE = re.compile(r"\w{3,}ed|born|sown|grown|built|made|sold|bought|found|bred|cut|dug", re.I)
DATE = re.compile(
    r"(?P<ago>\d[\d,]*) years ago|(?P<century>\d\d?)(?:st|nd|rd|th)[ -]century(?P<early> BC)?|(?P<bc>\d[\d,]*) ?BC"
    rf"|(?:(?P<day>\b\d\d?)(?:st|nd|rd|th)? (?:of )?)?\b(?P<month>{MONTH})(?: (?P<day_after>\d\d?)(?:st|nd|rd|th)?\b)?"
    r"(?:,? (?P<of_year>\d{4}))?|\b(?P<year>1\d{3}|20\d\d)(?P<decade>s)?\b(?:-(?P<iso>\d\d-\d\d))?",
    re.I,
)
FILLER = frozenset({"the", "more", "most", "came", "comes"})
YEARLESS = "date in a year"
PRESENT = 2000  # from which "years ago" is counted; such dates are never exact


@dataclass(frozen=True, slots=True)
class Comparison:
    options: tuple[str, str]
    is_verdict: bool  # it asks whether the first wins, and not which does
    comparative: Comparative
    auxiliary: str
    rest: str
    measured: str  # what follows the comparative, as in "a longer gestation"

    def about(self, option: str) -> str:
        return " ".join(f"{self.comparative.ask} {self.auxiliary} {option} {self.rest}".split()) + "?"


class Value(NamedTuple):
    low: float
    high: float
    unit: str  # pint's name, or else a name for what it can be compared with
    per: str = ""


def comparisons(question: str) -> Iterator[Comparison]:
    """Each way in which it may be meant: the older of two may have the earlier date, or the greater age."""
    question = question.strip(" ?.")
    if found := CHOICE.fullmatch(question) or CHOICE_FIRST.fullmatch(question):
        one, claim = found["one"], found["claim"]
    elif found := VERDICT.fullmatch(question):
        one, _, verb = found["one"].rpartition(" ")
        if not one or not (found["auxiliary"].lower().startswith("d") or PARTICIPLE.fullmatch(verb)):
            one, verb = found["one"], ""
        claim = f"{found['auxiliary']} {verb} {found['claim']}"
    else:
        return
    said = re.sub(rf"^.*?\b(?=(?:{AUXILIARY})\b)", "", claim.lower()).split()
    auxiliary = said.pop(0) if said and re.fullmatch(AUXILIARY, said[0]) else "does"
    if {"not", "never"} & set(said) or DEGREE.fullmatch(f"{auxiliary} {' '.join(said)}"):
        return
    for comparative in answer_types().comparisons:
        if at := [place + 1 for place, word in enumerate(said) if word in comparative.words]:
            rest = " ".join(word for word in said if word not in comparative.words | FILLER)
            yield Comparison(
                (one, found["other"]), found.re is VERDICT, comparative, auxiliary, rest, " ".join(said[at[0] :])
            )


def value_of(text: str, answer_type: str) -> Value | None:
    """The first in the text."""
    if answer_type == "date":
        return _date(found) if (found := DATE.search(text)) else None
    wanted = answer_types().types[answer_type]
    for each in quantities(text):
        if each.unit in wanted.units or (wanted.any_unit and not each.unit.startswith("deg")):  # "more cold" is less
            low, high = (end / each.count for end in (each.low or each.high or 0, each.high or each.low or 0))
            return Value(low, high, each.unit, each.per)
    return None


def is_greater(one: Value, other: Value) -> bool | None:
    """None if they measure different things, or if neither has both its ends beyond the other's."""
    scale, offset = 1.0, 0.0
    if one.unit != other.unit:
        is_physical = all(unit and "date" not in unit for unit in (one.unit, other.unit))
        if not is_physical or not (found := conversion(one.unit, other.unit)):
            return None
        scale, offset = found
    ends = [(ours * scale + offset, theirs) for ours, theirs in zip(one[:2], other[:2], strict=True)]
    signs = {ours > theirs for ours, theirs in ends if not math.isclose(ours, theirs, rel_tol=1e-9)}
    return signs.pop() if len(signs) == 1 and one.per == other.per else None


def _date(found: re.Match[str]) -> Value:
    """In years."""
    if count := found["ago"] or found["bc"]:
        year = PRESENT * bool(found["ago"]) - int(count.replace(",", ""))
        return Value(year, year, "date")
    if found["century"]:
        year = -100 * int(found["century"]) if found["early"] else 100 * int(found["century"]) - 100
        return Value(year, year + 100, "date")
    year = int(found["year"] or found["of_year"] or 0)
    month, day = NAMES.month(found["month"] or ""), int(found["day"] or found["day_after"] or 0)
    if found["iso"]:
        month, day = map(int, found["iso"].split("-"))
    if not month:
        return Value(year, year + (10 if found["decade"] else 1), "date")
    start = year + (month - 1) / 12
    low, high = (start + (day - 1) / 372, start + day / 372) if day else (start, start + 1 / 12)
    return Value(low, high, "date" if year else YEARLESS)
