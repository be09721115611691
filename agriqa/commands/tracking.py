"""`agriqa track` and `agriqa train-tracker`."""

import json
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click

from agriqa.api import Agriqa
from agriqa.commands.training import FILE
from agriqa.wiring import OWN_TRACKER
from kg_builder.errors import InputError
from kg_builder.processes.tracking import Track, Tracking
from kg_builder.replacing import replacing
from kg_builder.train_extra import require_train_extra

MAX_BYTES = 200_000  # more than the longest text takes in any encoding
UNSURE_BELOW = 0.5
LEGEND = "- does not exist   ? place unknown   [ ] unsure"

log = logging.getLogger(__name__)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--participant", "participants", multiple=True, help="A thing to follow. Repeat it for several.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_obj
def track(app: Agriqa, file: BinaryIO, participants: tuple[str, ...], as_json: bool) -> None:
    """Show who exists where after each step of a process.

    FILE is plain text, a sentence a step, or - for standard input. Without --participant, the participants are found.
    """
    from kg_builder.importers.text import decode
    from kg_builder.processes.steps import MAX_CHARACTERS

    name = click.format_filename(getattr(file, "name", "The input"), shorten=True)
    if len(content := file.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise InputError(f"{name} is too long: track one process at a time, in {MAX_CHARACTERS:,} characters or fewer.")
    if content.startswith((b"%PDF", b"PK\x03\x04", b"{\\rtf")):
        raise InputError(f"{name} is not plain text: save it as a .txt file.")
    tracking = app.track(decode(content, name) if content else "", participants)
    if not tracking.tracks:
        log.warning("No participant was found: name the things to follow with --participant.")
    for unnamed in (one.participant for one in tracking.tracks if not any(one.confidences)):
        log.warning("The text never mentions %r, so nothing is known of it.", unnamed)
    click.echo(_as_json(tracking) if as_json else "\n".join(_table(tracking)))


@click.command("train-tracker")
@click.argument("propara", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--processes", type=FILE, multiple=True, help="Your own labelled processes; see docs/tracking.md.")
@click.option("--epochs", type=click.IntRange(1), default=5, show_default=True)
@click.pass_obj
def train_tracker(app: Agriqa, propara: Path, processes: tuple[Path, ...], epochs: int) -> None:
    """Retrain the process tracker on a copy of ProPara and the shipped farm processes, for the encoder that is set."""
    from kg_builder.pretrained.hub import base_folder
    from kg_builder.processes.training.examples import training_sets

    require_train_extra()
    examples, held_out = training_sets(propara, processes)
    base, output = base_folder(app.settings.reader_encoder), app._wiring.make_home() / OWN_TRACKER

    from kg_builder.pretrained.encoder import PretrainedEncoder
    from kg_builder.processes.training.train import train

    with replacing(output) as new:
        new.mkdir()
        train(PretrainedEncoder(base), examples, held_out, epochs, new)
    click.echo(f"The tracker is in {output}. Restart a running server to use it.")


def _as_json(tracking: Tracking) -> str:
    return json.dumps(
        {
            "steps": tracking.steps,
            "participants": {one.participant: one.places for one in tracking.tracks},
            "confidences": {one.participant: [round(c, 2) for c in one.confidences] for one in tracking.tracks},
        }
    )


def _table(tracking: Tracking) -> Iterator[str]:
    yield from (f"{number:>2}. {step}" for number, step in enumerate(tracking.steps, 1))
    if tracking.tracks:
        columns = [["After", "start", *map(str, range(1, len(tracking.steps) + 1))], *map(_column, tracking.tracks)]
        padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
        yield from ("", *("  ".join(row).rstrip() for row in zip(*padded, strict=True)), "", LEGEND)


def _column(one: Track) -> list[str]:
    from kg_builder.processes.steps import clean

    cells = zip((place or "-" for place in one.places), one.confidences, strict=True)
    return [
        clean(one.participant),
        *(cell if confidence >= UNSURE_BELOW else f"[{cell}]" for cell, confidence in cells),
    ]


COMMANDS = [track, train_tracker]
