"""The part of the Python API that changes what is known. Each method publishes the graph before it returns."""

from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any, TextIO

from agriqa.facade import Facade
from kg_builder.errors import InputError

if TYPE_CHECKING:
    from kg_builder.collecting.reports import Preview, Progress, Report
    from kg_builder.collecting.targets import CrawlOptions, Target
    from kg_builder.collecting.upkeep import Holding
    from kg_builder.ledger.sources import Source


class Collecting(Facade):
    """`marks` are a source's `reliability`, `region`, `local` and `doses_approved`."""

    def crawl(
        self,
        source_or_url: str,
        *,
        on_progress: "Callable[[Progress], None] | None" = None,
        cancel: Event | None = None,
        **options: Any,
    ) -> "Report":
        """`options` are marks and the fields of CrawlOptions. A crawl that fails says so in its report."""
        from kg_builder.collecting.crawling import CrawlJob
        from kg_builder.collecting.targets import CrawlOptions
        from kg_builder.ledger.sources import Marks

        marks = Marks(**{name: options.pop(name) for name in Marks.__slots__ if name in options})
        chosen = CrawlOptions(**options)
        job = CrawlJob(self._wiring.knowledge, self._target(source_or_url, chosen), marks, chosen.accept_losses)
        return self._tracked([job.run(on_progress, cancel)], cancel)[0]

    def preview_site(self, source_or_url: str, *, max_pages: int = 5, **options: Any) -> "list[Preview]":
        """What a crawl would take from its first pages. Nothing is stored."""
        from kg_builder.collecting.crawling import preview_site
        from kg_builder.collecting.targets import CrawlOptions

        return preview_site(
            self._target(source_or_url, CrawlOptions(max_pages, **options)), self._wiring.knowledge.vocabulary
        )

    def import_files(
        self, paths: Iterable[str | Path], *, name: str = "", subject: str | None = None, **marks: Any
    ) -> "list[Report]":
        """All of the files and folders, or none, but for a folder's unreadable documents, which are reported as failed.

        With `name`, one file becomes or replaces the source of that name. `subject` says what documents are about.
        """
        from kg_builder.collecting.importing import import_files, open_files
        from kg_builder.ledger.sources import Marks

        return self._tracked(import_files(self._wiring.knowledge, open_files(paths), Marks(**marks), name, subject))

    def preview_files(self, paths: Iterable[str | Path], *, subject: str | None = None) -> "list[Preview]":
        from kg_builder.collecting.importing import open_files, preview_files

        return preview_files(self._wiring.knowledge, open_files(paths), subject)

    def export(self, output: TextIO, form: str = "csv") -> None:
        """`form` is "csv", or "rdf" for Turtle."""
        from kg_builder.export import Export

        if form not in ("csv", "rdf"):
            raise InputError(f"Cannot export as {form!r}: choose csv or rdf.")
        export = Export(self._wiring.published.reader())
        (export.write_csv if form == "csv" else export.write_rdf)(output)

    def sources(self) -> "list[Holding]":
        from kg_builder.collecting.upkeep import holdings

        return holdings(self._wiring.knowledge.ledger)

    def mark_source(self, source: str, **marks: Any) -> "Source":
        from kg_builder.collecting.upkeep import mark_source
        from kg_builder.ledger.sources import Marks

        return mark_source(self._wiring.knowledge, source, Marks(**marks))

    def forget(self, source: str) -> "Report":
        from kg_builder.collecting.upkeep import forget

        report = forget(self._wiring.knowledge, source)
        self._wiring.backlog.tidy()
        return report

    def rebuild(self, *, take_over: bool = False) -> "list[Report]":
        """Reads every saved page again, with no network. `take_over` replaces another data folder's Neo4j graph."""
        from kg_builder.collecting.rebuilding import rebuild
        from kg_builder.starter_guide import sync_starter_guide

        if take_over:  # it was skipped while the graph was another's
            sync_starter_guide(
                self._wiring.knowledge.ledger, self._wiring.knowledge.vocabulary, wanted=self.settings.starter
            )
        return rebuild(self._wiring.knowledge, take_over)

    def _tracked(self, reports: "list[Report]", cancel: Event | None = None) -> "list[Report]":
        from kg_builder.processes.after_collecting import track_collected

        return track_collected(self._wiring.backlog, reports, cancel) if self.settings.tracking else reports

    def _target(self, asked: str, options: "CrawlOptions") -> "Target":
        from kg_builder.collecting.targets import find_target

        return find_target(
            self._wiring.knowledge.ledger, asked, options, self.settings.contact, self.settings.wikipedia_url
        )
