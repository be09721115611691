"""The multi-hop reader's graphs."""

import torch
from torch import Tensor

from language.models.exporting import Export
from qa.routes.multi_hop.graph import NODE_FEATURES, Edge
from qa.routes.multi_hop.training.network import GRAPH_LAYERS, PAIR_FEATURES, Reasoner, Selector, Tagger
from qa.routes.multi_hop.weights import FLAT, REASONER, SELECTOR, TAGGER


def exports(width: int) -> list[Export]:
    def graph(nodes: int) -> dict[str, Tensor]:
        tokens = 3 * nodes
        return {
            "states": torch.randn(tokens, width),
            "ends": torch.randn(2, tokens),
            "members": torch.randint(2, (nodes, tokens)).float(),
            "readable": torch.arange(tokens) > 2,
            "features": torch.rand(nodes, NODE_FEATURES),
            "edges": torch.randint(len(Edge), (nodes, nodes)).fill_diagonal_(Edge.SELF),
            "is_choice": torch.tensor([nodes % 2.0]),
        }

    return [
        Export(SELECTOR, Selector(), lambda size: {"features": torch.rand(size, size, PAIR_FEATURES)}),
        Export(TAGGER, Tagger(width), lambda size: {"states": torch.randn(1, size, width)}),
        Export(REASONER, Reasoner(width, GRAPH_LAYERS), graph),
        Export(FLAT, Reasoner(width, 0), graph),
    ]
