"""If one fails, run `python -m agriqa.onnx_graphs`."""

import numpy as np
import torch

from agriqa.onnx_graphs import exports
from kg_builder.pretrained.encoder import ADAPTED_LAYER, LAYER
from language.models.exporting import served


@torch.no_grad()
def test_each_shipped_graph_gives_what_its_torch_module_does_at_other_sizes():
    torch.manual_seed(0)
    for export in exports():
        for weight in (weight for weight in export.network.eval().parameters() if weight.requires_grad):
            weight += 0.02 * torch.randn_like(weight)  # some start as zeros, which would hide a fault
        graph = served(export.network, export.path)
        for size in (3, 8):
            inputs = export.example(size)
            found = graph(**{name: each.numpy() for name, each in inputs.items()})
            for ours, wanted in zip(found, export.run(inputs), strict=True):
                where = f"{export.path.name}, size {size}"
                if export.path.name in (LAYER, ADAPTED_LAYER):  # torch does not round the states to 8 bits
                    assert np.abs(ours - wanted.numpy()).mean() < 0.05 * wanted.abs().mean(), where
                else:
                    np.testing.assert_allclose(ours, wanted, rtol=1e-3, atol=1e-3, err_msg=where)
