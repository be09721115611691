"""What the recorded triples say for or against a pair: its relatives' relations, the paths and the texts between."""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import add

import numpy as np
from scipy import sparse

from kg_builder.completion.entities import Entities, unit
from kg_builder.completion.matrices import Floats, Ids, Matrix, Triples, adjacency, at, averaging, binary, strongest

MOST_TRAITS = 48  # of one entity and one sort
MOST_COUNTS = 6_000_000  # bounds the memory of one tally
MOST_STEPS = 24  # ways onward from an entity, on a path
HEADS_AT_ONCE = 1000
SMOOTHING = 2.0


class Evidence:
    """A pair's own triple must not be among `triples`, or it would vouch for itself."""

    def __init__(self, entities: Entities, triples: Triples) -> None:
        size = len(entities)
        self._entities, self._triples = entities, triples
        links = adjacency(triples, size)
        links = binary(links + links.T)
        self._degrees = np.log1p(links.sum(axis=1))
        neighbours = binary(entities.lineage @ _neighbours(triples, size))
        self._traits = [_telling(traits) for traits in (neighbours, entities.words, *entities.taxonomy)]
        self._walks = _walks(links)
        around = averaging(links)
        self._texts = [entities.texts, unit(around @ entities.texts)]
        self._texts.append(unit(around @ self._texts[1]))

    def about(self, relation: int) -> "RelationEvidence":
        links = adjacency(self._triples[self._triples[:, 1] == relation], len(self._entities))
        return RelationEvidence(self, links, self._traits, self._entities)

    def between(self, heads: Ids, tails: Ids) -> Iterator[Floats]:
        """What holds whatever the relation."""
        yield from (self._degrees[heads], self._degrees[tails])
        for ours in (texts[heads] for texts in self._texts):
            yield from (np.einsum("ij,ij->i", ours, texts[tails]) for texts in self._texts)
        for out, back in product(self._walks, repeat=2):  # paths of two, three and four steps
            yield _faint(out[heads].multiply(back[tails]).sum(axis=1))
        for traits in self._traits[1:]:
            yield np.sqrt(traits[heads].multiply(traits[tails]).sum(axis=1))


class RelationEvidence:
    def __init__(self, shared: Evidence, links: Matrix, traits: list[Matrix], entities: Entities) -> None:
        self._shared, self._links = shared, links
        self._texts = entities.texts
        ends = (links, links.T.tocsr())
        self._tallies = [[_Tally(own, end) for own in traits] for end in ends]
        self._degrees = [np.log1p(end.sum(axis=1)) for end in ends]
        self._inherited = [np.log1p(entities.lineage @ end.sum(axis=1)) for end in ends]
        self._partners = [averaging(end) @ entities.texts for end in ends]

    def popularity(self, heads: Ids, tails: Ids) -> tuple[Floats, Floats]:
        return self._degrees[0][heads], self._degrees[1][tails]

    def shortlist(self, heads: Ids, count: int) -> tuple[Ids, Ids]:
        """For each head, the `count` tails that are commonest among those that share its traits, and not its own."""
        rates = [(tally.weights, strongest(tally.rates(), max(count, MOST_STEPS))) for tally in self._tallies[0]]
        found = []
        for part in np.array_split(heads, 1 + len(heads) // HEADS_AT_ONCE):
            votes = reduce(add, (weights[part] @ rate for weights, rate in rates))
            best = strongest(votes - votes.multiply(self._links[part]), count).tocoo()
            found.append(np.stack([part[best.row], best.col]))
        pairs = np.concatenate(found, axis=1)
        return pairs[0], pairs[1]

    def figures(self, heads: Ids, tails: Ids) -> Iterator[Floats]:
        yield from self._shared.between(heads, tails)
        for end, (ours, theirs) in enumerate(((heads, tails), (tails, heads))):
            yield from (self._inherited[end][ours], self._degrees[end][ours] > 0)
            yield np.einsum("ij,ij->i", self._partners[end][ours], self._texts[theirs])
            for tally in self._tallies[end]:
                yield from tally.figures(ours, theirs)


class _Tally:
    """For each trait, how many of the entities that have it are joined to each partner."""

    def __init__(self, traits: Matrix, links: Matrix) -> None:
        degrees = links.sum(axis=1)
        most = MOST_TRAITS
        while most > 1 and np.minimum(np.diff(traits.indptr), most) @ degrees > MOST_COUNTS:
            most = most * 3 // 4
        traits = strongest(traits, most)
        self.weights = averaging(traits)
        held = binary(traits).T.tocsr()
        self._counts = (held @ links).sorted_indices()
        self._is_joined = (degrees > 0).astype(np.float32)
        self._sizes = held @ self._is_joined
        self._totals = links.sum(axis=0)
        self._usual = (self._totals + 0.5) / (self._is_joined.sum() + 1)

    def rates(self) -> Matrix:
        return sparse.diags_array(1 / (self._sizes + SMOOTHING)) @ self._counts

    def figures(self, ours: Ids, theirs: Ids) -> Iterator[Floats]:
        own = self.weights[ours]
        pair = np.repeat(np.arange(len(ours)), np.diff(own.indptr))
        counts = at(self._counts, own.indices, theirs[pair])
        peers = np.maximum(self._sizes[own.indices] - self._is_joined[ours][pair], 0)
        usual = self._usual[theirs][pair]
        rates = counts / (peers + 1)
        lifts = np.log((counts / usual + SMOOTHING) / (peers + SMOOTHING))
        shares = counts / (self._totals[theirs][pair] + 1)  # of the partner's own entities, how many have the trait
        for values in (rates, shares):
            yield np.sqrt(np.bincount(pair, own.data * values, len(ours))).astype(np.float32)
        yield np.arcsinh(np.bincount(pair, lifts, len(ours)))
        for values in (rates, shares, np.log1p(counts), np.log1p(peers) * (counts == 0)):
            largest = np.zeros(len(ours), np.float32)
            np.maximum.at(largest, pair, values.astype(np.float32))
            yield largest


def _neighbours(triples: Triples, size: int) -> Matrix:
    """A trait for each neighbour, by each relation and in each direction."""
    heads, relations, tails = triples.T
    keys = np.concatenate([2 * relations * size + tails, (2 * relations + 1) * size + heads])
    columns = np.unique(keys, return_inverse=True)[1]
    ones = np.ones(len(keys), np.float32)
    return sparse.csr_array((ones, (np.concatenate([heads, tails]), columns)), shape=(size, columns.max(initial=0) + 1))


def _telling(traits: Matrix) -> Matrix:
    """Weighs a trait by its rarity. One that a single entity has joins it to nothing."""
    holders = traits.sum(axis=0)
    weights = (holders > 1) / np.sqrt(holders + 1)
    weighted = (traits @ sparse.diags_array(weights.astype(np.float32))).tocsr()
    weighted.eliminate_zeros()
    return weighted


def _walks(links: Matrix) -> tuple[Matrix, Matrix]:
    """Where one step and two steps lead. A way through a crowded entity counts for less."""
    scale = sparse.diags_array(np.maximum(links.sum(axis=1), 1) ** -0.5)
    one = strongest(scale @ links @ scale, MOST_STEPS)
    blocks = (one[start : start + HEADS_AT_ONCE] for start in range(0, one.shape[0], HEADS_AT_ONCE))
    return one, sparse.vstack([strongest(block @ one, 2 * MOST_STEPS) for block in blocks], format="csr")


def _faint(weights: Floats) -> Floats:
    return np.log1p(1000 * weights)
