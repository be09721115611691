"""Typed access to the vocabulary table."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import yaml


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
class Vocabulary:
    kinds: dict[str, tuple[str, ...]]
    topics: dict[str, Topic]
    measures: dict[str, Measure]
    relations: dict[str, Relation]


@cache
def farm_vocabulary() -> Vocabulary:
    table = Path(__file__).with_suffix(".yaml").read_bytes()
    return msgspec.convert(yaml.load(table, yaml.CBaseLoader), Vocabulary)
