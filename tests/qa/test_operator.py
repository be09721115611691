"""Answers use an operator's tables, corrections and stored answers, and hide nothing of the guide."""

import shutil
from dataclasses import replace

import pytest

from agriqa import Agriqa
from kg_builder.ledger.corrections import CorrectFact, LocalAnswer, add_correction
from kg_builder.records import Statement, Subject
from qa.ranking.decision import choose
from tests.qa.ranking.test_decision import QUESTION, quoted

TABLES = {
    "controls.csv": "crop,pest,control\ntomato,whitefly,Hang blue cards\ncabbage,whitefly,Dust with ash\n",
    "calendar.csv": "crop,zone,planting time\nwheat,Highveld,June\nwheat,Lowveld,April\nokra,,August to January\n",
    "varieties.csv": "crop,variety,days to maturity\ncabbage,Early Ruff,97\nrice,V 12,99\nwheat,V 12,110\n",
    "soils.csv": "name,soil\nleek,red river silt\n",
    "kale.csv": 'name,kind,diseases\nkale,crop,"To stay clear of trouble, buy clean seed and burn old stalks."\n',
    "answers.csv": "crop,question,answer\nsorghum,How do I scare birds away?,Use tin rattles.\n",
}
LOCAL_TABLES = {
    "pests.csv": "name,pests\ntomato,velvet weevil\n",
    "frost.csv": "name,frost tolerant\nspinach,no\n",
    "ph.csv": "name,soil pH\ncarrot,6.6-6.9\n",
    "blight.csv": "name,kind,control\nearly blight,disease,Bring a leaf to the ward clinic.\n",
}
STORED = {
    "How to store wheat?": "Use the ward silo.\nBring your own bags.",
    "What is the price of urea?": "It is 270 a bag.",
    "Where is the seed depot in Nakuru?": "Behind the station.",
    "Which day is the market?": "On Fridays.",
}
TREATS = "Small pieces of apple, carrot or pumpkin are safe treats for sheep, but much bread or grain causes acidosis."


@pytest.fixture(scope="module")
def desk(guide, tmp_path_factory):
    guide.stats()
    folder = tmp_path_factory.mktemp("desk")
    for name, text in (TABLES | LOCAL_TABLES).items():
        (folder / name).write_text(text, encoding="utf-8")
    home = shutil.copytree(guide.settings.home, folder / "home")
    with Agriqa(replace(guide.settings, home=home, tracking=False)) as app:
        [[fact]] = app.cypher("MATCH (f:Fact) WHERE f.text = $text RETURN f.id", {"text": TREATS}).rows
        reworded = Statement("feed", TREATS.replace("pumpkin", "pear"))
        add_correction(app._wiring.knowledge.ledger, CorrectFact(Subject("sheep", "livestock"), fact, TREATS, reworded))
        for question, answer in STORED.items():
            add_correction(app._wiring.knowledge.ledger, LocalAnswer(question, answer))
        app.import_files([folder / name for name in TABLES])
        app.import_files([folder / name for name in LOCAL_TABLES], local=True)
        yield app


@pytest.mark.parametrize(
    ("question", "first", "wrong"),
    [
        ("when to sow okra", "August to January", "Where"),
        ("when to plant wheat in the Lowveld", "April", "June"),
        ("when to plant wheat in the Highveld", "June", "April"),
        ("how to control whitefly on tomato", "blue cards", "Dust with ash"),
        ("how to control whitefly on cabbage", "Dust with ash", "blue cards"),
        ("pest control in tomato", "blue cards", "Dust with ash"),
        ("what soil do leeks like", "red river silt", "no data"),
        ("when is my cabbage ready if I planted Early Ruff", "97 days", "no data"),
        ("list cabbage varieties", "Early Ruff", "V 12"),
    ],
)
def test_a_table_answers_before_the_guide(desk, question, first, wrong):
    text = desk.ask(question).text
    assert first in text.splitlines()[0] and wrong not in text


@pytest.mark.parametrize("question", ["when to sow okra", "what soil do leeks like", "pest control in tomato"])
def test_the_guide_follows_a_tables_words(desk, question):
    facts = desk.ask(question).facts
    assert facts[0].source.title.endswith(".csv") and not facts[-1].source.title.endswith(".csv")


