"""A place, as far as it is known."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kg_builder.errors import InputError
from language.units import System

if TYPE_CHECKING:
    from qa.places.regions import Region

MAX_LENGTH = 100


@dataclass(frozen=True, slots=True)
class Place:
    """One with only a name is a place that the gazetteer lacks."""

    name: str  # as answers give it; looking it up gives this place again
    country: str = ""  # ISO 3166
    state: str = ""
    zone: int = 0  # of hardiness
    region: "Region | None" = None
    areas: frozenset[str] = frozenset()  # such as "Southern Africa" and "tropics"
    units: System | None = None
    is_rough: bool = False  # a whole country or continent, whose seasons differ widely
    said: str = ""  # the question's own words for it; empty when it is remembered, or a setting

    @property
    def is_known(self) -> bool:
        return bool(self.country or self.region or self.areas)

    @property
    def area(self) -> str:
        """The narrowest part of the world that it lies in, or ""."""
        return (
            max(sorted(area for area in self.areas if area[0].isupper()), key=len, default="") if self.country else ""
        )

    def unsaid(self) -> "Place":
        return replace(self, said="")

    def is_within(self, other: "Place") -> bool | None:
        """Whether advice for `other` holds here. None when this place is not known exactly enough to tell."""
        if other.zone:
            return self.zone == other.zone if self.zone else None
        if not other.country:
            return other.areas <= self.areas if self.areas else None
        if not self.country:
            return None if self.zone or self.areas <= other.areas else False
        if self.country != other.country or not other.state:
            return self.country == other.country
        return self.state == other.state if self.state else None


def checked_place(name: str) -> str:
    if len(name) > MAX_LENGTH:
        raise InputError(f"The place has {len(name):,} characters: name a country, state, town or hardiness zone.")
    return name.encode(errors="replace").decode().strip()
