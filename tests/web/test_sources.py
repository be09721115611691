import io
import time

import psutil
import pytest

from kg_builder.ledger.crawls import Site, stored_site
from kg_builder.ledger.jobs import all_jobs, all_schedules
from kg_builder.ledger.sources import all_sources
from tests.web.conftest import as_admin, ask, services_of
from web.tasks import news_of

LEEK_PH = "what pH do leeks like?"
OKRA = b"name,kind,soil pH\nokra,crop,6-7\n"


@pytest.fixture
def crawler_admin(open_site):
    return as_admin(open_site(allow_private_sources=True))


def ledger_of(client):
    return services_of(client).knowledge.ledger


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def last_job(client):
    """Waits for it to end, tending the jobs as the server does."""
    wait_until(lambda: services_of(client).administration.jobs.tend() or all_jobs(ledger_of(client))[0].ended)
    job = all_jobs(ledger_of(client))[0]
    assert job.state in client.get(f"/admin/jobs/{job.id}").text
    return job


def add_site(client, site):
    return client.post("/admin/sites", data={"address": site.url, "delay": 0})


def start_hanging_crawl(client, site):
    site.open.clear()
    add_site(client, site)
    wait_until(lambda: site.requests)


def upload(client, name, content, **form):
    return client.post("/admin/uploads", data={"file": (io.BytesIO(content), name), **form})


def test_an_upload_is_previewed_then_imported_then_removed(admin):
    upload(admin, "../<i>okra.csv", OKRA + b"\n" * 300_000, preview="1")
    preview = last_job(admin)
    assert [sample.entry.subject.name for sample in news_of(preview).samples] == ["okra"]
    assert "<i>okra.csv" not in all_sources(ledger_of(admin))

    admin.post(f"/admin/jobs/{preview.id}/accept")
    assert news_of(last_job(admin)).report.facts.added == 1
    assert ask(admin, "what pH does okra like?")["status"] == "answered"
    assert "&lt;i&gt;okra.csv" in admin.get("/admin").text
    assert not list(services_of(admin).knowledge.home.rglob("*.upload"))

    admin.post("/admin/source/remove", query_string={"name": "<i>okra.csv"})
    assert ask(admin, "what pH does okra like?")["status"] != "answered"


def test_a_bad_upload_says_why(admin):
    assert "not in a format" in upload(admin, "tool.exe", b"x").text
    upload(admin, "sheet.yaml", b"name: okra")
    job = last_job(admin)
    assert job.state == "failed" and "kind" in news_of(job).report.problem


def test_a_sources_marks_reach_the_answers(admin):
    admin.post("/admin/source/mark?name=notes", data={"reliability": 0.3, "region": "Kent", "local": "1"})
    best = ask(admin, "what pH do potatoes like?")["facts"][0]
    assert (best["source"]["region"], best["score_parts"]["reliability"]) == ("Kent", 0.3)
    admin.post("/admin/source/mark?name=handbook", data={"reliability": 0.8, "doses_approved": "1"})
    assert "2 ml" in admin.get("/entity/aphid").text


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("sites", {"address": "file:///scratch/notes.html"}),
        ("sites", {"address": "http://[broken"}),
        ("sites", {}),
        ("uploads", {}),
        ("source/mark?name=notes", {"reliability": "nan"}),
        ("source/mark?name=notes", {"reliability": 1, "every_days": -1}),
        ("source/crawl?name=notes", {}),
        ("source/remove?name=%00", {}),
        ("jobs/9/cancel", {}),
    ],
)
def test_a_bad_form_is_refused(admin, path, form):
    assert admin.post(f"/admin/{path}", data=form).status_code == 400
    assert not all_jobs(ledger_of(admin))


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_private_address_is_refused_by_default(admin, leek_site, host):
    response = admin.post("/admin/sites", data={"address": leek_site.url.replace("127.0.0.1", host)})
    assert response.status_code == 400 and "AGRIQA_ALLOW_PRIVATE_SOURCES" in response.text


def test_a_name_that_only_resolves_to_loopback_is_never_fetched(admin, leek_site, monkeypatch):
    monkeypatch.setattr("web.tasks.is_local", lambda _: False)  # as for a public-looking name
    admin.post("/admin/sites", data={"address": leek_site.url.replace("127.0.0.1", "localhost")})
    assert "private" in news_of(last_job(admin)).report.problem and not leek_site.requests


