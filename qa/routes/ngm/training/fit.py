"""Trains the prose encoder, decoder and programmer together, on reconstruction plus answer reward."""

import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor, nn

from kg_builder.pretrained.encoder import PretrainedEncoder
from language.en.lexicon import terms
from language.models.training import Hyperparameters, batches_of, fit
from qa.routes.ngm.decoder import Decoder
from qa.routes.ngm.prose.features import Reading, read
from qa.routes.ngm.prose.machine import lead_in
from qa.routes.ngm.training.networks import NEVER, WIDTH, ProseNetworks, Sentence, Written
from qa.routes.ngm.training.pairs import Pair

BATCH = 16
WORD_BUCKETS = 512  # the decoder's vocabulary, by hashing
REBUILT = 2  # n-grams of each kind that a sentence is rebuilt from
RECONSTRUCTION = 0.02


@dataclass(slots=True)
class Lesson:
    reading: Reading
    sentence: Sentence
    rewards: Tensor  # for returning each phrase; all 0 when the sentence does not hold the answer
    replay: Tensor = field(default_factory=lambda: torch.zeros(0, 3, dtype=torch.long))


def lessons(pairs: Sequence[Pair], encoder: PretrainedEncoder) -> Iterator[Lesson]:
    """Each question with its own sentence; every other one also with the sentence before, which has no answer."""
    items = [(pair, pair.before, pair.sentence) for pair in pairs]
    items += [(p, "", p.before) for p in pairs[::2] if p.before and p.sentence[p.start : p.end] not in p.before]
    for pair, before, text in items:
        reading = read(encoder, pair.question, lead_in(pair.question, pair.title, before, text), text)
        sentence = Sentence(**{name: torch.from_numpy(each) for name, each in reading.inputs.items()})
        is_answer = [float(text is pair.sentence and pair.start < e and s < pair.end) for s, e in reading.spans]
        precision = sentence.mean(torch.tensor(is_answer)[:, None])[:, 0]
        lengths = sentence.bounds.diff()[:, 0] + 1
        if len(sentence.keys):  # word F1, sharpened so that a near miss earns little
            yield Lesson(reading, sentence, (2 * precision * lengths / (lengths + sum(is_answer))) ** 12)


def fit_machine(taught: Sequence[Lesson], epochs: int, seed: int = 0) -> ProseNetworks:
    torch.manual_seed(seed)
    networks, decoder, shuffler = ProseNetworks(), Decoder(WIDTH, WIDTH, WORD_BUCKETS), random.Random(seed)
    both = nn.ModuleList([networks, decoder])
    fit(
        both,
        [(both.parameters(), 4e-3)],
        lambda: batches_of(taught, BATCH, shuffler),
        lambda batch: torch.stack([_loss(networks, decoder, lesson) for lesson in batch]).sum() / BATCH,
        Hyperparameters(epochs, weight_decay=0.05, warm_up=0.1, mixed_precision=False),
    )
    return networks


def _loss(networks: ProseNetworks, decoder: Decoder, lesson: Lesson) -> Tensor:
    sentence = lesson.sentence
    vectors = networks.encoder.vectors(sentence)
    with torch.no_grad():
        beam = networks.encoder(vectors, sentence)
    has_answer = bool(lesson.rewards.max() > 0.1)
    remembered = torch.cat([lesson.replay, _tweaked(lesson)]) if has_answer else lesson.replay
    store = Written(*map(torch.cat, zip(networks.encoder(vectors, sentence, remembered), beam, strict=True)))
    programs = nn.functional.pad(networks.programmer(sentence, store), (0, 1)).log_softmax(0)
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
    reading, sentence = lesson.reading, lesson.sentence
    value = lesson.rewards.argmax()[None]
    keys = sentence.keys
    is_asked = (sentence.mean(sentence.asked[:, None])[: len(keys), 0] > 0.99).float()
    content = torch.tensor([float(len(terms(reading.phrase(at, at)))) for at in range(len(reading.spans))])
    edges_tell = content[keys].clamp(max=1).sum(1)
    merits = 4 * is_asked * edges_tell + edges_tell + keys.diff()[:, 0] * (is_asked - 0.7)
    ngram = [value]
    for _ in range(2):
        gaps = sentence.gaps(ngram[-1])[0]
        merits = merits + NEVER * (gaps == 0)
        ngram.append((merits - gaps.abs() / 2).argmax()[None])
    return torch.stack(ngram, 1)


def _reconstruction_loss(
    networks: ProseNetworks, decoder: Decoder, lesson: Lesson, vectors: Tensor, beam: Tensor
) -> Tensor:
    """Stabilised: the decoder also learns from n-grams of the sentence's own phrases, drawn evenly."""
    reading, sentence = lesson.reading, lesson.sentence
    written = beam[torch.randint(min(16, len(beam)), (REBUILT,))]
    ngrams = torch.cat([written, torch.randint(len(sentence.keys), (REBUILT, 3))])
    words = torch.tensor([1 + zlib.crc32(reading.text[s:e].encode()) % (WORD_BUCKETS - 1) for s, e in reading.spans])
    bounds, places = sentence.bounds[ngrams], torch.arange(len(words))
    is_inside = (places >= bounds[..., :1]) & (places <= bounds[..., 1:])
    holds = (is_inside.float() @ nn.functional.one_hot(words, WORD_BUCKETS).float()).clamp(max=1)
    rebuilt = decoder(vectors[ngrams], holds, words.expand(len(ngrams), -1))
    likelihoods = networks.encoder(vectors, sentence, written).likelihoods.clamp(min=-20).sum(1)
    advantages = (rebuilt[:REBUILT] - rebuilt[:REBUILT].mean()).detach()
    loss: Tensor = -rebuilt.mean() - (advantages * likelihoods).mean()
    return loss
