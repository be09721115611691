"""The recipe: mostly HotpotQA, with our farm questions, and some of each spoiled to teach "no answer"."""

import logging
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.training.base import TorchEncoder, save_weights
from language.models.exporting import served
from qa.knowledge.retrieval.library import Library
from qa.routes.multi_hop.reader import Reader
from qa.routes.multi_hop.training.calibrate import calibrate
from qa.routes.multi_hop.training.cases import Case, hotpot_cases
from qa.routes.multi_hop.training.examples import Example
from qa.routes.multi_hop.training.fit import fit_reader, fit_selector, lesson
from qa.routes.multi_hop.training.network import Network
from qa.routes.multi_hop.training.stepping import fit_stepper
from qa.routes.multi_hop.weights import SELECTOR, WEIGHTS, load_networks, save_calibrations

HOTPOT_KEPT_BACK, FARM_KEPT_BACK = 8, 3  # one question in so many is not trained on, and calibrates the confidence
HOTPOT_SPOILED, FARM_SPOILED = 0.08, 0.5
LOWER_CASED = 0.15  # askers seldom type capitals
FARM_WEIGHT = 3  # in the selector, whose features differ most between HotpotQA and an encyclopedia

log = logging.getLogger(__name__)


def train(
    encoder: PretrainedEncoder,
    hotpot: Sequence[Example],
    farm: Sequence[Case],
    library: Library,
    epochs: int,
    folder: Path,
) -> None:
    """With no `epochs`, the network in the folder stays, and all that rests on it is fitted again."""
    torch.manual_seed(0)
    examples = [case.example() for case in farm]
    if epochs:
        _train_network(encoder, hotpot, examples, epochs, folder)
    network = load_networks(encoder, folder)
    held = _share(hotpot, HOTPOT_KEPT_BACK, kept_back=True)
    varied = [*_varied(held, HOTPOT_SPOILED), *_varied(_share(examples, FARM_KEPT_BACK, kept_back=True), FARM_SPOILED)]
    log.info("Calibrating on %d examples", len(varied))
    save_calibrations(calibrations := calibrate(Reader(encoder, network, {}), varied), folder)
    if farm:
        reader = Reader(encoder, network, calibrations)
        fit_stepper(encoder, reader, farm, list(hotpot_cases(held, library)), folder)


def _train_network(
    encoder: PretrainedEncoder, hotpot: Sequence[Example], farm: Sequence[Example], epochs: int, folder: Path
) -> None:
    network = Network(TorchEncoder(encoder.folder))
    hotpot, farm = _share(hotpot, HOTPOT_KEPT_BACK, kept_back=False), _share(farm, FARM_KEPT_BACK, kept_back=False)
    fit_selector(network.selector, [*hotpot, *farm * FARM_WEIGHT], links=True)
    fit_selector(network.unlinked_selector, [*hotpot, *farm * FARM_WEIGHT], links=False)
    examples = [*_varied(hotpot, HOTPOT_SPOILED), *_varied(farm, FARM_SPOILED)]
    log.info("Encoding %d examples", len(examples))
    selector = served(network.selector, SELECTOR)
    fit_reader(network, [lesson(encoder, selector, example) for example in examples], epochs)
    save_weights(network, encoder, folder / WEIGHTS)


def _share(examples: Sequence[Example], one_in: int, kept_back: bool) -> list[Example]:
    return [example for number, example in enumerate(examples) if (number % one_in == 0) == kept_back]


def _varied(examples: Sequence[Example], spoiled: float) -> Iterator[Example]:
    chance = random.Random(0)
    for example in examples:
        if chance.random() < LOWER_CASED:
            example = replace(example, question=example.question.lower())
        yield example
        if chance.random() < spoiled and (unanswerable := example.spoiled()):
            yield unanswerable
