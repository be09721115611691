from datetime import date, timedelta

from lxml import html

from kg_builder.ledger import questions
from tests.web.conftest import as_admin, ask, services_of

OFF_TOPIC = "Who won the football world cup?"


def listed(admin, heading):
    rows = html.fromstring(admin.get("/admin/gaps").text).xpath(f"//section[starts-with(h2, '{heading}')]//li/div")
    return [(row.findtext("a"), row.findtext("span")) for row in rows]


def test_unanswered_questions_are_listed_by_how_often_they_were_asked(admin):
    for question in ("how do I prune tomatoes?", OFF_TOPIC, OFF_TOPIC.lower(), "what pH do tomatoes like?"):
        ask(admin, question)
    assert listed(admin, "Unanswered") == [(OFF_TOPIC, "×2"), ("how do I prune tomatoes?", "×1")]
    admin.post("/admin/gaps/dismiss", data={"question": OFF_TOPIC})
    assert len(listed(admin, "Unanswered")) == 1


def test_a_changed_verdict_replaces_the_first(admin):
    verdict = {"question": "<b>why?</b>", "key": "one"}
    admin.post("/api/feedback", json=verdict | {"helpful": False})
    assert listed(admin, "Thumbs down") == [("<b>why?</b>", "×1")]
    admin.post("/api/feedback", json=verdict | {"helpful": True})
    assert listed(admin, "Thumbs down") == []


def test_old_questions_are_dropped(admin):
    log, ledger = services_of(admin).administration.questions, services_of(admin).knowledge.ledger
    questions.log_unanswered(ledger, [("old", "no_data")])
    ledger.execute("UPDATE unanswered SET day = ?", (str(date.today() - timedelta(log.days)),))
    questions.log_unanswered(ledger, [("new", "no_data")])
    log.expire()
    assert listed(admin, "Unanswered") == [("new", "×1")]


def test_the_log_keeps_only_its_latest_rows(admin, monkeypatch):
    monkeypatch.setattr(questions, "MAX_ROWS", 1)
    questions.log_unanswered(services_of(admin).knowledge.ledger, [("first", "no_data"), ("second", "no_data")])
    services_of(admin).administration.questions.expire()
    assert listed(admin, "Unanswered") == [("second", "×1")]


def test_nothing_is_logged_when_no_days_are_allowed(open_site):
    admin = as_admin(open_site(question_days=0))
    ask(admin, OFF_TOPIC)
    assert listed(admin, "Unanswered") == []


def test_coverage_is_the_share_of_a_kind_with_the_topic(admin):
    assert html.fromstring(admin.get("/admin/gaps").text).xpath("//tr[th='Soil pH']/td/text()") == ["67%", "–"]
