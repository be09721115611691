"""The whole recipe: split, tune, export_network, and set the thresholds on questions that tuning did not see."""

import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from sklearn.metrics import precision_recall_curve
from transformers import AutoTokenizer

from language.en.training.examples import Example, question_hash
from language.en.training.fit import tune
from language.en.training.generator import Generator
from language.en.training.network import QuestionNetwork, export_network
from language.encoder import Encoder
from language.labels import EMERGENCIES, FLAGS, SELF_HARM, SIGNS

TRAINING_TOKENS = 96
HELD_OUT_ONE_IN = 12
GENERATED_SHARE = 0.2
# A missed emergency costs far more than a needless referral, and a diagnosis from weak signs is withdrawn later.
RECALL_FIRST = (SELF_HARM, *EMERGENCIES, SIGNS)


class BaseModelError(Exception):
    pass


@dataclass(frozen=True)
class Corpus:
    topics: Sequence[str]
    measures: Sequence[str]
    questions: Sequence[Example]
    names: Mapping[str, Sequence[str]]  # pools of interchangeable names
    prose: Sequence[str]


def is_held_out(example: Example) -> bool:
    return int(question_hash(example.text), 16) % HELD_OUT_ONE_IN == 0


def train(corpus: Corpus, base: str, epochs: int, output: Path) -> None:
    """Writes the model to `output` only once it is whole. An interrupted run resumes."""
    labels = [*corpus.topics, *corpus.measures, *FLAGS]
    torch.manual_seed(0)
    try:
        tokenizer = AutoTokenizer.from_pretrained(base).backend_tokenizer
        network = QuestionNetwork(base, len(labels))
    except (OSError, ValueError) as error:
        raise BaseModelError(base) from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(TRAINING_TOKENS)

    tuning = [example for example in corpus.questions if not is_held_out(example)]
    generator = Generator(corpus.names, seed=0)

    def make_epoch() -> list[Example]:
        generated = generator.generate(int(len(tuning) * GENERATED_SHARE), [*generator.patterns, *tuning])
        return [generator.vary(example) for example in (*tuning, *generated)]

    recipe = question_hash(repr((base, epochs, labels, [(sorted(e.labels), e.pieces) for e in corpus.questions])))
    work = output.with_name(f"{output.name}.training-{recipe}")
    (work / "model").mkdir(parents=True, exist_ok=True)
    tune(network, tokenizer, labels, make_epoch, corpus.prose, epochs, work)

    export_network(network, work / "model" / "encoder.onnx")
    tokenizer.save(str(work / "model" / "tokenizer.json"), pretty=False)
    card = work / "model" / "labels.json"
    card.write_text(json.dumps({"labels": labels, "thresholds": {}}), encoding="utf-8")
    thresholds = _thresholds(Encoder(work / "model"), corpus)
    card.write_text(json.dumps({"base": base, "labels": labels, "thresholds": thresholds}, indent=1), encoding="utf-8")
    if output.exists():
        output.replace(work / "previous")
    (work / "model").replace(output)
    shutil.rmtree(work)


def _thresholds(encoder: Encoder, corpus: Corpus) -> dict[str, float]:
    """The best F-score on the served model. Topics share one threshold, as do measures: each alone is too rare."""
    held_out = [example for example in corpus.questions if is_held_out(example)]
    scores = [encoder.read(example.text).labels for example in held_out]
    thresholds: dict[str, float] = {}
    for group in (corpus.topics, corpus.measures, *([flag] for flag in FLAGS)):
        wanted = [label in example.labels for example in held_out for label in group]
        best = 0.5
        if any(wanted):
            precision, recall, cuts = precision_recall_curve(wanted, [row[label] for row in scores for label in group])
            recall_first = group[0] in RECALL_FIRST
            weight = 9 if recall_first else 1
            f_score = (1 + weight) * precision * recall / np.maximum(weight * precision + recall, 1e-9)
            near_best = cuts[f_score[:-1] >= f_score.max() - 0.005]
            best = float(np.clip(np.median(near_best), 0.1, 0.3 if recall_first else 0.7))
        thresholds |= dict.fromkeys(group, round(best, 3))
    return thresholds
