"""Triples and traits as sparse matrices, with a row for each entity."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Ids: TypeAlias = NDArray[np.int64]
Triples: TypeAlias = NDArray[np.int64]  # rows of head, relation, tail
Floats: TypeAlias = NDArray[np.float32]
Matrix: TypeAlias = Any  # a scipy csr_array, which has no types


def marks(rows: Ids, columns: Ids, shape: tuple[int, int]) -> Matrix:
    """1 at each place given, however often it is given."""
    return binary(sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=shape))


def binary(matrix: Matrix) -> Matrix:
    return (matrix > 0).astype(np.float32).tocsr().sorted_indices()


def adjacency(triples: Triples, size: int) -> Matrix:
    return marks(triples[:, 0], triples[:, 2], (size, size))


def incidence(traits: Sequence[Iterable[Hashable]]) -> tuple[Matrix, list[Any]]:
    """Which entity has which trait, and the trait of each column."""
    columns: dict[Hashable, int] = {}
    places = [(row, columns.setdefault(trait, len(columns))) for row, own in enumerate(traits) for trait in own]
    rows, numbers = np.array(places, np.int64).reshape(-1, 2).T
    return marks(rows, numbers, (len(traits), max(1, len(columns)))), list(columns)


def averaging(matrix: Matrix) -> Matrix:
    """Each row scaled to sum to 1."""
    return (sparse.diags_array(1 / np.maximum(matrix.sum(axis=1), np.float32(1e-9))) @ matrix).tocsr()


def strongest(matrix: Matrix, count: int) -> Matrix:
    """The `count` largest entries of each row."""
    matrix = matrix.tocsr()
    if np.diff(matrix.indptr).max(initial=0) > count:
        entries = matrix.tocoo()
        kept = places_among(entries.row, entries.data) < count
        matrix = sparse.csr_array((entries.data[kept], (entries.row[kept], entries.col[kept])), shape=matrix.shape)
    return matrix.sorted_indices()


def places_among(owners: Ids, values: Floats) -> Ids:
    """Each value's place among those of the same owner: 0 for the largest."""
    order = np.lexsort((-values, owners))
    sizes = np.bincount(owners)
    places = np.empty(len(order), np.int64)
    places[order] = np.arange(len(order)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return places


def at(matrix: Matrix, rows: Ids, columns: Ids) -> Floats:
    return np.asarray(matrix[rows, columns]) if len(rows) else np.zeros(0, np.float32)
