"""MetaQA with the product's parser and compiler, trained on answers alone. The train files are missing, so on dev."""

import gzip
import random
import re
import tempfile
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

from benchmarks.data import DATA
from benchmarks.papers.small_graphs import NaiveEvaluator, entity, graph_of
from kg_builder.graph.ladybug_store import LadybugStore
from kg_builder.graph.schema import EntityBundle
from kg_builder.vocabulary import Relation, Vocabulary
from qa.knowledge.compiler import Compiler
from qa.knowledge.forms import Form, Set, notation
from qa.routes.logic.executor import Executor
from qa.routes.logic.learning import Lesson, learn
from qa.routes.logic.lexicon import load_lexicon
from qa.routes.logic.ontology import Ontology
from qa.routes.logic.parser import Parser
from qa.routes.logic.tagging import Name, Sentence

FOLDER = DATA / "benchmarks" / "metaqa"
OBJECTS = {
    "directed_by": "person",
    "written_by": "person",
    "starred_actors": "person",
    "release_year": "date",
    "in_language": "tongue",
    "has_genre": "style",
    "has_tags": "label",
    "has_imdb_rating": "verdict",
    "has_imdb_votes": "fame",
}
VOCABULARY = Vocabulary(
    dict.fromkeys(("movie", *OBJECTS.values()), ()), {}, {}, {name: Relation("", name, "", "") for name in OBJECTS}
)
HOPS = (1, 2, 3)
TAUGHT = 700  # dev questions for each number of hops
EPOCHS = 2
PLACEHOLDER = "Entity"  # a title's own words are not the question's

Row = tuple[str, set[str]]


class MetaQA:
    def __init__(self, folder: Path) -> None:
        entities: dict[str, EntityBundle] = {}
        self._kinds: dict[str, list[str]] = defaultdict(list)
        for line in _lines(FOLDER / "kb.txt.gz"):
            subject, relation, other = line.split("|")
            for name, kind in ((subject, "movie"), (other, OBJECTS[relation])):
                if f"{kind}:{name}" not in entities:
                    entities[f"{kind}:{name}"] = entity(f"{kind}:{name}", name, kind)
                    self._kinds[name].append(kind)
            entities[f"movie:{subject}"].relations[relation, f"{OBJECTS[relation]}:{other}"] = 1.0
        self._degrees = Counter(other for bundle in entities.values() for _, other in bundle.relations)
        graph, store = graph_of(entities.values()), LadybugStore(folder, VOCABULARY)
        store.publish(graph)
        reader = store.reader()
        assert reader is not None
        self._reader, self._compiler = reader, Compiler(VOCABULARY)
        self._evaluator = NaiveEvaluator(graph, VOCABULARY)
        self._parser = Parser(load_lexicon(Path(__file__).with_suffix(".yaml")), Ontology(reader, VOCABULARY), {})

    def train(self, rows: list[Row]) -> None:
        lessons = [Lesson(self._sentence(question), partial(self._gives, answer)) for question, answer in rows]
        learn(self._parser, lessons, EPOCHS)

    def answer(self, question: str) -> tuple[list[str], str]:
        """The names, the best connected first, and the logical form."""
        parses = self._parser.parse(self._sentence(question), partly=True)
        if not parses or not isinstance(form := parses[0].form, Set):
            return [], "no parse"
        members = Executor(self._reader, self._compiler, []).members(form)
        return [_name(key) for key in sorted(members, key=lambda key: -self._degrees[key])], notation(form)

    def _gives(self, answer: set[str], form: Form) -> bool:
        found = self._evaluator.members(form) if isinstance(form, Set) else frozenset()
        return len(found) == len(answer) and set(map(_name, found)) == answer

    def _sentence(self, question: str) -> Sentence:
        before, name, after = re.split(r"\[(.*)\]", question)
        span = len(before), len(before) + len(PLACEHOLDER)
        names = [Name(*span, (f"{kind}:{name}",), kind) for kind in self._kinds[name]]
        return self._parser.tag(before + PLACEHOLDER + after, names)


def run(split: str, show_errors: bool, sample: int) -> None:
    """`dev` scores dev questions that were not taught."""
    dev = {hops: _rows(hops, "dev") for hops in HOPS}
    with tempfile.TemporaryDirectory() as folder:
        benchmark = MetaQA(Path(folder))
        benchmark.train([row for rows in dev.values() for row in rows[:TAUGHT]])
        for hops in HOPS:
            rows = (dev[hops][TAUGHT:] if split == "dev" else _rows(hops, "test"))[: sample or None]
            hits = exact = 0
            for question, answer in rows:
                found, reading = benchmark.answer(question)
                is_hit = not answer.isdisjoint(found[:1])
                hits, exact = hits + is_hit, exact + (set(found) == answer)
                if show_errors and not is_hit:
                    print(f"{question}\n  {reading}")
            count = len(rows)
            print(f"MetaQA {split}, {hops}-hop: Hits@1 {hits / count:.1%}, exact set {exact / count:.1%}, of {count}")


def _rows(hops: int, split: str) -> list[Row]:
    pairs = [line.split("\t") for line in _lines(FOLDER / f"{hops}-hop" / f"qa_{split}.txt.gz")]
    random.Random(0).shuffle(pairs)
    return [(question, set(answers.split("|"))) for question, answers in pairs]


def _lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().splitlines()


def _name(key: str) -> str:
    return key.partition(":")[2]
