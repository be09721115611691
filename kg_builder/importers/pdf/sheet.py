"""What is printed on one page of a PDF. Points are measured from the top left of the page as it is read."""

from typing import NamedTuple

MAX_PAGES = 1000
MAX_CHARACTERS = 5_000_000
MAX_OBJECTS = 50_000  # pieces of text and drawing on one page


class Word(NamedTuple):
    text: str
    left: float
    right: float
    base: float  # the line that it stands on
    size: float
    bold: bool
    italic: bool
    colour: int

    @property
    def middle(self) -> float:
        return self.base - 0.35 * self.size


class Rule(NamedTuple):
    """A straight line: at one height from `start` to `end` if it is level, and else at one distance from the left."""

    level: bool
    at: float
    start: float
    end: float


class Sheet(NamedTuple):
    width: float
    height: float
    words: list[Word]  # in the order in which they are drawn
    rules: list[Rule]
