"""The decoder rebuilds a sentence from an n-gram. Only training uses it, to keep the n-grams informative."""

import torch
from torch import Tensor, nn

N = 3
PAD = 0


class Decoder(nn.Module):
    def __init__(self, symbol_width: int, width: int, vocabulary: int) -> None:
        super().__init__()
        self.gist = nn.Linear(N * symbol_width, width)
        self.words = nn.Embedding(vocabulary, width)
        self.recurrence = nn.GRU(width, width, batch_first=True)
        self.generate = nn.Linear(width, vocabulary)
        self.copy = nn.Linear(width, N)

    def forward(self, symbols: Tensor, holds: Tensor, sentences: Tensor) -> Tensor:
        """log P(sentence | n-gram), from the symbols' vectors and the words that each `holds`, which it may copy.

        The shapes are [rows, N, symbol width], [rows, N, vocabulary] and [rows, words].
        """
        gist = self.gist(symbols.flatten(1)).tanh()
        previous = nn.functional.pad(sentences[:, :-1], (1, 0), value=PAD)
        states, _ = self.recurrence(self.words(previous) + gist[:, None], gist[None])
        logits = self.generate(states) + 4 * self.copy(states) @ holds
        chosen = torch.log_softmax(logits, -1).gather(2, sentences[..., None])[..., 0]
        return (chosen * (sentences != PAD)).sum(1)
