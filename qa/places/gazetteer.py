"""Countries, states and larger towns by name. Nothing is loaded until a question may name one."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from language.en.places import place_words
from qa.places.place import Place
from qa.places.regions import FOLDER, atlas

COUNTRY, STATE, TOWN = "c", "s", "t"
WITH_CODES = ("US", "CA", "AU")  # where people write a state as its code
PREFERRED = ("US", "IN", "AU", "CA", "ZA", "GB")  # of states that share a name
LARGEST = 400  # towns, whose names are known even when misspelt
LONG = 8  # letters: a long name may have two slips
SHORTEST_MISSPELT = 5
EDGE = 8  # a side of a country is its outermost eighth of towns


class Entry(NamedTuple):
    name: str
    kind: str
    is_word: bool  # its name is also everyday English
    country: str
    state: str
    position: tuple[float, float] | None

    def lies_in(self, other: "Entry") -> bool:
        return other.kind != TOWN and other.country == self.country and other.state in ("", self.state)


class Gazetteer:
    def __init__(self) -> None:
        lines = (FOLDER / "gazetteer.tsv").read_text(encoding="utf-8").splitlines()
        self._lines = [line for line in lines if not line.startswith("#")]
        self._by_key: dict[str, list[str]] = {}
        for line in self._lines:
            self._by_key.setdefault(place_key(line.partition("\t")[0]), []).append(line)
        for target, aliases in place_words().aliases.items():
            name, _, country = target.partition(":")
            meant = [line for line in self._by_key[place_key(name)] if _entry(line).country == country][:1]
            for alias in aliases.split(", "):
                self._by_key[place_key(alias)] = meant

    def named(self, name: str) -> list[Entry]:
        """The likeliest first: countries, then the states of large countries, then towns by size."""
        found = [_entry(line) for line in self._by_key.get(place_key(name), ())]
        if any(entry.kind == STATE and entry.country == "US" for entry in found):
            return sorted(found, key=lambda entry: (entry.kind, entry.country) != (STATE, "US"))  # Georgia
        return sorted(found, key=_precedence)

    def coded(self, code: str) -> list[Entry]:
        return [entry for entry in self._states if entry.state == code and entry.country in WITH_CODES]

    def misspelt(self, name: str) -> list[Entry]:
        key = place_key(name)
        if len(key) < SHORTEST_MISSPELT:
            return []
        near = process.extract(key, self._well_known, scorer=OSA.distance, score_cutoff=1 + (len(key) >= LONG))
        return next((self.named(other) for other, _, _ in near if other[0] == key[0]), [])

    def best_of(self, entries: Sequence[Entry], near: Place | None) -> Entry:
        """Of namesakes, the one near where the asker is known to be. Only a Floridian means Florida's Melbourne."""
        nearby = [entry for entry in entries if near and entry.country == near.country]
        if near and nearby and entries[0].kind == TOWN and place_key(entries[0].name) in self._well_known:
            nearby = [entry for entry in nearby if entry.state == near.state]
        return (nearby or entries)[0]

    def place(self, entry: Entry, side: str = "") -> Place:
        """`side` is a quarter of the compass, which counts where a country or state spans several regions."""
        world, names = atlas(), [entry.name]
        region = world.region_of(entry.country, entry.state, entry.name, entry.position)
        is_rough = entry.kind == COUNTRY and entry.country in world.varied
        if side and entry.kind != TOWN and (town := self._on_side(entry, side)):
            there = world.region_of(town.country, town.state, town.name, town.position)
            if there is not region or is_rough:
                region, is_rough, names = there, False, [f"{place_words().side_name(side)} {entry.name}"]
        if entry.kind == TOWN:
            names += [each.name for each in self._states if entry.state and entry.lies_in(each)][:1]
        if entry.kind != COUNTRY and (len(names) == 1 or self.named(entry.name)[0] != entry):
            names.append(self._countries.get(entry.country, entry.country))
        areas, units = world.areas_of(entry.country, region), world.units.get(entry.country)
        return Place(", ".join(names), entry.country, entry.state, 0, region, areas, units, is_rough)

    def _on_side(self, entry: Entry, side: str) -> Entry | None:
        inside = (_entry(line) for line in self._lines if f"\t{entry.country}\t{entry.state}" in line)
        towns = [(town.position, town) for town in inside if town.position and town.lies_in(entry)]
        if not towns or side == "centre":
            return None
        towns.sort(key=lambda each: each[0][side in ("east", "west")], reverse=side in ("north", "east"))
        return towns[len(towns) // EDGE][1]

    @cached_property
    def _states(self) -> list[Entry]:
        found = [_entry(line) for line in self._lines if "\ts\t" in line.lower()]
        # Britain's counties carry the code of their nation.
        return sorted((e for e in found if e.state and e.country != "GB"), key=_precedence)

    @cached_property
    def _countries(self) -> dict[str, str]:
        return {
            entry.country: entry.name for entry in (_entry(line) for line in self._lines if "\tc\t" in line.lower())
        }

    @cached_property
    def _well_known(self) -> list[str]:
        """Countries, the states of large countries, and the largest towns, which the file lists first."""
        entries = list(map(_entry, self._lines))
        towns = [
            entry for entry in entries if entry.kind == TOWN and (entry.country in PREFERRED or _is_african(entry))
        ]
        wide = [e for e in entries if e.kind == COUNTRY or (e.kind == STATE and e.state and e.country != "GB")]
        return [place_key(entry.name) for entry in (*wide, *towns[:LARGEST]) if not entry.is_word]


@cache
def gazetteer() -> Gazetteer:
    return Gazetteer()


def place_key(name: str) -> str:
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return name.lower().replace(" ", "").replace("-", "").replace(".", "").replace("'", "")


def in_zone(zone: int, half: str = "", place: Place | None = None) -> Place:
    """A zone gives the frosts, unless the place beside it lies south of the equator or has seasons of its own."""
    name, region = f"zone {zone}{half}", atlas().of_zone(zone)
    if not place or not place.region:
        return Place(name, zone=zone, region=region, areas=frozenset((*region.climate.split(), "North America")))
    keeps_own = not place.region.is_zone and not (place.is_rough and place.region.frost)
    region = place.region if keeps_own or place.region.southern else region
    return replace(place, name=f"{place.name}, {name}", zone=zone, region=region, is_rough=False)


def area_named(name: str) -> Place | None:
    """A continent, a part of one or a climate."""
    world = atlas()
    area = next((each for each in (*world.areas, "tropics", "temperate") if place_key(each) == place_key(name)), None)
    if not area:
        return None
    countries = world.areas.get(area, [])
    wider = [other for other, members in world.areas.items() if countries and set(countries) <= set(members)]
    typical = world.region_of(world.typical[area], "", "", None) if area in world.typical else None
    return Place(area, region=typical, areas=frozenset((area, *wider)), is_rough=True)


def _is_african(entry: Entry) -> bool:
    return entry.country in atlas().areas["Africa"]


def _precedence(entry: Entry) -> tuple[int, int]:
    if entry.kind == STATE and entry.state and entry.country in PREFERRED:
        return 1, PREFERRED.index(entry.country)
    return {COUNTRY: 0, TOWN: 2, STATE: 3}[entry.kind], 0


def _entry(line: str) -> Entry:
    name, kind, country, state, latitude, longitude = (*line.split("\t"), "", "", "")[:6]
    position = (float(latitude), float(longitude)) if latitude else None
    return Entry(name, kind.lower(), kind.isupper(), country, state, position)
