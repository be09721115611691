"""Reads a spacing that gives both of its distances: "60 x 30 cm"."""

import re
from collections.abc import Iterator

from kg_builder.records import Statement
from language.quantities import find_range, quantities

_BY = re.compile(r"(?<=[\d\"'a-z¼-¾]) ?[x×X*] ?(?=\d)| by (?=\d)")


def both_spacings(text: str, unit: str) -> Iterator[Statement]:
    """The wider is between the rows, whichever comes first. `unit` is the header's."""
    parts = _BY.split(text)
    figures = [quantities(part) for part in parts]
    if len(parts) != 2 or any(len(found) != 1 for found in figures):
        return
    if last := re.search(r"[^\d\s¼-¾]+$", parts[1][: figures[1][0].end]):
        unit, whole = last[0], text
    else:
        whole = f"{text} {unit}"
    own = [
        part[: found.end] + ("" if found.unit else f" {unit}") for part, (found,) in zip(parts, figures, strict=True)
    ]
    sides = [(found, side) for side in own if (found := find_range(side, "cm")) and None not in found]
    if len(sides) == 2:
        for measure, (ends, side) in zip(("plant_spacing", "row_spacing"), sorted(sides), strict=True):
            yield Statement("spacing", f"{side} ({whole})", measure, *ends)
