"""The reader's networks: the selector, the tagger, graph attention over the encoded text, and the heads."""

import torch
from torch import Tensor, nn

from kg_builder.pretrained.training.adapters import adapted_layers
from kg_builder.pretrained.training.base import TorchEncoder
from qa.routes.multi_hop.description import Part
from qa.routes.multi_hop.graph import NODE_FEATURES, Edge, Graph
from qa.routes.multi_hop.readings import MASKED, Kind
from qa.routes.multi_hop.selector import ALONE, ASKED, BETWEEN

WIDTH = 128
HEADS = 4
GRAPH_LAYERS = 3  # question to sentence, across a link, and back
PAIR_FEATURES = 2 * ALONE + 2 * BETWEEN + ASKED
TAGGER_WIDTH = 96

Outputs = tuple[Tensor, Tensor, Tensor, Tensor]  # as in `Logits`


class Selector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.score = nn.Sequential(nn.Linear(PAIR_FEATURES, 64), nn.GELU(), nn.Dropout(0.1), nn.Linear(64, 1))

    def forward(self, features: Tensor) -> Tensor:
        """The log probability of each pair, in the upper triangle."""
        scores = self.score(features)[..., 0]
        either_way = torch.stack([scores, scores.T]).logsumexp(0)
        pairs = either_way.masked_fill(torch.ones_like(scores).tril() > 0, MASKED)
        return pairs.flatten().log_softmax(0).view_as(scores)


class Tagger(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow = nn.Sequential(nn.Dropout(0.3), nn.Linear(width, TAGGER_WIDTH), nn.GELU())
        self.context = nn.GRU(TAGGER_WIDTH, TAGGER_WIDTH, batch_first=True, bidirectional=True)
        self.tag = nn.Linear(2 * TAGGER_WIDTH, len(Part))

    def forward(self, states: Tensor) -> Tensor:
        """Questions by words by parts."""
        logits: Tensor = self.tag(self.context(self.narrow(states))[0])
        return logits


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
        asking, offering, values = self.project(normal).split([WIDTH] * 3, -1)
        to, source = (edges != int(Edge.NONE)).nonzero().unbind(1)
        kinds = self.edge(edges[to, source])
        pairs = nn.functional.leaky_relu(asking[to] + offering[source] + kinds, 0.2).view(-1, *self.attend.shape)
        scores = torch.full((*edges.shape, HEADS), MASKED).index_put((to, source), (pairs * self.attend).sum(-1))
        weights = scores.softmax(1)[to, source]
        messages = weights[..., None] * (values[source] + kinds).view(-1, *self.attend.shape)
        gathered = torch.zeros_like(nodes).scatter_add(0, to[:, None].expand_as(kinds), messages.flatten(1))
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

    def forward(
        self,
        states: Tensor,
        ends: Tensor,
        members: Tensor,
        readable: Tensor,
        features: Tensor,
        edges: Tensor,
        is_choice: Tensor,
    ) -> Outputs:
        """`ends` are the pretrained head's logits for the adapted states; the graph's head corrects them."""
        tokens = self.narrow(states)
        likely = ends.detach().masked_fill(~readable, MASKED)
        described = self.describe(torch.cat([features, members @ likely.softmax(-1).T], 1))
        nodes = members @ tokens / members.sum(1, keepdim=True).clamp(min=1) + described
        for layer in self.layers:
            nodes = layer(nodes, edges)
        around = members.T @ nodes / members.sum(0)[:, None].clamp(min=1)
        corrected = ends + self.ends(torch.cat([tokens, around], 1)).T
        margin = (likely.amax(1) - ends[:, 0]).clamp(-20, 20) / 5  # the first token stands for "no answer"
        kind = self.kind(torch.cat([nodes[0] + tokens[0], margin, is_choice]))
        winner = self.winner(nodes)[:, 0] + features @ self.wanted(nodes[0]) + members @ likely.softmax(-1)[0]
        return kind, corrected.masked_fill(~readable, MASKED), self.support(nodes)[:, 0], winner


class Network(nn.Module):
    """All that we train. `flat` and `unlinked_selector` are there to measure what the graph and the links add."""

    def __init__(self, encoder: TorchEncoder) -> None:
        super().__init__()
        self.selector, self.unlinked_selector = Selector(), Selector()
        self.upper = adapted_layers(encoder.layers[len(encoder.layers) // 2 :])
        self.span = encoder.answer_head
        self.reasoner, self.flat = Reasoner(encoder.width, GRAPH_LAYERS), Reasoner(encoder.width, 0)

    def forward(self, graph: Graph, halfway: Tensor) -> tuple[Outputs, Outputs]:
        """With graph attention, and without. `halfway` are the states as they leave the lower layers."""
        states = halfway[None]
        for layer in self.upper:
            states = layer(states)
        inputs = {name: torch.from_numpy(each) for name, each in graph.inputs.items()}
        read = (states[0], self.span(states[0]).T)
        return self.reasoner(*read, **inputs), self.flat(*read, **inputs)


def _head(width: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, WIDTH), nn.GELU(), nn.Linear(WIDTH, outputs))
