"""The networks: the encoder's adapted upper layers, a summary of each step, the readers over them, and the finder."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from kg_builder.pretrained.training.adapters import adapted_layers
from kg_builder.pretrained.training.base import TorchEncoder
from kg_builder.processes.encoding import FROZEN_LAYERS, Window
from kg_builder.processes.models import READERS, WIDTH
from kg_builder.processes.training.graph_reader import Context, GraphReader
from kg_builder.processes.words import LONGEST_PHRASE, Mark

STEP_FLAGS = 6
FINDER_RANK = 8


class Network(nn.Module):
    def __init__(self, encoder: TorchEncoder) -> None:
        super().__init__()
        self.marking = nn.Parameter(torch.zeros(len(Mark), encoder.width))
        self.upper = adapted_layers(encoder.layers[FROZEN_LAYERS:])
        # Starts as the encoder's own answer to the question.
        self.answers = nn.Parameter(encoder.answer_head.weight / 2)
        self.lengths = nn.Parameter(-0.5 * torch.arange(LONGEST_PHRASE))
        self.dropout = nn.Dropout(0.15)
        self.words = nn.Linear(encoder.width, 4 * WIDTH + 1)
        self.before = nn.Parameter(torch.zeros(3 * WIDTH + STEP_FLAGS))
        self.sequence = nn.LSTM(3 * WIDTH + STEP_FLAGS, WIDTH, batch_first=True, bidirectional=True)
        self.shortcut = nn.Linear(3 * WIDTH + STEP_FLAGS, 2 * WIDTH)
        self.readers = nn.ModuleDict({name: GraphReader(*parts) for name, parts in READERS.items()})

    def reader(self, name: str) -> GraphReader:
        reader = self.readers[name]
        assert isinstance(reader, GraphReader)
        return reader

    def mark(self, states: Tensor, marks: Tensor) -> Tensor:
        """Tells the upper layers which tokens name the participant."""
        return states + 4 * nn.functional.embedding(marks, self.marking)

    def encode(self, windows: Sequence[Window], marks: Tensor) -> Tensor:
        """Participants by words by width, from the same steps under each participant's question."""
        marked = [
            self.mark(torch.from_numpy(window.states), torch.from_numpy(window.token_marks(own.numpy())))
            for window, own in zip(windows, marks, strict=True)
        ]
        states = pad_sequence(marked, True)
        padding = pad_sequence([torch.zeros(len(each)) for each in marked], True, -1e4)[:, None, None]
        for layer in self.upper:
            states = layer(states, padding)
        return torch.stack([own[window.words] for own, window in zip(states, windows, strict=True)])

    def forward(
        self, states: Tensor, marks: Tensor, word_steps: Tensor, step_numbers: Tensor, firsts: Tensor, lasts: Tensor
    ) -> Context:
        starts, ends, own, rest, salience = self.words(self.dropout(states)).split([*[WIDTH] * 4, 1], 2)
        inside = word_steps == step_numbers[:, None]  # steps by words
        weights = marks.float() ** 2
        mentioned = inside * weights[:, None]
        attended = torch.where(inside, salience.transpose(1, 2), -torch.inf).softmax(2) @ rest
        rows = (word_steps - 1)[None, :, None].expand_as(rest)
        strongest = torch.full_like(attended, -torch.inf).scatter_reduce(1, rows, rest, "amax")
        steps = torch.cat([_mean(mentioned, own), attended, strongest, _flags(mentioned.amax(2))], 2)
        steps = self.dropout(torch.cat([self.before.expand_as(steps[:, :1]), steps], 1))
        opening, closing = (states @ self.answers.T).unbind(2)
        return Context(
            steps=self.sequence(steps)[0] + self.shortcut(steps),
            mentions=_mean(weights[:, None], own)[:, 0],
            starts=starts,
            ends=ends,
            priors=opening[:, firsts] + closing[:, lasts] + self.lengths[lasts - firsts],
            firsts=firsts,
            lasts=lasts,
            phrase_steps=word_steps[firsts],
        )


class Finder(nn.Module):
    """Tags every phrase, with adapters of its own. A name scores as all its phrases do together."""

    def __init__(self, encoder: TorchEncoder) -> None:
        super().__init__()
        self.upper = adapted_layers(encoder.layers[FROZEN_LAYERS:], FINDER_RANK)
        self.words = nn.Sequential(nn.Dropout(0.15), nn.Linear(encoder.width, 2 * WIDTH))
        self.lengths = nn.Embedding(LONGEST_PHRASE, WIDTH)
        self.score = nn.Sequential(nn.GELU(), nn.Linear(WIDTH, 1))

    def encode(self, window: Window) -> Tensor:
        states = torch.from_numpy(window.states)[None]
        for layer in self.upper:
            states = layer(states)
        return states[0, window.words]

    def forward(self, states: Tensor, firsts: Tensor, lasts: Tensor, names: Tensor) -> Tensor:
        """For each of the text's names, the odds that it is a participant; then zeros."""
        starts, ends = self.words(states).split([WIDTH, WIDTH], 1)
        odds = (self.score(starts[firsts] + ends[lasts] + self.lengths(lasts - firsts))[:, 0] - 4).clamp(-30, 30).exp()
        return torch.zeros_like(odds).scatter_add(0, names, odds)


def _mean(weights: Tensor, states: Tensor) -> Tensor:
    return weights @ states / weights.sum(2, keepdim=True).clamp(min=1)


def _flags(mentioned: Tensor) -> Tensor:
    """Whether each step names the participant in full, in part, first or last; and whether it follows those two."""
    named = (mentioned == mentioned.amax(1, keepdim=True)) & (mentioned > 0)
    so_far = named.long().cumsum(1)
    done = so_far == so_far[:, -1:]
    flags = (mentioned > 1, mentioned == 1, named & (so_far == 1), named & done, so_far > 0, done)
    return 2 * torch.stack([flag.float() for flag in flags], 2)
