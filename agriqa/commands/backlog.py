"""`agriqa track-waiting` and `agriqa track-guide`."""

import logging
import time

import click

from agriqa.api import Agriqa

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

    (app.published if publish else app.knowledge).require_ownership()
    backlog, done, due = app.backlog, 0, 0.0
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
@click.pass_obj
def track_guide(app: Agriqa) -> None:
    """Write the tracker's output for the starter guide, after a change to either. For developers."""
    from kg_builder.processes.backlog import tracker_identity
    from kg_builder.processes.shipped import SHIPPED_TRACKINGS, write_shipped
    from kg_builder.processes.tracker import SHIPPED, Tracker
    from kg_builder.starter_guide import starter_processes
    from kg_builder.vocabulary import farm_vocabulary

    tracker = Tracker.load(app.settings.reader_encoder)
    trackings = [tracker.track(steps) for steps in starter_processes(farm_vocabulary())]
    write_shipped(tracker_identity(SHIPPED), trackings)
    click.echo(f"Wrote {len(trackings)} processes to {SHIPPED_TRACKINGS}.")


COMMANDS = [track_waiting, track_guide]
