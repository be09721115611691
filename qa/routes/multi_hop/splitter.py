"""Tags each word of a question as the head of a description, its clue, or the rest."""

from itertools import groupby

import torch
from torch import Tensor, nn

from kg_builder.pretrained.encoder import PretrainedEncoder
from qa.routes.multi_hop.description import PIECE, Description, Part

WIDTH = 96
LEAST_PROBABILITY = 0.35  # a long plain question often has some split, but never a sure one
LONGEST_QUESTION = 300  # characters


class Splitter(nn.Module):
    def __init__(self, encoder: PretrainedEncoder) -> None:
        super().__init__()
        self._tokenizer = encoder.tokenizer
        self.lower_half = encoder.shallow(len(encoder.layers) - len(encoder.upper_layers))
        self.narrow = nn.Sequential(nn.Dropout(0.3), nn.Linear(encoder.width, WIDTH), nn.GELU())
        self.context = nn.GRU(WIDTH, WIDTH, batch_first=True, bidirectional=True)
        self.tag = nn.Linear(2 * WIDTH, len(Part))

    def forward(self, states: Tensor) -> Tensor:
        """Questions by words by parts."""
        logits: Tensor = self.tag(self.context(self.narrow(states))[0])
        return logits

    @torch.no_grad()
    def word_states(self, question: str) -> Tensor:
        """Those of each word's last token."""
        encoding = self._tokenizer.encode(question)
        states: Tensor = self.lower_half(torch.tensor([encoding.ids])).last_hidden_state[0].float()
        return states[[encoding.char_to_token(piece.end() - 1) or 0 for piece in PIECE.finditer(question)]]

    @torch.no_grad()
    def split(self, question: str) -> Description | None:
        """None for a question that names its subject."""
        if len(question) > LONGEST_QUESTION:
            return None
        chances = self(self.word_states(question)[None])[0].softmax(1)
        parts = _with_one_head([Part(part) for part in chances.argmax(1).tolist()], chances[:, Part.HEAD].tolist())
        found = Description(tuple(PIECE.findall(question)), parts, float(chances.amax(1).prod()))
        return found if found.is_whole and found.probability >= LEAST_PROBABILITY else None


def _with_one_head(parts: list[Part], chances: list[float]) -> tuple[Part, ...]:
    """A clue may lie inside the head, as in "the late blight pathogen"; the rest of the question may not."""
    runs = [list(run) for is_rest, run in groupby(range(len(parts)), lambda n: parts[n] == Part.REST) if not is_rest]
    best = max(runs, key=lambda run: sum(chances[n] for n in run), default=[])
    return tuple(Part.REST if part == Part.HEAD and n not in best else part for n, part in enumerate(parts))
