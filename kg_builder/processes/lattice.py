"""A conditional random field over what each step does to a participant, after NCET.

Its states can spell only a sensible life: a thing exists before it moves or ends, and is created at most once, and
never while it exists.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

import torch
from torch import Tensor, nn

from kg_builder.processes.tracking import Place

NEVER = -1e9


class Tag(IntEnum):
    UNMADE = 0
    CREATE = 1
    STAY = 2
    MOVE = 3
    DESTROY = 4
    GONE = 5


# States 1 to 4 are those of a thing that was there from the start, and 5 to 9 those of one that has been created.
_LIFE = (Tag.STAY, Tag.MOVE, Tag.DESTROY, Tag.GONE)
TAGS = (Tag.UNMADE, *_LIFE, Tag.CREATE, *_LIFE)
NEXT = ((0, 5), (1, 2, 3), (1, 2, 3), (4, 5), (4, 5), (6, 7, 8), (6, 7, 8), (6, 7, 8), (9,), (9,))
FIRST = (0, 1, 2, 3, 5)
LAST = tuple(range(1, len(TAGS)))  # whatever a text names exists at some time
EXISTS_BEFORE = (Tag.STAY, Tag.MOVE, Tag.DESTROY)
EXISTS_AFTER = (Tag.CREATE, Tag.STAY, Tag.MOVE)
CHANGES = (Tag.CREATE, Tag.MOVE, Tag.DESTROY)


def path_of(places: Sequence[Place]) -> list[int] | None:
    """The states that spell these places, if any do."""
    path: list[int] = []
    for before, after in pairwise(places):
        if before is None:
            tags = (Tag.UNMADE, Tag.GONE) if after is None else (Tag.CREATE,)
        else:
            tags = (Tag.DESTROY,) if after is None else (Tag.STAY,) if before == after else (Tag.MOVE,)
        state = next((state for state in (NEXT[path[-1]] if path else FIRST) if TAGS[state] in tags), None)
        if state is None:
            return None
        path.append(state)
    return path if path[-1] in LAST else None


def _only(states: Sequence[int]) -> Tensor:
    return torch.tensor([0.0 if state in states else NEVER for state in range(len(TAGS))])


class Lattice(nn.Module):
    """Every method takes `scores`: participants by steps by tags."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Parameter(torch.zeros(len(TAGS)))
        self.next = nn.Parameter(torch.zeros(len(TAGS), len(TAGS)))
        self.last = nn.Parameter(torch.zeros(len(TAGS)))
        self._allowed = _only(FIRST), torch.stack([_only(states) for states in NEXT]), _only(LAST)

    def log_likelihood(self, scores: Tensor, paths: Tensor) -> Tensor:
        emitted = scores[..., TAGS].gather(2, paths[..., None]).sum((1, 2))
        moved = self.first[paths[:, 0]] + self.next[paths[:, :-1], paths[:, 1:]].sum(1) + self.last[paths[:, -1]]
        return emitted + moved - (self._forward(scores)[-1] + self._weights()[2]).logsumexp(1)

    def marginals(self, scores: Tensor) -> Tensor:
        """The probability of each tag at each step."""
        _, transitions, last = self._weights()
        backward = [last.expand(len(scores), -1)]
        for emitted in reversed(scores[:, 1:, TAGS].unbind(1)):
            backward.insert(0, (transitions + (emitted + backward[0])[:, None]).logsumexp(2))
        states = (torch.stack(self._forward(scores), 1) + torch.stack(backward, 1)).softmax(2)
        return torch.zeros_like(scores).index_add(2, torch.tensor(TAGS), states)

    def best(self, scores: Tensor) -> list[list[Tag]]:
        """Viterbi."""
        first, transitions, last = self._weights()
        opening, *rest = scores[..., TAGS].unbind(1)
        total, pointers = first + opening, []
        for emitted in rest:
            reached, pointer = (total[:, :, None] + transitions).max(1)
            total = reached + emitted
            pointers.append(pointer)
        path = [(total + last).argmax(1)]
        for pointer in reversed(pointers):
            path.insert(0, pointer.gather(1, path[0][:, None])[:, 0])
        return [[TAGS[state] for state in states] for states in torch.stack(path, 1).tolist()]

    def _weights(self) -> tuple[Tensor, Tensor, Tensor]:
        first, transitions, last = self._allowed
        return self.first + first, self.next + transitions, self.last + last

    def _forward(self, scores: Tensor) -> list[Tensor]:
        first, transitions, _ = self._weights()
        opening, *rest = scores[..., TAGS].unbind(1)
        totals = [first + opening]
        for emitted in rest:
            totals.append((totals[-1][:, :, None] + transitions).logsumexp(1) + emitted)
        return totals
