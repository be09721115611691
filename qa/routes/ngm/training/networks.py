"""The encoder and the programmer over phrases. Both only copy, so a name that they have never seen is no obstacle."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from language.models.exporting import Export
from qa.routes.ngm.prose.features import MAX_WORDS
from qa.routes.ngm.prose.machine import GRAPH

FEATURES = 768
WIDTH = 64
NGRAMS_IN_SENTENCE = 128
NEVER = -1e4
FAR = 12


class Sentence(NamedTuple):
    """A `Reading`'s inputs."""

    alone: Tensor
    with_question: Tensor
    edges: Tensor
    asked: Tensor
    bounds: Tensor
    keys: Tensor

    def mean(self, words: Tensor) -> Tensor:
        """For each phrase."""
        sums = torch.cat([torch.zeros_like(words[:1]), words.cumsum(0)])
        firsts, lasts = self.bounds[:, 0], self.bounds[:, 1]
        return torch.div(sums[lasts + 1] - sums[firsts], (lasts - firsts + 1)[:, None])

    def gaps(self, others: Tensor) -> Tensor:
        """[others, keys]: how many words on from each other phrase a key lies. Negative before it; 0 on overlap."""
        own = self.bounds[others]
        return (self.keys[:, 0] - own[:, 1:]).clamp(min=0) + (self.keys[:, 1] - own[:, :1]).clamp(max=0)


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

    def vectors(self, sentence: Sentence) -> Tensor:
        words = self.project(sentence.alone)
        opening, closing = self.context(words.T[None])[0].T.split([WIDTH, WIDTH], 1)
        firsts, lasts = sentence.bounds[:, 0], sentence.bounds[:, 1]
        vectors: Tensor = (
            opening[firsts] + closing[lasts] + sentence.mean(words) + self.lengths(lasts - firsts)
        ).tanh()
        return vectors

    def forward(self, vectors: Tensor, sentence: Sentence, given: Tensor | None = None) -> Written:
        """Writes the likeliest n-grams, or scores those that are `given`."""
        values = (3 * self.first(vectors)[:, 0]).log_softmax(0)
        chosen = values.argsort(descending=True)[:NGRAMS_IN_SENTENCE] if given is None else given[:, 0]
        symbols, likelihoods, state, taken = [chosen], [values[chosen]], None, sentence.gaps(chosen) == 0
        for place in (1, 2):
            state, gaps = self.step(vectors[chosen], state), sentence.gaps(chosen)
            taken = taken | (gaps == 0)
            nearness = self.distances[place - 1][gaps.clamp(-FAR, FAR) + FAR]
            scores = state @ vectors[: sentence.keys.shape[0]].T / 4 + 4 * nearness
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

    def forward(self, sentence: Sentence, written: Written, looks_ahead: Tensor | bool = True) -> Tensor:
        vectors = sentence.mean(torch.cat([self.project(sentence.with_question), sentence.asked[:, None]], 1))
        scores: Tensor = self.arguments(vectors[written.ngrams[:, 1:]].flatten(1))[:, 0]
        firsts, lasts = sentence.bounds[written.ngrams[:, 0]].unbind(1)
        ahead = torch.stack([sentence.edges[:, 0][firsts], sentence.edges[:, 1][lasts]], 1) @ self.look_ahead
        return scores + looks_ahead * ahead + self.trust * written.likelihoods[:, 0].detach()


class ProseNetworks(nn.Module):
    """What is shipped. The decoder is needed only to train them."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder, self.programmer = Encoder(), Programmer()

    def forward(self, ahead: Tensor, **inputs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """What the encoder writes, and the score of each look-up. `ahead` is 0 to do without the look-ahead."""
        sentence = Sentence(**inputs)
        written = self.encoder(self.encoder.vectors(sentence), sentence)
        return written.ngrams, written.likelihoods, self.programmer(sentence, written, ahead)


def exports() -> list[Export]:
    def example(size: int) -> dict[str, Tensor]:
        words = 3 * size
        bounds = torch.tensor([(first, first + more) for more in range(words) for first in range(words - more)])
        alone, with_question = torch.randn(2, words, FEATURES)
        sentence = Sentence(alone, with_question, torch.randn(words, 2), torch.rand(words), bounds, bounds[: 2 * words])
        return {"ahead": torch.ones(()), **sentence._asdict()}

    return [Export(GRAPH, ProseNetworks(), example)]
