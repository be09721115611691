"""Graph attention over the encoded text, and the heads that answer from it."""

from dataclasses import dataclass
from enum import IntEnum

import torch
from torch import Tensor, nn

from kg_builder.pretrained.adapters import adapted_layers
from kg_builder.pretrained.encoder import PretrainedEncoder
from qa.routes.multi_hop.graph import NODE_FEATURES, Edge, Graph, Level
from qa.routes.multi_hop.selector import Selector

WIDTH = 128
HEADS = 4
GRAPH_LAYERS = 3  # question to sentence, across a link, and back
MASKED = -1e4


class Kind(IntEnum):
    SPAN, YES, NO, WINNER, NONE = range(5)


@dataclass(frozen=True, slots=True)
class Logits:
    kind: Tensor
    ends: Tensor  # 2 by tokens
    support: Tensor  # for each node
    winner: Tensor  # for each of the graph's options


@dataclass(frozen=True, slots=True)
class Encoded:
    halfway: Tensor  # tokens by width, as they leave the lower layers
    ends: Tensor  # 2 by tokens: the pretrained head's logits for the start and the end of a span


def encode(encoder: PretrainedEncoder, graph: Graph) -> Encoded:
    with torch.no_grad():
        found = encoder.model(**graph.inputs, output_hidden_states=True)
    halfway = found.hidden_states[-1 - len(encoder.upper_layers)][0]
    return Encoded(halfway, torch.cat([found.start_logits, found.end_logits]).float())


class GraphAttention(nn.Module):
    """One GATv2 layer, in which the type of an edge shifts the attention along it."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.edge = nn.Embedding(len(Edge), WIDTH)
        self.attend = nn.Parameter(torch.randn(HEADS, WIDTH // HEADS) * 0.1)
        self.update = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.GELU(), nn.Dropout(0.1), nn.Linear(WIDTH, WIDTH))

    def forward(self, nodes: Tensor, edges: Tensor) -> Tensor:
        normal = self.norm(nodes)
        asking, offering, values = self.project(normal).chunk(3, -1)
        to, source = (edges != Edge.NONE).nonzero(as_tuple=True)
        kinds = self.edge(edges[to, source])
        pairs = nn.functional.leaky_relu(asking[to] + offering[source] + kinds, 0.2).view(len(to), HEADS, -1)
        scores = torch.full((*edges.shape, HEADS), MASKED).index_put((to, source), (pairs * self.attend).sum(-1))
        weights = scores.softmax(1)[to, source]
        messages = weights[..., None] * (values[source] + kinds).view(len(to), HEADS, -1)
        gathered = torch.zeros_like(nodes).index_add(0, to, messages.flatten(1))
        updated: Tensor = nodes + self.update(torch.cat([normal, gathered], -1))
        return updated


class Reasoner(nn.Module):
    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.narrow = nn.Sequential(nn.Dropout(0.1), nn.Linear(width, WIDTH), nn.GELU())
        self.describe = nn.Linear(NODE_FEATURES + 2, WIDTH)
        self.layers = nn.ModuleList(GraphAttention() for _ in range(layers))
        self.kind, self.support, self.ends = _head(WIDTH + 3, len(Kind)), _head(WIDTH, 1), _head(2 * WIDTH, 2)
        self.winner, self.wanted = _head(WIDTH, 1), nn.Linear(WIDTH, NODE_FEATURES)

    def forward(self, graph: Graph, states: Tensor, ends: Tensor) -> Logits:
        """`ends` are the pretrained head's logits for the adapted states; the graph's head corrects them."""
        members = graph.members.float()
        tokens = self.narrow(states)
        readable = graph.members[graph.at(Level.SENTENCE) + graph.at(Level.PARAGRAPH)].any(0)
        likely = ends.detach().masked_fill(~readable, MASKED)
        described = self.describe(torch.cat([graph.features, members @ likely.softmax(-1).T], 1))
        nodes = members @ tokens / members.sum(1, keepdim=True).clamp(min=1) + described
        for layer in self.layers:
            nodes = layer(nodes, graph.edges)
        around = members.T @ nodes / members.sum(0)[:, None].clamp(min=1)
        corrected = ends + self.ends(torch.cat([tokens, around], 1)).T
        margin = (likely.amax(1) - ends[:, 0]).clamp(-20, 20) / 5  # the first token stands for "no answer"
        kind = self.kind(torch.cat([nodes[0] + tokens[0], margin, torch.tensor([float(len(graph.options) > 1)])]))
        winner = self.winner(nodes)[:, 0] + graph.features @ self.wanted(nodes[0]) + members @ likely.softmax(-1)[0]
        return Logits(kind, corrected.masked_fill(~readable, MASKED), self.support(nodes)[:, 0], winner[graph.options])


class Network(nn.Module):
    """All that we train. `flat` and `unlinked_selector` are there to measure what the graph and the links add."""

    def __init__(self, encoder: PretrainedEncoder) -> None:
        super().__init__()
        self.selector, self.unlinked_selector = Selector(), Selector()
        self.upper = adapted_layers(encoder.upper_layers)
        self.span = encoder.model.qa_outputs
        self.reasoner, self.flat = Reasoner(encoder.width, GRAPH_LAYERS), Reasoner(encoder.width, 0)

    def forward(self, graph: Graph, encoded: Encoded) -> tuple[Logits, Logits]:
        """With graph attention, and without."""
        states = encoded.halfway[None]
        for layer in self.upper:
            states = layer(states)
        read = (graph, states[0].float(), self.span(states[0]).float().T)
        return self.reasoner(*read), self.flat(*read)


def _head(width: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, WIDTH), nn.GELU(), nn.Linear(WIDTH, outputs))
