"""`agriqa suggest`."""

import click
import msgspec

from agriqa.api import Agriqa
from agriqa.logs import CONTROL_CHARACTERS
from qa.answer import Prediction

FOOTNOTE = "These are predictions, not facts. A figure is the share of pairs with such evidence that are recorded."


@click.command()
@click.argument("entity", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1, 1000), default=10, show_default=True, help="How many at most.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_obj
def suggest(app: Agriqa, entity: tuple[str, ...], limit: int, as_json: bool) -> None:
    """List the relations that the graph probably lacks.

    For a crop or an animal these are pests, diseases and weeds, and for one of those they are hosts. With the train
    extra, the first use after the graph's relations change trains a model.
    """
    predictions = app.suggest(" ".join(entity), limit)
    if as_json:
        click.echo(msgspec.json.encode(predictions))
    elif predictions:
        click.echo(CONTROL_CHARACTERS.sub("", "\n".join([*map(_for_terminal, predictions), "", FOOTNOTE])))


def _for_terminal(found: Prediction) -> str:
    word = "likely" if found.likely else ""
    return f"{found.probability:4.0%} {word:6}  {found.host} {found.relation} {found.problem}\n{'':13}{found.reason}"


COMMANDS = [suggest]
