"""Trains the three networks together, on reconstruction plus expected answer reward."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import torch
from torch import Tensor, nn

from qa.routes.ngm.decoder import PAD, N
from qa.routes.ngm.words.expectation import ExpectedStore, Variable
from qa.routes.ngm.words.machine import STATEMENTS, WordMachine

STORIES = 16
LATEST_SENTENCES = 24  # of a story, in training only
BEAM = 24
UNASSISTED = 3
REBUILT_SENTENCES = 16
OWN_NGRAMS = 8
RATE = 0.01
RECONSTRUCTION = 1.5  # its weight at first; it fades as the answers take over
TWEAK_CHANCE = 0.002
CHECKED = 200  # training examples that tell whether an attempt has worked
LEARNED = 95
TINY = 1e-12


class Example(NamedTuple):
    story: tuple[str, ...]
    question: str
    answer: str


@dataclass(frozen=True, slots=True)
class Recipe:
    auto_encoding: bool = True
    structure_tweak: bool = True
    warm_up: int = 150  # steps of auto-encoding alone
    steps: int = 600
    seed: int = 0
    attempts: int = 5


def train(examples: Sequence[Example], recipe: Recipe) -> tuple[WordMachine, int]:
    """A run can settle on a program that half works; it then starts afresh. Also gives the number of attempts."""
    tried = []
    for attempt in range(recipe.attempts):
        machine = Trainer(examples, replace(recipe, seed=recipe.seed + 1000 * attempt)).train()
        tried.append((accuracy(machine, examples[:CHECKED]), machine))
        if tried[-1][0] >= LEARNED:
            break
    return max(tried, key=lambda pair: pair[0])[1], len(tried)


def accuracy(machine: WordMachine, examples: Sequence[Example]) -> float:
    right = sum(machine.answer(question, machine.read(story)) == answer for story, question, answer in examples)
    return 100 * right / len(examples)


class Trainer:
    def __init__(self, examples: Sequence[Example], recipe: Recipe) -> None:
        torch.manual_seed(recipe.seed)
        self.machine = machine = WordMachine(t for story, *asked in examples for t in (*story, *asked))
        self._recipe = recipe
        told = [list(zip(("", *story), story, strict=False))[-LATEST_SENTENCES:] for story, _, _ in examples]
        places = {pair: place for place, pair in enumerate(dict.fromkeys(pair for pairs in told for pair in pairs))}
        self._befores, self._sentences = map(machine.numbered, zip(*places, strict=True))
        stories = [torch.tensor([places[pair] for pair in pairs]) for pairs in told]
        self._stories = nn.utils.rnn.pad_sequence(stories, batch_first=True, padding_value=-1)
        self._questions = machine.numbered([example.question for example in examples])
        # A word that every question has cannot tell them apart, and a program that starts from it only guesses.
        has_word = nn.functional.one_hot(self._questions, len(machine.vocabulary)).amax(1)
        machine.programmer.is_telling[has_word.amin(0) > 0] = False
        self._changes = TWEAK_CHANCE * recipe.structure_tweak * machine.encoder.may_become
        self._answers = machine.numbered([example.answer for example in examples])[:, 0]
        # Replay: each example's best program so far, as its starting word's place and its statements.
        self._replay = torch.zeros(len(examples), 1 + STATEMENTS, dtype=torch.long)
        self._optimiser = torch.optim.Adam(machine.parameters(), RATE, betas=(0.9, 0.99), eps=1e-5, fused=True)

    def train(self) -> WordMachine:
        recipe = self._recipe
        for _ in range(recipe.warm_up if recipe.auto_encoding else 0):
            self._descend(self._reconstruction_loss())
        for step in range(recipe.steps):
            progress = step / recipe.steps
            self._optimiser.param_groups[0]["lr"] = RATE * min(1, 4 * (1 - progress))
            loss = self._answer_loss(trust=max(0.01, min(1, 1.5 * progress)))
            if recipe.auto_encoding and step % 4 == 0:
                loss = loss + RECONSTRUCTION * (1 - progress) * self._reconstruction_loss()
            self._descend(loss)
        return self.machine

    def _descend(self, loss: Tensor) -> None:
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.machine.parameters(), 1.0, foreach=True)
        self._optimiser.step()

    def _reconstruction_loss(self) -> Tensor:
        """Stabilised: the decoder also learns from n-grams of the sentence's own words, drawn evenly."""
        chosen = torch.randint(len(self._sentences), (REBUILT_SENTENCES,))
        sentences = self._sentences[chosen]
        chances = self.machine.encoder(self._befores[chosen], sentences)
        draws = torch.rand(len(sentences), OWN_NGRAMS, sentences.shape[1]) - (sentences == PAD)[:, None].float()
        own = sentences[:, None].expand_as(draws).gather(2, draws.topk(N).indices.sort().values)
        written = chances.flatten(0, 1).multinomial(1, replacement=True).view(-1, N)
        ngrams = nn.functional.one_hot(torch.cat([own, written[:, None]], 1), chances.shape[-1]).float()
        symbols = ngrams.flatten(0, 1)
        rebuilt = self.machine.decoder(symbols, symbols, sentences.repeat_interleave(OWN_NGRAMS + 1, 0))
        rebuilt = rebuilt.view(len(sentences), -1)
        likelihoods = (ngrams * (chances + TINY).log()[:, None]).sum((2, 3))
        loss: Tensor = -rebuilt.mean() - (rebuilt.detach().softmax(1) * likelihoods).sum(1).mean()
        return loss

    def _answer_loss(self, trust: float) -> Tensor:
        """`trust` is how far the programmer's own preferences weigh; while it is low, rival programs stay in play."""
        chosen = torch.randint(len(self._stories), (STORIES,))
        stories = self._stories[chosen]
        stories = stories[:, (stories >= 0).any(0)]
        places, inverse = torch.unique(stories.clamp(min=0), return_inverse=True)
        is_told = (stories >= 0)[..., None, None]
        chances = self.machine.encoder(self._befores[places], self._sentences[places])[inverse]
        ngrams = (chances.detach() * is_told).requires_grad_()
        # Structure tweak: a symbol may be changed at a cost, so a program that fails to match it earns a little.
        slack = torch.einsum("stnv,nvw->stnw", ngrams.detach(), self._changes).requires_grad_()

        programs, likelihoods, rewards = self._search(chosen, ExpectedStore(ngrams, slack), trust)
        earned = (trust * likelihoods.detach()).softmax(1) * rewards
        totals = earned.sum(1, keepdim=True) + 2e-5  # with next to no reward, nothing is learned
        gains, if_changed = (part * is_told for part in torch.autograd.grad(totals.log().sum(), (ngrams, slack)))
        shares = (earned / totals).detach()
        self._replay[chosen] = programs[torch.arange(STORIES), shares.argmax(1)]

        # The changed symbols that such programs propose, each weighed by the reward that it would win.
        proposals = (slack * (if_changed - (if_changed * ngrams).sum(-1, keepdim=True)).relu()).detach()
        of_encoder = (gains * chances).sum() + (proposals * (chances + TINY).log()).sum()
        loss: Tensor = -(of_encoder + (shares * likelihoods).sum()) / STORIES
        return loss

    def _search(self, chosen: Tensor, store: ExpectedStore, trust: float) -> tuple[Tensor, Tensor, Tensor]:
        """Noisy beam search with code assist. Gives programs of every length, their log-probabilities and rewards."""
        programmer, questions, replayed = self.machine.programmer, self._questions[chosen], self._replay[chosen]
        rows, size = torch.arange(len(chosen))[:, None], len(self.machine.vocabulary)
        likelihoods, states = programmer.start(questions)
        programs = torch.zeros(*questions.shape, 1 + STATEMENTS, dtype=torch.long)
        programs[..., 0] = torch.arange(questions.shape[1])
        variable = Variable(nn.functional.one_hot(questions, size).float(), torch.ones(*questions.shape, 1), True)
        statements, _ = programmer.choices(states)
        replay_parent, found = replayed[:, 0], []
        for depth in range(1, STATEMENTS + 1):
            extended = (likelihoods[..., None] + statements).flatten(1)
            with torch.no_grad():
                unassisted = trust * extended - torch.empty_like(extended).exponential_().log()
                scores = unassisted + (store.assist(variable).flatten(1) + TINY).log()
                if self._recipe.structure_tweak:  # only programs written without code assist can fail, and so propose
                    scores[rows, unassisted.topk(UNASSISTED).indices] = 1e3
                scores[rows[:, 0], replay_parent * statements.shape[-1] + replayed[:, depth]] = torch.inf
                picks = scores.topk(BEAM).indices
            parents, tokens = picks // statements.shape[-1], picks % statements.shape[-1]
            replay_parent = torch.zeros_like(replay_parent)  # the replayed program now heads the beam
            programs = programs[rows, parents]
            programs[..., depth] = tokens
            likelihoods, states = extended.gather(1, picks), programmer.advance(states[rows, parents], tokens)
            variable = store.run(variable.picked(rows, parents), tokens)
            statements, returns = programmer.choices(states)
            right = variable.symbols[rows[:, 0], :, self._answers[chosen]]
            found.append((programs, likelihoods + returns, right / variable.symbols.sum(-1).clamp(min=1)))
        programs, likelihoods, rewards = (torch.cat(parts, 1) for parts in zip(*found, strict=True))
        return programs, likelihoods, rewards
