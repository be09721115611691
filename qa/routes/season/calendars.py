"""A crop's planting times in a region: from the region's calendar, or else from its seasons and the crop's needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.places.regions import Region, load_yaml
from qa.places.windows import MONTHS, Window, parse_windows, third_of

WARM = 21  # °C: the middle of the best range, from which a crop is one of the warm season
ANNUAL = {
    "vegetable": "vegetable",
    "root": "vegetable",
    "cereal": "field crop",
    "legume": "field crop",
    "oilseed": "field crop",
}
BY_NEEDS = {
    ("vegetable", True): "warm vegetable",
    ("vegetable", False): "cool vegetable",
    ("field crop", True): "summer field crop",
    ("field crop", False): "cool field crop",
}


@dataclass(frozen=True)
class Group:
    like: str = ""
    spring: tuple[int, ...] = ()
    until: int = 0
    autumn: tuple[int, ...] = ()
    indoors: tuple[int, ...] = ()
    common: tuple[str, ...] = ()
    others: tuple[str, ...] = ()


class Planting(NamedTuple):
    windows: tuple[Window, ...]  # none where the crop does not suit
    is_listed: bool  # the region's calendar names the crop itself
    indoors: Window | None = None


@cache
def groups() -> dict[str, Group]:
    return msgspec.convert(load_yaml(Path(__file__).with_name("crop_groups.yaml")), dict[str, Group], strict=False)


def planting_of(crop: Entity, region: Region, corpus: Corpus) -> Planting | None:
    names = [each.name for each in crop.lineage()]
    return planting_by_name(
        names, region, "" if any(name in _group_names() for name in names) else _by_needs(crop, corpus)
    )


def planting_by_name(names: Sequence[str], region: Region, group_name: str = "") -> Planting | None:
    """`names` are the crop's, then those of what it is a kind of."""
    at, group_name = next(
        ((i, _group_names()[n]) for i, n in enumerate(names) if n in _group_names()), (len(names), group_name)
    )
    group = groups().get(group_name, Group())
    indoors = (
        _from_frost(region.frost[0], group.indoors) if region.frost and region.has_winter and group.indoors else None
    )
    # Sweet corn is not planted when maize is, but a common bean is planted when beans are.
    alike = [name for i, name in enumerate(names) if i <= at or _group_names().get(name) == group_name]
    for name in (*alike, group_name):
        if name in region.windows:
            return Planting(parse_windows(region.windows[name]), name in alike, indoors)
    if group.like in region.windows and not (region.frost and region.has_winter and group.like == "winter grain"):
        return Planting(parse_windows(region.windows[group.like]), False, indoors)
    if windows := _by_frosts(group, region) if region.frost else ():
        return Planting(windows, False, indoors)
    return Planting((), False) if group_name.startswith("tropical") and region.frost else None


def frost_date(text: str) -> date:
    """From "May 15", in any year."""
    month, day = text.split()
    return date(2001, MONTHS.index(month) + 1, int(day))


def _by_frosts(group: Group, region: Region) -> tuple[Window, ...]:
    last, first = region.frost
    windows = [_from_frost(last, group.spring)] if group.spring else []
    if windows and group.until:
        longer = windows[0]._replace(last=third_of(frost_date(first) - timedelta(weeks=group.until)))
        windows = [max(windows[0], longer, key=lambda window: len(window.thirds))]
    return (*windows, *([_from_frost(first, group.autumn)] if group.autumn else []))


def _from_frost(frost: str, weeks: Sequence[int]) -> Window:
    first, last = (third_of(frost_date(frost) + timedelta(weeks=count)) for count in weeks)
    return Window(first, last)


def _by_needs(crop: Entity, corpus: Corpus) -> str:
    """An annual crop that no group lists goes by the temperature that it likes."""
    facts = (fact for owner in crop.lineage() for fact in corpus.facts.on_topic(owner, "temperature"))
    best = next((f for f in facts if f.measure == "optimal_temperature" and f.low and f.high), None)
    if not best or crop.category not in ANNUAL:
        return ""
    return BY_NEEDS[ANNUAL[crop.category], ((best.low or 0) + (best.high or 0)) / 2 >= WARM]


@cache
def _group_names() -> dict[str, str]:
    return {crop: name for name, group in groups().items() for crop in (*group.common, *group.others)}
