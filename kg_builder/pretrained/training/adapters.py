"""Low-rank adapters (LoRA): the part of the encoder that we train and ship."""

import copy

import torch
from torch import Tensor, nn

SCALE = 2.0


class Adapted(nn.Module):
    """A frozen linear layer plus a trained one of low rank."""

    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(frozen.in_features, rank) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(rank, frozen.out_features))

    def forward(self, states: Tensor) -> Tensor:
        adapted: Tensor = self.frozen(states) + SCALE * (states @ self.down) @ self.up
        return adapted


def adapted_layers(frozen: nn.ModuleList, rank: int = 16) -> nn.ModuleList:
    """Some of the encoder's layers, with an adapter on every linear layer."""
    layers = copy.deepcopy(frozen, {id(weight): weight for weight in frozen.parameters()})
    for name, module in list(layers.named_modules()):
        if isinstance(module, nn.Linear):
            layers.set_submodule(name, Adapted(module, rank))
        elif isinstance(module, nn.Dropout):
            module.p = 0.0  # on a CPU it would take a third of the training time
    return layers
