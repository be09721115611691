"""A workbook's value as its cell shows it: 0.95 may be "95%", and a date may be only a month."""

import re
from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from kg_builder.extraction.calendars import MONTHS

_LITERAL = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]')
_FRACTION = re.compile(r"(?:[#0?]+ +)?[#0?]+/(\?+|[1-9]\d*)")
_DIGITS = re.compile(r"[#0?][#0?,]*(?:\.([#0?]*))?|\.([#0?]+)|General", re.IGNORECASE)
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(value: object, code: str) -> object:
    """`code` is the cell's number format. A whole date stays one, since its order depends on the reader's country."""
    if code == "General" or isinstance(value, bool) or not isinstance(value, int | float | date):
        return value
    section = code.split(";")[0]
    marks = _LITERAL.sub(lambda literal: "\0" * len(literal[0]), section)  # without the text that it adds
    if isinstance(value, date):
        parts = [
            str(value.day) * ("d" in marks.lower()),
            MONTHS[value.month - 1],
            str(value.year) * ("y" in marks.lower()),
        ]
        return value if all(parts) or "m" not in marks.lower() else " ".join(filter(None, parts))
    found = _FRACTION.search(marks) or _DIGITS.search(marks)
    if not found or re.search("E[-+]", marks, re.IGNORECASE):
        return value
    number = value * 100 if "%" in marks else value
    figure = _fraction(number, found[1]) if found.re is _FRACTION else _decimal(number, found)
    before, after = (_LITERAL.sub(r"\1\2\3", part) for part in (section[: found.start()], section[found.end() :]))
    return before + figure + after


def _decimal(number: float, found: re.Match[str]) -> str:
    if found[0].isalpha():
        return f"{number:.12g}"
    places = found[1] or found[2] or ""
    rounded = f"{_ROUNDING.quantize(Decimal(f'{number:.15g}'), Decimal(10) ** -len(places[:12])):f}"
    return rounded.rstrip("0").rstrip(".") if places else rounded


def _fraction(number: float, denominator: str) -> str:
    """Growers' figures are halves to sixteenths. Any other is given as a decimal."""
    fraction = Fraction(abs(number)).limit_denominator(
        int(denominator) if denominator.isdigit() else 10 ** len(denominator) - 1
    )
    if fraction.denominator not in (1, 2, 3, 4, 8, 16) or not fraction:
        return f"{number:.12g}"
    whole, rest = divmod(fraction, 1)
    return "-" * (number < 0) + " ".join(str(part) for part in (whole, rest) if part)
