"""`agriqa train-ngm`."""

import random
from pathlib import Path

import click

from agriqa.api import Agriqa
from agriqa.wiring import OWN_NGM
from kg_builder.errors import InputError, OperationError
from kg_builder.replacing import replacing
from kg_builder.train_extra import require_train_extra

LEAST_SENTENCES = 100


@click.command("train-ngm")
@click.option(
    "--text",
    "texts",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    help="A document to learn from, besides the graph's text.",
)
@click.option(
    "--sentences", type=click.IntRange(LEAST_SENTENCES), default=3000, show_default=True, help="To ask about."
)
@click.option("--epochs", type=click.IntRange(1), default=5, show_default=True)
@click.pass_obj
def train_ngm(app: Agriqa, texts: tuple[Path, ...], sentences: int, epochs: int) -> None:
    """Retrain the N-Gram Machine on questions made from your own text."""
    from kg_builder.pretrained.hub import base_folder
    from qa.knowledge.retrieval.document_files import read_document
    from qa.knowledge.retrieval.passages import document_passages, graph_passages
    from qa.routes.ngm.training.sentences import teachable

    require_train_extra()
    draw = random.Random(0)
    given = list(teachable(document_passages([read_document(path) for path in texts])))
    collected = list(teachable(graph_passages(app._wiring.published.reader())))
    chosen = draw.sample(given, min(len(given), sentences * 3 // 4))
    chosen += draw.sample(collected, min(len(collected), sentences - len(chosen)))
    if len(chosen) < LEAST_SENTENCES:
        raise InputError(f"There are only {len(chosen)} sentences to learn from: collect a source, or give --text.")
    base = base_folder(app.settings.ngm_base, "AGRIQA_NGM_BASE")

    from safetensors.torch import save

    from kg_builder.pretrained.encoder import PretrainedEncoder
    from qa.routes.ngm.training.fit import fit_machine, lessons
    from qa.routes.ngm.training.pairs import ASKER, CHECKER, make_pairs

    try:
        pairs = list(make_pairs(chosen))
    except OSError as error:
        raise OperationError(f"Cannot download {ASKER} and {CHECKER}: check the network.") from error
    weights = app.settings.home / OWN_NGM
    networks = fit_machine(list(lessons(pairs, PretrainedEncoder(base))), epochs)
    with replacing(weights) as new:
        new.write_bytes(save(networks.state_dict()))
    click.echo(
        f"Trained on {len(pairs):,} questions. The weights are in {weights}. Restart a running server to use them."
    )


COMMANDS = [train_ngm]
