"""The executor's expected result over the encoder's choices, which spares training the noise of sampling stores.

It treats symbols as independent, and is exact when the encoder is certain.
"""

from typing import NamedTuple

import torch
from torch import Tensor

ALMOST = 1 - 1e-5


class Variable(NamedTuple):
    symbols: Tensor  # [stories, programs, vocabulary]: the chance that it holds each symbol
    sees: Tensor  # [stories, programs, time]: the chance that its n-gram still held then
    is_given: bool = False  # a word of the question, which no tweak may write into a sentence

    def picked(self, stories: Tensor, programs: Tensor) -> "Variable":
        return Variable(self.symbols[stories, programs], self.sees[stories, programs], self.is_given)


class ExpectedStore:
    def __init__(self, ngrams: Tensor, slack: Tensor | float = 0.0) -> None:
        """Takes [stories, time, N, vocabulary], with zeros where a story has no sentence.

        `slack` is the chance that a symbol is tweaked to match an argument. What a match returns is never tweaked.
        """
        self._firsts, _, self._lasts = ngrams.unbind(2)
        self._loose_firsts, self._middles, self._loose_lasts = (ngrams + slack).unbind(2)
        same_ends = (self._firsts @ self._firsts.mT) * (self._lasts @ self._lasts.mT)
        self._holds = torch.log1p(-same_ends.triu(1).clamp(max=ALMOST)).cumsum(2).exp()

    def assist(self, variable: Variable) -> Tensor:
        """The chance that each statement matches anything, by the programmer's tokens."""
        by_end = [matches @ self._middles for matches in self._ends(variable)]
        return torch.cat(by_end * 2, -1).clamp(max=1)

    def run(self, variable: Variable, tokens: Tensor) -> Variable:
        vocabulary, times = self._middles.shape[2], self._middles.shape[1]
        function = (tokens // vocabulary)[..., None]
        is_prefix, is_latest = function % 2 == 0, function >= 2
        middles = self._middles.mT.gather(1, (tokens % vocabulary)[..., None].expand(-1, -1, times))
        matches = (torch.where(is_prefix, *self._ends(variable)) * middles).clamp(max=ALMOST)
        misses = torch.log1p(-matches)
        none_later = (misses.sum(-1, keepdim=True) - misses.cumsum(-1)).exp()
        matches = torch.where(is_latest, matches * none_later, matches)
        symbols = torch.where(is_prefix, matches @ self._lasts, matches @ self._firsts)
        return Variable(symbols.clamp(max=1), matches @ self._holds / (matches.sum(-1, keepdim=True) + 1e-6))

    def _ends(self, variable: Variable) -> tuple[Tensor, Tensor]:
        firsts, lasts = (self._firsts, self._lasts) if variable.is_given else (self._loose_firsts, self._loose_lasts)
        return variable.symbols @ firsts.mT * variable.sees, variable.symbols @ lasts.mT * variable.sees
