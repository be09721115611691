"""Sources and their jobs: add, preview, mark, schedule, crawl again, cancel and remove."""

from pathlib import PureWindowsPath
from typing import Annotated

import msgspec
from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kg_builder.collecting import upkeep
from kg_builder.collecting.targets import DEFAULT_DELAY, DEFAULT_MAX_PAGES, CrawlOptions
from kg_builder.errors import InputError
from kg_builder.importers.files import FORMATS, check_file
from kg_builder.ledger import jobs
from kg_builder.ledger.sources import Marks
from web.admin.forms import Text, done, read_form
from web.services import administration, services
from web.tasks import UploadTask, news_of

LISTED_JOBS = 15
JOB = "/jobs/<int(max=999999999):number>"

pages = Blueprint("sources", __name__)


class SiteForm(msgspec.Struct):
    address: Text
    max_pages: Annotated[int, msgspec.Meta(ge=1, le=10**7)] | None = None
    delay: float | None = None
    preview: bool = False


class MarksForm(msgspec.Struct):
    reliability: float
    region: str = ""
    local: bool = False
    doses_approved: bool = False
    every_days: Annotated[int, msgspec.Meta(ge=0, le=366)] = 0


@pages.get("/", strict_slashes=False)
def page() -> str:
    ledger = services().knowledge.ledger
    return render_template(
        "admin/sources.html",
        holdings=upkeep.holdings(ledger),
        schedules=jobs.all_schedules(ledger),
        jobs=jobs.all_jobs(ledger)[:LISTED_JOBS],
        news_of=news_of,
        defaults=CrawlOptions(DEFAULT_MAX_PAGES, DEFAULT_DELAY),
        formats=FORMATS,
    )


@pages.get("/source")
def source() -> str:
    ledger, name = services().knowledge.ledger, _source_name()
    return render_template(
        "admin/source.html",
        holding=next(holding for holding in upkeep.holdings(ledger) if holding.source.name == name),
        schedule=jobs.all_schedules(ledger).get(name),
        jobs=[job for job in jobs.all_jobs(ledger) if job.source == name][:LISTED_JOBS],
        news_of=news_of,
    )


@pages.get(JOB)
def job(number: int) -> str:
    found = _job(number)
    return render_template("admin/job.html", job=found, news=news_of(found), log=administration().jobs.log(found))


@pages.post("/sites")
def add_site() -> ResponseReturnValue:
    form, runner = read_form(SiteForm), administration().jobs
    task = runner.policy.new_site(services().knowledge.ledger, form.address, CrawlOptions(form.max_pages, form.delay))
    return _follow(runner.start(task, preview=form.preview))


@pages.post("/uploads")
def upload() -> ResponseReturnValue:
    if not (file := request.files.get("file")):
        raise InputError("Choose a file to upload.")
    name, content = PureWindowsPath(file.filename or "").name, file.read()
    if not name.isprintable() or len(name) > 200:
        raise InputError("That file's name cannot be shown as a source: give it a short, plain one.")
    check_file(name, len(content))
    task = UploadTask(name, request.form.get("subject", "").strip())
    return _follow(administration().jobs.start(task, preview="preview" in request.form, upload=content))


@pages.post("/source/mark")
def mark() -> ResponseReturnValue:
    form, knowledge = read_form(MarksForm), services().knowledge
    marks = Marks(form.reliability, form.region, form.local, form.doses_approved)
    marked = upkeep.mark_source(knowledge, _source_name(), marks)
    schedule = jobs.all_schedules(knowledge.ledger).get(marked.name)
    if marked.kind == "site" and form.every_days != (schedule.every_days if schedule else 0):
        jobs.set_schedule(knowledge.ledger, marked.name, form.every_days)
    return done("Saved.", url_for(".source", name=marked.name))


@pages.post("/source/crawl")
def crawl() -> ResponseReturnValue:
    runner, ledger = administration().jobs, services().knowledge.ledger
    task = runner.policy.known_site(ledger, _source_name(), accept_losses="accept_losses" in request.form)
    return _follow(runner.start(task))


@pages.post("/source/remove")
def remove() -> ResponseReturnValue:
    knowledge, name = services().knowledge, _source_name()
    if any(job.source == name for job in jobs.unfinished_jobs(knowledge.ledger)):
        raise InputError("A job is working on this source: cancel it first.")
    upkeep.forget(knowledge, name)
    return done("The source is removed, with all that it said.", url_for(".page"))


@pages.post(f"{JOB}/accept")
def accept(number: int) -> ResponseReturnValue:
    return _follow(administration().jobs.accept(_job(number)))


@pages.post(f"{JOB}/cancel")
def cancel(number: int) -> ResponseReturnValue:
    administration().jobs.cancel(_job(number))
    return _follow(number)


def _source_name() -> str:
    return upkeep.find_source(services().knowledge.ledger, request.args.get("name", "").replace("\0", "")).name


def _job(number: int) -> jobs.Job:
    return jobs.find_job(services().knowledge.ledger, number)


def _follow(number: int) -> ResponseReturnValue:
    return done("", url_for(".job", number=number))
