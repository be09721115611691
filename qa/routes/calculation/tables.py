"""The standard figures of tables.yaml, and how a figure from a table is cited."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec

from qa.places.regions import load_yaml


@dataclass(frozen=True)
class Ration:
    name: str
    words: str = ""
    feeds: dict[str, str] = field(default_factory=dict)
    usual: int = 1
    weekly: tuple[str, ...] = ()
    weeks: int = 0  # that a batch is usually reared for
    in_all: str = ""
    share: str = ""


@dataclass(frozen=True)
class Tables:
    fertilisers: dict[str, tuple[str, float, float, float]]
    straights: dict[str, str]
    bulky: dict[str, tuple[str, str]]
    bags: dict[str, float]
    pounds_per_bushel: dict[str, float]
    mixed_plantings: tuple[str, ...]
    stand_ins: dict[str, str]
    rations: dict[str, tuple[Ration, ...]]
    feed_names: dict[str, str]
    water_per_feed: str


@cache
def tables() -> Tables:
    return msgspec.convert(load_yaml(Path(__file__).with_suffix(".yaml")), Tables, strict=False)
