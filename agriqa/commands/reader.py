"""`agriqa train-reader`."""

import shutil
from pathlib import Path

import click

from agriqa.api import Agriqa
from agriqa.commands.training import FILE
from agriqa.wiring import OWN_READER
from kg_builder.errors import InputError
from kg_builder.replacing import replacing
from kg_builder.train_extra import require_train_extra

FEWEST_QUESTIONS = 16


@click.command("train-reader")
@click.argument("hotpot", type=FILE)
@click.option("--wikipedia", type=FILE, help="The articles that the shipped farm questions ask about.")
@click.option(
    "--epochs", type=click.IntRange(0), default=3, show_default=True, help="0 keeps the network, and refits the rest."
)
@click.pass_obj
def train_reader(app: Agriqa, hotpot: Path, wikipedia: Path | None, epochs: int) -> None:
    """Retrain the multi-hop reader on HotpotQA questions, for the encoder that is set."""
    from kg_builder.pretrained.hub import base_folder
    from qa.routes.multi_hop.loading import SHIPPED_READER
    from qa.routes.multi_hop.training.cases import farm_cases
    from qa.routes.multi_hop.training.examples import read_hotpot
    from qa.routes.multi_hop.training.wikipedia import read_articles

    require_train_extra()
    if len(examples := read_hotpot(hotpot)) < FEWEST_QUESTIONS:
        raise InputError(f"{hotpot} has {len(examples)} questions: give at least {FEWEST_QUESTIONS}.")
    articles = read_articles(wikipedia) if wikipedia else []
    base, output = base_folder(app.settings.reader_encoder), app._wiring.make_home() / OWN_READER
    library = app._wiring.answerer.snapshots.current().models.library
    farm = list(farm_cases(library.of_documents(articles))) if articles else []

    from kg_builder.pretrained.encoder import PretrainedEncoder
    from qa.routes.multi_hop.training.train import train

    with replacing(output) as new:
        new.mkdir()
        if not epochs:
            shutil.copytree(output if output.is_dir() else SHIPPED_READER, new, dirs_exist_ok=True)
        train(PretrainedEncoder(base), examples, farm, library, epochs, new)
    click.echo(f"The reader is in {output}. Restart a running server to use it.")


COMMANDS = [train_reader]
