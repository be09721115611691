"""Slides size their type to fit, so a title is known by its place and not by its size."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from statistics import median

from kg_builder.extraction.wording import pattern
from kg_builder.importers.flow import Piece
from kg_builder.importers.pdf.hyphens import Joiner
from kg_builder.importers.pdf.lines import Box
from kg_builder.importers.pdf.paragraphs import pieces_of
from kg_builder.importers.pdf.sheet import Sheet

SMALLEST_TYPE = 0.026  # of a slide's height; print is under 0.02
LONGEST_TITLE = 100


def are_slides(sheets: Sequence[Sheet]) -> bool:
    sizes = [word.size / sheet.height for sheet in sheets if sheet.width > sheet.height for word in sheet.words]
    return len(sheets) > 2 and len(sizes) > sum(len(s.words) for s in sheets) / 2 and median(sizes) > SMALLEST_TYPE


def with_slide_titles(pages: Sequence[list[Box]], joiner: Joiner) -> list[Piece]:
    pieces, last_title = pieces_of(pages[:1], joiner), ""
    for number, lines in enumerate(pages[1:], 2):
        top = _title_lines(lines)
        title = pattern("layout.continued").sub("", " ".join(line.text for line in top)).strip(" .…()-–:")
        body = pieces_of([[line for line in lines if line not in top]], joiner)
        if title and title != last_title:
            # A slide with nothing but a title opens a part of the talk, or shows a picture.
            pieces.append(Piece(title, top[0].style, number, level=2))
            last_title = title
        usual = Counter(piece.style.size for piece in body for _ in piece.text).most_common(1)
        for piece in body:
            size = 10 * piece.style.size / usual[0][0] if usual and not piece.marker else 10
            pieces.append(replace(piece, page=number, style=replace(piece.style, size=size)))
    return pieces


def _title_lines(lines: list[Box]) -> list[Box]:
    """The topmost text, if it stands out from the rest. A slide with no title carries on the one before."""
    ordered = sorted(lines, key=lambda line: line.top)
    if not ordered or ordered[0].grid or ordered[0].text.startswith("•"):
        return []
    style = ordered[0].style
    top = list(takewhile(lambda line: line.style == style and not line.text.startswith("•"), ordered))
    is_plain = len(top) <= 2 and sum(len(line.text) for line in top) <= LONGEST_TITLE and top[-1].text[-1] != ","
    sizes = [line.style.size for line in ordered[len(top) :] if not line.grid]
    return top if is_plain and style.size >= 0.95 * median(sizes or [0]) else []
