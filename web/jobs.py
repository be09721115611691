"""Starts and watches the jobs. Each runs in a process of its own, which outlives the tab and even the server."""

import subprocess
import time
from contextlib import suppress

import msgspec
import psutil

from kg_builder.child import Child
from kg_builder.collecting.reports import Report
from kg_builder.errors import InputError
from kg_builder.knowledge_base import KnowledgeBase
from kg_builder.ledger import jobs as records
from kg_builder.ledger.jobs import Job
from web.tasks import CrawlPolicy, CrawlTask, News, Task, UploadTask, job_file, task_of

MAX_RUNNING = 4
KEPT_JOBS = 100
KEPT_PREVIEWS = 10  # of uploads, which may be 50 MB each
LOG_LINES = 200
STARTING_SECONDS = 10


class Jobs:
    """The ledger's write lock keeps two threads, or two servers, from starting the same job."""

    def __init__(self, knowledge: KnowledgeBase, policy: CrawlPolicy, child: Child) -> None:
        """`child`, given a job's number, must end up in job_process.perform."""
        self.policy = policy
        self._knowledge, self._ledger, self._home = knowledge, knowledge.ledger, knowledge.home
        self._child = child
        self._children: dict[int, subprocess.Popen[bytes]] = {}

    def start(self, task: Task, *, preview: bool = False, upload: bytes = b"") -> int:
        source = task.target.source if isinstance(task, CrawlTask) else task.file_name
        action: records.Action = "preview" if preview else "crawl" if isinstance(task, CrawlTask) else "import"
        with self._ledger.transaction():
            running = records.unfinished_jobs(self._ledger)
            if problem := _obstacle(source, running):
                raise InputError(problem)
            self._tidy()
            number = records.add_job(self._ledger, source, action, msgspec.json.encode(task))
            if isinstance(task, UploadTask):
                job_file(self._home, number, "upload").write_bytes(upload)
            records.set_process(self._ledger, number, self._spawn(number))
        return number

    def can_accept(self, job: Job) -> bool:
        if job.action != "preview" or job.state != "finished":
            return False
        return isinstance(task_of(job), CrawlTask) or job_file(self._home, job.id, "upload").exists()

    def accept(self, preview: Job, subject: str | None = None, *, again: bool = False) -> int:
        """Does for real what was previewed, or previews an upload again with another subject."""
        if not self.can_accept(preview):
            raise InputError("That file has been added already, or is no longer held: upload it again.")
        if isinstance(task := task_of(preview), CrawlTask):
            return self.start(self.policy.again(task))
        task = task if subject is None else msgspec.structs.replace(task, subject=subject)
        upload = job_file(self._home, preview.id, "upload")
        number = self.start(task, preview=again, upload=upload.read_bytes())
        upload.unlink(missing_ok=True)
        return number

    def resumable(self) -> set[int]:
        """The crawls that broke off, and that no later crawl of their site has replaced."""
        latest = {job.source: job for job in reversed(records.all_jobs(self._ledger)) if job.action == "crawl"}
        return {job.id for job in latest.values() if job.task and job.state in ("cancelled", "interrupted", "failed")}

    def resume(self, job: Job) -> int:
        if job.id not in self.resumable() or not isinstance(task := task_of(job), CrawlTask):
            raise InputError("That crawl has ended or been started again: reload the page.")
        return self.start(self.policy.again(task))

    def cancel(self, job: Job) -> None:
        records.set_state(self._ledger, job.id, "stopping")
        if self._is_alive(job):
            with suppress(psutil.NoSuchProcess):
                psutil.Process(job.pid).terminate()

    def log(self, job: Job) -> str:
        path = job_file(self._home, job.id, "log")
        lines = path.read_text(encoding="utf-8", errors="replace").splitlines() if path.exists() else []
        return "\n".join(lines[-LOG_LINES:])

    def tend(self) -> None:
        """Closes the jobs whose process has died, and starts the crawls that are due."""
        for job in records.unfinished_jobs(self._ledger):
            if not self._is_alive(job):
                records.set_state(self._ledger, job.id, "cancelled" if job.state == "stopping" else "interrupted")
                self._knowledge.publish(wait=False)  # it may have died between storing and publishing
        for source, schedule in records.all_schedules(self._ledger).items():
            if schedule.due <= time.time():
                self._start_due(source, schedule)

    def reap(self) -> None:
        """Lets the system forget the ended processes that this worker started."""
        for number, child in list(self._children.items()):
            if child.poll() is not None:
                del self._children[number]

    def _start_due(self, source: str, schedule: records.Schedule) -> None:
        with self._ledger.transaction():
            if _obstacle(source, records.unfinished_jobs(self._ledger)):
                return
            records.set_schedule(self._ledger, source, schedule.every_days)
            try:
                self.start(self.policy.known_site(self._ledger, source))
            except InputError as error:  # no one is there to be told, so it is listed as a job that failed
                number = records.add_job(self._ledger, source, "crawl", b"")
                news = News(report=Report(source, "failed", str(error)))
                records.set_news(self._ledger, number, msgspec.json.encode(news))
                records.set_state(self._ledger, number, "failed")

    def _spawn(self, number: int) -> int:
        with job_file(self._home, number, "log").open("wb") as log:
            child = self._children[number] = self._child.start(
                str(number),
                stdout=log,
                stderr=log,
                start_new_session=True,  # out of reach of the server's Ctrl-C
            )
        return child.pid

    def _is_alive(self, job: Job) -> bool:
        if child := self._children.get(job.id):
            return child.poll() is None
        try:  # another worker or an earlier server started it, and its process id may have been given out again
            process = psutil.Process(job.pid)
            if not (command := process.cmdline()):  # as for an instant after it starts
                return time.time() - process.create_time() < STARTING_SECONDS
            return command[-2:] == [self._child.command[-1], str(job.id)]
        except psutil.Error:
            return False

    def _tidy(self) -> None:
        folder = self._home / "jobs"
        folder.mkdir(exist_ok=True)
        jobs = records.all_jobs(self._ledger)
        previews = [job for job in jobs if self.can_accept(job) and isinstance(task_of(job), UploadTask)]
        held = [*previews[:KEPT_PREVIEWS], *(job for job in jobs if not job.ended)]
        needed = {job_file(self._home, job.id, "upload") for job in held}
        logs = [job_file(self._home, number, "log") for number in records.drop_old_jobs(self._ledger, KEPT_JOBS)]
        for path in {*folder.glob("*.upload"), *logs} - needed:
            path.unlink(missing_ok=True)


def _obstacle(source: str, running: list[Job]) -> str:
    if any(job.source == source for job in running):
        return f"A job is already working on {source}: wait for it to end, or cancel it."
    return f"{MAX_RUNNING} jobs are running: wait for one to end." if len(running) >= MAX_RUNNING else ""