def test_a_source_has_one_job_at_a_time_and_it_can_be_cancelled(crawler_admin, leek_site):
    start_hanging_crawl(crawler_admin, leek_site)
    assert "already working" in add_site(crawler_admin, leek_site).text
    crawler_admin.post("/admin/jobs/1/cancel")
    assert last_job(crawler_admin).state == "cancelled"
    assert leek_site.name not in all_sources(ledger_of(crawler_admin))


def test_after_a_restart_a_live_job_carries_on(crawler_admin, open_site, leek_site):
    start_hanging_crawl(crawler_admin, leek_site)
    restarted = as_admin(open_site())
    services_of(restarted).administration.jobs.tend()
    leek_site.open.set()
    assert last_job(restarted).state == "finished"
    assert "Finished." in restarted.get("/admin/jobs/1").text


def test_after_a_restart_a_dead_job_is_not_left_running(crawler_admin, open_site, leek_site):
    start_hanging_crawl(crawler_admin, leek_site)
    psutil.Process(all_jobs(ledger_of(crawler_admin))[0].pid).kill()
    assert last_job(as_admin(open_site())).state == "interrupted"


def test_a_scheduled_crawl_runs_when_due_and_keeps_corrections(crawler_admin, admin, leek_site):
    add_site(crawler_admin, leek_site)
    last_job(crawler_admin)
    light = ask(admin, "how much sun do leeks need?")["facts"][0]
    admin.post(f"/admin/entity/{light['entity_id']}/correct", data={"fact": light["id"], "text": "Light shade"})
    admin.post("/admin/source/mark", query_string={"name": leek_site.name}, data={"reliability": 1, "every_days": 7})
    assert last_job(admin).id == 1

    leek_site.ph = "6.2–6.6"
    ledger_of(admin).execute("UPDATE schedules SET due = 0")
    assert last_job(admin).id == 2
    assert ask(admin, LEEK_PH)["values"] == ["6.2–6.6"]
    assert ask(admin, "how much sun do leeks need?")["values"] == ["Light shade"]
    assert all_schedules(ledger_of(admin))[leek_site.name].due > time.time() + 6 * 86_400


def test_a_preview_outlasts_other_jobs_and_takes_a_subject(admin):
    upload(admin, "notes.txt", b"Sow the seeds 2 cm deep in warm soil. Water the plants every week.", preview="1")
    preview = last_job(admin)
    assert 'href="#subject"' in admin.get(f"/admin/jobs/{preview.id}").text
    upload(admin, "okra.csv", OKRA)
    last_job(admin)
    admin.post(f"/admin/jobs/{preview.id}/accept", data={"subject": "leek"})
    assert "leek" in str(news_of(last_job(admin)).report.notes)
    assert "Add this source" not in admin.get(f"/admin/jobs/{preview.id}").text
    assert "no longer held" in admin.post(f"/admin/jobs/{preview.id}/accept").text


def test_a_sites_settings_are_changed_on_its_page(crawler_admin, leek_site):
    add_site(crawler_admin, leek_site)
    last_job(crawler_admin)
    address, starts = f"/admin/source/mark?name={leek_site.name}", (leek_site.url, f"{leek_site.url}/more")
    form = {"reliability": 1, "starts": "\r\n".join(starts), "max_pages": 7, "delay": 0.5}
    assert "is not a page of" in crawler_admin.post(address, data=form | {"starts": "http://other.test/"}).text
    crawler_admin.post(address, data=form)
    assert stored_site(ledger_of(crawler_admin), leek_site.name) == Site(starts, 7, 0.5)

    address = f"/admin/source/crawl?name={leek_site.name}"
    assert "cannot be read near line 1" in crawler_admin.post(address, data={"profile": "drop: ["}).text
    crawler_admin.post(address, data={"profile": "headings:\r\n  Soil pH: ignore\r\n"})
    assert news_of(last_job(crawler_admin)).report.facts.removed == 1


def test_a_refusal_names_a_control_and_no_command(admin):
    refusal = admin.post("/admin/source/crawl?name=notes", headers={"Accept": "application/json"}).json
    assert ["“Upload a file”", "/admin#upload"] in refusal["parts"]
    assert "agriqa import" not in admin.post("/admin/source/crawl?name=notes").text
