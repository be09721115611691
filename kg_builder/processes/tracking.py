"""What the tracker says of a process: where each participant is before the first step and after every step."""

from dataclasses import dataclass

SOMEWHERE = "?"  # it exists, and the text does not say where
Place = str | None  # None: it does not exist


@dataclass(frozen=True, slots=True)
class Track:
    participant: str
    places: tuple[Place, ...]  # before step 1, after step 1, …
    confidences: tuple[float, ...]  # for each place, the chance that it is right


@dataclass(frozen=True, slots=True)
class Tracking:
    steps: tuple[str, ...]
    tracks: tuple[Track, ...]
