"""Sources and their jobs: add, preview, mark, schedule, crawl again, cancel and remove."""

from pathlib import PureWindowsPath
from typing import Annotated

import msgspec
from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kg_builder.collecting import upkeep
from kg_builder.collecting.targets import DEFAULT_DELAY, DEFAULT_MAX_PAGES, CrawlOptions, change_site
from kg_builder.errors import InputError
from kg_builder.extraction.profile import SiteProfile, load_profile
from kg_builder.importers.files import FORMATS, check_file
from kg_builder.ledger import jobs
from kg_builder.ledger.crawls import stored_site
from kg_builder.ledger.sources import Marks, all_sources
from web.admin.forms import Name, Text, done, read_form, typed_lines
from web.errors import FieldError
from web.services import administration, services
from web.tasks import UploadTask, news_of, task_of

LISTED_JOBS = 15
JOB = "/jobs/<int(max=999999999):number>"

pages = Blueprint("sources", __name__)


MaxPages = Annotated[int, msgspec.Meta(ge=1, le=10**7, title="Most pages")]
Delay = Annotated[float, msgspec.Meta(ge=0, le=3600)]


class SiteForm(msgspec.Struct):
    address: Annotated[Text, msgspec.Meta(title="Start page")]
    max_pages: MaxPages | None = None
    delay: Delay | None = None
    preview: bool = False


class UploadForm(msgspec.Struct):
    subject: Name = ""
    preview: bool = False


class SettingsForm(msgspec.Struct):
    reliability: Annotated[float, msgspec.Meta(ge=0, le=1)]
    region: str = ""
    local: bool = False
    doses_approved: bool = False
    every_days: Annotated[int, msgspec.Meta(ge=0, le=366, title="Days between crawls")] = 0
    starts: str = ""
    max_pages: MaxPages | None = None
    delay: Delay | None = None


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
        site=stored_site(ledger, name),
        schedule=jobs.all_schedules(ledger).get(name),
        jobs=[job for job in jobs.all_jobs(ledger) if job.source == name][:LISTED_JOBS],
        news_of=news_of,
    )


@pages.get(JOB)
def job(number: int) -> str:
    found, runner = _job(number), administration().jobs
    return render_template(
        "admin/job.html",
        job=found,
        news=news_of(found),
        log=runner.log(found),
        held=found.source if found.source in all_sources(services().knowledge.ledger) else "",
        upload=task if runner.can_accept(found) and isinstance(task := task_of(found), UploadTask) else None,
    )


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
    form = read_form(UploadForm)
    return _follow(administration().jobs.start(UploadTask(name, form.subject), preview=form.preview, upload=content))


@pages.post("/source/mark")
def mark() -> ResponseReturnValue:
    form, knowledge = read_form(SettingsForm), services().knowledge
    marks = Marks(form.reliability, form.region, form.local, form.doses_approved)
    change_site(knowledge.ledger, _source_name(), form.starts.split(), form.max_pages, form.delay)
    marked = upkeep.mark_source(knowledge, _source_name(), marks)
    schedule = jobs.all_schedules(knowledge.ledger).get(marked.name)
    if marked.kind == "site" and form.every_days != (schedule.every_days if schedule else 0):
        jobs.set_schedule(knowledge.ledger, marked.name, form.every_days)
    return done("Saved.", url_for(".source", name=marked.name))


@pages.post("/source/crawl")
def crawl() -> ResponseReturnValue:
    runner, ledger = administration().jobs, services().knowledge.ledger
    name, profile = _source_name(), typed_lines("profile").encode() if "profile" in request.form else None
    if (site := stored_site(ledger, name)) and profile and profile.splitlines() == site.profile.strip().splitlines():
        profile = None  # a browser changes the line ends, and a new profile has every page read again
    if profile:
        _check_profile(profile)
    task = runner.policy.known_site(ledger, name, accept_losses="accept_losses" in request.form, profile=profile)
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
    form = read_form(UploadForm)
    subject = form.subject if "subject" in request.form else None
    return _follow(administration().jobs.accept(_job(number), subject, again=form.preview))


@pages.post(f"{JOB}/resume")
def resume(number: int) -> ResponseReturnValue:
    return _follow(administration().jobs.resume(_job(number)))


@pages.post(f"{JOB}/cancel")
def cancel(number: int) -> ResponseReturnValue:
    administration().jobs.cancel(_job(number))
    return _follow(number)


def _check_profile(profile: bytes) -> None:
    try:
        load_profile(profile, "The site profile")
    except InputError as error:
        if error.__cause__ is None:
            raise FieldError(str(error), "profile") from error
        mark = getattr(error.__cause__, "problem_mark", None)  # the parsers' own words would not help here
        place = f" near line {mark.line + 1}" if mark else ""
        keys = ", ".join(field.name for field in msgspec.structs.fields(SiteProfile))
        raise FieldError(
            f"The site profile cannot be read{place}: it is YAML, with the keys {keys}.", "profile"
        ) from error


def _source_name() -> str:
    return upkeep.find_source(services().knowledge.ledger, request.args.get("name", "").replace("\0", "")).name


def _job(number: int) -> jobs.Job:
    return jobs.find_job(services().knowledge.ledger, number)


def _follow(number: int) -> ResponseReturnValue:
    return done("", url_for(".job", number=number))
