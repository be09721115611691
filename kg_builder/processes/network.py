"""The trained network: the encoder's adapted upper layers, a summary of each step, and the readers over them."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from kg_builder.pretrained.adapters import adapted_layers
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.processes.encoding import FROZEN_LAYERS, LowerLayers, Window, where_is
from kg_builder.processes.graph_reader import WIDTH, Context, GraphReader
from kg_builder.processes.words import LONGEST_PHRASE, Mark, ProcessText

FULL = "full"
# The others learn alongside it, from the same passes of the encoder, to measure what each part is worth.
READERS = {FULL: (True, True), "no co-reference": (False, True), "no graph": (False, False)}
STEP_FLAGS = 6


@dataclass(frozen=True, slots=True)
class Inputs:
    text: ProcessText
    windows: list[Window]
    marks: Tensor  # participants by words

    @classmethod
    def of(cls, text: ProcessText, participants: Sequence[str], lower: LowerLayers) -> "Inputs":
        marks = torch.tensor([text.marks(participant) for participant in participants])
        return cls(text, lower.read(text, [where_is(participant) for participant in participants]), marks)

    def rows(self, chosen: Tensor) -> "Inputs":
        return Inputs(self.text, [window.rows(chosen) for window in self.windows], self.marks[chosen])


def phrase_ends(text: ProcessText) -> tuple[Tensor, Tensor]:
    firsts = torch.tensor([phrase.first for phrase in text.phrases], dtype=torch.long)
    return firsts, torch.tensor([phrase.last for phrase in text.phrases], dtype=torch.long)


def word_states(states: Tensor, window: Window) -> Tensor:
    return states[torch.arange(len(states))[:, None], window.words].float()


class Network(nn.Module):
    def __init__(self, encoder: PretrainedEncoder) -> None:
        super().__init__()
        self.marking = nn.Parameter(torch.zeros(len(Mark), encoder.width))
        self.upper = adapted_layers(encoder.layers[FROZEN_LAYERS:])
        # Starts as the encoder's own answer to the question.
        self.answers = nn.Parameter(encoder.model.qa_outputs.weight.float() / 2)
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

    def forward(self, inputs: Inputs) -> Context:
        marks = torch.split(inputs.marks, [window.words.shape[1] for window in inputs.windows], 1)
        states = torch.cat([self._encode(*pair) for pair in zip(inputs.windows, marks, strict=True)], 1)
        starts, ends, own, rest, salience = self.words(self.dropout(states)).split(WIDTH, 2)
        word_steps = torch.tensor([word.step for word in inputs.text.words])
        inside = word_steps == torch.arange(1, len(inputs.text.steps) + 1)[:, None]  # steps by words
        weights = inputs.marks.float() ** 2
        mentioned = inside * weights[:, None]
        attended = salience.mT.masked_fill(~inside, -torch.inf).softmax(2)
        strongest = rest.new_zeros(len(rest), len(inside), WIDTH).scatter_reduce(
            1, (word_steps - 1)[None, :, None].expand_as(rest), rest, "amax", include_self=False
        )
        steps = torch.cat([_mean(mentioned, own), attended @ rest, strongest, _flags(mentioned.amax(2))], 2)
        steps = self.dropout(torch.cat([self.before.expand(len(steps), 1, -1), steps], 1))
        firsts, lasts = phrase_ends(inputs.text)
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

    def _encode(self, window: Window, marks: Tensor) -> Tensor:
        marked = torch.zeros_like(window.present, dtype=torch.long).scatter(1, window.words, marks)
        states = window.states + (4 * nn.functional.embedding(marked, self.marking)).to(window.states.dtype)
        for layer in self.upper:
            states = layer(states, window.present[:, None, None])
        return word_states(states, window)


def _mean(weights: Tensor, states: Tensor) -> Tensor:
    return weights @ states / weights.sum(2, keepdim=True).clamp(min=1)


def _flags(mentioned: Tensor) -> Tensor:
    """Whether each step names the participant in full, in part, first or last; and whether it follows those two."""
    named = (mentioned == mentioned.amax(1, keepdim=True)) & (mentioned > 0)
    so_far = named.cumsum(1)
    done = so_far == so_far[:, -1:]
    flags = (mentioned > 1, mentioned == 1, named & (so_far == 1), named & done, so_far > 0, done)
    return 2 * torch.stack(flags, 2).float()
