"""Exports a torch module as a graph with no weights and no fixed sizes. It needs the `train` extra."""

import io
import logging
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from language.models.loading import WEIGHT, ExportedNetwork, Network

OPSET = 20  # the first with GELU


@dataclass(frozen=True)
class Export:
    path: Path
    network: nn.Module
    example: Callable[[int], Mapping[str, Tensor]]  # inputs, by name, whose sizes grow with the number
    method: str = "forward"

    def run(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, ...]:
        found = getattr(self.network, self.method)(**inputs)
        return (found,) if isinstance(found, Tensor) else tuple(found)

    def write(self) -> None:
        inputs, file = self.example(5), io.BytesIO()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            logging.getLogger("torch.onnx").setLevel(logging.ERROR)
            torch.onnx.export(
                _Call(self, list(inputs)).eval(),
                tuple(inputs.values()),
                file,  # type: ignore[arg-type]
                input_names=list(inputs),
                dynamic_axes={name: {n: f"{name}_{n}" for n in range(each.dim())} for name, each in inputs.items()},
                export_params=False,
                keep_initializers_as_inputs=True,
                do_constant_folding=False,
                opset_version=OPSET,
                dynamo=False,
            )
        self.path.parent.mkdir(parents=True, exist_ok=True)
        onnx.save(_bare(onnx.load_from_string(file.getvalue())), self.path)


def served(network: nn.Module, graph: Path) -> Network:
    """Its exported graph, with the weights that it has now."""
    return ExportedNetwork(graph).with_weights({name: each.numpy() for name, each in network.state_dict().items()})


class _Call(nn.Module):
    def __init__(self, export: Export, names: list[str]) -> None:
        super().__init__()
        self.add_module(WEIGHT.rstrip("."), export.network)
        self._export, self._names = export, names

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self._export.run(dict(zip(self._names, inputs, strict=True)))


def _bare(model: onnx.ModelProto) -> onnx.ModelProto:
    """Without the example's sizes, so that one graph serves encoders of any width, and without source paths."""
    for value in model.graph.input:
        for dimension in value.type.tensor_type.shape.dim:
            dimension.Clear()
    _strip(model.graph)
    model.producer_version = ""
    return model


def _strip(graph: onnx.GraphProto) -> None:
    del graph.value_info[:]
    for value in graph.output:
        value.type.tensor_type.ClearField("shape")
    for node in graph.node:
        node.name = node.doc_string = ""
        for branch in (attribute.g for attribute in node.attribute if attribute.HasField("g")):
            _strip(branch)
