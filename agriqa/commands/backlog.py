"""`agriqa track-waiting` and `agriqa prepare-guide`."""

import logging
import tempfile
import time
from pathlib import Path

import click

from agriqa.api import Agriqa
from agriqa.settings import Settings
from kg_builder.train_extra import require_train_extra

PROGRESS_SECONDS = 10

log = logging.getLogger(__name__)


@click.command()
@click.option("--minutes", type=click.FloatRange(0, 1e6), help="Stop after this long.")
@click.option("--publish/--no-publish", default=True, help="Whether to put the results in the graph afterwards.")
@click.option("--quiet", is_flag=True, help="Print only faults.")
@click.pass_obj
def track_waiting(app: Agriqa, minutes: float | None, publish: bool, quiet: bool) -> None:
    """Track the life cycles and how-tos that crawls and imports left waiting."""
    from kg_builder.processes.after_collecting import counted

    (app._wiring.published if publish else app._wiring.knowledge).require_ownership()
    backlog, done, due = app._wiring.backlog, 0, 0.0
    with backlog.sole_run():
        waiting = backlog.waiting()
        for done, _ in enumerate(backlog.track(waiting, None if minutes is None else 60 * minutes), 1):
            if not quiet and time.monotonic() > due:
                log.info("Tracking: %d of %d", done, len(waiting))
                due = time.monotonic() + PROGRESS_SECONDS
        if publish:
            backlog.publish()
    if not quiet:
        click.echo(f"Tracked {counted(done)}; {len(waiting) - done:,} still waiting.")


@click.command(hidden=True)
@click.option("--again", is_flag=True, help="Also redo what seems to be up to date.")
@click.pass_obj
def prepare_guide(app: Agriqa, again: bool) -> None:
    """Write the trackings and the suggestions that ship with the starter guide, after a change. For developers."""
    require_train_extra()
    _track_guide(app, again)
    _forecast_guide(again)


def _track_guide(app: Agriqa, again: bool) -> None:
    from kg_builder.processes.backlog import tracker_identity
    from kg_builder.processes.shipped import SHIPPED_TRACKINGS, read_shipped, write_shipped
    from kg_builder.processes.tracker import SHIPPED, Tracker
    from kg_builder.starter_guide import starter_processes
    from kg_builder.vocabulary import farm_vocabulary

    tracker, identity, earlier = Tracker.load(app.settings.reader_encoder), tracker_identity(SHIPPED), read_shipped()
    done = {} if again or earlier.tracker != identity else {each.steps: each for each in earlier.trackings}
    trackings = [done.get(steps) or tracker.track(steps) for steps in starter_processes(farm_vocabulary())]
    write_shipped(identity, trackings)
    click.echo(f"Wrote {len(trackings)} processes to {SHIPPED_TRACKINGS}.")


def _forecast_guide(again: bool) -> None:
    from kg_builder.completion.forecast import Forecast
    from kg_builder.completion.refreshing import refresh
    from kg_builder.completion.shipped import SHIPPED_FORECAST, write_shipped
    from language.encoder import Encoder

    with tempfile.TemporaryDirectory() as home, Agriqa(Settings(home=Path(home))) as guide:
        knowledge, forecast = guide._wiring.published, Forecast(Path(home))
        refresh(
            Path(home), knowledge.reader(), knowledge.vocabulary, Encoder().embed, None if again else SHIPPED_FORECAST
        )
        about = forecast.about()
        assert about
        write_shipped(about, forecast.best(), SHIPPED_FORECAST)
    click.echo(f"Wrote the suggestions to {SHIPPED_FORECAST}.")


COMMANDS = [track_waiting, prepare_guide]
