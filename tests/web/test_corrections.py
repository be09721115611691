import pytest
from lxml import html

from kg_builder.ledger.corrections import all_corrections
from kg_builder.ledger.sources import forget_source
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
        ("entity/tomato/alias", {"name": "pomodoro, Potatoes"}, 400),
        ("entity/tomato/alias", {"name": "tomatoes"}, 400),
        ("answers/7/edit", {"question": "x", "answer": "y"}, 400),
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


def send(admin, path, action, **typed):
    """Sends a page's form as a browser would, and gives the page that follows."""
    form = html.fromstring(admin.get(path).text).xpath(f"//main//form[contains(@action, '{action}')]")[0]
    return admin.post(form.action, data=dict(form.form_values()) | typed, follow_redirects=True)


def made(admin):
    return all_corrections(services_of(admin).knowledge.ledger)


def test_a_list_of_aliases_gives_each_of_them(admin):
    admin.post("/admin/entity/tomato/alias", data={"name": "pomodoro, nyanya"})
    assert services_of(admin).browser().entities["tomato"].aliases == ("pomodoro", "nyanya")


def test_a_merge_shows_what_will_happen_and_asks(admin):
    page = send(admin, "/admin/entity/tomato", "merge", name="potato")
    assert "6–6.8 for tomato; 5–6 for potato" in page.text and not made(admin)
    send(admin, page.request.full_path, "merge")
    assert "tomato" not in services_of(admin).browser().entities


def test_different_kinds_are_never_merged_unasked(admin):
    page = admin.post("/admin/entity/aphid/merge", data={"name": "tomato"}, follow_redirects=True)
    assert "different kinds" in page.text and not made(admin)


def test_the_choices_to_split_are_told_apart_within_one_page(admin):
    admin.post("/admin/entity/tomato/merge", data={"name": "potato"})
    options = html.fromstring(admin.get("/admin/entity/potato").text).xpath("//option")
    assert len({option.text for option in options}) == 3
    [page] = [option.get("value") for option in options if option.text.startswith("tomato")]
    admin.post("/admin/entity/potato/split", data={"page": page, "name": "tomato"})
    assert "/entity/aphid" in admin.get("/entity/tomato").text and "aphid" not in admin.get("/entity/potato").text


def test_a_correction_shows_the_figure_that_it_read_before_it_is_saved(admin):
    browser = services_of(admin).browser()
    [fact] = [fact for fact in browser.facts(browser.entities["tomato"]) if fact.measure == "plant_spacing"]
    form = {"fact": fact.id, "text": "not less than 2 ft", "preview": "1"}
    page = admin.post("/admin/entity/tomato/correct", data=form, follow_redirects=True)
    assert "at least 60.96 cm" in page.text and not made(admin)
    send(admin, page.request.full_path, "correct")
    assert made(admin)[0].change.replacement.low == 60.96


def test_a_correction_whose_fact_has_gone_is_listed_for_review(admin):
    admin.post("/admin/entity/tomato/hide", data={"fact": ph_fact(admin)})
    assert "To review" not in admin.get("/admin/corrections").text
    knowledge = services_of(admin).knowledge
    forget_source(knowledge.ledger, "handbook")
    knowledge.publish()
    assert "6–6.8" in html.fromstring(admin.get("/admin/corrections").text).get_element_by_id("review").text_content()


def test_a_local_answer_can_be_edited_and_keeps_its_lines(admin):
    admin.post("/admin/answers", data={"question": "When is the market?", "answer": "Fridays."})
    send(admin, "/admin/answers", "edit", answer="Cattle: Fridays.\r\nGoats: Mondays.", wordings="market day\r\n")
    rows = services_of(admin).knowledge.reader().query("MATCH (a:LocalAnswer) RETURN a.answer, a.wordings")
    assert rows == [["Cattle: Fridays.\nGoats: Mondays.", "market day"]]
