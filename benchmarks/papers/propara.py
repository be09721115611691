"""ProPara's prediction files, and its sentence-level scorer (Dalvi et al., 2018)."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, harmonic_mean

import Stemmer

from benchmarks.data import DATA
from kg_builder.processes.events import Action, Event
from kg_builder.processes.tracking import SOMEWHERE, Place, Tracking
from kg_builder.processes.training.examples import labelled
from kg_builder.processes.training.scoring import Grid

PROPARA = DATA / "benchmarks" / "propara"
CATEGORIES = ((1, 4, 7), (2, 5, 8), (3, 6, 9, 10))  # the questions that ask whether, when and where
CATEGORY_SIZES = (750, 601, 823)
WHETHER = {"create": 1, "destroy": 4, "move": 7}
WHEN = {"create": 2, "destroy": 5}
WHERE = {"create": ((3, 1),), "destroy": ((6, 0),), "move": ((9, 0), (10, 1))}  # a question, and 0 for "before"
ACTIONS: dict[str, Action] = {"CREATE": "create", "MOVE": "move", "DESTROY": "destroy"}
UNNAMED = {"null": None, "unk": SOMEWHERE}

Changes = Mapping[int, tuple[Place, Place]]  # at each step, the place before and after
Predictions = Mapping[tuple[str, str], Changes]  # by paragraph and the scorer's name for a participant


@dataclass(frozen=True, slots=True)
class SentenceScore:
    questions: dict[int, float]

    @property
    def categories(self) -> list[float]:
        return [fmean(self.questions[number] for number in category) for category in CATEGORIES]

    @property
    def macro(self) -> float:
        return fmean(self.categories)

    @property
    def micro(self) -> float:
        return fmean(self.categories, CATEGORY_SIZES)


def read_grids(path: Path) -> dict[str, Grid]:
    """A file of document-level answers or predictions. An action that its places belie is refused."""
    rows: dict[str, dict[str, dict[int, tuple[str, str, str]]]] = defaultdict(lambda: defaultdict(dict))
    for paragraph, step, participant, action, before, after, *_ in _rows(path):
        fits = {
            "NONE": before == after,
            "CREATE": before == "-" != after,
            "DESTROY": before != "-" == after,
            "MOVE": not {before, after} & {"-", ""},
        }
        if not fits.get(action):
            raise ValueError(f"{path.name}: {action} cannot lead from {before!r} to {after!r}.")
        rows[paragraph][participant][int(step)] = action, before, after
    return {paragraph: _grid(participants) for paragraph, participants in rows.items()}


def read_sentence_predictions(path: Path) -> Predictions:
    found: dict[tuple[str, str], dict[int, tuple[Place, Place]]] = defaultdict(dict)
    for paragraph, step, name, before, after in _rows(path):
        found[paragraph, name][int(step)] = UNNAMED.get(before, before), UNNAMED.get(after, after)
    return found


def under_scorer_names(trackings: Mapping[str, Tracking]) -> Predictions:
    return {
        (paragraph, name): {step: (track.places[step - 1], track.places[step]) for step in range(1, len(track.places))}
        for paragraph, name, participant in _rows(PROPARA / "sentence_level" / "participant_map.test.tsv")
        for track in trackings[paragraph].tracks
        if track.participant == participant
    }


def sentence_score(predictions: Predictions, labels: Path | None = None) -> SentenceScore:
    """The ten questions, pooled over every paragraph and annotator."""
    marks: dict[int, list[bool]] = defaultdict(list)
    moves: Counter[str] = Counter()
    path = labels or PROPARA / "sentence_level" / "resolved_labels.test.json"
    for paragraph, annotators in json.loads(path.read_bytes()).items():
        for name in {event[1] for events in annotators for event in events}:
            changes = predictions[paragraph, name]
            found = _event_steps(changes)
            for events in annotators:
                own = [event for event in events if event[1] == name]
                for action, question in WHETHER.items():
                    marks[question].append(bool(found[action]) == any(event[2] == action for event in own))
                for question, mark in _when_and_where(own, changes, found):
                    marks[question].append(mark)
                if moved := {event[0] for event in own if event[2] == "move"}:
                    moves.update(right=len(moved & found["move"]), gold=len(moved), predicted=len(found["move"]))
    when_moved = harmonic_mean([moves["right"] / max(1, moves[total]) for total in ("gold", "predicted")])
    return SentenceScore({8: when_moved} | {question: fmean(results) for question, results in marks.items()})


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if line]


def _grid(participants: Mapping[str, Mapping[int, tuple[str, str, str]]]) -> Grid:
    tracks, actions = [], []
    for name, rows in participants.items():
        track = labelled(name, [rows[1][1], *(rows[step][2] for step in sorted(rows))])
        tracks.append(track)
        actions += [
            Event(name, ACTIONS[action], step, track.places[step - 1], track.places[step], 1.0)
            for step, (action, _, _) in rows.items()
            if action in ACTIONS
        ]
    return Grid(Tracking(("",) * max(map(max, participants.values())), tuple(tracks)), actions)


def _event_steps(changes: Changes) -> dict[str, set[int]]:
    steps = sorted(changes)
    begun = [step for step in steps if changes[step][1] is not None] if changes[steps[0]][0] is None else []
    ended = [step for step in steps if changes[step][0] is not None] if changes[steps[-1]][1] is None else []
    moved = {step for step, (before, after) in changes.items() if None not in (before, after) and before != after}
    return {"create": set(begun[:1]), "destroy": set(ended[-1:]), "move": moved}


def _when_and_where(
    events: Sequence[tuple[int, str, str, str, str]], changes: Changes, found: Mapping[str, set[int]]
) -> Iterator[tuple[int, bool]]:
    for step, _, action, *places in events:
        if action in WHEN:
            yield WHEN[action], step in found[action]
        for question, side in WHERE[action]:
            if places[side] != "unk":
                yield question, _is_within(changes[step][side], places[side])


def _is_within(place: Place, label: str) -> bool:
    if place is None or place == SOMEWHERE:
        return False
    stem = Stemmer.Stemmer("english").stemWords
    words, labelled_words = (" ".join(stem(text.lower().replace('"', "").split())) for text in (place, label))
    return f" {words} " in f" {labelled_words} "
