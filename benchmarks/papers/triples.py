"""Triple classification on WN11 and FB13."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.data import DATA
from kg_builder.completion.matrices import Floats, Ids, Triples, adjacency, at
from kg_builder.completion.model import Sample

FALSE_FOR_EACH_TRUE = 4

Score = Callable[[int, Ids, Ids], Floats]  # of a relation's heads and tails


@dataclass(frozen=True)
class TripleSet:
    names: list[str]
    relations: int
    train: Triples
    labelled: dict[str, tuple[Triples, Floats]]  # for dev and test: the triples, and 1 for each true one

    def corrupted(self, true: Triples, _: object, chance: np.random.Generator, *, typed: bool) -> Sample:
        """False triples made as the set's own are: by changing the tail, to one of the relation's if `typed`."""
        known = self.train[self.train[:, 1] == true[0, 1]]
        heads = np.repeat(true[:, 0], FALSE_FOR_EACH_TRUE)
        tails = chance.choice(np.unique(known[:, 2]) if typed else np.arange(len(self.names)), len(heads))
        is_false = at(adjacency(known, len(self.names)), heads, tails) == 0
        heads, tails = np.concatenate([true[:, 0], heads[is_false]]), np.concatenate([true[:, 2], tails[is_false]])
        return Sample(heads, tails, np.ones(len(heads), np.float32))

    def accuracy(self, score: Score, split: str) -> float:
        """In per cent, with a threshold for each relation that is chosen on dev."""
        right = 0
        for relation in np.unique(self.labelled[split][0][:, 1]).tolist():
            threshold = best_threshold(*self._scored(score, relation, "dev"))
            scores, truth = self._scored(score, relation, split)
            right += int(((scores > threshold) == truth).sum())
        return 100 * right / len(self.labelled[split][1])

    def _scored(self, score: Score, relation: int, split: str) -> tuple[Floats, Floats]:
        triples, truth = self.labelled[split]
        own = triples[:, 1] == relation
        return score(relation, triples[own, 0], triples[own, 2]), truth[own]


def load(name: str) -> TripleSet:
    folder = DATA / "benchmarks" / name
    names = {key: " ".join(words) for key, *words in _rows(folder / "entity2text.tsv.gz")}
    rows = {split: _rows(folder / f"{split}.tsv.gz") for split in ("train", "dev", "test")}
    entities = {key: number for number, key in enumerate(names)}
    relations = {key: number for number, key in enumerate(sorted({row[1] for row in rows["train"]}))}
    triples = {
        split: np.array([(entities[row[0]], relations[row[1]], entities[row[2]]) for row in own])
        for split, own in rows.items()
    }
    labelled = {s: (triples[s], np.array([row[3] == "1" for row in rows[s]], np.float32)) for s in ("dev", "test")}
    return TripleSet(list(names.values()), len(relations), np.unique(triples["train"], axis=0), labelled)


def best_threshold(scores: Floats, truth: Floats) -> float:
    order = np.argsort(scores)
    ordered = np.concatenate([[scores.min() - 1], scores[order], [scores.max() + 1]])
    gains = np.concatenate([[0], np.cumsum(1 - 2 * truth[order])])  # from calling the lowest n false
    cut = int(np.argmax(np.where(np.diff(ordered) > 0, gains, -np.inf)))
    return float(ordered[cut] + ordered[cut + 1]) / 2


def _rows(path: Path) -> list[list[str]]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [line.rstrip("\n").split("\t") for line in file]
