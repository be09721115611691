"""Tunes the encoder on questions, while holding its embedding close to the base model's for reading prose."""

import copy
import logging
import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import torch
from safetensors.torch import load_model, save_model
from tokenizers import Encoding, Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from language.encoder import ROLES
from language.training.examples import Example
from language.training.network import QuestionNetwork

BATCH_SIZE = 32
BODY_RATE, HEAD_RATE = 1.5e-4, 3e-3
WARM_UP = 0.06
PROSE_EVERY = 3  # steps
IGNORED = -100

Item = TypeVar("Item")

log = logging.getLogger(__name__)


def fit(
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
    heads = [weights for name, weights in network.named_parameters() if name.startswith(("label_", "tagger"))]
    body = [
        weights for weights in network.parameters() if weights.requires_grad and all(weights is not h for h in heads)
    ]
    optimizer = torch.optim.AdamW([{"params": body}, {"params": heads}], weight_decay=0.01, fused=True)
    prose_batches = _endless(list(prose), shuffler)

    done = max((int(path.stem) for path in checkpoints.glob("*.safetensors")), default=0)
    if done:
        load_model(network, checkpoints / f"{done}.safetensors")
    network.train()
    for epoch in range(done, epochs):
        batches = _batches(make_epoch(), lambda example: len(example.text), shuffler)
        total = 0.0
        for step, batch in enumerate(batches):
            progress = (epoch + (step + 1) / len(batches)) / epochs
            for group, rate in zip(optimizer.param_groups, (BODY_RATE, HEAD_RATE), strict=True):
                group["lr"] = rate * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
            with torch.autocast("cpu", torch.bfloat16):
                loss = _question_loss(network, tokenizer, labels, batch)
                total += loss.item()
                if prose and step % PROSE_EVERY == 0:
                    loss = loss + _drift_loss(network, teacher, tokenizer, next(prose_batches))
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
        save_model(network, str(checkpoints / "partial"))
        (checkpoints / "partial").replace(checkpoints / f"{epoch + 1}.safetensors")
        (checkpoints / f"{epoch}.safetensors").unlink(missing_ok=True)
        log.info("Epoch %d of %d: loss %.3f", epoch + 1, epochs, total / len(batches))
    network.eval()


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
    ids = [torch.tensor(encoding.ids) for encoding in encodings]
    return pad_sequence(ids, True), pad_sequence([torch.ones_like(row) for row in ids], True)


def _batches(items: list[Item], length: Callable[[Item], int], shuffler: random.Random) -> list[list[Item]]:
    """Texts of a like length go together, so that little is spent on padding."""
    ordered = sorted(items, key=lambda item: length(item) * shuffler.uniform(0.8, 1.2))
    batches = [ordered[start : start + BATCH_SIZE] for start in range(0, len(ordered), BATCH_SIZE)]
    shuffler.shuffle(batches)
    return batches


def _endless(texts: list[str], shuffler: random.Random) -> Iterator[list[str]]:
    while True:
        yield from _batches(texts, len, shuffler)
