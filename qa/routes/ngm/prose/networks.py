"""The encoder and the programmer over phrases. Both only copy, so a name that they have never seen is no obstacle."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from qa.routes.ngm.prose.features import MAX_WORDS, Reading

FEATURES = 768
WIDTH = 64
LONGEST_VALUE = 24  # words
LONGEST_KEY = 4
NGRAMS_IN_SENTENCE = 128
MARKS = frozenset(",;:.!?")
NEVER = -1e4
FAR = 12


class Phrases(NamedTuple):
    """The runs of words that may be symbols. The short ones, which may be a program's arguments, come first."""

    bounds: Tensor  # [phrases, 2]: the first word and the last
    keys: int

    @classmethod
    def of(cls, reading: Reading) -> "Phrases":
        edges = [at for at in range(len(reading.spans)) if reading.phrase(at, at) not in MARKS]
        bounds = [(first, last) for first in edges for last in edges if 0 <= last - first < LONGEST_VALUE]
        bounds.sort(key=lambda pair: pair[1] - pair[0])
        return cls(torch.tensor(bounds).view(-1, 2), sum(last - first < LONGEST_KEY for first, last in bounds))

    def mean(self, words: Tensor) -> Tensor:
        sums = torch.cat([torch.zeros_like(words[:1]), words.cumsum(0)])
        firsts, lasts = self.bounds.T
        return torch.div(sums[lasts + 1] - sums[firsts], (lasts - firsts + 1)[:, None])

    def gaps(self, others: Tensor) -> Tensor:
        """[others, keys]: how many words on from each other phrase a key lies. Negative before it; 0 on overlap."""
        own, keys = self.bounds[others], self.bounds[: self.keys]
        return (keys[:, 0] - own[:, 1:]).clamp(min=0) + (keys[:, 1] - own[:, :1]).clamp(max=0)


class Written(NamedTuple):
    ngrams: Tensor  # [n-grams, 3]: the phrase at one end (the value), the middle one, and the one at the other end
    likelihoods: Tensor  # [n-grams, 3]: the log-probability of each


class Encoder(nn.Module):
    """Copies three phrases of a sentence, each in the light of those already written."""

    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Dropout(0.2), nn.Linear(FEATURES, WIDTH), nn.Tanh())
        self.context = nn.Conv1d(WIDTH, 2 * WIDTH, 3, padding=1)
        self.lengths = nn.Embedding(MAX_WORDS, WIDTH)
        self.first = nn.Linear(WIDTH, 1)
        self.step = nn.GRUCell(WIDTH, WIDTH)
        self.distances = nn.Parameter(torch.zeros(2, 2 * FAR + 1))
        nn.init.normal_(self.lengths.weight, std=0.1)

    def vectors(self, reading: Reading, phrases: Phrases) -> Tensor:
        words = self.project(reading.alone)
        opening, closing = self.context(words.T).T.chunk(2, 1)
        firsts, lasts = phrases.bounds.T
        vectors: Tensor = (opening[firsts] + closing[lasts] + phrases.mean(words) + self.lengths(lasts - firsts)).tanh()
        return vectors

    def forward(self, vectors: Tensor, phrases: Phrases, given: Tensor | None = None) -> Written:
        """Writes the likeliest n-grams, or scores those that are `given`."""
        values = (3 * self.first(vectors)[:, 0]).log_softmax(0)
        chosen = values.topk(min(NGRAMS_IN_SENTENCE, len(values))).indices if given is None else given[:, 0]
        symbols, likelihoods, state, taken = [chosen], [values[chosen]], None, phrases.gaps(chosen) == 0
        for place, distances in enumerate(self.distances, 1):
            state, gaps = self.step(vectors[chosen], state), phrases.gaps(chosen)
            taken = taken | (gaps == 0)
            scores = state @ vectors[: phrases.keys].T / 4 + 4 * distances[gaps.clamp(-FAR, FAR) + FAR]
            scores = (scores + NEVER * taken).log_softmax(1)
            chosen = scores.argmax(1) if given is None else given[:, place]
            symbols.append(chosen)
            likelihoods.append(scores.gather(1, chosen[:, None])[:, 0])
        return Written(torch.stack(symbols, 1), torch.stack(likelihoods, 1))


class Programmer(nn.Module):
    """Scores the look-ups that code assist allows, one for each n-gram, against 0 for returning nothing.

    It weighs how the arguments fit the question, and looks ahead at what the look-up would return. The look-ahead
    starts from the pretrained reader's own answer head.
    """

    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Dropout(0.3), nn.Linear(FEATURES, 8))
        self.arguments = nn.Sequential(nn.Linear(2 * 9, 16), nn.Tanh(), nn.Linear(16, 1))
        self.look_ahead = nn.Parameter(torch.ones(2))
        self.trust = nn.Parameter(torch.tensor(0.1))  # in the encoder's probabilities

    def forward(self, reading: Reading, phrases: Phrases, written: Written, looks_ahead: bool = True) -> Tensor:
        vectors = phrases.mean(torch.cat([self.project(reading.with_question), reading.asked[:, None]], 1))
        scores: Tensor = self.arguments(vectors[written.ngrams[:, 1:]].flatten(1))[:, 0]
        firsts, lasts = phrases.bounds[written.ngrams[:, 0]].T
        ahead = torch.stack([reading.edges[firsts, 0], reading.edges[lasts, 1]], 1) @ self.look_ahead
        return scores + looks_ahead * ahead + self.trust * written.likelihoods[:, 0].detach()


class ProseNetworks(nn.Module):
    """What is shipped. The decoder is needed only to train them."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder, self.programmer = Encoder(), Programmer()
