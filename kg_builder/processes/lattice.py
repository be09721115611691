"""A conditional random field over what each step does to a participant, after NCET.

Its states can spell only a sensible life: a thing exists before it moves or ends, and is created at most once, and
never while it exists.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

import numpy as np

from kg_builder.processes.tracking import Place
from language.models.loading import Array, softmax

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


def _only(states: Sequence[int]) -> Array:
    return np.array([0.0 if state in states else NEVER for state in range(len(TAGS))], np.float32)


ALLOWED = _only(FIRST), np.stack([_only(states) for states in NEXT]), _only(LAST)


class Lattice:
    """Decodes with trained weights. Every method takes `scores`: participants by steps by tags."""

    def __init__(self, first: Array, transitions: Array, last: Array) -> None:
        self._first, self._transitions, self._last = first + ALLOWED[0], transitions + ALLOWED[1], last + ALLOWED[2]

    def marginals(self, scores: Array) -> Array:
        """The probability of each tag at each step."""
        opening, *rest = scores[..., TAGS].swapaxes(0, 1)
        forward, backward = [self._first + opening], [np.broadcast_to(self._last, opening.shape)]
        for early, late in zip(rest, reversed(rest), strict=True):
            forward.append(np.logaddexp.reduce(forward[-1][:, :, None] + self._transitions, 1) + early)
            backward.insert(0, np.logaddexp.reduce(self._transitions + (late + backward[0])[:, None], 2))
        tags: Array = softmax(np.stack(forward, 1) + np.stack(backward, 1)) @ np.eye(len(Tag))[list(TAGS)]
        return tags

    def best(self, scores: Array) -> list[list[Tag]]:
        """Viterbi."""
        opening, *rest = scores[..., TAGS].swapaxes(0, 1)
        total, pointers = self._first + opening, []
        for emitted in rest:
            reached = total[:, :, None] + self._transitions
            total = reached.max(1) + emitted
            pointers.append(reached.argmax(1))
        path = [(total + self._last).argmax(1)]
        for pointer in reversed(pointers):
            path.insert(0, pointer[np.arange(len(pointer)), path[0]])
        return [[TAGS[state] for state in states] for states in np.stack(path, 1).tolist()]
