"""Trains the whole tracker, and chooses its decoding on processes that it was not trained on."""

import logging
import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import torch
from torch import Tensor, nn

from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.training.base import TorchEncoder, save_weights
from kg_builder.processes.decoding import Decoding, Evidence, Signals, decode, places_and_signals
from kg_builder.processes.encoding import LowerLayers, Window, indices
from kg_builder.processes.finder import QUESTION, choose
from kg_builder.processes.lattice import path_of
from kg_builder.processes.models import FINDER, NETWORK, READERS, Model, save_decodings
from kg_builder.processes.tracking import Tracking
from kg_builder.processes.training.examples import Example
from kg_builder.processes.training.fit import Lesson, descend
from kg_builder.processes.training.network import Finder, Network
from kg_builder.processes.training.scoring import Grid, document_score, finding_score, is_right
from kg_builder.processes.words import ProcessText, alias_keys
from language.models.calibration import fit_logistic

FINDER_EPOCHS = 4
BIASES = {"change": (0.0, 0.5, 1.0), "move": (0.0, 0.5, 1.0), "unknown": (-1.0, 0.0)}
THRESHOLDS = (0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5)

log = logging.getLogger(__name__)


def train(
    encoder: PretrainedEncoder, examples: Sequence[Example], held_out: Sequence[Example], epochs: int, folder: Path
) -> None:
    random.seed(0)
    torch.manual_seed(0)
    base, lower = TorchEncoder(encoder.folder), LowerLayers(encoder)
    network, finder = Network(base), Finder(base)
    log.info("Training the readers")
    lessons = [Lesson.of(example, lower) for example in examples if _is_teachable(example)]
    descend(network, lessons, lambda lesson: lesson.loss(network), epochs)
    save_weights(network, encoder, folder / NETWORK)
    log.info("Training the finder")
    train_finder(finder, lower, examples, min(epochs, FINDER_EPOCHS))
    save_weights(finder, encoder, folder / FINDER)
    save_decodings(dict.fromkeys(READERS, Decoding()), folder)
    choose_decodings(model := Model(encoder, folder), held_out)  # on the networks as they are served
    save_decodings(model.decodings, folder)


def train_finder(finder: Finder, lower: LowerLayers, examples: Sequence[Example], epochs: int) -> None:
    def loss(lesson: tuple[ProcessText, list[Window], Tensor]) -> Tensor:
        text, windows, wanted = lesson
        phrases = (torch.from_numpy(indices(text)[name]) for name in ("firsts", "lasts", "names"))
        odds = finder(torch.cat([finder.encode(window) for window in windows]), *phrases)[: len(wanted)]
        return nn.functional.binary_cross_entropy_with_logits(odds.log(), wanted, reduction="sum")

    lessons = []
    for example in examples:
        text = ProcessText(example.gold.steps)
        aliases = {key for participant in example.participants for key in alias_keys(participant)}
        wanted = torch.tensor([float(key in aliases) for key in text.names])
        lessons.append((text, lower.read(text, QUESTION), wanted))
    descend(finder, lessons, loss, epochs)


def choose_decodings(model: Model, held_out: Sequence[Example]) -> None:
    texts = [ProcessText(example.gold.steps) for example in held_out]
    chances = [model.chances(text) for text in texts]
    wanted = [example.participants for example in held_out]
    found = max(
        THRESHOLDS,
        key=lambda bar: finding_score(wanted, [choose(*pair, bar) for pair in zip(texts, chances, strict=True)])[2],
    )
    readings = [model.evidence(*pair, list(READERS)) for pair in zip(texts, wanted, strict=True)]
    for reader in READERS:
        evidence = [reading[reader] for reading in readings]
        options = [Decoding(change, move, unknown, found=found) for change, move, unknown in product(*BIASES.values())]
        scores = {option: _f1(held_out, evidence, option) for option in options}
        best = max(scores, key=scores.__getitem__)
        model.decodings[reader] = replace(best, confidence=_calibrate(held_out, evidence, best))
        log.info("Reader (%s): document-level F1 %.1f on the held-out processes", reader, 100 * scores[best])


def _is_teachable(example: Example) -> bool:
    if any(path_of(track.places) for track in (*example.gold.tracks, *example.opinions)):
        return True
    log.warning("%s is left out: a participant must exist at some time, and be created at most once.", example.name)
    return False


def _f1(examples: Sequence[Example], evidence: Sequence[Evidence], decoding: Decoding) -> float:
    predicted = {
        example.name: Grid.of(Tracking(example.gold.steps, tuple(decode(one, decoding))))
        for example, one in zip(examples, evidence, strict=True)
    }
    return document_score({example.name: Grid.of(example.gold) for example in examples}, predicted).f1


def _calibrate(examples: Sequence[Example], evidence: Sequence[Evidence], decoding: Decoding) -> tuple[float, ...]:
    rows: list[Signals] = []
    outcomes: list[bool] = []
    for example, one in zip(examples, evidence, strict=True):
        for labels, (places, signals) in zip(example.gold.tracks, places_and_signals(one, decoding), strict=True):
            rows += signals
            outcomes += map(is_right, places, labels.places)
    return fit_logistic(rows, outcomes)
