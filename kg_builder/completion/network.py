"""The Neural Tensor Network of Socher, Chen, Manning and Ng (2013).

A relation scores a pair as uᵀ tanh(e₁ᵀ W[1:k] e₂ + V [e₁; e₂] + b). The scores order pairs; they are no probabilities.
"""

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn

from kg_builder.completion.entities import DIMENSIONS, Entities
from kg_builder.completion.matrices import Floats, Ids, averaging

SLICES = 4
SCORED_AT_ONCE = 4096


class EntityVectors(nn.Module):
    """The mean of an entity's word vectors. When `enriched`, its groups, its text and a vector of its own are added."""

    def __init__(self, entities: Entities, enriched: bool) -> None:
        super().__init__()
        parts = [entities.words, *((*entities.taxonomy, entities.lineage) if enriched else ())]
        self._parts = sparse.hstack([averaging(part) for part in parts], format="csr")
        self._texts = torch.from_numpy(entities.texts)
        start = 0.01 * torch.randn(self._parts.shape[1], DIMENSIONS)
        start[: len(entities.word_vectors)] += torch.from_numpy(entities.word_vectors)
        self.table = nn.EmbeddingBag.from_pretrained(start, False, mode="sum", sparse=True, include_last_offset=True)
        self.from_text = nn.Linear(DIMENSIONS, DIMENSIONS, bias=False) if enriched else None

    def forward(self, ids: Ids) -> Tensor:
        rows = self._parts[ids]
        parts, starts = torch.from_numpy(rows.indices).long(), torch.from_numpy(rows.indptr).long()
        vectors: Tensor = self.table(parts, starts, torch.from_numpy(rows.data))
        return nn.functional.normalize(vectors + self.from_text(self._texts[ids])) if self.from_text else vectors


class TensorLayer(nn.Module):
    """One relation. With one end fixed, each slice is linear in the other, so many corruptions cost little more."""

    def __init__(self) -> None:
        super().__init__()
        # Each slice starts near a dot product, so that what the pretrained vectors know counts from the first step.
        self.w = nn.Parameter(torch.eye(DIMENSIONS) + 0.02 * torch.randn(SLICES, DIMENSIONS, DIMENSIONS))
        self.v = nn.Parameter(torch.zeros(2, SLICES, DIMENSIONS, 1))
        self.b = nn.Parameter(torch.zeros(SLICES, 1, 1))
        self.u = nn.Parameter(torch.ones(SLICES))

    def forward(self, heads: Tensor, tails: Tensor) -> Tensor:
        """The score of each head with the tail beside it."""
        slopes, offsets = self._fix(heads, 0)
        return self.u @ torch.tanh((slopes * tails).sum(2) + offsets[..., 0])

    def against(self, fixed: Tensor, end: int, true: Tensor, others: Tensor) -> tuple[Tensor, Tensor]:
        """Scores of the heads (end 0) or tails (end 1) with their true partners, and with every one of `others`."""
        slopes, offsets = self._fix(fixed, end)
        right = self.u @ torch.tanh((slopes * true).sum(2) + offsets[..., 0])
        wrong = self.u @ torch.tanh(slopes @ others.T + offsets).flatten(1)
        return right[:, None], wrong.view(len(fixed), len(others))

    def _fix(self, vectors: Tensor, end: int) -> tuple[Tensor, Tensor]:
        tensor = self.w.mT if end else self.w
        return vectors @ tensor + self.v[1 - end].mT, vectors @ self.v[end] + self.b


class NeuralTensorNetwork(nn.Module):
    def __init__(self, entities: Entities, relations: int, enriched: bool) -> None:
        super().__init__()
        self.vectors = EntityVectors(entities, enriched)
        self.layers = [TensorLayer() for _ in range(relations)]
        self._registered = nn.ModuleList(self.layers)  # which would lose their type

    @torch.no_grad()
    def score(self, relation: int, heads: Ids, tails: Ids) -> Floats:
        scores = np.empty(len(heads), np.float32)
        for start in range(0, len(heads), SCORED_AT_ONCE):
            part = slice(start, start + SCORED_AT_ONCE)
            scores[part] = self.layers[relation](self.vectors(heads[part]), self.vectors(tails[part])).numpy()
        return scores
