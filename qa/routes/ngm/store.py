"""The n-gram store: time-stamped tuples of symbols, indexed by every prefix and suffix."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

Symbols = tuple[str, ...]
TIME = attrgetter("time")


class NGram(NamedTuple):
    symbols: Symbols
    time: int  # its sentence's place in the text
    probability: float = 1.0


class Store:
    """A look-up costs the same however long the text is."""

    def __init__(self, ngrams: Iterable[NGram]) -> None:
        self._by_prefix: dict[Symbols, list[NGram]] = defaultdict(list)
        self._by_suffix: dict[Symbols, list[NGram]] = defaultdict(list)
        self._by_ends: dict[Symbols, list[NGram]] = defaultdict(list)
        self._inner: dict[tuple[bool, Symbols], dict[str, None]] = defaultdict(dict)
        for ngram in sorted(ngrams, key=TIME):
            symbols = ngram.symbols
            self._by_ends[symbols[0], symbols[-1]].append(ngram)
            for length in range(1, len(symbols)):
                self._by_prefix[symbols[:length]].append(ngram)
                self._by_suffix[symbols[-length:]].append(ngram)
                self._inner[True, symbols[:length]][symbols[length]] = None
                self._inner[False, symbols[-length:]][symbols[-length - 1]] = None

    def matching(self, symbols: Symbols, is_prefix: bool) -> Sequence[NGram]:
        """The n-grams that start, or end, with these symbols, earliest first."""
        return (self._by_prefix if is_prefix else self._by_suffix).get(symbols, ())

    def continuations(self, symbols: Symbols, is_prefix: bool) -> Iterable[str]:
        """Code assist: the symbols that may follow this prefix, or come before this suffix."""
        return self._inner.get((is_prefix, symbols), ())

    def expiry(self, ngram: NGram) -> float:
        """An n-gram holds until a later one joins the same two ends, as "Mary dropped milk" ends "Mary got milk"."""
        rivals = self._by_ends[ngram.symbols[0], ngram.symbols[-1]]
        later = bisect_right(rivals, ngram.time, key=TIME)
        return rivals[later].time if later < len(rivals) else math.inf
