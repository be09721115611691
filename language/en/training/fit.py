"""Tunes the encoder on questions, while holding its embedding close to the base model's for reading prose."""

import copy
import random
from collections.abc import Callable, Sequence
from itertools import count, cycle
from pathlib import Path

import torch
from tokenizers import Encoding, Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from language.en.training.examples import Example
from language.en.training.network import QuestionNetwork
from language.encoder import ROLES
from language.models.training import Hyperparameters, batches_of, fit, padded

BATCH_SIZE = 32
BODY_RATE, HEAD_RATE = 1.5e-4, 3e-3
PROSE_EVERY = 4  # steps
IGNORED = -100


def tune(
    network: QuestionNetwork,
    tokenizer: Tokenizer,
    labels: Sequence[str],
    make_epoch: Callable[[], list[Example]],
    prose: Sequence[str],
    epochs: int,
    checkpoints: Path,
) -> None:
    """Resumes after the last epoch that is saved in `checkpoints`."""
    shuffler = random.Random(0)
    teacher = copy.deepcopy(network).eval()
    network.body.get_input_embeddings().requires_grad_(False)  # names that training never shows must keep their place
    heads = {name: weights for name, weights in network.named_parameters() if name.startswith(("label_", "tagger"))}
    body = [weights for name, weights in network.named_parameters() if name not in heads]
    prose_batches, steps = cycle(batches_of(prose, BATCH_SIZE, shuffler, len)), count()

    def loss_of(batch: list[Example]) -> Tensor:
        loss = _question_loss(network, tokenizer, labels, batch)
        if prose and next(steps) % PROSE_EVERY == 0:
            loss = loss + _drift_loss(network, teacher, tokenizer, next(prose_batches))
        return loss

    def batches() -> list[list[Example]]:
        return batches_of(make_epoch(), BATCH_SIZE, shuffler, lambda example: len(example.text))

    fit(
        network,
        [(body, BODY_RATE), (heads.values(), HEAD_RATE)],
        batches,
        loss_of,
        Hyperparameters(epochs),
        checkpoints,
    )


def _question_loss(
    network: QuestionNetwork, tokenizer: Tokenizer, labels: Sequence[str], batch: list[Example]
) -> Tensor:
    encodings = tokenizer.encode_batch([example.text for example in batch])
    label_logits, tag_logits, _ = network(*_padded(encodings))
    wanted = torch.tensor([[float(label in example.labels) for label in labels] for example in batch])
    tags = [torch.tensor(_tags(example, encoding)) for example, encoding in zip(batch, encodings, strict=True)]
    label_loss = functional.binary_cross_entropy_with_logits(label_logits.float(), wanted, reduction="sum")
    tag_loss = functional.cross_entropy(
        tag_logits.float().transpose(1, 2), pad_sequence(tags, True, IGNORED), reduction="sum"
    )
    return (label_loss + 0.5 * tag_loss) / len(batch)


def _drift_loss(network: QuestionNetwork, teacher: QuestionNetwork, tokenizer: Tokenizer, texts: list[str]) -> Tensor:
    inputs = _padded(tokenizer.encode_batch(texts))
    with torch.no_grad():
        wanted = teacher(*inputs)[2]
    return 20 * (1 - functional.cosine_similarity(network(*inputs)[2].float(), wanted.float())).mean()


def _tags(example: Example, encoding: Encoding) -> list[int]:
    if not example.names_marked:
        return [IGNORED] * len(encoding.ids)
    tags, start = [IGNORED, *[0] * (len(encoding.ids) - 2), IGNORED], 0
    for text, role in example.pieces:
        if role:
            inside = [
                at for at, (first, last) in enumerate(encoding.offsets) if start <= first < last <= start + len(text)
            ]
            for at in inside:
                tags[at] = 1 + 2 * ROLES.index(role) + (at != inside[0])
        start += len(text)
    return tags


def _padded(encodings: list[Encoding]) -> tuple[Tensor, Tensor]:
    return padded([encoding.ids for encoding in encodings])
