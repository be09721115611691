"""Typed access to the vocabulary table."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec
import yaml

HEDGES = ("but", "though", "although", "except", "only", "unless", "if", "while", "grown", "some", "most")


@dataclass(frozen=True)
class Topic:
    label: str
    headings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Measure:
    topic: str
    label: str
    unit: str | None = None  # None for words, "" for a plain number
    headings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Relation:
    topic: str
    label: str
    inverse_topic: str
    inverse_label: str
    creates: str = ""
    headings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Limit:
    """A measure whose figure settles a quality, as the killing temperature does frost hardiness."""

    measure: str
    unit: str
    holds_to: float  # yes at or below this
    fails_from: float  # no at or above this
    verbs: tuple[str, ...] = ()  # with one of these, a figure under the quality's own measure counts too


@dataclass(frozen=True)
class Quality:
    topic: str
    label: str
    affirms: tuple[str, ...] = ()
    denies: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # other topics whose facts may state it
    measure: str = ""  # its own: a fact under it outweighs the topic's other sentences
    limit: Limit | None = None
    asked: tuple[str, ...] = ()  # the words of a yes-or-no question about it
    opposite: tuple[str, ...] = ()  # words that turn that question round: "does frost kill it?"
    hedges: tuple[str, ...] = HEDGES


@dataclass(frozen=True)
class Vocabulary:
    kinds: dict[str, tuple[str, ...]]
    topics: dict[str, Topic]
    measures: dict[str, Measure]
    relations: dict[str, Relation]
    qualities: dict[str, Quality] = field(default_factory=dict)

    @property
    def host_relations(self) -> list[str]:
        """Those that join a host to a pest, a disease or a weed."""
        return [name for name, relation in self.relations.items() if relation.inverse_topic == "hosts"]


@cache
def farm_vocabulary() -> Vocabulary:
    table = Path(__file__).with_suffix(".yaml").read_bytes()
    return msgspec.convert(yaml.load(table, yaml.CBaseLoader), Vocabulary, strict=False)
