"""`agriqa train` and `train-parser`."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click
import msgspec

from agriqa.api import Agriqa
from agriqa.wiring import OWN_MODEL
from kg_builder.errors import InputError, OperationError
from kg_builder.graph.schema import ANY_PLANT, NAME_SEPARATOR
from kg_builder.graph.store import GraphReader
from kg_builder.train_extra import require_train_extra

if TYPE_CHECKING:
    from language.en.training.examples import Example

BASE_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MODEL_FILES = {"encoder.onnx", "labels.json", "tokenizer.json"}
NAME_POOLS = {"crop": "plant", "plant": "plant", "livestock": "animal", "disease": "pest", "practice": "input"}
PROSE_SAMPLE = 40_000
DESCRIPTION_SAMPLE = 800

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

Item = TypeVar("Item")


class _Row(msgspec.Struct):
    question: str
    topics: list[str] = []


@click.command()
@click.option("--questions", type=FILE, multiple=True, help="Your own labelled questions; see docs/models.md.")
@click.option("--public-questions", type=FILE, help="The public questions that the shipped labels belong to.")
@click.option("--base", default=BASE_ENCODER, show_default=True, help="A Hugging Face name, or a folder.")
@click.option("--epochs", type=click.IntRange(1), default=8, show_default=True)
@click.option("--output", type=click.Path(file_okay=False, path_type=Path), help="Default: model/ in the data folder.")
@click.pass_obj
def train(
    app: Agriqa, questions: tuple[Path, ...], public_questions: Path | None, base: str, epochs: int, output: Path | None
) -> None:
    """Retrain the question model. A new entity needs no retraining."""
    from language.en.training.examples import label_public_questions, own_questions
    from language.labels import FLAGS

    require_train_extra()
    output = (output or app.settings.home / OWN_MODEL).resolve()
    if output.exists() and not {path.name for path in output.iterdir()} <= MODEL_FILES:
        raise InputError(f"{output} holds other files, and training replaces it: give an empty or new folder.")
    vocabulary = app._wiring.published.vocabulary
    labels = {*vocabulary.topics, *vocabulary.measures, *FLAGS}
    examples = [*own_questions(labels), *(example for path in questions for example in _labelled(path, labels))]
    if public_questions:
        examples += label_public_questions(row.question for row in question_rows(public_questions))

    from language.en.training import train as recipe

    graph = app._wiring.published.reader()
    examples += _described_signs(graph)
    prose = _prose(graph) + [example.text for example in examples]
    corpus = recipe.Corpus(list(vocabulary.topics), list(vocabulary.measures), examples, _name_pools(graph), prose)
    try:
        recipe.train(corpus, base, epochs, output)
    except recipe.BaseModelError as error:
        raise OperationError(
            f"Cannot download the model {base}: check the name and the network, or give --base a folder that holds it."
        ) from error
    click.echo(f"The model is in {output}. Restart a running server to use it.")


@click.command("train-parser")
@click.pass_obj
def train_parser(app: Agriqa) -> None:
    """Retrain the ranker of logical forms, in place. It needs the starter guide."""
    from qa.routes.logic.learning import save_weights
    from qa.routes.logic.route import WEIGHTS
    from qa.routes.logic.training import train_ranker

    save_weights(train_ranker(app._wiring.published.reader(), app._wiring.published.vocabulary), WEIGHTS)
    click.echo(f"The weights are in {WEIGHTS}. Restart a running server to use them.")


def _text(path: Path) -> str:
    from kg_builder.importers.text import decode

    return decode(path.read_bytes(), path.name)


def question_rows(path: Path) -> Iterator[_Row]:
    for number, line in enumerate(_text(path).split("\n"), 1):
        try:
            if line.strip():
                yield msgspec.json.decode(line, type=_Row)
        except msgspec.DecodeError as error:
            raise InputError(f"{path}, line {number}: {error}.") from error


def _labelled(path: Path, labels: Collection[str]) -> list["Example"]:
    from language.en.training.examples import parse_file

    if path.suffix.lower() == ".jsonl":
        text = "\n".join(f"{' '.join(row.topics)} | {' '.join(row.question.split())}" for row in question_rows(path))
    else:
        text = _text(path)
    try:
        examples = list(parse_file(text, str(path), labels))
    except ValueError as error:
        raise InputError(str(error)) from error
    # A file that marks no name at all has not said that its questions hold none.
    marked = any(role for example in examples for _, role in example.pieces)
    return [replace(example, names_marked=marked) for example in examples]


def _name_pools(graph: GraphReader) -> dict[str, list[str]]:
    """Everyday names, with a quarter as many obscure ones so that the tagger learns to go by context."""
    everyday: dict[str, list[str]] = defaultdict(list)
    obscure: dict[str, list[str]] = defaultdict(list)
    query = "MATCH (e:Entity) RETURN e.name, e.kind, e.aliases, e.scientific_name, e.prominence ORDER BY e.id"
    for name, kind, aliases, scientific_name, prominence in graph.query(query):
        pool = NAME_POOLS.get(kind, kind)
        names = [name, name, *(aliases.split(NAME_SEPARATOR) if aliases else ())]
        # "Blight of rice" is two names in a question.
        (everyday if prominence >= 1 else obscure)[pool] += [name for name in names if " of " not in name]
        obscure[pool] += filter(None, [scientific_name])
    return {pool: everyday[pool] + _sample(names, max(50, len(everyday[pool]) // 4)) for pool, names in obscure.items()}


def _described_signs(graph: GraphReader) -> list["Example"]:
    from language.en.training.generator import descriptions

    rows = graph.query(
        "MATCH (h:Entity)-[:HAS_PEST|HAS_DISEASE]->(p:Entity)-[:HAS_FACT]->(f:Fact {topic: 'symptoms'})"
        " WHERE h.prominence >= 1 RETURN p.name, h.name, f.text ORDER BY p.name, h.name, f.position, f.text"
    )
    cases = []
    for problem, group in groupby(rows, lambda row: row[0]):
        _, hosts, signs = zip(*group, strict=True)
        plain = [sign for sign in dict.fromkeys(signs) if problem.split()[-1].lower() not in sign.lower()]
        cases.append(([host for host in dict.fromkeys(hosts) if host != ANY_PLANT], plain))
    return _sample(list(descriptions(cases)), DESCRIPTION_SAMPLE)


def _prose(graph: GraphReader) -> list[str]:
    rows = graph.query("MATCH (f:Fact) WHERE f.other IS NULL AND size(f.text) < 240 RETURN DISTINCT f.text")
    return _sample(sorted(row[0] for row in rows), PROSE_SAMPLE)


def _sample(items: list[Item], count: int) -> list[Item]:
    return items[:: max(1, len(items) // count)][:count]


COMMANDS = [train, train_parser]
