"""Times every route and command through each interface, on each store and at each size, against the speed targets.

The larger graphs are the starter guide with seeded tables of invented plants, read by the real import. No process is
asked the same question twice. The parts:

\b
import    reading the tables into a ledger
publish   publishing that ledger to an empty store
learn     training the model of suggestions on that graph
ask       the routes and the commands that only read, in Python and over HTTP
cold      the same from the command line
load      many clients, memory, and a re-crawl under a running server
upkeep    the commands that take a pass over everything, most of which publish
"""

import compileall
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from agriqa import Settings
from benchmarks import neo4j_server
from benchmarks.speed import building
from benchmarks.speed.cases import CASES, READING, UPKEEP
from benchmarks.speed.crowds import memory_without_readers, under_load
from benchmarks.speed.interfaces import in_child, running_server
from benchmarks.speed.material import material_for
from benchmarks.speed.running import Figures, attempted, bert_pass, by_command, in_python, over_http
from benchmarks.speed.scorecard import Scorecard
from benchmarks.speed.synthetic import write_tables

PARTS = ("import", "publish", "learn", "ask", "cold", "load", "upkeep")
SIZES = {"starter": 0, "100k": 100_000, "1m": 1_000_000}
STORES = ("ladybug", "neo4j")
PACKAGES = ("agriqa", "web", "qa", "kg_builder", "crawler", "language")
DONE = "done"  # a file in each folder that was built to the end

Command = Callable[..., None]


def _some_of(name: str, choices: Collection[str], *, all_by_default: bool = True) -> Callable[[Command], Command]:
    def chosen(context: click.Context, option: click.Parameter, text: str) -> list[str]:
        return [click.Choice(list(choices)).convert(each, option, context) for each in text.split(",") if each]

    return click.option(name, default=",".join(choices) if all_by_default else "", show_default=True, callback=chosen)


@click.command(help=__doc__)
@_some_of("--parts", PARTS)
@_some_of("--sizes", SIZES)
@_some_of("--stores", STORES)
@_some_of("--cases", CASES)
@_some_of("--without", CASES, all_by_default=False)
@click.option(
    "--folder",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Keeps what `import`, `publish` and `learn` build. Without those parts, only what is missing is built.",
)
def main(
    parts: list[str], sizes: list[str], stores: list[str], cases: list[str], without: list[str], folder: Path | None
) -> None:
    if "neo4j" in stores and not neo4j_server.is_installed():
        raise click.UsageError("Neo4j needs Java 17 and `scripts/neo4j-server install`; or give --stores ladybug.")
    cases = [case for case in cases if case not in without]
    for package in PACKAGES:  # as an installation does, or each cold command might compile the source
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    card, started = Scorecard((store, size) for store in stores for size in sizes), time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            for size in sizes:
                for store in stores:
                    kept = (folder or Path(scratch)) / "speed-data" / size
                    again = [part for part in parts if part != "import" or store == stores[0]]
                    for row, figure in attempted("the rest", _measured(again, cases, size, store, kept)):
                        card.add((store, size), row, figure)
                        click.echo(f"{time.monotonic() - started:5.0f} s  {store} {size}  {row}: {figure}", err=True)
        finally:
            click.echo("\n".join(card.lines()))
    sys.exit(card.has_failures())


def _measured(parts: Collection[str], cases: Collection[str], size: str, store: str, kept: Path) -> Figures:
    imported, folder = kept / "imported", kept / store
    if "import" in parts or not (imported / DONE).exists():
        shutil.rmtree(imported, ignore_errors=True)
        write_tables(imported / "tables", SIZES[size])
        yield from in_child(building.import_tables, Settings(home=imported / "home"), imported / "tables")
        (imported / DONE).touch()
    if not set(parts) - {"import"}:
        return
    if is_new := "publish" in parts or not (folder / DONE).exists():
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(imported / "home", folder / "home")
    settings = Settings(home=folder / "home", admin_password="benchmark", allow_private_sources=True, console_seconds=2)
    with ExitStack() as stack:
        if store == "neo4j":
            (neo4j := neo4j_server.Neo4jServer(folder / "neo4j")).start()
            stack.callback(neo4j.stop)
            settings = replace(settings, neo4j_uri=neo4j.uri, neo4j_password=neo4j_server.PASSWORD)
        if is_new:
            yield from in_child(building.publish, settings)
            (folder / DONE).touch()
        yield from in_child(building.get_ready, settings)
        is_wanted = "learn" in parts or ({"ask", "cold"} & {*parts} and {"suggest", "prediction"} & {*cases})
        if "learn" in parts:
            shutil.rmtree(settings.home / "suggestions", ignore_errors=True)
        if is_wanted and not (settings.home / "suggestions").exists():
            yield from in_child(building.learn, settings)
        yield from _of_graph(parts, cases, settings)


def _of_graph(parts: Collection[str], cases: Collection[str], settings: Settings) -> Figures:
    reading, upkeep = ([case for case in group if case.name in cases] for group in (READING, UPKEEP))
    asked, upkeep = reading if "ask" in parts else [], upkeep if "upkeep" in parts else []
    with tempfile.TemporaryDirectory() as scratch, material_for(settings, Path(scratch)) as material:
        if asked:
            yield from attempted("BERT-base pass, torch", bert_pass(material))
            yield from in_python(asked, settings, material)
        if "cold" in parts:
            yield from by_command(reading, settings, material)
        if upkeep:
            yield from by_command(upkeep, settings, material)
            yield from in_python(upkeep, settings, material)
        if "load" in parts:
            yield from attempted("server memory, no reader", memory_without_readers(settings, material))
        if asked or upkeep or "load" in parts:
            material.forget_given()
            with running_server(settings) as server:
                yield from over_http([*asked, *upkeep], server, material)
                if "load" in parts:
                    yield from attempted("load", under_load(settings, server, material))


if __name__ == "__main__":
    main()
