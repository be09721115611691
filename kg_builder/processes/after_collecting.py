"""The tracking that a crawl or an import does itself, once it has published: a few texts, or none."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from threading import Event

from kg_builder.collecting.reports import Report
from kg_builder.processes.backlog import FAULTS, Backlog

MOST_TEXTS = 20
MOST_SECONDS = 30.0
LATER = "`agriqa serve` does it in the background, and `agriqa track-waiting` at once"

log = logging.getLogger(__name__)


def track_collected(backlog: Backlog, reports: Sequence[Report], cancel: Event | None = None) -> list[Report]:
    """The same reports, with notes on what was tracked and what still waits. A fault here fails nothing."""
    sources = {report.source for report in reports if report.status in ("done", "partial")}
    waiting, tracked, fault = [], Counter[str](), ""
    try:
        waiting = backlog.waiting(sources) if sources else []
        # A sliver of a large site would not be worth loading the model and publishing again.
        cycles = [process for process in waiting if process.kind == "life_cycle"]
        if chosen := next((group for group in (waiting, cycles) if len(group) <= MOST_TEXTS), []):
            log.info("Published. Tracking %s…", counted(len(chosen)))
        for process in backlog.track(chosen, MOST_SECONDS):
            tracked[process.source] += 1
            if cancel and cancel.is_set():
                break
        if tracked:
            backlog.publish()
        if any(report.pages.changed or report.pages.removed for report in reports):
            backlog.tidy()
    except FAULTS as error:
        fault = str(error)
    left = Counter(process.source for process in waiting) - tracked
    return [
        replace(report, notes=(*report.notes, *_notes(tracked[report.source], left[report.source], fault)))
        for report in reports
    ]


def counted(processes: int) -> str:
    return f"{processes:,} process" + "es" * (processes != 1)


def _notes(tracked: int, left: int, fault: str) -> list[str]:
    notes = [f"Tracked {counted(tracked)}."] if tracked else []
    if left:
        notes.append(f"The graph has the steps of {counted(left)} still to be tracked: {LATER}.")
    return [*notes, fault] if fault and notes else notes
