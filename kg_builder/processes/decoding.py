"""From a reading to tracks that obey common sense, with a confidence for each place."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kg_builder.processes.lattice import CHANGES, EXISTS_AFTER, EXISTS_BEFORE, NEVER, Lattice, Tag
from kg_builder.processes.tracking import SOMEWHERE, Place, Track
from kg_builder.processes.words import Key, ProcessText
from language.models.loading import Array, softmax

NOWHERE, UNKNOWN, NAMED = 0, 1, 2  # the columns of a reading's places; the text's phrases start at NAMED
CANDIDATES = 4  # places weighed for each stay
ARRIVAL_WEIGHT = 3.0  # the step that brings a thing to a place says most about that place
DISPLACEMENT_WEIGHT = 0.5
FALSE_MOVE = 1.0  # the cost of dropping a move, because both its ends look like one place
FLOOR = 1e-6

Signals = tuple[float, ...]


class Reading(NamedTuple):
    tags: Array  # participants by steps by tags: scores for the lattice
    places: Array  # participants by 1 + steps by NAMED + phrases: log-probabilities


class Choice(NamedTuple):
    name: int
    chance: float


@dataclass(frozen=True, slots=True)
class Decoding:
    """What is chosen on held-out processes once the network is trained."""

    change: float = 0.0  # added to the score of creating or destroying
    move: float = 0.0
    unknown: float = 0.0  # added to the log-probability of "place unknown"
    found: float = 0.5  # the probability at which a phrase counts as a participant
    confidence: tuple[float, ...] = (0.0, 0.0, 0.0, 1.0, 0.5, 0.5)  # logistic weights of a place's signals

    def probability(self, signals: Signals) -> float:
        logit = sum(weight * signal for weight, signal in zip(self.confidence, signals, strict=True))
        return (1 + math.tanh(logit / 2)) / 2


@dataclass(frozen=True, slots=True)
class Evidence:
    """All that decoding needs of a reading. Phrases that are worded alike are pooled under one name."""

    text: ProcessText
    participants: Sequence[str]
    lattice: Lattice
    tags: Array  # participants by steps by tags, with every change before the first mention ruled out
    phrases: Array  # participants by 1 + steps by phrases: probabilities
    names: Array  # participants by 1 + steps by NAMED + names: probabilities, given that it exists
    mentioned: Sequence[bool]

    @classmethod
    def of(cls, text: ProcessText, participants: Sequence[str], lattice: Lattice, reading: Reading) -> "Evidence":
        tags, mentions = reading.tags.copy(), [text.first_mention(participant) for participant in participants]
        for row, mention in enumerate(mentions):
            tags[row, : mention - 1 if mention else None, CHANGES] = NEVER
        places = softmax(np.where(np.arange(reading.places.shape[2]) == NOWHERE, NEVER, reading.places))
        columns = [*range(NAMED), *(NAMED + phrase.name for phrase in text.phrases)]
        names = np.zeros((*places.shape[:2], NAMED + len(text.names)), places.dtype)
        np.add.at(names.T, columns, places.T)
        return cls(text, participants, lattice, tags, places[..., NAMED:], names, list(map(bool, mentions)))


def decode(evidence: Evidence, decoding: Decoding) -> list[Track]:
    return [
        Track(participant, places, tuple(map(decoding.probability, signals)) if is_named else (0.0,) * len(places))
        for participant, is_named, (places, signals) in zip(
            evidence.participants, evidence.mentioned, places_and_signals(evidence, decoding), strict=True
        )
    ]


def places_and_signals(evidence: Evidence, decoding: Decoding) -> list[tuple[tuple[Place, ...], list[Signals]]]:
    bias = np.zeros(len(Tag))
    bias[[Tag.CREATE, Tag.DESTROY]], bias[Tag.MOVE] = decoding.change, decoding.move
    marginals = evidence.lattice.marginals(evidence.tags)
    exists = np.hstack([marginals[:, :1, EXISTS_BEFORE].sum(2), marginals[..., EXISTS_AFTER].sum(2)]).tolist()
    scores = evidence.tags + bias
    scores[..., Tag.MOVE] += DISPLACEMENT_WEIGHT * _displacement(evidence.names)
    keys = [(SOMEWHERE,)] * NAMED + list(evidence.text.names)
    found = []
    for row, tags in enumerate(evidence.lattice.best(scores)):
        stays = _stays(tags)
        places: list[Place] = [None] * (len(tags) + 1)
        signals = [_signals(None, 1 - chance, 1.0, 1.0) for chance in exists[row]]
        wordings = {UNKNOWN: SOMEWHERE}
        choices = _names(stays, evidence.names[row], keys, decoding.unknown)
        for stay, (name, chance) in zip(stays, choices, strict=True):
            name = name if evidence.mentioned[row] else UNKNOWN
            if name not in wordings:  # one wording for each name, or "leaf" and then "leaves" would be a move
                wordings[name] = _wording(evidence.text, name - NAMED, evidence.phrases[row, stay[0]])
            for time in stay:
                places[time] = wordings[name]
                signals[time] = _signals(
                    places[time], exists[row][time], chance, float(evidence.names[row, time, name])
                )
        found.append((tuple(places), signals))
    return found


def _stays(tags: Sequence[Tag]) -> list[list[int]]:
    """The runs of times that a participant spends in one place."""
    stays = [[0]] if tags[0] in EXISTS_BEFORE else []
    for step, tag in enumerate(tags, 1):
        if tag == Tag.STAY:
            stays[-1].append(step)
        elif tag in EXISTS_AFTER:
            stays.append([step])
    return stays


def _names(stays: Sequence[Sequence[int]], names: Array, keys: Sequence[Key], unknown: float) -> list[Choice]:
    """The best place for each stay. A move should end somewhere else than it began, or else it is dropped."""
    routes: list[tuple[float, list[Choice]]] = [(0.0, [])]
    for earlier, stay in pairwise([(-2,), *stays]):
        weights = np.array([ARRIVAL_WEIGHT] + [1.0] * (len(stay) - 1))
        chances = weights @ names[list(stay)] / weights.sum()
        scores = np.log(chances + FLOOR)
        scores[UNKNOWN] += unknown
        scores[NOWHERE] = NEVER
        longer = []
        for name in np.argsort(-scores)[: min(CANDIDATES, len(scores) - 1)].tolist():
            options = []
            for total, route in routes:
                is_false = earlier[-1] + 1 == stay[0] and _is_one_place(keys[route[-1].name], keys[name])
                choice = Choice(route[-1].name if is_false else name, float(chances[name]))
                options.append((total + float(scores[name]) - FALSE_MOVE * is_false, [*route, choice]))
            longer.append(max(options))
        routes = longer
    return max(routes)[1]


def _is_one_place(one: Key, other: Key) -> bool:
    """As "soil" and "damp soil" are."""
    return one[-len(other) :] == other or other[-len(one) :] == one


def _displacement(names: Array) -> Array:
    """For each step, the log-odds that the reader puts the participant somewhere else after it than before."""
    units = names / np.linalg.norm(names, axis=2, keepdims=True)
    same = (units[:, 1:] * units[:, :-1]).sum(2)
    odds: Array = np.log((1.05 - same) / (0.05 + same))
    return odds


def _wording(text: ProcessText, name: int, chances: Array) -> str:
    alike = (index for index, phrase in enumerate(text.phrases) if phrase.name == name)
    return text.wording(text.phrases[max(alike, key=lambda index: float(chances[index]))])


def _signals(place: Place, existence: float, throughout: float, now: float) -> Signals:
    """`existence` is the chance that it exists, or does not, as decoded; the others are chances of the place."""
    if place is None:
        return 1.0, 0.0, 0.0, _odds(existence), 0.0, 0.0
    is_unknown = float(place == SOMEWHERE)
    return 0.0, is_unknown, 1 - is_unknown, 0.0, _odds(existence * throughout), _odds(existence * now)


def _odds(chance: float) -> float:
    return math.log(max(chance, FLOOR) / max(1 - chance, FLOOR))
