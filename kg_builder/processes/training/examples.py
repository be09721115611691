"""Labelled processes: ProPara's, and farm processes in a plain text format."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from kg_builder.errors import InputError
from kg_builder.importers.text import decode
from kg_builder.processes.steps import checked
from kg_builder.processes.tracking import SOMEWHERE, Track, Tracking

FARM_PROCESSES = Path(__file__).with_name("farm_processes.txt")
ALL_ANNOTATORS = "all-moves.full-grid.tsv"
HELD_OUT = 7  # one farm process in so many
FARM_CHANGE = re.compile(r"\| *(\d+) ([^|]+)")
FARM_TRACK = re.compile(rf">([^:]+):([^|]+)((?:{FARM_CHANGE.pattern})*)")
UNSTATED = "unstated"  # a place that an annotator's events do not give; no text is expected to hold it


@dataclass(frozen=True, slots=True)
class Example:
    name: str
    gold: Tracking
    opinions: tuple[Track, ...] = ()  # other annotators' tracks of the same participants

    @property
    def participants(self) -> list[str]:
        return [track.participant for track in self.gold.tracks]


def labelled(participant: str, places: Sequence[str]) -> Track:
    """A track from labels, which write "-" for "does not exist"."""
    return Track(participant, tuple(None if place == "-" else place for place in places), (1.0,) * len(places))


def training_sets(propara: Path, own: Sequence[Path] = ()) -> tuple[list[Example], list[Example]]:
    """What to train on, and what to hold out for choosing the decoding. ProPara's test split is never read."""
    farm = [example for path in (FARM_PROCESSES, *own) for example in read_farm(path)]
    taught = [example for index, example in enumerate(farm) if index % HELD_OUT]
    return (
        [*with_opinions(read_propara(propara, "train"), propara), *taught],
        [*read_propara(propara, "dev"), *farm[::HELD_OUT]],
    )


def read_propara(folder: Path, split: str) -> list[Example]:
    if (path := next(folder.rglob(f"grids.v1.{split}.json"), None)) is None:
        raise InputError(f"{folder} holds no grids.v1.{split}.json: name a copy of github.com/allenai/propara.")
    try:
        grids = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
        examples = [
            Example(
                grid["para_id"],
                Tracking(tuple(grid["sentence_texts"]), tuple(map(labelled, grid["participants"], grid["states"]))),
            )
            for grid in grids
        ]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is not in ProPara's format: get a fresh copy.") from error
    if not examples or any(len(t.places) != len(e.gold.steps) + 1 for e in examples for t in e.gold.tracks):
        raise InputError(f"{path} is empty, or lacks the place after some step: get a fresh copy.")
    return examples


def with_opinions(examples: Sequence[Example], folder: Path) -> list[Example]:
    """Adds what each of ProPara's five annotators said, if the folder has it."""
    annotations = defaultdict(list)
    if path := next(folder.rglob(ALL_ANNOTATORS), None):
        with path.open(encoding="utf-8", newline="") as file:
            rows = (row for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row)
            for paragraph, block in groupby(rows, key=lambda row: row[0]):  # an empty row ends each annotator's
                annotations[paragraph].append(list(block))
    return [
        replace(example, opinions=tuple(t for block in annotations[example.name] for t in _opinions(example, block)))
        for example in examples
    ]


def _opinions(example: Example, block: Sequence[Sequence[str]]) -> Iterator[Track]:
    for participant in example.participants:
        changes = {int(row[1]): row[5:7] for row in block if row[3] == participant and row[1].isdigit()}
        start = changes[min(changes)][0] if changes else UNSTATED
        yield labelled(participant, _spread(start, {step: to for step, (_, to) in changes.items()}, example.gold.steps))


def read_farm(path: Path = FARM_PROCESSES) -> list[Example]:
    """Blocks of a title, a step a line, and lines like "> eggs: - | 1 leaves | 3 -": first place, then changes."""
    lines = (line.strip() for line in decode(path.read_bytes(), path.name).splitlines() if not line.startswith("#"))
    examples = []
    for title, *block in (list(block) for is_filled, block in groupby(lines, bool) if is_filled):
        try:
            steps, _ = checked([line for line in block if not line.startswith(">")], ())
            tracks = tuple(_farm_track(line, steps) for line in block if line.startswith(">"))
            if not tracks:
                raise InputError("It has no participant: add a line such as `> eggs: - | 1 leaves | 3 -`.")
        except InputError as error:
            raise InputError(f"{path.name}, {title}: {error}") from error
        examples.append(Example(title, Tracking(steps, tracks)))
    return examples


def _farm_track(line: str, steps: Sequence[str]) -> Track:
    if not (found := FARM_TRACK.fullmatch(line)):
        raise InputError(f"Write `{line}` like `> eggs: - | 1 leaves | 3 -`.")
    changes = {int(step): place.strip() for step, place in FARM_CHANGE.findall(found[3])}
    if not all(1 <= step <= len(steps) for step in changes):
        raise InputError(f"`{line}` names a step that is not there: count them from 1.")
    return labelled(found[1].strip(), _spread(found[2].strip(), changes, steps))


def _spread(start: str, changes: dict[int, str], steps: Sequence[str]) -> list[str]:
    places = [start]
    for step in range(1, len(steps) + 1):
        places.append(changes.get(step, places[-1]) or SOMEWHERE)
    return places
