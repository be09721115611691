"""Tunes a pretrained cross-encoder, which reads a question and a quotation together."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from language.models.training import Hyperparameters, batches_of, export, fit, padded
from qa.ranking.ranker import CROSS_ENCODER, TOKENIZER, load_tokenizer
from qa.ranking.training.pairs import Group, Pair

RATE = 8e-5
QUESTIONS_IN_BATCH, PAIRS_IN_PASS = 5, 10
MOST_POSITIVES, MOST_NEGATIVES = 3, 4  # of one question, in one epoch
LOGIT_SCALE, LOGIT_SHIFT = 0.35, -1.5  # the base model's logits run from -11 to 11

Sample = tuple[str, list[Pair]]


class CrossEncoderNetwork(nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.body = AutoModelForSequenceClassification.from_pretrained(
            base, attn_implementation="eager", attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        self.body.base_model.embeddings.requires_grad_(False)  # words that training never shows keep their place

    def forward(self, input_ids: Tensor, type_ids: Tensor, mask: Tensor | None = None) -> Tensor:
        logits: Tensor = self.body(input_ids=input_ids, token_type_ids=type_ids, attention_mask=mask).logits
        return logits[:, 0].float() * LOGIT_SCALE + LOGIT_SHIFT


def train_cross_encoder(groups: Sequence[Group], base: str, epochs: int, folder: Path, checkpoints: Path) -> None:
    AutoTokenizer.from_pretrained(base).backend_tokenizer.save(str(folder / TOKENIZER), pretty=False)
    tokenizer, network, shuffler = load_tokenizer(folder / TOKENIZER), CrossEncoderNetwork(base), random.Random(0)

    def make_epoch() -> list[list[Sample]]:
        samples = [(group.query, pairs) for group in groups if (pairs := _sampled(group, shuffler))]
        return batches_of(samples, QUESTIONS_IN_BATCH, shuffler)

    def loss_of(batch: list[Sample]) -> Tensor:
        encodings = [tokenizer.encode(query, pair.evidence) for query, pairs in batch for pair in pairs]
        order = torch.tensor([len(encoding) for encoding in encodings]).argsort()
        scored = []
        for alike in order.split(PAIRS_IN_PASS):  # type: ignore[no-untyped-call]
            ids, mask = padded([encodings[at].ids for at in alike])
            scored.append(network(ids, padded([encodings[at].type_ids for at in alike])[0], mask))
        logits = torch.cat(scored)[order.argsort()].split([len(pairs) for _, pairs in batch])  # type: ignore[no-untyped-call]
        return torch.stack([_loss(each, pairs) for each, (_, pairs) in zip(logits, batch, strict=True)]).mean()

    fit(network, [(network.parameters(), RATE)], make_epoch, loss_of, Hyperparameters(epochs), checkpoints)
    inputs = {"input_ids": torch.ones((1, 8), dtype=torch.long), "type_ids": torch.zeros((1, 8), dtype=torch.long)}
    export(network, inputs, ["score"], {name: {1: "tokens"} for name in inputs}, folder / CROSS_ENCODER)


def _sampled(group: Group, shuffler: random.Random) -> list[Pair]:
    judged = [pair for pair in group.pairs if pair.is_judged and pair.evidence]
    shuffler.shuffle(judged)
    useful = [pair for pair in judged if pair.target == 1][:MOST_POSITIVES]
    return (
        useful + [pair for pair in judged if pair.target < 1][: MOST_NEGATIVES + MOST_POSITIVES - max(1, len(useful))]
    )


def _loss(logits: Tensor, pairs: Sequence[Pair]) -> Tensor:
    """Each pair's own probability, and the useful pairs' share of their question's."""
    targets, weights = torch.tensor([[pair.target, pair.weight] for pair in pairs]).T
    loss = functional.binary_cross_entropy_with_logits(logits, targets, weights)
    if targets.max() == 1:
        loss = loss + 0.5 * functional.cross_entropy(logits, targets.square() / targets.square().sum())
    return loss
