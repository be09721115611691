"""The command line: the one place where a fault becomes a message and an exit status."""

import sqlite3
import sys

import click

from agriqa.api import Agriqa
from agriqa.commands import (
    asking,
    backlog,
    collecting,
    ngm,
    ranker,
    reader,
    serving,
    suggesting,
    tracking,
    training,
    upkeep,
)
from agriqa.logs import start_logging, without_secrets
from kg_builder.errors import InputError, OperationError

MODULES = (asking, backlog, collecting, ngm, ranker, reader, serving, suggesting, tracking, training, upkeep)


@click.group(commands=[command for module in MODULES for command in module.COMMANDS])
@click.version_option(package_name="agriqa")
@click.pass_context
def agriqa(context: click.Context) -> None:
    """Answers farming questions from a knowledge graph, with sources."""
    context.obj = context.with_resource(Agriqa())
    start_logging(context.obj.settings, timestamps=context.invoked_subcommand == "serve")


def main() -> None:
    try:
        agriqa(prog_name="agriqa")
    except (InputError, OperationError, OSError, sqlite3.Error) as error:
        remedy = "" if isinstance(error, InputError | OperationError) else ". Run `agriqa doctor`."
        click.echo(without_secrets(f"agriqa: {error}{remedy}"), err=True)
        sys.exit(2 if isinstance(error, InputError) else 1)
