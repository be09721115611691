"""`agriqa ask` and `agriqa stats`."""

import json
from pathlib import Path
from typing import get_args

import click

from agriqa.api import Agriqa
from agriqa.logs import CONTROL_CHARACTERS
from kg_builder.errors import InputError
from qa.answer import Answer, Route
from qa.documents import Document


@click.command()
@click.argument("question", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the whole answer as JSON.")
@click.option(
    "--file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Answer each line of this file on its own, a JSON line each.",
)
@click.option(
    "--text",
    "texts",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    help="Answer from this document alone, whatever its subject. Repeat it for several.",
)
@click.option("--route", type=click.Choice(get_args(Route)), help="Answer by this route or not at all.")
@click.option("--place", default="", help="A country, state, town or hardiness zone to answer for.")
@click.pass_obj
def ask(
    app: Agriqa,
    question: str | None,
    as_json: bool,
    file: Path | None,
    texts: tuple[Path, ...],
    route: Route | None,
    place: str,
) -> None:
    """Answer a question, with its sources."""
    documents = [_document(path) for path in texts]
    if file is None:
        answer = app.ask(question or "", documents=documents, route=route, place=place)
        click.echo(answer.to_json() if as_json else _for_terminal(answer))
        return
    if question:
        raise InputError("Give a question or --file, not both.")
    for line in _questions(file):
        click.echo(app.ask(line, documents=documents, route=route, place=place).to_json())


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_obj
def stats(app: Agriqa, as_json: bool) -> None:
    """Count what the graph holds."""
    counts = app.stats()
    click.echo(json.dumps(counts) if as_json else "\n".join(f"{count:>10,} {name}" for name, count in counts.items()))


def _document(path: Path) -> Document:
    from qa.knowledge.retrieval.document_files import read_document

    return read_document(path)


def _questions(file: Path) -> list[str]:
    from kg_builder.importers.text import decode
    from qa.question import checked

    questions = []
    for number, line in enumerate(decode(file.read_bytes(), file.name).splitlines(), 1):
        try:
            if line.strip():
                questions.append(checked(line))
        except InputError as error:
            raise InputError(f"{file}, line {number}: {error}") from error
    return questions


def _for_terminal(answer: Answer) -> str:
    from qa.knowledge.browse import source_date

    lines = [answer.text]
    if answer.facts:
        lines += ["", "Sources of the similar records:" if answer.predictions else "Sources:"]
        for source in dict.fromkeys(fact.source for fact in answer.facts):
            details = (source.title, source.url, source.licence, source_date(source))
            lines.append("  " + " · ".join(filter(None, details)))
    if answer.program:
        lines += ["", "Program:", *(f"  {line}" for line in answer.program.splitlines())]
    if answer.cypher:
        lines += ["", "Cypher:"]
        for query in dict.fromkeys(step.query for step in answer.cypher):
            lines.append(f"  {query}")
            lines += [f"    with {json.dumps(step.parameters)}" for step in answer.cypher if step.query == query]
    return CONTROL_CHARACTERS.sub("", "\n".join(lines))


COMMANDS = [ask, stats]
