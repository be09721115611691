"""Tells a table's header from its data, and makes one header of two rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from kg_builder.extraction.gazetteer import gazetteer
from kg_builder.extraction.headings import Headings
from kg_builder.importers import ecocrop
from kg_builder.importers.answers import answer_columns
from kg_builder.importers.columns import END, naming_columns, triple_columns
from kg_builder.importers.months import month_columns
from kg_builder.importers.words import header_key, is_figure, spelt_out, words
from language.units import unit_named

CERTAIN = 1000  # the score of a header that can be nothing else
MAX_LABEL = 80

_BRACKETED = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_YEAR = re.compile(r"(?:19|20)\d\d(?:[-/–]\d{2,4})?")


class Headers:
    def __init__(self, headings: Headings) -> None:
        self._headings = headings

    def score(self, cells: Sequence[str]) -> int:
        """How much a row looks like the header of a table with subjects; 0 if it cannot be one."""
        if ecocrop.is_ecocrop(cells) or triple_columns(cells) or answer_columns(cells):
            return CERTAIN
        if sum(map(bool, cells)) < 2 or not naming_columns(cells):
            return 0
        labels = [spelt_out(cell[:200]) for cell in cells]
        unknown = [label for label in labels if label.lower() not in ("name", "kind") and not self.is_known(label)]
        known = len(labels) - len(unknown) + len(month_columns(cells))
        # A row of data may hold the word "crop" too.
        is_data = known < 3 and any(
            not is_label(label) or gazetteer().named(label, aliases=False) for label in unknown if not is_shaping(label)
        )
        return 0 if is_data and "name" not in map(str.lower, labels) else 1 + known

    def is_known(self, label: str) -> bool:
        return self._headings.is_known(spelt_out(label[:200]))

    def is_plainly_header(self, cells: Sequence[str]) -> bool:
        """Surely enough to start a new table in the middle of a sheet."""
        filled = [cell for cell in cells if cell]
        if len(filled) < 2 or not all(map(is_label, filled)) or not (score := self.score(cells)):
            return False
        known = [self.is_known(cell) or is_shaping(cell) for cell in filled]
        return score == CERTAIN or is_shaping(filled[0]) or (all(known[1:]) and not gazetteer().named(filled[0]))

    def count_topics(self, cells: Iterable[str]) -> int:
        meanings = (self._headings.meaning(spelt_out(cell)) for cell in cells if self.is_known(cell))
        return sum(bool(meaning and meaning.topic) for meaning in meanings)

    def joined(self, upper: Sequence[str], lower: Sequence[str]) -> list[tuple[str, str]] | None:
        """Each column's label and condition, if the two rows are one header: a label across several, and its parts."""
        pairs = list(zip_longest(upper, lower, fillvalue=""))
        if _is_units(lower, upper):
            return [
                (f"{top} ({unit})" if (unit := _unit(low)) and unit != top and "(" not in top else top, "")
                for top, low in pairs
            ]
        first = next(pair for pair in pairs if any(pair))
        if not all(map(is_label, (*upper, *lower))) or (all(first) and first[0] != first[1]):
            return None
        tiers: list[tuple[str, str]] = []
        for top, low in pairs:
            spans = low and not top and tiers and tiers[-1][1]
            tiers.append((tiers[-1][0] if spans else top, "" if low == top else low))
        widths, repeats = Counter(top for top, low in tiers if low), Counter(low for _, low in tiers)
        if not any(top and width > 1 for top, width in widths.items()):
            return None
        months = month_columns(lower)
        return [
            (low, "") if index in months else self._label(spelt_out(top), spelt_out(low), repeats[low] > 1)
            for index, (top, low) in enumerate(tiers)
        ]

    def _label(self, top: str, low: str, is_repeated: bool) -> tuple[str, str]:
        if not top or not low or is_shaping(low):
            return low or top, ""
        if unit := _unit(low):
            return f"{top} ({unit})", ""
        aside = "".join(found[0] for found in [_BRACKETED.search(low) or _BRACKETED.search(top)] if found)
        top, low = _BRACKETED.sub("", top), _BRACKETED.sub("", low)
        if END.fullmatch(low) or self.is_known(f"{top} {low}"):
            return f"{top} {low.lower()}{aside}", ""
        if self.count_topics([low]) and not self.count_topics([top]):  # "Highveld" over "Planting" and "Harvest"
            return low + aside, top if is_repeated else ""
        above, below = self._headings.meaning(top), self._headings.meaning(low)
        if above and above.measure and self.is_known(top):  # "Yield" over "Irrigated" and "Rainfed"
            is_finer = below and self.is_known(low) and below.topic == above.topic
            return (low + aside, "") if is_finer else (top + aside, low)
        if self.count_topics([low]):
            return low + aside, ""
        return (top + aside, low) if self.count_topics([top]) else (f"{top} {low}{aside}", "")


def is_label(cell: str) -> bool:
    return len(cell) <= MAX_LABEL and (not is_figure(cell) or bool(_YEAR.fullmatch(cell)))


def is_shaping(cell: str) -> bool:
    """Whether it heads a column of subjects or conditions."""
    return header_key(cell) in words().conditions or bool(naming_columns([cell]))


def _is_units(cells: Sequence[str], above: Sequence[str]) -> bool:
    own = [cell for cell, top in zip_longest(cells, above, fillvalue="") if cell.strip("()[]-") and cell != top]
    is_unnamed = not any(cell for cell, top in zip(cells, above, strict=False) if is_shaping(top) and cell != top)
    is_bracketed = all(cell.endswith((")", "]")) for cell in own)
    is_mostly = (
        is_unnamed and all(map(is_label, own)) and (is_bracketed or 2 * sum(map(bool, map(_unit, own))) >= len(own))
    )
    return bool(own) and (is_mostly or all(map(_unit, own)))


def _unit(cell: str) -> str:
    text = cell.strip("()[]-")
    return text if len(text) < MAX_LABEL and unit_named(text.partition("/")[0]) else ""
