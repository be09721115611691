"""Trains the prose encoder, decoder and programmer together, on reconstruction plus answer reward."""

import logging
import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor, nn

from language.en.lexicon import terms
from qa.routes.ngm.decoder import Decoder
from qa.routes.ngm.prose.features import Features, Reading
from qa.routes.ngm.prose.machine import lead_in
from qa.routes.ngm.prose.networks import NEVER, WIDTH, Phrases, ProseNetworks, Written
from qa.routes.ngm.training.pairs import Pair

BATCH = 16
WORD_BUCKETS = 512  # the decoder's vocabulary, by hashing
REBUILT = 2  # n-grams of each kind that a sentence is rebuilt from
RECONSTRUCTION = 0.02

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Lesson:
    reading: Reading
    phrases: Phrases
    rewards: Tensor  # for returning each phrase; all 0 when the sentence does not hold the answer
    replay: Tensor = field(default_factory=lambda: torch.zeros(0, 3, dtype=torch.long))


def lessons(pairs: Sequence[Pair], features: Features) -> Iterator[Lesson]:
    """Each question with its own sentence; every other one also with the sentence before, which has no answer."""
    items = [(pair, pair.before, pair.sentence) for pair in pairs]
    items += [(p, "", p.before) for p in pairs[::2] if p.before and p.sentence[p.start : p.end] not in p.before]
    items.sort(key=lambda item: len(item[2]))
    for first in range(0, len(items), BATCH):
        batch = items[first : first + BATCH]
        texts = [(p.question, lead_in(p.question, p.title, before, text), text) for p, before, text in batch]
        for (pair, _, text), reading in zip(batch, features.read(texts), strict=True):
            phrases = Phrases.of(reading)
            is_answer = [
                float(text is pair.sentence and pair.start < end and start < pair.end) for start, end in reading.spans
            ]
            precision = phrases.mean(torch.tensor(is_answer)[:, None])[:, 0]
            lengths = phrases.bounds.diff()[:, 0] + 1
            if phrases.keys:  # word F1, sharpened so that a near miss earns little
                yield Lesson(reading, phrases, (2 * precision * lengths / (lengths + sum(is_answer))) ** 12)


def fit(taught: Sequence[Lesson], epochs: int, seed: int = 0) -> ProseNetworks:
    torch.manual_seed(seed)
    networks, decoder = ProseNetworks(), Decoder(WIDTH, WIDTH, WORD_BUCKETS)
    optimiser = torch.optim.AdamW([*networks.parameters(), *decoder.parameters()], weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, epochs * (len(taught) // BATCH + 1), pct_start=0.1)
    for epoch in range(epochs):
        shuffled = random.Random(seed + epoch).sample(taught, len(taught))
        total = 0.0
        for first in range(0, len(shuffled), BATCH):
            loss = torch.stack([_loss(networks, decoder, lesson) for lesson in shuffled[first : first + BATCH]]).sum()
            optimiser.zero_grad()
            torch.autograd.backward(loss / BATCH)
            nn.utils.clip_grad_norm_(networks.parameters(), 2.0)
            optimiser.step()
            schedule.step()
            total += loss.item()
        log.info("Epoch %d of %d: loss %.2f", epoch + 1, epochs, total / len(taught))
    return networks.eval()


def _loss(networks: ProseNetworks, decoder: Decoder, lesson: Lesson) -> Tensor:
    reading, phrases = lesson.reading, lesson.phrases
    vectors = networks.encoder.vectors(reading, phrases)
    with torch.no_grad():
        beam = networks.encoder(vectors, phrases)
    has_answer = bool(lesson.rewards.max() > 0.1)
    remembered = torch.cat([lesson.replay, _tweaked(lesson)]) if has_answer else lesson.replay
    store = Written(*map(torch.cat, zip(networks.encoder(vectors, phrases, remembered), beam, strict=True)))
    programs = nn.functional.pad(networks.programmer(reading, phrases, store), (0, 1)).log_softmax(0)
    if not has_answer:
        return -programs[-1]

    earned = programs[:-1] + (lesson.rewards[store.ngrams[:, 0]] + 1e-12).log()
    lesson.replay = store.ngrams[earned.argmax()][None]
    # The encoder learns from the replayed and tweaked n-grams, the last of which is the tweak.
    experience = store.likelihoods[: len(remembered)].clamp(min=-20)
    weights = lesson.rewards[remembered[:, 0]]
    weights[:-1] *= 0.2
    loss: Tensor = -earned.logsumexp(0) - weights @ experience.sum(1)
    if torch.rand(()) < 0.25:
        loss = loss + RECONSTRUCTION * _reconstruction_loss(networks, decoder, lesson, vectors, beam.ngrams)
    return loss


def _tweaked(lesson: Lesson) -> Tensor:
    """Structure tweak: the n-gram on which a program made of the question's own phrases would have succeeded."""
    reading, phrases = lesson.reading, lesson.phrases
    value = lesson.rewards.argmax()[None]
    keys = phrases.bounds[: phrases.keys]
    is_asked = (phrases.mean(reading.asked[:, None])[: phrases.keys, 0] > 0.99).float()
    content = torch.tensor([float(len(terms(reading.phrase(at, at)))) for at in range(len(reading.spans))])
    edges_tell = content[keys].clamp(max=1).sum(1)
    merits = 4 * is_asked * edges_tell + edges_tell + keys.diff()[:, 0] * (is_asked - 0.7)
    ngram = [value]
    for _ in range(2):
        gaps = phrases.gaps(ngram[-1])[0]
        merits = merits + NEVER * (gaps == 0)
        ngram.append((merits - gaps.abs() / 2).argmax()[None])
    return torch.stack(ngram, 1)


def _reconstruction_loss(
    networks: ProseNetworks, decoder: Decoder, lesson: Lesson, vectors: Tensor, beam: Tensor
) -> Tensor:
    """Stabilised: the decoder also learns from n-grams of the sentence's own phrases, drawn evenly."""
    reading, phrases = lesson.reading, lesson.phrases
    written = beam[torch.randint(min(16, len(beam)), (REBUILT,))]
    ngrams = torch.cat([written, torch.randint(phrases.keys, (REBUILT, 3))])
    words = torch.tensor([1 + zlib.crc32(reading.text[s:e].encode()) % (WORD_BUCKETS - 1) for s, e in reading.spans])
    bounds, places = phrases.bounds[ngrams], torch.arange(len(words))
    is_inside = (places >= bounds[..., :1]) & (places <= bounds[..., 1:])
    holds = (is_inside.float() @ nn.functional.one_hot(words, WORD_BUCKETS).float()).clamp(max=1)
    rebuilt = decoder(vectors[ngrams], holds, words.expand(len(ngrams), -1))
    likelihoods = networks.encoder(vectors, phrases, written).likelihoods.clamp(min=-20).sum(1)
    advantages = (rebuilt[:REBUILT] - rebuilt[:REBUILT].mean()).detach()
    loss: Tensor = -rebuilt.mean() - (advantages * likelihoods).mean()
    return loss
