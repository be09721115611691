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


def test_like_questions_are_grouped_and_answered_together(admin):
    wordings = ["what is the price of tomatoes?", "tomato price today"]
    for question in (*wordings, wordings[0], "what is the price of potatoes?"):
        ask(admin, question)
    assert listed(admin, "Unanswered") == [(wordings[0], "×3"), ("what is the price of potatoes?", "×1")]
    assert "Now answered" not in admin.get("/admin/gaps").text
    admin.post("/admin/gaps/answer", data={"question": wordings, "answer": "Ask at the Friday market."})
    assert all("Friday market" in ask(admin, question)["text"] for question in wordings)
    while "data-running" in (body := admin.get("/admin/gaps").text):
        pass
    assert body.count("Now answered") == 1


def test_a_follow_up_is_logged_with_its_subject_and_an_aside_without(admin):
    context = ask(admin, "how much sun do potatoes need?")["context"]
    for question in ("how do I prune them?", OFF_TOPIC):
        ask(admin, question, context=context)
    assert {question for question, _ in listed(admin, "Unanswered")} == {"how do I prune them (potato)", OFF_TOPIC}


def test_dismissing_from_one_list_leaves_the_other(admin):
    ask(admin, OFF_TOPIC)
    for helpful in (False, True):
        admin.post("/api/feedback", json={"question": OFF_TOPIC, "helpful": helpful})
    assert listed(admin, "Unanswered") == listed(admin, "Thumbs down") == [(OFF_TOPIC, "×1")]
    admin.post("/admin/gaps/dismiss", data={"question": OFF_TOPIC, "listing": "unanswered"})
    assert (listed(admin, "Unanswered"), listed(admin, "Thumbs down")) == ([], [(OFF_TOPIC, "×1")])
    admin.post("/admin/gaps/dismiss", data={"question": OFF_TOPIC, "listing": "feedback"})
    assert questions.thumbs(services_of(admin).knowledge.ledger) == (1, 0)


def test_a_private_message_is_never_logged_and_an_old_one_is_erased(admin, caplog):
    message, ledger = "I want to kill myself", services_of(admin).knowledge.ledger
    caplog.set_level("DEBUG")
    ask(admin, message)
    turn = html.fromstring(admin.get("/", query_string={"q": message}).text).find(".//article")
    assert turn.get("data-link") == "" and not turn.xpath(".//button | .//a")
    assert admin.post("/api/feedback", json={"question": message, "helpful": False}).status_code == 204
    services_of(admin).administration.questions.flush()
    assert (questions.most_unanswered(ledger, 1), questions.thumbs(ledger)) == ([], (0, 0))
    assert "myself" not in caplog.text

    questions.log_unanswered(ledger, [(message, "out_of_scope")])
    assert "myself" not in admin.get("/admin/gaps").text and not questions.most_unanswered(ledger, 1)
