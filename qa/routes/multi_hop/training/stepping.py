"""Fits the stepper's small models, on answerable questions and on copies that have lost their answer."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch

from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.training.base import save_weights
from language.models.calibration import Calibration
from language.models.exporting import served
from language.models.training import Hyperparameters, fit
from qa.routes.multi_hop.bridges import Lead, bridges, leads, namings, near_side
from qa.routes.multi_hop.description import Description
from qa.routes.multi_hop.finder import SETTLED, second_opinion
from qa.routes.multi_hop.hops import gather
from qa.routes.multi_hop.paragraphs import names
from qa.routes.multi_hop.reader import Reader
from qa.routes.multi_hop.splitter import Splitter
from qa.routes.multi_hop.steps import Crossing, Steps, cross, far_side, surest, worth_crossing
from qa.routes.multi_hop.training.cases import Case
from qa.routes.multi_hop.training.network import Tagger
from qa.routes.multi_hop.training.scoring import is_right
from qa.routes.multi_hop.training.splitting import fit_tagger
from qa.routes.multi_hop.weights import SPLITTER, TAGGER, save_calibrations

SPOILED_ONE_IN = 4  # for each of the two ways
WEIGHT_DECAY = 0.002
BRIDGE_STEPS = 800

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Trial:
    case: Case
    description: Description
    leads: list[Lead]
    is_spoiled: bool = False


def fit_stepper(
    encoder: PretrainedEncoder, reader: Reader, farm: Sequence[Case], hotpot: Sequence[Case], folder: Path
) -> None:
    """HotpotQA's questions show what happens to those that do not fit the two steps."""
    tagger, descriptions = _tagger_and_splits(encoder, farm, hotpot)
    log.info("Finding bridges")
    trials = [
        _trial(case, description, reader)
        for case, description in zip([*farm, *hotpot], descriptions, strict=True)
        if description
    ]
    trials += [_trial(t.case, t.description, reader, spoiled=True) for t in trials[::SPOILED_ONE_IN] if t.case.bridge]
    bridge = _fit_bridge([trial for trial in trials if trial.case.bridge])
    trials += [replace(trial, is_spoiled=True) for trial in trials[1::SPOILED_ONE_IN] if not trial.is_spoiled]
    log.info("Crossing them")
    crossings = [list(_crossings(trial, bridge, reader)) for trial in trials]
    crossing = Calibration.fit(
        [
            (c.signals, is_right(c.text, t.case.answers))
            for t, found in zip(trials, crossings, strict=True)
            for c in found
        ]
    )
    log.info("Asking for second opinions")
    opinions = []
    for trial, found in zip(trials, crossings, strict=True):
        likely = worth_crossing(bridges(trial.leads, bridge))
        steps = Steps(trial.description, trial.leads, likely, *surest(found, crossing))
        opinions += _opinion(trial, steps, reader) if steps.confidence < SETTLED else []
    save_calibrations({"bridge": bridge, "crossing": crossing, "whole": Calibration.fit(opinions)}, folder)
    save_weights(tagger, encoder, folder / SPLITTER)


def _tagger_and_splits(
    encoder: PretrainedEncoder, farm: Sequence[Case], hotpot: Sequence[Case]
) -> tuple[Tagger, list[Description | None]]:
    """Each question is split by a tagger that has not seen it, so that the later models meet its real mistakes."""
    middle = len(farm) // 2
    splits = []
    for taught, tried in ((farm[middle:], farm[:middle]), (farm[:middle], farm[middle:]), (farm, hotpot)):
        tagger = fit_tagger(encoder, [case.marked for case in taught if case.marked])
        splitter = Splitter(encoder, served(tagger, TAGGER))
        splits += [splitter.split(case.search.question) for case in tried]
    return tagger, splits


def _trial(case: Case, description: Description, reader: Reader, spoiled: bool = False) -> Trial:
    """A spoiled one sees no sentence that leads to the bridge."""
    retriever = case.search.retriever
    hits = near_side(description, retriever)
    if spoiled:
        hits = [hit for hit in hits if all(naming.title != case.bridge for naming in namings(hit, retriever.index))]
    return Trial(case, description, leads(description, hits, retriever, reader), spoiled)


def _fit_bridge(trials: Sequence[Trial]) -> Calibration:
    """A softmax over each question's leads and "none", in which any lead to the right article is right."""
    trials = [trial for trial in trials if trial.leads]
    keys = list(trials[0].leads[0].signals)
    pad = torch.nn.utils.rnn.pad_sequence
    signals = pad([torch.tensor([[*lead.signals.values(), 1.0] for lead in t.leads]) for t in trials], True)
    right = pad([torch.tensor([lead.naming.title == t.case.bridge for lead in t.leads]) for t in trials], True)
    right = torch.cat([right, ~right.any(1, keepdim=True)], 1)
    linear = torch.nn.Linear(len(keys) + 1, 1, bias=False)
    weights = torch.nn.init.zeros_(linear.weight)

    def loss_of(_: int) -> torch.Tensor:
        logits = torch.nn.functional.pad(linear(signals)[..., 0].masked_fill(signals[..., -1] == 0, -1e4), (0, 1))
        loss = -logits.log_softmax(1).masked_fill(~right, -1e4).logsumexp(1).mean()
        return loss + WEIGHT_DECAY * weights[0, :-1].square().sum()

    settings = Hyperparameters(1, weight_decay=0, mixed_precision=False)
    fit(linear, [(linear.parameters(), 0.1)], lambda: range(BRIDGE_STEPS), loss_of, settings)
    *each, bias = (round(weight, 3) for weight in weights[0].tolist())
    return Calibration(dict(zip(keys, each, strict=True)), bias, threshold=0.0)


def _crossings(trial: Trial, model: Calibration, reader: Reader) -> Iterator[Crossing]:
    for bridge in worth_crossing(bridges(trial.leads, model)):
        hits = far_side(trial.description, bridge, trial.case.search.retriever)
        if hits := [hit for hit in hits if _may_see(trial, hit.sentence)]:
            yield from cross(trial.description, bridge, hits, reader)


def _opinion(trial: Trial, steps: Steps, reader: Reader) -> list[tuple[dict[str, float], bool]]:
    search = trial.case.search
    candidates = [candidate for candidate in gather(search) if _may_see(trial, candidate.paragraph.text)]
    if not candidates or not (reading := reader.answer(search.question, [c.paragraph for c in candidates])):
        return []
    return [(second_opinion(reading, candidates, steps), is_right(reading.text, trial.case.answers))]


def _may_see(trial: Trial, text: str) -> bool:
    return not trial.is_spoiled or not any(names(text, answer) for answer in trial.case.answers)