def test_a_calendar_gives_each_zone_when_none_is_named(desk):
    text = desk.ask("when to plant wheat").text
    assert "June (Highveld)" in text and "April (Lowveld)" in text


def test_a_local_pest_leads_the_list_and_hides_none(desk, guide):
    general, local = (app.ask("what pests attack tomato") for app in (guide, desk))
    assert len(general.values) > 20 and "The main pests of tomato" in local.text
    assert local.values[:2] == ("velvet weevil", "whitefly") and set(general.values) < set(local.values)


def test_the_rest_of_a_list_can_be_asked_for(guide):
    first = guide.ask("what pests attack tomato")
    rest = guide.ask("show me the rest", first.context)
    assert first.values[8] not in first.text.partition(".")[0] and rest.values == first.values[8:]


def test_a_list_of_diseases_is_inherited(guide):
    answer = guide.ask("what diseases do lemons get")
    assert "citrus canker" in answer.values and "is a kind of citrus" in answer.text


def test_asking_for_control_gets_advice_and_no_list(guide):
    assert not any(fact.other_id for fact in guide.ask("pest control in tomato").facts)


def test_a_cell_of_advice_hides_no_disease(desk):
    answer = desk.ask("what diseases does kale get")
    assert "buy clean seed" in answer.text and "clubroot" in answer.values


def test_namesakes_are_asked_about_though_the_answer_would_be_inherited(desk):
    assert desk.ask("yield of V 12").status == "clarify"


def test_a_verdict_goes_by_the_local_source(desk, guide):
    assert [app.ask("is spinach frost tolerant").values[0] for app in (guide, desk)] == ["yes", "no"]


def test_a_local_best_range_does_not_hide_the_limits(desk):
    assert desk.ask("can carrots grow at pH 6.7").facts[0].source.local
    assert desk.ask("can carrots grow at pH 3").facts[0].source.local


def test_what_to_do_about_a_cause_is_local_first_and_then_general(desk):
    signs = "my tomato has brown spots with concentric rings on the lower leaves"
    [action] = [cause.action for cause in desk.ask(signs, route="diagnosis").causes if cause.name == "early blight"]
    assert action.startswith("Bring a leaf to the ward clinic. ")


def test_a_local_sentence_that_misses_the_question_gives_way():
    local, general = quoted("Leeks like our silt.", 0.6, local=True), quoted("Leeks bolt after a cold spring.", 0.8)
    assert choose(QUESTION, [general, local])[0] is general


def test_a_reworded_side_fact_keeps_its_place(desk, guide):
    assert desk.ask("what do sheep eat").facts[0].text == guide.ask("what do sheep eat").facts[0].text != TREATS
    assert "carrot or pear" in desk.ask("what treats are good for sheep").text


@pytest.mark.parametrize(
    ("same", "other", "answer"),
    [
        ("how should I store my wheat", "how to sell wheat", "ward silo"),
        ("how do I store wheat", "how to store rice", "ward silo"),
        ("price of urea", "what is the price of DAP", "270"),
        ("where is the Nakuru seed depot", "where is the seed depot in Naivasha", "station"),
        ("how do I scare birds away from sorghum", "how do I scare birds away from rice", "rattles"),
    ],
)
def test_a_stored_answer_is_for_its_own_crop_product_place_and_action(desk, same, other, answer):
    assert answer in desk.ask(same).text and answer not in desk.ask(other).text


def test_a_stored_answer_keeps_its_line_breaks(desk):
    assert STORED["How to store wheat?"] in desk.ask("How to store wheat?").text


@pytest.mark.parametrize(
    "before", ["how far apart do I plant onions", "my hen is sneezing", "what pests attack tomato"]
)
@pytest.mark.parametrize("question", ["Which day is the market?", "what day is the market"])
def test_a_stored_answer_is_found_whatever_was_asked_before(desk, before, question):
    assert "On Fridays." in desk.ask(question, desk.ask(before).context).text


def test_a_rows_crop_is_not_given_for_the_crop_of_the_conversation(desk):
    context = desk.ask("how far apart do I plant rice").context
    assert "rattles" not in desk.ask("How do I scare birds away?", context).text
