"""The encoder's graphs. One serves every layer, since a layer's weights are among its inputs."""

import copy
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from kg_builder.pretrained.encoder import ADAPTED_LAYER, ANSWER_HEAD, EMBEDDINGS, LAYER
from kg_builder.pretrained.quantization import quantized
from kg_builder.pretrained.training.adapters import Adapted
from kg_builder.pretrained.training.base import TorchEncoder
from language.models.exporting import Export

OUTLIERS = 16


def exports(encoder: TorchEncoder, folder: Path) -> list[Export]:
    base = encoder.model.base_model

    def tokens(size: int) -> dict[str, Tensor]:
        words = torch.randn(1, size, base.embeddings.word_embeddings.embedding_dim)
        return {"words": words, "sides": torch.zeros(1, size, dtype=torch.long)}

    def states(name: str, size: int) -> dict[str, Tensor]:
        return {name: torch.randn(1, size, encoder.width)}

    return [
        Export(folder / EMBEDDINGS, _Embeddings(base), tokens),
        Export(folder / LAYER, _in_int8(encoder.layers[0], False), lambda size: states("hidden_states", size)),
        Export(folder / ADAPTED_LAYER, _in_int8(encoder.layers[0], True), lambda size: states("hidden_states", size)),
        Export(folder / ANSWER_HEAD, encoder.answer_head, lambda size: states("input", size)),
    ]


class _Embeddings(nn.Module):
    """Takes the words' vectors, so that their table can stay on disk."""

    def __init__(self, base: Any) -> None:
        super().__init__()
        self.embeddings = base.embeddings
        self.embeddings_project = getattr(base, "embeddings_project", nn.Identity())  # ELECTRA's

    def forward(self, words: Tensor, sides: Tensor) -> Tensor:
        states: Tensor = self.embeddings_project(self.embeddings(inputs_embeds=words, token_type_ids=sides))
        return states


class _Int8Product(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, states: Tensor, weight: Tensor, scales: Tensor, bias: Tensor) -> Tensor:
        return states @ (weight * scales) + bias

    @staticmethod
    def symbolic(graph: Any, states: Any, weight: Any, scales: Any, bias: Any) -> Any:
        no_zero_point = graph.op("prim::Constant").setType(torch.OptionalType.ofTensor())
        product = graph.op("com.microsoft::DynamicQuantizeMatMul", states, weight, scales, no_zero_point, bias)
        return product.setType(states.type().with_sizes([None] * 3))


class _Int8Linear(nn.Module):
    """As in LLM.int8(), the few features that are far larger than the rest stay in floating point."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.weight, self.scales = (
            nn.Parameter(torch.from_numpy(part), requires_grad=False) for part in quantized(linear.weight.numpy())
        )
        self.bias = linear.bias

    def forward(self, states: Tensor) -> Tensor:
        sizes = states.abs().amax((0, 1))
        outliers = sizes.topk(OUTLIERS).indices
        rest = states * torch.ones_like(sizes).scatter(0, outliers, 0.0)
        product: Tensor = _Int8Product.apply(rest, self.weight, self.scales, self.bias)
        return product + states.index_select(2, outliers) @ (
            self.weight.index_select(0, outliers).float() * self.scales
        )


def _in_int8(layer: nn.Module, is_adapted: bool) -> nn.Module:
    layer = copy.deepcopy(layer)
    for name, linear in list(layer.named_modules()):
        if isinstance(linear, nn.Linear):
            layer.set_submodule(name, Adapted(linear, rank=4) if is_adapted else linear)
            layer.set_submodule(f"{name}.frozen" if is_adapted else name, _Int8Linear(linear))
    return layer
