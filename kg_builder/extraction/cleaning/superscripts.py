"""What raised text stands for, in a page, a PDF or a Word file. This module imports nothing of ours."""

import re

RAISED = str.maketrans("0123456789-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻")
LENGTH = re.compile(r"(?<![A-Za-z])(?:[cdkm]?m|ft\.?|in\.?|yd\.?|met(?:re|er)s?)$", re.IGNORECASE)
POWER_OF_TEN = re.compile(r"(?:[x×] ?10|(?<![\d.])10(?=\0 ?(?:cfu|spores|conidia|cells)))\0", re.IGNORECASE)
DEGREES = re.compile(r" ?[CF]\b", re.IGNORECASE)
FOOTNOTE = re.compile(r"[(\[]?(?:\d{1,3}|[a-z*†‡§])(?:[,–-] ?(?:\d{1,3}|[a-z]))*[)\],]?|\*+")


def read_superscript(before: str, raised: str, after: str) -> str:
    """A numerator, a power, a degree sign or an ordinal's ending is kept. A footnote's mark is not."""
    mark = raised.strip()
    trailing = " " if raised[-1:].isspace() else ""
    if mark.isdecimal() and after[:1] in ("/", "⁄") and re.match(r".\d", after) and not LENGTH.search(before):
        return f" {mark}" if before[-1:].isdigit() else mark
    if mark in ("o", "O", "0") and (before.rstrip()[-1:].isdigit() or DEGREES.match(after)):
        return f"°{trailing}"
    if (mark in ("2", "3") and LENGTH.search(before)) or (
        mark.isdecimal() and POWER_OF_TEN.search(f"{before[-6:]}\0{after[:10]}")
    ):
        return mark.translate(RAISED) + trailing
    return trailing if FOOTNOTE.fullmatch(mark) else raised
