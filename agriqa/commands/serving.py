"""`agriqa serve`, `agriqa cypher` and `agriqa reset-password`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import click
import msgspec

from agriqa.api import Agriqa
from agriqa.logs import CONTROL_CHARACTERS, start_logging
from agriqa.settings import Settings
from agriqa.wiring import ONE_THREAD
from kg_builder.errors import InputError, OperationError

if TYPE_CHECKING:
    from kg_builder.console.records import Table
    from web.publishing import Publisher
    from web.services import Services

MAX_PADDING = 40


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
@click.option(
    "--workers", type=click.IntRange(1, 64), default=1, show_default=True, help="Processes: one for each core."
)
@click.pass_obj
def serve(app: Agriqa, host: str, port: int, workers: int) -> None:
    """Serve the chat, the Cypher console, the admin pages and the JSON API."""
    from kg_builder.ledger import password
    from web import server

    server.pool_memory()
    with server.listen(host, port) as listener:
        _publish_elsewhere(app)
        services = web_services(app, host)
        _warm_up(app, services)
        if not services.administration:
            click.echo("Another data folder publishes this graph, so the console and admin pages are off.", err=True)
        elif not app.settings.admin_password and not password.password_hash(app._wiring.knowledge.ledger):
            click.echo(
                f"Admin password, shown only this once: {password.reset_password(app._wiring.knowledge.ledger)}",
                err=True,
            )
        click.echo(f"Serving on http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/", err=True)
        with _downloading(app):
            server.serve(services, listener, app.settings.trusted_proxy, workers, partial(_worker, app.settings, host))


@click.command()
@click.argument("query")
@click.option("--parameters", default="{}", metavar="JSON", help="""Values for $names, such as '{"id": "tomato"}'.""")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_obj
def cypher(app: Agriqa, query: str, parameters: str, as_json: bool) -> None:
    """Run a Cypher query that only reads the graph."""
    try:
        values = msgspec.json.decode(parameters, type=dict[str, Any])
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise InputError("""--parameters is not a JSON object: write it like '{"id": "tomato"}'.""") from error
    table = app.cypher(query, values)
    click.echo(msgspec.json.encode(table) if as_json else _for_terminal(table))
    if table.truncated:
        click.echo(f"Cut short after {len(table.rows):,} rows: use SKIP and LIMIT for the rest.", err=True)


@click.command()
@click.pass_obj
def reset_password(app: Agriqa) -> None:
    """Make and print a new admin password, and sign everyone out."""
    from kg_builder.ledger import password

    if app.settings.admin_password:
        raise InputError("AGRIQA_ADMIN_PASSWORD is set, and overrides a stored password: change or unset it.")
    click.echo(password.reset_password(app._wiring.knowledge.ledger))


def web_services(app: Agriqa, host: str = "") -> "Services":
    from web.jobs import Jobs
    from web.publishing import ServedKnowledge
    from web.question_log import QuestionLog
    from web.services import Administration, Services
    from web.tasks import CrawlPolicy
    from web.tracking import BackgroundTracking

    settings, own, publisher = app.settings, app._wiring.published, _publisher(app)
    knowledge = ServedKnowledge(own.home, own.store, own.vocabulary, own.read_only, publisher=publisher)
    administration = None
    if knowledge.owns_graph():
        policy = CrawlPolicy(settings.contact, settings.wikipedia_url, settings.allow_private_sources)
        jobs = Jobs(knowledge, policy, app._wiring.child("agriqa.job"))
        questions = QuestionLog(knowledge.ledger, settings.question_days)
        tracking = BackgroundTracking(
            knowledge, app._wiring.backlog, app._wiring.child("agriqa", "track-waiting", **ONE_THREAD)
        )
        administration = Administration(
            app._wiring.console, jobs, questions, settings.admin_password, tracking if settings.tracking else None
        )
    hosts = frozenset(name.strip().lower().partition(":")[0] for name in (host, *settings.allowed_hosts.split(",")))
    app._wiring.forecaster.in_background = True
    snapshot = app._wiring.answerer.snapshots.current
    return Services(app.ask, knowledge, administration, hosts - {""}, settings.requests_per_minute, snapshot)


@contextmanager
def _worker(settings: Settings, host: str) -> Iterator["Services"]:
    start_logging(settings, timestamps=True)
    with Agriqa(settings) as app:
        services = web_services(app, host)
        _warm_up(app, services)
        yield services


def _publisher(app: Agriqa) -> "Publisher":
    from web.publishing import Publisher

    return Publisher(app._wiring.child("agriqa.publisher"))


def _publish_elsewhere(app: Agriqa) -> None:
    """After an upgrade, say. A process that has published a large graph keeps most of that memory."""
    knowledge = app._wiring.knowledge
    if knowledge.owns_graph() and not knowledge.is_current() and not knowledge.is_publishing():
        with suppress(OperationError):  # it is then tried here, and the fault is named
            _publisher(app).run()


def _warm_up(app: Agriqa, services: "Services") -> None:
    """Loads the model and the indexes, so that the first asker does not wait for them."""
    try:
        app._wiring.answerer.snapshots.keep_ready(services.knowledge.publisher.run)
        app.ask("when do I sow carots?", route="attribute")
        app.ask("which crops are taller than 5 feet?", route="logical_form")
    except OperationError as error:
        if services.administration:
            raise
        click.echo(str(error), err=True)  # the graph is another's to publish, and may yet come


@contextmanager
def _downloading(app: Agriqa) -> Iterator[None]:
    """Fetches a missing encoder while the network is there. In another process, it costs the server no memory."""
    with app._wiring.child("agriqa.downloader", HF_HUB_DISABLE_PROGRESS_BARS="1").start(
        start_new_session=True
    ) as process:
        try:
            yield
        finally:
            process.terminate()


def _for_terminal(table: "Table") -> str:
    lines = [[_cell(value) for value in row] for row in (table.columns, *table.rows)]
    widths = [min(MAX_PADDING, max(map(len, column))) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _cell(value: object) -> str:
    text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
    return CONTROL_CHARACTERS.sub("", " ".join(text.split()))


COMMANDS = [serve, cypher, reset_password]
