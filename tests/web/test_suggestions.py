import re
import shutil
import time
from dataclasses import replace

import pytest

from kg_builder.ledger.corrections import all_corrections
from tests.web.conftest import PASSWORD, ask, services_of

APHID = {"host": "kohlrabi", "relation": "has_pest", "problem": "cabbage-aphid"}
QUESTION = "can kohlrabi get cabbage aphid?"


@pytest.fixture
def farm_settings(learned):
    return replace(learned.settings, admin_password=PASSWORD)


def queued(admin, **query):
    return re.findall(r'aria-label="Accept (.+?)"', admin.get("/admin/suggestions", query_string=query).text)


def undo(admin):
    [correction] = all_corrections(services_of(admin).knowledge.ledger)
    admin.post(f"/admin/corrections/{correction.id}/undo")


def test_the_queue_needs_a_sign_in(client):
    assert client.get("/admin/suggestions").status_code != 200
    client.post("/admin/suggestions", data=APHID | {"decision": "accept"})
    assert not all_corrections(services_of(client).knowledge.ledger)


def test_the_queue_is_searched_by_name_and_says_where_it_is_silent(admin):
    assert queued(admin, name="eggplants")[0] == "hornworm on eggplant"
    page = admin.get("/admin/suggestions?name=<zorblax>&page=-4").text
    assert "has no &#39;&lt;zorblax&gt;&#39;" in page and "Silent: the model needs 30 such links" in page


def test_accepting_makes_a_fact_of_the_administrators_until_it_is_undone(admin):
    assert admin.post("/admin/suggestions", data=APHID | {"decision": "accept"}).status_code == 303
    answer = ask(admin, QUESTION)
    assert answer["values"] == ["yes"] and answer["facts"][0]["source"]["title"] == "Accepted by the administrator"
    assert "cabbage aphid on kohlrabi" not in queued(admin)
    assert "accepted the suggestion of cabbage aphid" in admin.get("/admin/corrections").text
    undo(admin)
    assert ask(admin, QUESTION)["values"] == []


def test_a_rejected_suggestion_leaves_the_queue_and_the_chat_until_it_is_undone(admin):
    admin.post("/admin/suggestions", data=APHID | {"decision": "reject"})
    assert "cabbage aphid on kohlrabi" not in queued(admin) and ask(admin, QUESTION)["status"] == "no_data"
    assert admin.post("/admin/suggestions", data=APHID | {"decision": "accept"}).status_code == 400
    undo(admin)
    assert "cabbage aphid on kohlrabi" in queued(admin)


@pytest.mark.parametrize(
    "fault",
    [{"relation": "controlled_by", "problem": "neem-oil"}, {"problem": "kale"}, {"host": "gone"}, {"decision": "x"}],
)
def test_nothing_but_a_host_and_its_problem_can_be_decided_on(admin, fault):
    assert admin.post("/admin/suggestions", data=APHID | {"decision": "accept"} | fault).status_code in (400, 404)
    assert not all_corrections(services_of(admin).knowledge.ledger)


def test_a_server_answers_while_it_learns_and_predicts_when_it_has(farm_settings, admin):
    shutil.rmtree(farm_settings.home / "suggestions")
    first = ask(admin, QUESTION)
    assert first["status"] == "no_data" and "still working out" in first["text"]
    assert "The model is learning" in admin.get("/admin/suggestions").text
    deadline = time.monotonic() + 180
    while ask(admin, QUESTION)["route"] != "prediction":
        assert time.monotonic() < deadline
        time.sleep(0.5)
