"""A trained word machine: stories go into a store, and questions become programs that the executor runs."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from qa.routes.ngm.decoder import PAD, Decoder
from qa.routes.ngm.executor import Function, Program, Statement, run
from qa.routes.ngm.store import NGram, Store
from qa.routes.ngm.words.networks import LONGEST, WIDTH, Encoder, Programmer

STATEMENTS = 3
BEAM = 2
ENCODED_AT_ONCE = 4096


class Draft(NamedTuple):
    score: float
    program: Program
    state: Tensor
    subject: str | int  # the next statement's outer argument
    held: tuple[str, ...]  # the symbols that it stands for


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())[:LONGEST]


class WordMachine(nn.Module):
    def __init__(self, texts: Iterable[str]) -> None:
        super().__init__()
        self.vocabulary = ["", *sorted({word for text in set(texts) for word in tokens(text)})]
        self.ids = {word: number for number, word in enumerate(self.vocabulary)}
        size = len(self.vocabulary)
        self.encoder = Encoder(self.vocabulary)
        self.programmer = Programmer(size)
        self.decoder = Decoder(size, WIDTH, size)

    def numbered(self, texts: Sequence[str]) -> Tensor:
        """Words that it has never seen are left out."""
        rows = [[self.ids[word] for word in tokens(text) if word in self.ids] for text in texts]
        longest = max(1, *map(len, rows))
        return torch.tensor([row + [PAD] * (longest - len(row)) for row in rows])

    @torch.inference_mode()
    def read(self, story: Sequence[str]) -> Store:
        pairs = list(zip(["", *story], story, strict=False))
        distinct, encoded = list(dict.fromkeys(pairs)), {}
        for first in range(0, len(distinct), ENCODED_AT_ONCE):
            batch = distinct[first : first + ENCODED_AT_ONCE]
            chances, symbols = self.encoder(*map(self.numbered, zip(*batch, strict=True))).max(-1)
            for pair, row, chance in zip(batch, symbols.tolist(), chances.prod(1).tolist(), strict=True):
                encoded[pair] = (tuple(self.vocabulary[symbol] for symbol in row), chance)
        return Store(NGram(encoded[pair][0], time, encoded[pair][1]) for time, pair in enumerate(pairs))

    @torch.inference_mode()
    def program(self, question: str, store: Store) -> Program:
        """Beam search with code assist: only statements that match something in the store are written."""
        numbered = self.numbered([question])
        starts, states = self.programmer.start(numbered)
        words = [self.vocabulary[number] for number in numbered[0].tolist()]
        beam = [Draft(s, (), h, w, (w,)) for s, h, w in zip(starts[0].tolist(), states[0], words, strict=True)]
        best: tuple[float, Program] = (-torch.inf, ())
        for _ in range(STATEMENTS):
            beam = self._extended(beam, store, best[0])
            for draft in beam:
                score = draft.score + float(self.programmer.choices(draft.state)[1])
                best = max(best, (score, draft.program), key=lambda scored: scored[0])
        return best[1]

    def answer(self, question: str, store: Store) -> str:
        matches = run(self.program(question, store), store)
        return matches[-1].symbol if matches else ""

    def _extended(self, beam: Sequence[Draft], store: Store, to_beat: float) -> list[Draft]:
        options = []
        for draft in beam:
            scores = self.programmer.choices(draft.state)[0].tolist()
            for function in Function:
                for middle in {m for held in draft.held for m in store.continuations((held,), function.is_prefix)}:
                    token = function.value * len(self.vocabulary) + self.ids[middle]
                    arguments = (draft.subject, middle) if function.is_prefix else (middle, draft.subject)
                    options.append((draft.score + scores[token], token, draft, Statement(function, arguments)))
        options.sort(key=lambda option: (-option[0], option[1]))
        extended = []
        for score, token, draft, statement in options[:BEAM]:
            # An unlikely rival is not worth running: its `Pref` may return much of the store.
            program = (*draft.program, statement)
            if score > max(to_beat, options[0][0] - 2) and (
                held := tuple({match.symbol for match in run(program, store)})
            ):
                state = self.programmer.advance(draft.state, torch.tensor(token))
                extended.append(Draft(score, program, state, len(draft.program), held))
        return extended
