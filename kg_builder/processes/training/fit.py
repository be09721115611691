"""Fits the network: the lattice's likelihood of the labelled changes, and the readers' of the labelled places."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import Tensor, nn

from kg_builder.processes.decoding import NAMED, NOWHERE, UNKNOWN
from kg_builder.processes.encoding import LowerLayers, Window, indices, where_is
from kg_builder.processes.lattice import path_of
from kg_builder.processes.models import READERS
from kg_builder.processes.tracking import SOMEWHERE, Place
from kg_builder.processes.training.examples import Example
from kg_builder.processes.training.network import Network
from kg_builder.processes.words import ProcessText, phrase_key, stems
from language.models.training import Hyperparameters, batches_of, fit

BATCH = 2  # processes
RATE = 1e-3
GOLD_SHARE = 0.4  # of a participant's weight, where other annotators share the rest
UNCHANGED_WEIGHT = 0.3  # of a place that is the same as a step earlier
SOME_PARTICIPANTS = 0.15  # how often some are left out, as when a user asks after one or two

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Lesson:
    """One process. Every tensor after `marks` has a row for each track that someone labelled."""

    text: ProcessText
    windows: list[list[Window]]  # for each participant
    marks: Tensor  # participants by words
    owners: Tensor  # its participant
    weights: Tensor
    paths: Tensor  # by steps: the lattice's states
    places: Tensor  # by 1 + steps by a reading's places: True where right
    place_weights: Tensor  # by 1 + steps

    @classmethod
    def of(cls, example: Example, lower: LowerLayers) -> "Lesson":
        text, gold = ProcessText(example.gold.steps), example.gold.tracks
        share = GOLD_SHARE if example.opinions else 1.0
        weighted = [(track, share) for track in gold]
        weighted += [(track, (1 - share) * len(gold) / len(example.opinions)) for track in example.opinions]
        tracks, weights = zip(*((track, weight) for track, weight in weighted if path_of(track.places)), strict=True)
        right = {place: _right(text, place) for place in {place for track in tracks for place in track.places}}
        places = torch.stack([torch.stack([right[place] for place in track.places]) for track in tracks])
        is_new = [[p is not None and (not n or p != t.places[n - 1]) for n, p in enumerate(t.places)] for t in tracks]
        return cls(
            text,
            [lower.read(text, where_is(participant)) for participant in example.participants],
            torch.tensor([text.marks(participant) for participant in example.participants]),
            torch.tensor([example.participants.index(track.participant) for track in tracks]),
            torch.tensor(weights),
            torch.tensor([path_of(track.places) for track in tracks]),
            places,
            torch.where(torch.tensor(is_new), 1.0, UNCHANGED_WEIGHT) * places.any(2),
        )

    def loss(self, network: Network) -> Tensor:
        chosen = torch.randperm(len(self.marks))
        if random.random() < SOME_PARTICIPANTS:
            chosen = chosen[: random.randint(1, len(chosen))]
        rows, owners = (self.owners[:, None] == chosen).nonzero().unbind(1)
        marks, windows = self.marks[chosen], zip(*(self.windows[row] for row in chosen), strict=True)
        states = torch.cat([network.encode(alike, marks) for alike in windows], 1)
        structure = {name: torch.from_numpy(each) for name, each in indices(self.text).items() if name != "names"}
        context, total = network(states, marks, **structure), torch.zeros(())
        for name in READERS:
            reader = network.reader(name)
            tags, places = reader(context)
            places = places[owners].masked_fill(~self.places[rows], -1e4).logsumexp(2)
            changes = reader.lattice.log_likelihood(tags[owners], self.paths[rows])
            total = total - self.weights[rows] @ (changes + 0.5 * (places * self.place_weights[rows]).sum(1))
        return total / len(READERS)


def _right(text: ProcessText, place: Place) -> Tensor:
    """The phrases that name a labelled place or, failing that, its longest start or end."""
    right = torch.zeros(NAMED + len(text.phrases), dtype=torch.bool)
    if place is None or place == SOMEWHERE:
        right[NOWHERE if place is None else UNKNOWN] = True
        return right
    wanted = stems(phrase_key(place))
    parts = [wanted, *(part for n in range(len(wanted) - 1, 0, -1) for part in (wanted[:n], wanted[-n:]))]
    names = {name: stems(key) for key, name in text.names.items()}
    if part := next((part for part in parts if part in names.values()), None):
        right[NAMED:] = torch.tensor([names[phrase.name] == part for phrase in text.phrases])
    return right


def descend(network: nn.Module, items: Sequence[Item], loss: Callable[[Item], Tensor], epochs: int) -> None:
    shuffler = random.Random(0)
    fit(
        network,
        [(network.parameters(), RATE)],
        lambda: batches_of(items, BATCH, shuffler),
        lambda batch: torch.stack([loss(item) for item in batch]).sum(),
        Hyperparameters(epochs, weight_decay=0.05, mixed_precision=False),
    )
