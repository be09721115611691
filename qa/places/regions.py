"""The farming regions of regions.yaml, and which one a place lies in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from language.units import System

FOLDER = Path(__file__).parent
OWN_FIELDS = ("places", "names")  # never taken from the region that it is like


@dataclass(frozen=True, eq=False)
class Region:
    name: str
    climate: str  # "tropics", "temperate" or, for the subtropics, both
    places: str
    names: tuple[str, ...] = ()
    southern: bool = False
    rains: str = ""
    frost: tuple[str, ...] = ()
    seasons: Mapping[str, str] = field(default_factory=dict)
    windows: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_zone(self) -> bool:
        """Whether it is one of North America's hardiness zones."""
        return self.places.startswith("zone")

    @property
    def has_winter(self) -> bool:
        return "tropics" not in self.climate


class Atlas:
    def __init__(self, table: dict[str, Any]) -> None:
        self.areas: dict[str, list[str]] = {name: codes.split() for name, codes in table["areas"].items()}
        self.units: dict[str, System] = {code: name for name, codes in table["units"].items() for code in codes.split()}
        self.varied = frozenset(table["varied"].split())
        self.typical: dict[str, str] = table["typical"]
        self.regions = {
            key: msgspec.convert(_whole(key, table["regions"]), Region, strict=False) for key in table["regions"]
        }
        self._by_code: dict[str, Region] = {}
        self._boxes: list[tuple[str, list[float], Region]] = []
        for region in self.regions.values():
            self._by_code |= dict.fromkeys(region.names, region)
            for code, _, box in (each.partition(":") for each in region.places.split()):
                if box:
                    self._boxes.append((code, [float(edge) for edge in box.split(",")], region))
                else:
                    self._by_code[code] = region

    def of_zone(self, zone: int) -> Region:
        return self._by_code[f"zone-{zone}"]

    def region_of(self, country: str, state: str, name: str, position: tuple[float, float] | None) -> Region | None:
        if named := self._by_code.get(f"{country}:{name}"):
            return named
        for code, (south, north, west, east), region in self._boxes:
            is_inside = position and south <= position[0] <= north and west <= position[1] <= east
            if is_inside and code in (country, f"{country}-{state}"):
                return region
        return self._by_code.get(f"{country}-{state}") or self._by_code.get(country)

    def areas_of(self, country: str, region: Region | None) -> frozenset[str]:
        climates = region.climate.split() if region else []
        return frozenset((*climates, *(name for name, countries in self.areas.items() if country in countries)))


@cache
def atlas() -> Atlas:
    return Atlas(load_yaml(FOLDER / "regions.yaml"))


def load_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


def _whole(key: str, regions: dict[str, dict[str, Any]]) -> dict[str, Any]:
    own = regions[key]
    model = _whole(own["like"], regions) if "like" in own else {}
    inherited = {name: value for name, value in model.items() if name not in OWN_FIELDS}
    return inherited | own | {"windows": model.get("windows", {}) | own.get("windows", {})}
