"""`agriqa train-ranker`."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from agriqa.api import Agriqa
from agriqa.commands.training import FILE, question_rows
from agriqa.settings import Settings
from agriqa.wiring import OWN_RANKER
from kg_builder.errors import InputError
from kg_builder.train_extra import require_train_extra

BASE_CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"


@click.command("train-ranker")
@click.option("--public-questions", type=FILE, help="The public questions that the shipped labels belong to.")
@click.option(
    "--material",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="The manuals and pages that the shipped labels belong to.",
)
@click.option("--stored-answers", type=FILE, help="The question-and-answer table that they belong to.")
@click.option("--base", default=BASE_CROSS_ENCODER, show_default=True, help="A Hugging Face name, or a folder.")
@click.option("--epochs", type=click.IntRange(1), default=2, show_default=True)
@click.option("--output", type=click.Path(file_okay=False, path_type=Path), help="Default: ranker/ in the data folder.")
@click.pass_obj
def train_ranker(
    app: Agriqa,
    public_questions: Path | None,
    material: tuple[Path, ...],
    stored_answers: Path | None,
    base: str,
    epochs: int,
    output: Path | None,
) -> None:
    """Retrain the ranker on the shipped labels. A new source needs no retraining."""
    require_train_extra()
    from qa.ranking.ranker import MODEL_FILES
    from qa.ranking.training.train import train

    output = (output or app.settings.home / OWN_RANKER).resolve()
    if output.exists() and not {path.name for path in output.iterdir()} <= MODEL_FILES:
        raise InputError(f"{output} holds other files, and training replaces it: give an empty or new folder.")
    questions = [row.question for row in question_rows(public_questions)] if public_questions else []
    sources = {"guide": (), "material": material, "stored": (stored_answers,) if stored_answers else ()}
    with ExitStack() as stack:
        folder, corpora = Path(stack.enter_context(tempfile.TemporaryDirectory())), {}
        for name, files in sources.items():
            if files or name == "guide":
                settings = Settings(home=folder / name, starter=name != "material", tracking=False, prediction=False)
                scratch = stack.enter_context(Agriqa(settings))
                if files:
                    scratch.import_files(files)
                corpora[name] = scratch._wiring.answerer.snapshots.current()
        train(corpora, questions, base, epochs, output)
    click.echo(f"The ranker is in {output}. Restart a running server to use it.")


COMMANDS = [train_ranker]
