"""Does one job, in the job's own process. It reports to the ledger, so it needs no server to be listening."""

import logging
import signal
import sys
import time
from dataclasses import replace
from threading import Event

import msgspec

from kg_builder.collecting.crawling import CrawlJob, preview_site
from kg_builder.collecting.importing import File, import_files, preview_files
from kg_builder.collecting.reports import Preview, Progress, Report
from kg_builder.errors import InputError, OperationError
from kg_builder.knowledge_base import KnowledgeBase
from kg_builder.ledger.jobs import Job, State, find_job, set_news, set_state
from kg_builder.ledger.sources import Marks
from web.controls import with_controls
from web.tasks import CrawlTask, News, Sample, UploadTask, job_file, task_of

NEWS_SECONDS = 0.5
LOG_SECONDS = 10
PREVIEW_PAGES = 10
SAMPLE_SIZE = 12
STATES: dict[str, State] = {"done": "finished", "partial": "partial", "failed": "failed", "cancelled": "cancelled"}

log = logging.getLogger(__name__)


def perform(knowledge: KnowledgeBase, number: int) -> None:
    with knowledge.ledger.transaction():  # waits until the server has committed the job
        job = find_job(knowledge.ledger, number)
    log.info("Started the %s of %s.", job.action, job.source)
    task = task_of(job)
    try:
        news = _crawl(knowledge, job, task) if isinstance(task, CrawlTask) else _read_upload(knowledge, job, task)
    except (InputError, OperationError, OSError) as error:
        news = News(report=Report(job.source, "failed", str(error)))
    assert news.report
    for line in (*news.report.notes, news.report.problem or "Finished."):
        log.info("%s", "".join(part.text for part in with_controls(line)))  # the log is read on the job's page
    with knowledge.ledger.transaction():
        set_news(knowledge.ledger, number, msgspec.json.encode(news))
        set_state(knowledge.ledger, number, STATES[news.report.status])


def _crawl(knowledge: KnowledgeBase, job: Job, task: CrawlTask) -> News:
    cancel = Event()
    signal.signal(signal.SIGTERM, lambda *_: cancel.set())
    target = task.target
    if job.action == "preview":
        plan = replace(target.plan, max_pages=min(PREVIEW_PAGES, target.plan.max_pages))
        previews = preview_site(replace(target, plan=plan), knowledge.vocabulary, cancel)
        return News(report=Report(job.source, "cancelled")) if cancel.is_set() else _sampled(job, previews)
    reporter = _Reporter(knowledge, job)
    report = CrawlJob(knowledge, target, Marks(), task.accept_losses).run(reporter.tell, cancel)
    return News(reporter.latest, report)


def _read_upload(knowledge: KnowledgeBase, job: Job, task: UploadTask) -> News:
    path = job_file(knowledge.home, job.id, "upload")
    file = File(task.file_name, path.read_bytes(), f"an upload of {task.file_name}")
    if job.action == "preview":
        return _sampled(job, preview_files(knowledge, [file], task.subject))
    path.unlink()
    before = knowledge.ledger.state()
    # Once the file is stored, it is too late to cancel.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit() if knowledge.ledger.state() == before else None)
    return News(report=import_files(knowledge, [file], Marks(), file.name, task.subject or None)[0])


def _sampled(job: Job, previews: list[Preview]) -> News:
    entries = [(preview.url, entry) for preview in previews for entry in preview.reading.entries]
    samples = [
        Sample(
            url,
            replace(entry, statements=entry.statements[:SAMPLE_SIZE], links=entry.links[:SAMPLE_SIZE], passages=()),
            len(entry.statements) + len(entry.links),
        )
        for url, entry in entries[:SAMPLE_SIZE]
    ]
    found = f"Pages read: {len(previews):,}. Subjects found: {len(entries):,}. Nothing has been stored."
    if answers := sum(len(preview.reading.answers) for preview in previews):
        found = f"Questions with answers: {answers:,}. {found}"
    notes = (found, *(note for preview in previews for note in preview.notes))
    return News(report=Report(job.source, notes=notes), samples=tuple(samples))


class _Reporter:
    def __init__(self, knowledge: KnowledgeBase, job: Job) -> None:
        self.latest: Progress | None = None
        self._ledger = knowledge.ledger
        self._number = job.id
        self._next_news = self._next_log = 0.0

    def tell(self, progress: Progress) -> None:
        self.latest, now = progress, time.monotonic()
        is_last = progress.stage == "publishing"
        if is_last or now > self._next_news:
            set_news(self._ledger, self._number, msgspec.json.encode(News(progress)))
            self._next_news = now + NEWS_SECONDS
        if is_last or (progress.requests and now > self._next_log):
            counts = (progress.requests, progress.pages, progress.failed)
            log.info("%s: requests %d, pages %d, failed %d", progress.stage.capitalize(), *counts)
            self._next_log = now + LOG_SECONDS
