"""Trains the shipped ranker on `examples.txt`, whose names are those of the starter guide."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from kg_builder.errors import InputError
from kg_builder.graph.store import GraphReader
from kg_builder.vocabulary import Vocabulary
from qa.knowledge.catalog import Catalog
from qa.knowledge.forms import Form, notation
from qa.routes.logic.learning import Lesson, learn
from qa.routes.logic.lexicon import farming_lexicon
from qa.routes.logic.names import tag_with_names
from qa.routes.logic.ontology import Ontology
from qa.routes.logic.parser import Parser

EXAMPLES = Path(__file__).with_name("examples.txt")
EPOCHS = 8


def read_examples(path: Path = EXAMPLES) -> Iterator[tuple[str, str]]:
    """Each line is `question => logical form`."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        question, arrow, form = line.partition(" => ")
        if arrow:
            yield question, form.strip()
        elif line.strip() and not line.startswith("#"):
            raise InputError(f"{path}, line {number}: write it as `question => logical form`.")


def train_ranker(graph: GraphReader, vocabulary: Vocabulary) -> dict[str, float]:
    parser, catalog = Parser(farming_lexicon(), Ontology(graph, vocabulary), {}), Catalog(graph)
    lessons = [
        Lesson(tag_with_names(question, (), catalog, parser), partial(_is_written, written))
        for question, written in read_examples()
    ]
    unreadable = sum(bool(lesson.sentence.unknown) for lesson in lessons)
    if unreadable > len(lessons) / 10:
        raise InputError("The examples name entities that this graph lacks: load the starter guide, then train.")
    return learn(parser, lessons, EPOCHS)


def _is_written(written: str, form: Form) -> bool:
    return notation(form) == written
