"""ProPara's document-level scorer (Tandon et al., 2018), and our own measures of states and participants."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import harmonic_mean, mean

import Stemmer

from kg_builder.processes.events import Conversion, Event, conversions, events, inputs, moves, outputs
from kg_builder.processes.tracking import SOMEWHERE, Place, Tracking
from kg_builder.processes.words import alias_keys, phrase_key

LISTS = ("inputs", "outputs", "conversions", "moves")
ARTICLES = frozenset({"a", "an", "the", "your", "his", "their", "my", "another", "other", "this", "that"})

Group = tuple[frozenset[str], ...]  # of things, each with its aliases


@dataclass(frozen=True, slots=True)
class Grid:
    """A paragraph's answers. Other systems' files state actions that their places do not bear out, and both count."""

    tracking: Tracking
    actions: Sequence[Event]

    @classmethod
    def of(cls, tracking: Tracking) -> "Grid":
        return cls(tracking, events(tracking))

    @property
    def participants(self) -> set[str]:
        return {track.participant for track in self.tracking.tracks}


@dataclass(frozen=True, slots=True)
class Item:
    step: int
    groups: tuple[Group, ...]

    def likeness(self, other: "Item") -> float:
        return sum(map(_overlap, self.groups, other.groups)) / len(self.groups) if self.step == other.step else 0.0


@dataclass(frozen=True, slots=True)
class DocumentScore:
    lists: dict[str, tuple[float, float]]  # precision and recall

    @property
    def precision(self) -> float:
        return mean(precision for precision, _ in self.lists.values())

    @property
    def recall(self) -> float:
        return mean(recall for _, recall in self.lists.values())

    @property
    def f1(self) -> float:
        return harmonic_mean([self.precision, self.recall])


def document_score(gold: Mapping[str, Grid], predicted: Mapping[str, Grid]) -> DocumentScore:
    scores = []
    for name, wanted in gold.items():
        if name not in predicted or predicted[name].participants != wanted.participants:
            raise ValueError(f"The predictions do not have the participants of paragraph {name}.")
        scores.append(list(map(_precision_and_recall, _items(wanted), _items(predicted[name]))))
    return DocumentScore(
        {
            name: (round(mean(p for p, _ in column), 3), round(mean(r for _, r in column), 3))
            for name, column in zip(LISTS, zip(*scores, strict=True), strict=True)
        }
    )


def is_right(place: Place, label: Place) -> bool:
    """Both absent, both unknown, or named so that one's words run within the other's: "leaf" and "the young leaves"."""
    if place is None or label is None or SOMEWHERE in (place, label):
        return place == label
    shorter, longer = sorted((f" {' '.join(phrase_key(name))} " for name in (place, label)), key=len)
    return shorter in longer


def share_of_states(
    gold: Iterable[Tracking], predicted: Iterable[Tracking], rule: Callable[[Place, Place], bool] = is_right
) -> float:
    return mean(
        rule(place, label)
        for wanted, found in zip(gold, predicted, strict=True)
        for labels, track in zip(wanted.tracks, found.tracks, strict=True)
        for label, place in zip(labels.places, track.places, strict=True)
    )


def finding_score(gold: Sequence[Sequence[str]], found: Sequence[Sequence[str]]) -> tuple[float, float, float]:
    """Precision, recall and F1 of found participants. One is right if it is a labelled one's alias, plurals aside."""
    right = recalled = 0
    for wanted, names in zip(gold, found, strict=True):
        matches = [[phrase_key(name) in alias_keys(participant) for participant in wanted] for name in names]
        right += sum(map(any, matches))
        recalled += sum(map(any, zip(*matches, strict=True)))
    precision, recall = right / max(1, sum(map(len, found))), recalled / sum(map(len, gold))
    return precision, recall, harmonic_mean([precision, recall])


def _items(grid: Grid) -> list[list[Item]]:
    found = events(grid.tracking)
    moved = dict.fromkeys(moves([*found, *grid.actions]))
    return [
        [Item(0, (_things([event]),)) for event in inputs(grid.actions)],
        [Item(0, (_things([event]),)) for event in outputs(grid.actions)],
        [_conversion(conversion) for conversion in conversions(found, len(grid.tracking.steps))],
        [Item(move.step, (_things([move]), _places([move.before]), _places([move.after]))) for move in moved],
    ]


def _conversion(conversion: Conversion) -> Item:
    groups = _places(conversion.places), _things(conversion.destroyed), _things(conversion.created)
    return Item(conversion.step, groups)


def _things(found: Sequence[Event]) -> Group:
    return tuple(frozenset(alias.strip() for alias in event.participant.split(";")) for event in found)


def _places(places: Sequence[Place]) -> Group:
    return tuple(frozenset([_normal(place or "null")]) for place in places)


@cache
def _normal(place: str) -> str:
    """The official scorer stems a place as one word, so only its ending changes."""
    first, _, rest = (place := "unk" if place == SOMEWHERE else place.lower()).partition(" ")
    return str(Stemmer.Stemmer("porter").stemWord(rest if rest and first in ARTICLES else place))


def _overlap(one: Group, other: Group) -> float:
    if one == other:
        return 1.0
    shared = sum(not aliases.isdisjoint(others) for aliases in one for others in other)
    return shared / (len(one) + len(other) - shared)


def _precision_and_recall(gold: Sequence[Item], predicted: Sequence[Item]) -> tuple[float, float]:
    if not gold or not predicted:
        return float(not predicted), float(not gold)
    precise = sum(max(item.likeness(other) for other in gold) for item in predicted)
    recalled = sum(max(item.likeness(other) for other in predicted) for item in gold)
    # For lists of one length the official scorer counts the matches only once.
    return precise / len(predicted), (precise if len(gold) == len(predicted) else recalled) / len(gold)
