"""The shape of a parser's lexicon: the English that any graph shares, and the words of one subject."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec
import yaml

from language.en.lexicon import FOLDER
from qa.knowledge.forms import End

ENGLISH = FOLDER / "logic" / "english.yaml"
FARMING = FOLDER / "logic" / "farming.yaml"


class Phrases(list[str]):
    """Written in a data file with commas between them."""


@dataclass(frozen=True)
class ClassWords:
    words: Phrases
    names: tuple[str, ...] = ()  # kinds or categories; by default the entry's own name
    or_has: tuple[str, str] | None = None  # another class, whose members belong if they have this quality
    unless_denied: str = ""  # a quality that a member's facts must not deny
    plural: str = ""  # how an answer says it, if not by adding an s


@dataclass(frozen=True)
class LinkWords:
    """A path through the graph. Each step is `relation|relation`, with `~` in front to go from object to subject."""

    path: tuple[str, ...]
    verbs: Phrases = field(default_factory=Phrases)  # read in whichever direction the types allow
    nouns: Phrases = field(default_factory=Phrases)  # name the path's end
    reverse_nouns: Phrases = field(default_factory=Phrases)
    implicit: bool = False  # may join two phrases with no word for it: "cabbage pests"
    reads: tuple[str, str] = ("", "")  # said of the path's end, and of its start
    denies: tuple[str, str] = ("", "")
    ends: tuple[str, str] = ("", "")  # what to call those two


@dataclass(frozen=True, eq=False)
class ScaleWords:
    measures: tuple[str, ...]
    words: Phrases = field(default_factory=Phrases)
    opposites: Phrases = field(default_factory=Phrases)  # more of these is a lower figure: "hardy"
    most: Phrases = field(default_factory=Phrases)
    more: Phrases = field(default_factory=Phrases)
    least: Phrases = field(default_factory=Phrases)
    less: Phrases = field(default_factory=Phrases)
    preferred: tuple[str, ...] = ()  # the measures when a question asks what is best, not what is tolerated
    end: End | None = None
    tolerance: bool = False  # the range is what an entity lives within, and not what it amounts to
    point: str = "covers"  # the test for a lone figure
    units: tuple[str, ...] = ()  # a figure in one of these needs no word for the scale
    within: tuple[float, float] = (float("-inf"), float("inf"))


@dataclass(frozen=True)
class ConditionWords:
    """Words that stand for a quality, a fact's exact text, or a figure on a scale."""

    words: Phrases
    has: str = ""
    holds: bool = True
    stated: tuple[str, str] | None = None
    figure: tuple[str, str, float] | None = None


@dataclass(frozen=True)
class Lexicon:
    filler: Phrases = field(default_factory=Phrases)
    operators: dict[str, Phrases] = field(default_factory=dict)
    cues: dict[str, Phrases] = field(default_factory=dict)
    universals: Phrases = field(default_factory=Phrases)
    numbers: Phrases = field(default_factory=Phrases)
    classes: dict[str, ClassWords] = field(default_factory=dict)
    links: dict[str, LinkWords] = field(default_factory=dict)
    scales: dict[str, ScaleWords] = field(default_factory=dict)
    conditions: dict[str, ConditionWords] = field(default_factory=dict)
    class_labels: Phrases = field(default_factory=Phrases)  # a table's columns whose own words name classes
    stated_measures: Phrases = field(default_factory=Phrases)  # each of their values in the graph is a condition
    compared: Phrases = field(default_factory=Phrases)  # the measures of a general comparison, the most useful first


def load_lexicon(subject: Path) -> Lexicon:
    """The subject's words, added to the English ones."""
    english, table = (yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in (ENGLISH, subject))
    return msgspec.convert(_merged(english, table), Lexicon, strict=False, dec_hook=_phrases)


@cache
def farming_lexicon() -> Lexicon:
    return load_lexicon(FARMING)


def _merged(first: object, second: object) -> object:
    if isinstance(first, dict) and isinstance(second, dict):
        return first | second | {key: _merged(first[key], second[key]) for key in first.keys() & second.keys()}
    return f"{first}, {second}"


def _phrases(_: type, text: str) -> Sequence[str]:
    return Phrases(phrase.strip() for phrase in text.split(",") if phrase.strip())
