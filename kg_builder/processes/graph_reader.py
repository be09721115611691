"""KG-MRC (Das et al., 2019): at each step, read where every participant is, then update a graph.

The graph has a node for each participant and one for its place. It cannot name a place that the text does not.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from kg_builder.processes.lattice import Lattice, Tag

WIDTH = 128
GRAPH_LAYERS = 2
REACH = 3  # steps further off than this are equally far
NOWHERE, UNKNOWN, NAMED = 0, 1, 2  # the columns of a reading's places; the text's phrases start at NAMED


@dataclass(frozen=True, slots=True)
class Context:
    """The text as each participant's question found it."""

    steps: Tensor  # participants by 1 + steps by 2 WIDTH; the first stands for the time before the process
    mentions: Tensor  # participants by WIDTH
    starts: Tensor  # participants by words by WIDTH
    ends: Tensor
    priors: Tensor  # participants by phrases: how much each looks like its place, at whatever step
    firsts: Tensor  # for each phrase, its first word, last word and step
    lasts: Tensor
    phrase_steps: Tensor


@dataclass(frozen=True, slots=True)
class Reading:
    tags: Tensor  # participants by steps by tags: scores for the lattice
    places: Tensor  # participants by 1 + steps by NAMED + phrases: log-probabilities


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
        self.lattice = Lattice()

    def forward(self, context: Context) -> Reading:
        participants = context.mentions
        places = self.unnamed[UNKNOWN].expand_as(participants)
        histories: list[tuple[Tensor, Tensor] | None] = [None] * len(self.layers)
        told, heard = self._share(context.steps)
        nodes, readings = [], []
        for step, state in enumerate(context.steps.unbind(1)):
            reading, found = self._read(context, step, self.query(torch.cat([state, participants], 1)))
            if self.graph:
                found, links = self._resolve(found, places)
                participants, places = self._update(
                    context.mentions, found, links, torch.cat([told[:, step], heard[:, step]], 1), histories
                )
            readings.append(reading)
            nodes.append(torch.cat([participants, heard[:, step]], 1))
        tags = self.tagger(torch.cat([context.steps, torch.stack(nodes, 1)], 2)[:, 1:])
        return Reading(tags, torch.stack(readings, 1))

    def _share(self, steps: Tensor) -> tuple[Tensor, Tensor]:
        """What each step says of a participant, and of the others: one thing often ends as another begins."""
        asked, keys, told = self.hearing(steps).chunk(3, 2)
        if not self.graph or len(steps) == 1:
            return told, torch.zeros_like(told)
        scores = torch.einsum("ptw,qtw->ptq", asked, keys) / WIDTH**0.5
        weights = scores.masked_fill(torch.eye(len(steps), dtype=torch.bool)[:, None], -torch.inf).softmax(2)
        return told, torch.einsum("ptq,qtw->ptw", weights, told)

    def _read(self, context: Context, step: int, query: Tensor) -> tuple[Tensor, Tensor]:
        """The answer to "where is it now?": over phrases, nowhere and somewhere unknown; and as a vector."""
        start, end, distances, unnamed = self.pointers(query).split([WIDTH, WIDTH, 2 * REACH + 1, NAMED], 1)
        starts = (context.starts * start[:, None]).sum(2).index_select(1, context.firsts)
        ends = (context.ends * end[:, None]).sum(2).index_select(1, context.lasts)
        nearness = distances.index_select(1, (context.phrase_steps - step).clamp(-REACH, REACH) + REACH)
        named = context.priors + (starts + ends) / WIDTH**0.5 + 4 * nearness
        reading = torch.cat([4 * unnamed, named], 1).log_softmax(1)
        weights = reading.exp()
        heads = weights.new_zeros(context.ends.shape[:2]).index_add(1, context.lasts, weights[:, NAMED:])
        return reading, weights[:, :NAMED] @ self.unnamed + (heads[..., None] * context.ends).sum(1)

    def _resolve(self, found: Tensor, earlier: Tensor) -> tuple[Tensor, Tensor]:
        """Soft co-reference: with the places of the step before, and then among those of this step."""
        if not self.coreference:
            return found, torch.eye(len(found))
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
        histories: list[tuple[Tensor, Tensor] | None],
    ) -> tuple[Tensor, Tensor]:
        """Each layer composes a participant, its place and their history, then pools the places that are one."""
        for index, layer in enumerate(self.layers):
            histories[index] = change, _ = layer(torch.cat([participants, places, step], 1), histories[index])
            participants, places = participants + change, links @ (places + change)
        return self.norm(participants), places


def _attention(queries: Tensor, keys: Tensor) -> Tensor:
    return torch.softmax(queries @ keys.T / WIDTH**0.5, 1)
