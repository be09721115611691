"""What a job is to do and what it has to tell: the records that pass between the server and a job's process."""

from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from crawler.addresses import is_local
from kg_builder.collecting.reports import Progress, Report
from kg_builder.collecting.targets import CrawlOptions, Target, find_target
from kg_builder.errors import InputError
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.jobs import Job
from kg_builder.records import Entry


class CrawlTask(msgspec.Struct, frozen=True, tag="crawl"):
    target: Target
    accept_losses: bool = False


class UploadTask(msgspec.Struct, frozen=True, tag="upload"):
    file_name: str
    subject: str = ""


Task = CrawlTask | UploadTask


class Sample(msgspec.Struct, frozen=True):
    """The start of what a preview found about one subject."""

    url: str
    entry: Entry
    facts: int


class News(msgspec.Struct, frozen=True):
    progress: Progress | None = None
    report: Report | None = None
    samples: tuple[Sample, ...] = ()


def task_of(job: Job) -> Task:
    task: Task = msgspec.json.decode(job.task, type=Task)
    return task


def news_of(job: Job) -> News:
    return msgspec.json.decode(job.news, type=News)


def job_file(home: Path, number: int, suffix: str) -> Path:
    return home / "jobs" / f"{number}.{suffix}"


@dataclass(frozen=True)
class CrawlPolicy:
    contact: str
    wikipedia_url: str
    allow_private: bool

    def new_site(self, ledger: Ledger, address: str, options: CrawlOptions) -> CrawlTask:
        """A name is checked again by the crawler, against each address that it resolves to."""
        target = self._target(ledger, address, options)
        if not self.allow_private and is_local(target.plan.starts[0]):
            raise InputError(
                "That address is on a private network, which these pages may not crawl. Whoever starts the server can"
                " allow that with the setting AGRIQA_ALLOW_PRIVATE_SOURCES."
            )
        return CrawlTask(target)

    def known_site(
        self, ledger: Ledger, name: str, *, accept_losses: bool = False, profile: bytes | None = None
    ) -> CrawlTask:
        target = self._target(ledger, name, CrawlOptions(profile=profile))
        if is_local(target.plan.starts[0]):  # new_site refuses these, so the operator has chosen it
            target = replace(target, plan=replace(target.plan, public_only=False))
        return CrawlTask(target, accept_losses)

    def again(self, task: CrawlTask) -> CrawlTask:
        """An earlier task, under today's guard on private addresses."""
        plan = task.target.plan
        plan = replace(plan, public_only=not (self.allow_private or is_local(plan.starts[0])))
        return CrawlTask(replace(task.target, plan=plan), task.accept_losses)

    def _target(self, ledger: Ledger, asked: str, options: CrawlOptions) -> Target:
        options = replace(options, public_only=not self.allow_private)
        return find_target(ledger, asked, options, self.contact, self.wikipedia_url)
