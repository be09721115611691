"""GeoQuery with the product's parser and compiler: only the schema, the lexicon and the weights differ."""

import json
import random
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.data import DATA
from benchmarks.papers.geobase import USA, VOCABULARY, Funql, read_geobase
from benchmarks.papers.small_graphs import NaiveEvaluator, Result, graph_of, on_store
from kg_builder.graph.ladybug_store import LadybugStore
from qa.knowledge.compiler import Compiler
from qa.knowledge.forms import Form, Join, Tally, notation, walk
from qa.routes.logic.executor import Executor
from qa.routes.logic.learning import Lesson, learn
from qa.routes.logic.lexicon import load_lexicon
from qa.routes.logic.ontology import Ontology
from qa.routes.logic.parser import Parser
from qa.routes.logic.tagging import Name, Sentence

FOLDER = DATA / "benchmarks" / "geoquery"
NAMES_OF_USA = ("usa", "us", "u.s.", "united states", "united states of america", "america", "country", "nation")
EPOCHS = 4
BEAM = 30
FOLDS = 3

Row = dict[str, Any]


class GeoQuery:
    def __init__(self, folder: Path) -> None:
        entities, abbreviations = read_geobase(FOLDER / "geobase.json")
        graph, store = graph_of(entities), LadybugStore(folder, VOCABULARY)
        store.publish(graph)
        reader = store.reader()
        assert reader is not None
        self._executor = Executor(reader, Compiler(VOCABULARY), [])
        self._evaluator = NaiveEvaluator(graph, VOCABULARY)
        self._funql = Funql(entities, abbreviations)
        self._nodes = {bundle.node.id: bundle.node for bundle in entities}
        self._names: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for node in self._nodes.values():
            self._names[node.name][node.kind].append(node.id)
        for name in NAMES_OF_USA:
            self._names[name]["country"] = [USA]
        self._abbreviations = abbreviations
        lexicon = load_lexicon(Path(__file__).with_suffix(".yaml"))
        self._parser = Parser(lexicon, Ontology(reader, VOCABULARY), {}, BEAM)

    def train(self, rows: list[Row]) -> None:
        """A reading is right if it gives the gold program's answer. An empty answer tells nothing, so is left out."""
        lessons = [
            Lesson(self._sentence(row["question"]), partial(self._gives, result, _joins(gold)))
            for row in rows
            if (gold := self._funql.form(row["funql"])) and (result := self._evaluator.result(gold)) - {0.0}
        ]
        learn(self._parser, lessons, EPOCHS)

    def score(self, row: Row, show_errors: bool) -> tuple[bool, bool]:
        """Whether the answer is the gold program's on our store, and whether it is the one that the data set lists."""
        gold = self._funql.form(row["funql"])
        parses = self._parser.parse(self._sentence(row["question"]), partly=True)
        found = self._named(on_store(self._executor, parses[0].form)) if parses else None
        is_right = gold is not None and found == self._named(on_store(self._executor, gold))
        if show_errors and not is_right:
            print(f"{row['question']}\n  {row['funql']}\n  {notation(parses[0].form) if parses else 'no parse'}")
        return is_right, found == set(row["answer"])

    def _gives(self, result: Result, joins: int, form: Form) -> bool:
        """A reading with more joins than the gold program gets its answer by luck."""
        return _joins(form) <= joins and self._evaluator.result(form) == result

    def _named(self, result: Result) -> set[str | float]:
        return {self._nodes[item].name if isinstance(item, str) else item for item in result}

    def _sentence(self, question: str) -> Sentence:
        return self._parser.tag(question, self._mentions(question))

    def _mentions(self, question: str) -> Iterator[Name]:
        for name, by_kind in self._names.items():
            for match in re.finditer(rf"\b{re.escape(name)}(?!\w)", question.lower()):
                for kind, ids in by_kind.items():
                    yield Name(*match.span(), tuple(sorted(ids)), kind, self._nodes[ids[0]].category)
        for match in re.finditer(r"\b[A-Z]{2}\b", question):
            if state := self._abbreviations.get(match[0].lower()):
                yield Name(*match.span(), (f"state:{state}",), "state")


def run(split: str, show_errors: bool) -> None:
    """`dev` is cross-validation within the training questions."""
    train = _rows("train")
    random.Random(0).shuffle(train)
    folds = [([row for at, row in enumerate(train) if at % FOLDS != k], train[k::FOLDS]) for k in range(FOLDS)]
    scores = []
    with tempfile.TemporaryDirectory() as folder:
        benchmark = GeoQuery(Path(folder))
        for taught, asked in folds if split == "dev" else [(train, _rows("test"))]:
            benchmark.train(taught)
            scores += [benchmark.score(row, show_errors) for row in asked]
    same_store, listed = (sum(column) / len(scores) for column in zip(*scores, strict=True))
    print(f"GeoQuery {split}: {same_store:.1%} of {len(scores)} ({listed:.1%} against the data set's own answers)")


def _joins(form: Form) -> int:
    return sum(isinstance(part, Join | Tally) for part in walk(form))


def _rows(split: str) -> list[Row]:
    return [json.loads(line) for line in (FOLDER / f"{split}.jsonl").read_text(encoding="utf-8").splitlines()]
