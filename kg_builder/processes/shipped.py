"""The tracker's output for the starter guide. It ships as a file, so that the first run needs no model."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import msgspec

from kg_builder.processes.tracking import Tracking

SHIPPED_TRACKINGS = Path(__file__).parents[1] / "starter" / "trackings.json"


class Shipped(msgspec.Struct):
    tracker: str  # its identity
    trackings: list[Tracking]


def read_shipped(path: Path = SHIPPED_TRACKINGS) -> Shipped:
    return msgspec.json.decode(path.read_bytes(), type=Shipped)


def write_shipped(tracker: str, trackings: Iterable[Tracking], path: Path = SHIPPED_TRACKINGS) -> None:
    """A process a line, so that a change to one sheet changes one line."""
    lines = b",\n".join(msgspec.json.encode(_rounded(tracking)) for tracking in trackings)
    path.write_bytes(b'{"tracker":%s,"trackings":[\n%s\n]}\n' % (msgspec.json.encode(tracker), lines))


def _rounded(tracking: Tracking) -> Tracking:
    tracks = (replace(track, confidences=tuple(round(c, 2) for c in track.confidences)) for track in tracking.tracks)
    return replace(tracking, tracks=tuple(tracks))
