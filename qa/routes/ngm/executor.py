"""Programs over four functions, and the symbolic executor that runs them on a store."""

import json
import math
from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum
from itertools import product
from typing import NamedTuple

from qa.routes.ngm.store import TIME, NGram, Store


class Function(Enum):
    """`Pref` gives the symbol after a prefix and `Suff` the one before a suffix; `…Max` only for the latest match."""

    Pref = 0
    Suff = 1
    PrefMax = 2
    SuffMax = 3

    @property
    def is_prefix(self) -> bool:
        return self in (Function.Pref, Function.PrefMax)

    @property
    def is_latest(self) -> bool:
        return self in (Function.PrefMax, Function.SuffMax)


class Statement(NamedTuple):
    function: Function
    arguments: tuple[str | int, ...]  # in the n-gram's order; a number stands for that statement's result, from 0


class Match(NamedTuple):
    symbol: str
    ngram: NGram


Program = tuple[Statement, ...]


def run(program: Program, store: Store) -> list[Match]:
    """The last statement's matches, earliest first. A variable sees only what was said while its own n-gram held."""
    results: list[list[Match]] = []
    for function, arguments in program:
        found: set[NGram] = set()
        for bound in product(*(_values(argument, results, store) for argument in arguments)):
            ngrams = store.matching(tuple(symbol for symbol, _ in bound), function.is_prefix)
            end = bisect_left(ngrams, min(expiry for _, expiry in bound), key=TIME)
            found.update(ngrams[max(0, end - 1) if function.is_latest else 0 : end])
        ordered = sorted(found, key=lambda ngram: (ngram.time, ngram.probability, ngram.symbols))
        place = len(arguments) if function.is_prefix else -len(arguments) - 1
        results.append([Match(ngram.symbols[place], ngram) for ngram in ordered[-1 if function.is_latest else 0 :]])
    return results[-1] if results else []


def written(program: Program) -> str:
    def argument(value: str | int) -> str:
        return f"V{value + 1}" if isinstance(value, int) else json.dumps(value, ensure_ascii=False)

    return "\n".join(
        f"V{number} = {function.name}({', '.join(map(argument, arguments))})"
        for number, (function, arguments) in enumerate(program, 1)
    )


def _values(argument: str | int, results: Sequence[list[Match]], store: Store) -> set[tuple[str, float]]:
    if isinstance(argument, str):
        return {(argument, math.inf)}
    return {(match.symbol, store.expiry(match.ngram)) for match in results[argument]}
