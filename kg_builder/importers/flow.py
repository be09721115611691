"""A document as its reader hands it on: pieces in reading order, with how each looks but not yet what it is."""

import re
from dataclasses import dataclass, field

from kg_builder.extraction.cleaning.lines import Cell

BULLETS = "-–—*•·▪■□◦○●◆◊♦❖➢➤►▶✓✔→>§Øo"
MARKER = re.compile(rf"[{BULLETS}]|\(?(?:\d{{1,2}}|[a-z]|[ivx]{{2,4}})[.)]|(?:[A-H]|[IVX]{{1,4}})[.)]")
LABELLED = re.compile(r"([A-Z][^:.,;]{0,50}?) ?:[-–\s]+(\S.*)")


@dataclass(frozen=True, slots=True)
class Style:
    size: float = 0
    bold: bool = False  # all of it
    italic: bool = False
    colour: int = 0  # 0 is black


@dataclass(slots=True)
class Piece:
    """A paragraph, a heading, an item of a list or a table."""

    text: str
    style: Style = field(default_factory=Style)
    page: int = 0
    level: int = 0  # of a heading that the file marks as one; 1 is the highest
    marker: str = ""  # an item's bullet or number
    indent: float = 0
    opener: str = ""  # the bold words that it starts with
    grid: list[list[Cell]] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)  # the characters, or a table's rows, at which each later page starts
