import pytest
from lxml import html

from tests.web.conftest import ask, services_of

PH = "what pH do tomatoes like?"


def undo(admin, listing="corrections"):
    [action] = html.fromstring(admin.get(f"/admin/{listing}").text).xpath(
        "//main//form[contains(@action, 'undo')]/@action"
    )
    assert admin.post(action).status_code == 303


def ph_fact(admin):
    return ask(admin, PH)["facts"][0]["id"]


def test_a_corrected_fact_gets_its_new_range_until_undone(admin):
    admin.post("/admin/entity/tomato/correct", data={"fact": ph_fact(admin), "text": "5.5 to 7"})
    assert [(fact["low"], fact["high"]) for fact in ask(admin, PH)["facts"]] == [(5.5, 7)]
    undo(admin)
    assert ask(admin, PH)["values"] == ["6–6.8"]


def test_a_hidden_fact_is_gone_until_undone(admin):
    admin.post("/admin/entity/tomato/hide", data={"fact": ph_fact(admin)})
    assert ask(admin, PH)["status"] == "no_data"
    undo(admin)
    assert ask(admin, PH)["status"] == "answered"


def test_a_hidden_relation_goes_from_both_ends(admin):
    browser = services_of(admin).browser()
    [relation] = [fact for fact in browser.facts(browser.entities["tomato"]) if fact.other_id]
    admin.post("/admin/entity/tomato/hide", data={"fact": relation.id})
    assert "/entity/tomato" not in admin.get("/entity/aphid").text


def test_an_alias_is_recognised(admin):
    admin.post("/admin/entity/tomato/alias", data={"name": "pomodoro"})
    assert ask(admin, "what pH does pomodoro like?")["values"] == ["6–6.8"]


def test_merged_entities_share_their_facts_until_undone(admin):
    admin.post("/admin/entity/spud/merge", data={"name": "Potatoes"})
    assert "cool and dark" in admin.get("/entity/potato").text
    undo(admin)
    assert "cool and dark" not in admin.get("/entity/potato").text


def test_a_page_is_split_off_into_its_own_entity(admin):
    [page] = html.fromstring(admin.get("/admin/entity/potato").text).xpath("//option[contains(., 'notes')]/@value")
    admin.post("/admin/entity/potato/split", data={"page": page, "name": "oca"})
    assert "Andes" in admin.get("/entity/oca").text and "Andes" not in admin.get("/entity/potato").text


def test_a_local_answer_is_given_with_its_date_until_removed(admin):
    question = "When is the livestock market open?"
    admin.post("/admin/answers", data={"question": question, "answer": "On Fridays."})
    assert "On Fridays." in admin.get("/", query_string={"q": question}).text
    undo(admin, "answers")
    assert ask(admin, question)["status"] != "answered"


@pytest.mark.parametrize(
    ("action", "form", "status"),
    [
        ("entity/tomato/correct", {"text": "fairly acid"}, 400),
        ("entity/tomato/correct", {"text": " "}, 400),
        ("entity/tomato/hide", {"fact": "gone"}, 404),
        ("entity/nothing/alias", {"name": "x"}, 404),
        ("entity/tomato/alias", {"name": "a; b"}, 400),
        ("entity/tomato/alias", {"name": "x" * 201}, 400),
        ("entity/tomato/merge", {"name": "tomato"}, 400),
        ("entity/tomato/split", {"name": "x", "page": "none"}, 400),
        ("answers", {"question": "x"}, 400),
        ("corrections/7/undo", {}, 400),
    ],
)
def test_a_bad_correction_is_refused_and_changes_nothing(admin, action, form, status):
    ledger = services_of(admin).knowledge.ledger
    before = ledger.state()
    assert admin.post(f"/admin/{action}", data={"fact": ph_fact(admin)} | form).status_code == status
    assert ledger.state() == before
