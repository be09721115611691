"""`agriqa backup`, `restore`, `doctor` and `download`."""

from pathlib import Path

import click
import msgspec

from agriqa.api import Agriqa
from agriqa.commands.collecting import json_option
from agriqa.logs import CONTROL_CHARACTERS


@click.command()
@click.argument("target", metavar="FILE_OR_FOLDER", default=".", type=click.Path(path_type=Path))
@click.pass_obj
def backup(app: Agriqa, target: Path) -> None:
    """Copy the ledger to a new file, and print its path."""
    click.echo(app.backup(target))


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--take-over", is_flag=True, help="Replace a Neo4j graph that another data folder published.")
@click.pass_obj
def restore(app: Agriqa, file: Path, take_over: bool) -> None:
    """Replace the ledger with a backup, keeping a copy of the old one."""
    app.restore(file, take_over=take_over)
    click.echo(f"Restored {click.format_filename(file)}.")


@click.command()
@json_option
@click.pass_context
def doctor(context: click.Context, as_json: bool) -> None:
    """Check the data folder, the ledger, the store and the models."""
    findings = context.obj.doctor()
    is_well = all(finding.status != "problem" for finding in findings)
    if as_json:
        click.echo(msgspec.json.encode({"ok": is_well, "findings": findings}))
    else:
        for finding in findings:
            line = f"{finding.status:<8} {finding.check:<12} {finding.detail} {finding.remedy}"
            click.echo(CONTROL_CHARACTERS.sub("", line.rstrip()))
    context.exit(0 if is_well else 1)


@click.command()
@click.option("--again", is_flag=True, help="Replace a download that is damaged.")
@click.pass_obj
def download(app: Agriqa, again: bool) -> None:
    """Fetch the pretrained encoder (330 MB), to work with no network."""
    for folder in app.download(again=again):
        click.echo(folder)


COMMANDS = [backup, restore, doctor, download]
