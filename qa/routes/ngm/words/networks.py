"""The encoder and the programmer over a small closed vocabulary."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from qa.routes.ngm.decoder import PAD, N
from qa.routes.ngm.executor import Function

WIDTH = 32
LONGEST = 12  # words in a sentence or question
NEVER = -1e4
COPY_BIAS = 14  # so strong at first that only a structure tweak starts a rewriting


class Reader(nn.Module):
    """A vector for each word, from the word, its place and its neighbours."""

    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.words = nn.Embedding(vocabulary, WIDTH, padding_idx=PAD)
        self.places = nn.Parameter(torch.randn(LONGEST, WIDTH))
        self.neighbours = nn.Linear(2 * WIDTH, WIDTH)

    def forward(self, texts: Tensor) -> Tensor:
        words = self.words(texts)
        padded = nn.functional.pad(words, (0, 0, 1, 1))
        around = self.neighbours(torch.cat([padded[..., :-2, :], padded[..., 2:, :]], -1))
        vectors: Tensor = (words + around + self.places[: texts.shape[-1]]).tanh() * (texts != PAD)[..., None]
        return vectors


class Encoder(nn.Module):
    """Writes N symbols. For each it attends to a word of the sentence or the one before, and copies or rewrites it.

    The middle symbol may become any word. An end names a thing, so it may only become a word with the same initial,
    as an inflection would; otherwise the encoder learns to write guesses in place of names.
    """

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__()
        vocabulary = len(words)
        alike = torch.tensor([[float(word[:1] == other[:1]) for other in words] for word in words])
        self.may_become = nn.Buffer(torch.stack([alike, torch.ones_like(alike), alike]))
        self.reader = Reader(vocabulary)
        self.earlier = nn.Linear(WIDTH, WIDTH)
        self.step = nn.GRUCell(WIDTH, WIDTH)
        self.queries = nn.Parameter(torch.zeros(N, WIDTH))
        self.rewrites = nn.Parameter(torch.eye(vocabulary).repeat(2, 1, 1))  # for the ends, and for the middle

    def forward(self, befores: Tensor, sentences: Tensor) -> Tensor:
        """Each symbol's probabilities: [sentences, N, vocabulary]."""
        own, source = self.reader(sentences), torch.cat([befores, sentences], 1)
        vectors = torch.cat([self.earlier(self.reader(befores)), own], 1)
        absent = NEVER * (source == PAD)
        state, attended, symbols = own.mean(1), own.mean(1), []
        for query in self.queries:
            state = self.step(attended, state)
            attention = torch.softmax((vectors @ (query + state / 4)[..., None])[..., 0] + absent, -1)
            attended = (attention[:, None] @ vectors)[:, 0]
            symbols.append(attention.new_zeros(len(source), self.rewrites.shape[1]).scatter_add(1, source, attention))
        rewrites = torch.softmax(COPY_BIAS * self.rewrites[[0, 1, 0]] + NEVER * (1 - self.may_become), -1)
        return (torch.stack(symbols) @ rewrites).transpose(0, 1)


class Programmer(nn.Module):
    """Copies a word of the question to start from, then writes statements until it returns.

    A statement is one token, `function * vocabulary + middle symbol`. Its other argument is the result before it.
    """

    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.reader = Reader(vocabulary)
        self.point = nn.Linear(WIDTH, 1)
        self.is_telling = nn.Buffer(torch.arange(vocabulary) != PAD)  # the words that a program may start from
        self.functions = nn.Embedding(len(Function), WIDTH)
        self.symbols = nn.Embedding(vocabulary, WIDTH)
        self.step = nn.GRUCell(WIDTH, WIDTH)
        self.next_function = nn.Linear(WIDTH, len(Function) + 1)
        self.next_symbol = nn.Linear(WIDTH, vocabulary)

    def start(self, questions: Tensor) -> tuple[Tensor, Tensor]:
        """The log-probability of starting from each word, and the state after doing so."""
        vectors = self.reader(questions)
        starts = torch.log_softmax(self.point(vectors)[..., 0] + NEVER * ~self.is_telling[questions], -1)
        return starts, vectors / 4

    def choices(self, states: Tensor) -> tuple[Tensor, Tensor]:
        """The log-probabilities of each statement, and of returning."""
        functions, symbols = self.next_function(states).log_softmax(-1), self.next_symbol(states).log_softmax(-1)
        return (functions[..., :-1, None] + symbols[..., None, :]).flatten(-2), functions[..., -1]

    def advance(self, states: Tensor, tokens: Tensor) -> Tensor:
        vocabulary = self.symbols.num_embeddings
        written = self.functions(tokens // vocabulary) + self.symbols(tokens % vocabulary)
        advanced: Tensor = self.step(written.reshape(-1, WIDTH), states.reshape(-1, WIDTH))
        return advanced.view(states.shape)
