"""Finds a process's participants: the things that it makes, moves or uses up."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from kg_builder.pretrained.adapters import adapted_layers
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.processes.encoding import FROZEN_LAYERS, Window
from kg_builder.processes.graph_reader import WIDTH
from kg_builder.processes.network import phrase_ends, word_states
from kg_builder.processes.words import LONGEST_PHRASE, Phrase, ProcessText

QUESTION = "What is made, moved or used up?"
RANK = 8
MOST_FOUND = 12


class Finder(nn.Module):
    """Tags every phrase, with adapters of its own. A name scores as all its phrases do together."""

    def __init__(self, encoder: PretrainedEncoder) -> None:
        super().__init__()
        self.upper = adapted_layers(encoder.layers[FROZEN_LAYERS:], RANK)
        self.words = nn.Sequential(nn.Dropout(0.15), nn.Linear(encoder.width, 2 * WIDTH))
        self.lengths = nn.Embedding(LONGEST_PHRASE, WIDTH)
        self.score = nn.Sequential(nn.GELU(), nn.Linear(WIDTH, 1))

    def forward(self, text: ProcessText, windows: Sequence[Window]) -> Tensor:
        """For each of the text's names, the log-odds that it is a participant."""
        starts, ends = self.words(torch.cat([self._encode(window) for window in windows])).chunk(2, 1)
        firsts, lasts = phrase_ends(text)
        odds = (self.score(starts[firsts] + ends[lasts] + self.lengths(lasts - firsts))[:, 0] - 4).clamp(-30, 30).exp()
        names = torch.tensor([phrase.name for phrase in text.phrases], dtype=torch.long)
        return torch.zeros(len(text.names)).index_add(0, names, odds).log()

    def _encode(self, window: Window) -> Tensor:
        states = window.states
        for layer in self.upper:
            states = layer(states)
        return word_states(states, window)[0]


def choose(text: ProcessText, chances: Sequence[float], threshold: float) -> list[str]:
    """The likely names in the order of the text, but for one that always overlaps a likelier one."""
    taken: set[int] = set()
    chosen: list[Phrase] = []
    for name in sorted(range(len(chances)), key=lambda name: -chances[name]):
        if chances[name] < threshold or len(chosen) == MOST_FOUND:
            break
        spans = {phrase: range(phrase.first, phrase.last + 1) for phrase in text.phrases if phrase.name == name}
        if free := [phrase for phrase, span in spans.items() if taken.isdisjoint(span)]:
            chosen.append(free[0])
            taken.update(word for span in spans.values() for word in span)
    return [text.wording(phrase) for phrase in sorted(chosen, key=lambda phrase: phrase.first)]
