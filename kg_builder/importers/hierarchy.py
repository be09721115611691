"""Tells which of a document's pieces are headings, and which heading stands under which."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from kg_builder.extraction.conditions import conditions_in
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.wording import pattern, words
from kg_builder.importers.flow import LABELLED, Piece, Style
from language.sentences import ENDING, is_prose

LARGER = 1.1  # times the size of the body's type
UNEVEN = 1.2
UNMARKED = -99
FEWEST_NUMBERED = 3  # headings such as 2.1, in a document that numbers its sections
NUMBERED = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)(?:\.? +|\.)(?=[^\W\d])")


class Look(NamedTuple):
    """The greater heads the lesser."""

    level: int  # negative, from a file that marks its headings
    size: float
    is_part: bool  # "Chapter 2"
    in_capitals: bool
    is_marked: bool  # bold, italic or coloured
    stands_alone: bool  # and is not one of a list


@dataclass(slots=True)
class Heading:
    piece: Piece
    text: str  # without its number
    number: tuple[str, ...]  # ("2", "1") for 2.1, in a document that numbers its sections
    known: bool  # it is a familiar label, such as "Spacing"
    topic: str  # that one of its words shows
    look: Look
    chapter: bool = False  # it starts a new subject, however it looks
    group: bool = False  # it heads others that look the same, since it has no text of its own
    used: bool = False  # some text stands directly under it

    @property
    def is_narrow(self) -> bool:
        """Whether it is on one topic that has no others under it."""
        return self.topic in words("layout.narrow_topics")

    def is_larger(self, other: "Heading") -> bool:
        return self.look > other.look

    def outranks(self, other: "Heading") -> bool:
        ours, theirs = self.look, other.look
        if self.chapter or other.chapter:
            # A chapter runs until the next, which looks like it though its subject be unknown.
            is_higher = ours[:4] > theirs[:4]
            return is_higher and bool(conditions_in([self.text])) if other.chapter else is_higher or other.known
        if ours.level != theirs.level or ours.level > UNMARKED:
            return ours.level > theirs.level
        if other.number:
            return other.number[: len(self.number)] == self.number != other.number if self.number else ours.is_part
        if self.number and not theirs.is_part:
            return True
        # People size their headings by eye, so "Irrigation" may be a little larger than its peer "Weeds".
        is_near = ours.size <= UNEVEN * theirs.size
        is_peer = (is_near and self.used and self.known) or (is_near and theirs.in_capitals and not ours.is_part)
        is_peer = is_peer or (self.is_narrow and other.topic not in ("", self.topic))
        if other.known and is_peer and not (ours[:4] > theirs[:4] and conditions_in([self.text])):
            return False
        is_group = self.group and not other.known and not theirs.in_capitals and ours[:2] == theirs[:2]
        return (ours > theirs or is_group) and not pattern("layout.back_matter").fullmatch(self.text)


def body_style(pieces: Sequence[Piece]) -> Style:
    """That of most of the text. A document of tables and notes may have more in its headings, so those do not count."""
    lengths: Counter[Style] = Counter()
    for piece in pieces:
        if piece.marker or is_prose(piece.text):
            lengths[piece.style] += len(piece.text)
    smallest = Style(min((piece.style.size for piece in pieces if piece.text), default=0))
    return max(lengths, key=lengths.__getitem__, default=smallest)


def find_headings(pieces: Sequence[Piece], labels: Headings) -> dict[int, Heading]:
    """By their places among the pieces."""
    body, headings = body_style(pieces), {}
    for index, piece in enumerate(pieces):
        following = pieces[index + 1] if index + 1 < len(pieces) else Piece("")
        is_listed = bool(piece.marker) and pieces[index - 1].marker[-1:] == piece.marker[-1:]
        numbered = NUMBERED.match(f"{piece.marker} {piece.text}".strip())
        text = (piece.text if piece.marker or not numbered else piece.text[numbered.end() :]).strip(" :.-–")
        number = tuple(re.sub(r"(?:\.0)+$", "", numbered[1]).split(".")) if numbered else ()
        is_familiar = labels.is_known(text) or (len(number) > 1 and text[:1].isupper())
        if text and _is_heading(piece, following, body, is_familiar, is_listed):
            look = _look(piece, text, number, body)
            headings[index] = Heading(piece, text, number, labels.is_known(text), labels.topic_of(text), look)
    _settle_numbers(list(headings.values()))
    _settle_stages(list(headings.values()))
    return headings


def _settle_numbers(headings: list[Heading]) -> None:
    """A lone number is a section's only if it looks no less than those such as 2.1. Others count a list."""
    sizes = sorted(heading.look.size for heading in headings if len(heading.number) > 1)
    firsts = {heading.number[0] for heading in headings if len(heading.number) > 1}
    for heading in headings:
        if len(sizes) < FEWEST_NUMBERED:
            heading.number = ()
        elif len(heading.number) == 1:
            size, usual = heading.look.size, sizes[len(sizes) // 2]
            if size < usual or (size == usual and not (heading.number[0] in firsts and heading.look.is_marked)):
                heading.number = ()


def _settle_stages(headings: list[Heading]) -> None:
    """A large "Nursery" ends where the field begins. If nothing says where, it must not run on over the harvest."""
    for index, heading in enumerate(headings):
        if pattern("layout.early_stages").search(heading.text) and not heading.piece.level:
            below = list(takewhile(heading.is_larger, headings[index + 1 :]))
            if field := next((other for other in below if pattern("layout.field_stages").match(other.text)), None):
                field.look = heading.look
            elif any(other.topic == "harvest" for other in below):
                heading.look = max(other.look for other in below)


def _is_heading(piece: Piece, following: Piece, body: Style, is_familiar: bool, is_listed: bool) -> bool:
    text, style, length = piece.text, piece.style, len(piece.text.split())
    if length > 18 or sum(map(str.isalpha, text)) < max(2, len(text) / 4) or text[-1] in ",;" or "=" in text:
        return bool(piece.level) and length <= 30
    if piece.level:
        return True
    label = LABELLED.fullmatch(text)
    is_value = bool(label and any(map(str.isdigit, label[2])) and not pattern("layout.part").match(text))
    is_aside = any(pattern(f"layout.{key}").match(text) for key in ("table_caption", "figure_caption", "remark"))
    is_aside = is_aside or (pattern("layout.letterhead").search(text) is not None and not is_familiar)
    if (
        is_value
        or is_aside
        or (text[0].islower() and text[:2] != "pH")
        or text[0] == "("
        or (text[-1] in ".!" and length > 5)
    ):
        return False
    if style.size >= LARGER * body.size > 0:
        return True
    if style.size < 0.85 * body.size:
        return False
    is_item = bool(piece.marker) and following.marker[-1:] == piece.marker[-1:] and following.indent <= piece.indent + 3
    is_explained = following.indent > piece.indent + 3 or (is_prose(following.text) and not piece.indent)
    if is_item or (is_listed and not (is_explained and (style.bold or not following.style.bold))):
        return False
    if (style.bold and not body.bold) or (style.colour != body.colour and length <= 8 and not piece.marker):
        return length <= 14
    if label or (ENDING.search(text) and text[-1] not in "?:") or (text[-1] == ":" and not is_familiar):
        return False
    if is_familiar or (text.isupper() and len(text) > 4 and not any(map(str.isdigit, text))):
        return length <= 10
    # Nothing marks it, but a brief line with no stop introduces what follows.
    introduces = is_prose(following.text) or bool(following.grid) or (bool(following.marker) and not piece.marker)
    is_brief = length <= (12 if text[-1] == "?" else 6) and not re.search(r"\d\D*\d|\d ?[a-z%]|,", text)
    return is_brief and text[0].isupper() and introduces and not (piece.marker and following.marker)


def _look(piece: Piece, text: str, number: tuple[str, ...], body: Style) -> Look:
    style = piece.style
    return Look(
        -piece.level if piece.level else UNMARKED,
        round(style.size if style.size >= 1.05 * body.size and not piece.level else body.size),
        bool(pattern("layout.part").match(text)),
        text.isupper() and len(text) > 4 and not any(map(str.isdigit, text)),
        style.bold or style.colour != body.colour or style.italic,
        not (piece.marker or number) or (bool(number) and text.isupper()),
    )
