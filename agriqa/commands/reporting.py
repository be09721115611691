"""How the collecting commands print their progress and results."""

import sys
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click
import msgspec

from agriqa.logs import CONTROL_CHARACTERS

if TYPE_CHECKING:
    from kg_builder.collecting.reports import Preview, Progress, Report
    from kg_builder.collecting.upkeep import Holding


class ProgressLines:
    """Often for a program or a terminal, and seldom for a log."""

    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._in_place = sys.stderr.isatty() and not as_json
        self._interval = 0.5 if as_json or self._in_place else 10
        self._due = 0.0

    def __call__(self, progress: "Progress") -> None:
        if progress.stage == "crawling" and time.monotonic() < self._due:
            return
        self._due = time.monotonic() + self._interval
        line = f"{progress.stage.capitalize()}: {progress.pages:,} pages from {progress.requests:,} addresses"
        line += f", {progress.failed:,} failed" if progress.failed else ""
        if self._in_place:
            click.echo(f"\x1b[K{line}\r", nl=progress.stage != "crawling", err=True)
        else:
            click.echo(msgspec.json.encode(progress) if self._as_json else line, err=True)


def _show(result: Any, as_json: bool) -> None:
    """A record as JSON, or else lines of text."""
    for line in [msgspec.json.encode(result).decode()] if as_json else result:
        click.echo(CONTROL_CHARACTERS.sub("", line))


def show_reports(reports: "list[Report]", as_json: bool) -> None:
    told = ([f"Skipped: {each.problem}"] if each.status == "failed" else _report_lines(each) for each in reports)
    _show(reports if as_json else (line for lines in told for line in lines), as_json)


def _report_lines(report: "Report") -> Iterable[str]:
    yield report.source
    yield f"  pages: {report.pages}"
    yield f"  facts: {report.facts}"
    if visits := ", ".join(f"{count:,} {outcome}" for outcome, count in report.visits.items() if count):
        yield f"  addresses: {visits}"
    yield from (f"  {note}" for note in report.notes)


def show_previews(previews: "list[Preview]", as_json: bool) -> None:
    _show(previews if as_json else (line for preview in previews for line in _preview_lines(preview)), as_json)


def _preview_lines(preview: "Preview") -> Iterable[str]:
    yield preview.url + ("" if preview.reading.entries or preview.reading.answers else ": no farm subject")
    for entry in preview.reading.entries:
        subject = entry.subject
        yield f"  {subject.name} ({', '.join(filter(None, (subject.kind, subject.category, subject.scientific_name)))})"
        for fact in entry.statements:
            figures = "" if fact.low is fact.high is None else f"  [{fact.low}, {fact.high}]"
            where = ", ".join((*fact.conditions, *([f"page {fact.page}"] if fact.page else [])))
            yield f"    {fact.measure or fact.topic}{f' ({where})' if where else ''}: {fact.text}{figures}"
        for link in entry.links:
            yield (
                f"    {link.other.name} {link.relation} it"
                if link.inverse
                else f"    {link.relation}: {link.other.name}"
            )
        if entry.passages:
            yield f"    passages: {len(entry.passages):,}"
    for answer in preview.reading.answers:
        yield f"  {answer.question}"
        yield from (f"    {line}" for line in answer.answer.splitlines())
    if preview.reading.passages:
        yield f"  passages with no subject: {len(preview.reading.passages):,}"
    yield from (f"  {note}" for note in preview.notes)


def show_sources(holdings: "list[Holding]", as_json: bool) -> None:
    if as_json:
        _show(
            [
                msgspec.to_builtins(each.source) | {"pages": each.pages, "facts": each.facts, "changed": each.changed}
                for each in holdings
            ],
            True,
        )
        return
    rows = [("source", "kind", "pages", "facts", "changed", "reliability", "marks")]
    for each in holdings:
        held = each.source
        labels = ", ".join(filter(None, (held.region, "local" * held.local, "doses approved" * held.doses_approved)))
        rows.append(
            (held.name, held.kind, f"{each.pages:,}", f"{each.facts:,}", each.changed, f"{held.reliability:g}", labels)
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    _show(("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows), False)


def show_report(report: "Report", as_json: bool) -> None:
    _show(report if as_json else _report_lines(report), as_json)
