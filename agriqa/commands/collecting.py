"""`agriqa crawl`, `import`, `export`, `sources`, `forget` and `rebuild`."""

import io
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import click

from agriqa.api import Agriqa
from agriqa.commands import reporting
from agriqa.logs import CONTROL_CHARACTERS
from kg_builder.errors import InputError, OperationError
from kg_builder.replacing import replacing

PREVIEW_PAGES = 5

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def mark_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option(
            "--approve-doses/--no-approve-doses",
            "doses_approved",
            default=None,
            help="Whether answers may quote its doses of pesticides and medicines.",
        ),
        click.option("--local/--not-local", default=None, help="Whether it comes first for its entities and topics."),
        click.option("--region", help="Where its advice applies; '' for anywhere."),
        click.option("--reliability", type=float, help="How far to trust it, from 0 to 1."),
    ):
        command = option(command)
    return command


@click.command()
@click.argument("source_or_url")
@click.option("--max-pages", type=int, help="Stop after this many pages.  [default: 20000]")
@click.option("--delay", type=float, help="Seconds between requests.  [default: 1]")
@click.option("--timeout", type=float, default=20, show_default=True, help="Seconds to wait for each reply.")
@click.option("--profile", type=click.File("rb"), help="A file that refines how the site is read. It is remembered.")
@click.option("--public-only", is_flag=True, help="Refuse to connect to private and loopback addresses.")
@click.option("--accept-losses", is_flag=True, help="Apply the crawl even if most of the site's facts vanish.")
@click.option("--preview", is_flag=True, help=f"Show what {PREVIEW_PAGES} pages would give, and store nothing.")
@mark_options
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON, and progress as JSON lines.")
@click.pass_obj
def crawl(app: Agriqa, /, source_or_url: str, preview: bool, as_json: bool, **options: Any) -> None:
    """Crawl a site from a start page, `wikipedia`, or a source again."""
    if file := options["profile"]:
        from kg_builder.extraction.profile import MAX_BYTES, load_profile

        options["profile"] = file.read(MAX_BYTES + 1)
        load_profile(options["profile"], file.name)
    if preview:
        given = {name: options[name] for name in ("delay", "timeout", "profile", "public_only")}
        reporting.show_previews(
            app.preview_site(source_or_url, max_pages=options["max_pages"] or PREVIEW_PAGES, **given), as_json
        )
        return
    with _cancelled_by_signals() as cancel:
        report = app.crawl(source_or_url, on_progress=reporting.ProgressLines(as_json), cancel=cancel, **options)
    reporting.show_report(report, as_json)
    if report.problem:
        raise OperationError(CONTROL_CHARACTERS.sub("", report.problem))


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--name", default="", help="The source's name, if not the file's. A file of that name is replaced.")
@click.option("--subject", help="What the documents or tables are about, if they do not say. '' forgets it.")
@click.option("--preview", is_flag=True, help="Show what the files would give, and store nothing.")
@mark_options
@json_option
@click.pass_obj
def import_(app: Agriqa, /, files: tuple[Path, ...], preview: bool, as_json: bool, **options: Any) -> None:
    """Import tables, fact sheets and documents, or folders of them."""
    if preview:
        reporting.show_previews(app.preview_files(files, subject=options["subject"]), as_json)
    else:
        reporting.show_reports(app.import_files(files, **options), as_json)


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--format", "form", type=click.Choice(["csv", "rdf"]), help="[default: rdf for a .ttl file, else csv]")
@click.pass_obj
def export(app: Agriqa, file: Path | None, form: str | None) -> None:
    """Write the graph, with its sources, to FILE or to standard output."""
    form = form or {"": "csv", ".csv": "csv", ".ttl": "rdf"}.get(file.suffix.lower() if file else "")
    if form is None:
        raise InputError(f"Cannot tell the format of {file}: end its name in .csv or .ttl, or give --format.")
    if file and not file.parent.is_dir():
        raise InputError(f"There is no folder {file.parent}: make it, or choose another.")
    if file is None:
        if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows it would be a code page, with doubled line ends
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        app.export(sys.stdout, form)
        return
    encoding = "utf-8-sig" if form == "csv" else "utf-8"  # without the mark, Excel takes UTF-8 for a code page
    is_stream = file.exists() and not file.is_file()  # a pipe or a device must not be replaced
    try:
        with (
            nullcontext(file) if is_stream else replacing(file) as path,
            path.open("w", encoding=encoding, newline="") as output,
        ):
            app.export(output, form)
    except OSError as error:
        raise OperationError(f"Cannot write {file} ({error.strerror}): check its folder and the free space.") from error


@click.command()
@click.argument("source", required=False)
@mark_options
@json_option
@click.pass_obj
def sources(app: Agriqa, /, source: str | None, as_json: bool, **marks: Any) -> None:
    """List the sources, or set how one of them is trusted."""
    if source is None and any(value is not None for value in marks.values()):
        raise InputError("Name the source to change, as in `agriqa sources NAME --local`.")
    name = app.mark_source(source, **marks).name if source is not None else None
    reporting.show_sources([holding for holding in app.sources() if name in (None, holding.source.name)], as_json)


@click.command()
@click.argument("source")
@json_option
@click.pass_obj
def forget(app: Agriqa, source: str, as_json: bool) -> None:
    """Remove a source, and all that it said."""
    report = app.forget(source)
    reporting.show_report(report, as_json)


@click.command()
@click.option("--take-over", is_flag=True, help="Replace a Neo4j graph that another data folder published.")
@json_option
@click.pass_obj
def rebuild(app: Agriqa, take_over: bool, as_json: bool) -> None:
    """Read the saved pages again and publish the graph afresh, with no network."""
    reporting.show_reports(app.rebuild(take_over=take_over), as_json)
    click.echo("The graph is rebuilt.", err=True)


@contextmanager
def _cancelled_by_signals() -> Iterator[threading.Event]:
    cancel = threading.Event()
    before = {number: signal.signal(number, lambda *_: cancel.set()) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield cancel
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


COMMANDS = [crawl, import_, export, sources, forget, rebuild]
