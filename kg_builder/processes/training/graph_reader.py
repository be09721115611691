"""KG-MRC (Das et al., 2019): at each step, read where every participant is, then update a graph.

The graph has a node for each participant and one for its place. It cannot name a place that the text does not.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from kg_builder.processes.decoding import NAMED, UNKNOWN
from kg_builder.processes.lattice import ALLOWED, TAGS, Tag
from kg_builder.processes.models import MEMORY, WIDTH

GRAPH_LAYERS = MEMORY // 2 - 1
REACH = 3  # steps further off than this are equally far


class Context(NamedTuple):
    """The text as each participant's question found it."""

    steps: Tensor  # participants by 1 + steps by 2 WIDTH; the first stands for the time before the process
    mentions: Tensor  # participants by WIDTH
    starts: Tensor  # participants by words by WIDTH
    ends: Tensor
    priors: Tensor  # participants by phrases: how much each looks like its place, at whatever step
    firsts: Tensor  # for each phrase, its first word, last word and step
    lasts: Tensor
    phrase_steps: Tensor


class LatticeWeights(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Parameter(torch.zeros(len(TAGS)))
        self.next = nn.Parameter(torch.zeros(len(TAGS), len(TAGS)))
        self.last = nn.Parameter(torch.zeros(len(TAGS)))

    def log_likelihood(self, scores: Tensor, paths: Tensor) -> Tensor:
        """`scores` are participants by steps by tags."""
        first, transitions, last = map(torch.from_numpy, ALLOWED)
        opening, *rest = scores[..., TAGS].unbind(1)
        total = self.first + first + opening
        for each in rest:
            total = (total[:, :, None] + self.next + transitions).logsumexp(1) + each
        emitted = scores[..., TAGS].gather(2, paths[..., None]).sum((1, 2))
        moved = self.first[paths[:, 0]] + self.next[paths[:, :-1], paths[:, 1:]].sum(1) + self.last[paths[:, -1]]
        return emitted + moved - (total + self.last + last).logsumexp(1)


class GraphReader(nn.Module):
    """Without `coreference`, place nodes never merge. Without `graph`, the steps' LSTM is all its memory."""

    def __init__(self, coreference: bool = True, graph: bool = True) -> None:
        super().__init__()
        self.coreference, self.graph = coreference, graph
        self.query = nn.Sequential(nn.Linear(3 * WIDTH, 2 * WIDTH), nn.GELU(), nn.Dropout(0.1))
        self.pointers = nn.Linear(2 * WIDTH, 2 * WIDTH + 2 * REACH + 1 + NAMED)
        self.unnamed = nn.Parameter(torch.randn(NAMED, WIDTH) * 0.5)
        self.gate = nn.Linear(2 * WIDTH, 1)
        self.layers = nn.ModuleList(nn.LSTMCell(4 * WIDTH, WIDTH) for _ in range(GRAPH_LAYERS if graph else 0))
        self.hearing = nn.Linear(2 * WIDTH, 3 * WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.tagger = nn.Sequential(nn.Linear(4 * WIDTH, WIDTH), nn.GELU(), nn.Dropout(0.1), nn.Linear(WIDTH, len(Tag)))
        self.lattice = LatticeWeights()

    def forward(self, context: Context) -> tuple[Tensor, Tensor]:
        """The tags and the places of a `Reading`."""
        memory, tags, places = torch.zeros(MEMORY, *context.mentions.shape), [], []
        for number in range(context.steps.shape[1]):
            tagged, placed, memory = self.step(torch.tensor(number), memory, **context._asdict())
            tags.append(tagged)
            places.append(placed)
        return torch.stack(tags[1:], 1), torch.stack(places, 1)

    def step(self, number: Tensor, memory: Tensor, **parts: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """One step's tags and places, and the next `memory`: the two kinds of node, then each layer's LSTM state."""
        context = Context(**parts)
        state = context.steps.index_select(1, number[None])[:, 0]
        participants = torch.where(number == 0, context.mentions, memory[0])
        places = torch.where(number == 0, self.unnamed[UNKNOWN], memory[1])
        told, heard = self._share(state)
        reading, found = self._read(context, number, self.query(torch.cat([state, participants], 1)))
        histories = [memory[row] for row in range(2, MEMORY)]
        if self.graph:
            found, links = self._resolve(found, places)
            participants, places = self._update(context.mentions, found, links, torch.cat([told, heard], 1), histories)
        tags = self.tagger(torch.cat([state, participants, heard], 1))
        return tags, reading, torch.stack([participants, places, *histories])

    def _share(self, state: Tensor) -> tuple[Tensor, Tensor]:
        """What a step says of a participant, and of the others: one thing often ends as another begins."""
        asked, keys, told = self.hearing(state).split([WIDTH] * 3, 1)
        if not self.graph:
            return told, torch.zeros_like(told)
        own = torch.eye(state.shape[0])
        return told, ((asked @ keys.T / WIDTH**0.5 - 1e4 * own).softmax(1) * (1 - own)) @ told

    def _read(self, context: Context, step: Tensor, query: Tensor) -> tuple[Tensor, Tensor]:
        """The answer to "where is it now?": over phrases, nowhere and somewhere unknown; and as a vector."""
        start, end, distances, unnamed = self.pointers(query).split([WIDTH, WIDTH, 2 * REACH + 1, NAMED], 1)
        starts = (context.starts * start[:, None]).sum(2).index_select(1, context.firsts)
        ends = (context.ends * end[:, None]).sum(2).index_select(1, context.lasts)
        nearness = distances.index_select(1, (context.phrase_steps - step).clamp(-REACH, REACH) + REACH)
        named = context.priors + (starts + ends) / WIDTH**0.5 + 4 * nearness
        reading = torch.cat([4 * unnamed, named], 1).log_softmax(1)
        weights = reading.exp()
        lasts = context.lasts.expand_as(named)
        heads = torch.zeros_like(context.ends[..., 0]).scatter_add(1, lasts, weights[:, NAMED:])
        return reading, weights[:, :NAMED] @ self.unnamed + (heads[..., None] * context.ends).sum(1)

    def _resolve(self, found: Tensor, earlier: Tensor) -> tuple[Tensor, Tensor]:
        """Soft co-reference: with the places of the step before, and then among those of this step."""
        if not self.coreference:
            return found, torch.eye(found.shape[0])
        recalled = _attention(found, earlier) @ earlier
        is_new = torch.sigmoid(self.gate(torch.cat([found, recalled], 1)))
        found = is_new * found + (1 - is_new) * recalled
        links = _attention(found, found)
        return links @ found, links

    def _update(
        self,
        participants: Tensor,
        places: Tensor,
        links: Tensor,
        step: Tensor,
        histories: list[Tensor],
    ) -> tuple[Tensor, Tensor]:
        """Each layer composes a participant, its place and their history, then pools the places that are one."""
        for index, layer in enumerate(self.layers):
            own = slice(2 * index, 2 * index + 2)
            histories[own] = change, _ = layer(torch.cat([participants, places, step], 1), tuple(histories[own]))
            participants, places = participants + change, links @ (places + change)
        return self.norm(participants), places


def _attention(queries: Tensor, keys: Tensor) -> Tensor:
    return torch.softmax(queries @ keys.T / WIDTH**0.5, 1)
