"""A pretrained encoder with three heads, and its export to int8 ONNX."""

from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModel

from language.encoder import ROLES
from language.models.training import export


class QuestionNetwork(nn.Module):
    def __init__(self, base: str, label_count: int) -> None:
        super().__init__()
        self.body = AutoModel.from_pretrained(base, attn_implementation="eager", attention_probs_dropout_prob=0.0)
        width = self.body.config.hidden_size
        # Each label attends to its own words, so one clause of a rambling post is enough to raise it.
        self.label_attention = nn.Linear(width, label_count)
        self.label_evidence = nn.Linear(width, label_count)
        self.label_overall = nn.Linear(width, label_count)
        self.tagger = nn.Linear(width, 1 + 2 * len(ROLES))
        self.projection = nn.Linear(width, width, bias=False)
        self.dropout = nn.Dropout(0.1)
        nn.init.constant_(self.label_overall.bias, -4.0)
        nn.init.eye_(self.projection.weight)

    def forward(self, input_ids: Tensor, mask: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Label logits, tag logits and the embedding."""
        states = self.body(input_ids=input_ids, attention_mask=mask).last_hidden_state.float()
        attention = self.label_attention(states)
        if mask is None:
            mean = states.mean(1)
        else:
            mean = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
            attention = attention.masked_fill(mask[..., None] == 0, -1e4)
        dropped = self.dropout(states)
        labels = (attention.softmax(1) * self.label_evidence(dropped)).sum(1) + self.label_overall(self.dropout(mean))
        return labels, self.tagger(dropped), nn.functional.normalize(self.projection(mean), dim=-1)


class _Served(nn.Module):
    def __init__(self, network: QuestionNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, input_ids: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        labels, tags, embedding = self.network(input_ids)
        return labels.sigmoid(), tags.softmax(-1), embedding


def export_network(network: QuestionNetwork, path: Path) -> None:
    inputs, axes = (
        {"input_ids": torch.ones((1, 8), dtype=torch.long)},
        {name: {1: "tokens"} for name in ("input_ids", "tags")},
    )
    export(_Served(network), inputs, ["labels", "tags", "embedding"], axes, path)
