"""What a stretch of a question can mean before the whole has been put together."""

from dataclasses import dataclass
from typing import Literal

from language.quantities import Quantity
from qa.knowledge.forms import Best, Key, Named, Scale, Set
from qa.routes.logic.lexicon import ScaleWords
from qa.routes.logic.ontology import Link


@dataclass(frozen=True, slots=True)
class Operator:
    name: str  # a key of `operators` in the lexicon


@dataclass(frozen=True, slots=True)
class Relation:
    link: Link
    is_noun: bool = False
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Dimension:
    """ "Height", "pH", "matures"."""

    words: ScaleWords
    opposite: bool = False
    mood: str = ""  # the cue that governs it: "prefer", "tolerate" or none

    @property
    def scale(self) -> Scale:
        preferred = self.words.preferred if self.mood == "prefer" else ()
        return Scale(preferred or self.words.measures, self.words.end)


@dataclass(frozen=True, slots=True)
class Amount:
    """ "Under 12 feet", "pH 5"."""

    quantity: Quantity
    mood: str = ""
    bound: str = ""
    dimension: Dimension | None = None


@dataclass(frozen=True, slots=True)
class Grade:
    """ "Tallest", "more pests than rye", or "most" still waiting to be told of what."""

    most: bool
    superlative: bool
    key: Key | None = None
    types: int = -1  # of what it can grade
    count: int = 1
    dimension: Dimension | None = None
    tallied: "Things | None" = None
    standard: "Things | None" = None


@dataclass(frozen=True, slots=True)
class Things:
    """A phrase that denotes entities."""

    form: Set
    types: int
    role: Literal["name", "noun", "modifier"]
    marker: str = ""  # the operator in front of it, not yet used: "not", "and", "or" or "than"
    grade: Grade | None = None  # a superlative waits until the phrase has all its modifiers
    members: tuple["Things", ...] = ()  # of "rye, oats and barley"
    joint: str = ""  # between the members
    link: Link | None = None  # the last one that it was joined by
    origin: tuple[Named, int] | None = None  # the name that a chain began at, and its types
    has_kinds: bool = False

    @property
    def closed(self) -> Set | None:
        """None while a superlative lacks its key."""
        if self.grade is None:
            return self.form
        return Best(self.form, self.grade.key, self.grade.most, self.grade.count) if self.grade.key else None


@dataclass(frozen=True, slots=True)
class Readout:
    """ "The height of the tallest cereal"."""

    dimension: Dimension
    things: Things


Meaning = Operator | Relation | Dimension | Amount | Grade | Things | Readout
