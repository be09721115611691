from dataclasses import replace

import pytest

from agriqa import Agriqa
from kg_builder.errors import InputError
from kg_builder.records import Entry, Statement, Subject
from qa.places.gazetteer import gazetteer
from qa.understanding.place import place_named


@pytest.mark.parametrize(
    ("question", "place"),
    [
        ("best maize variety for zimbabwe", "Zimbabwe"),
        ("I am in Masvingo, how far apart do I plant maize", "Masvingo, Zimbabwe"),
        ("how deep do I sow peas in Perth, Scotland", "Perth, United Kingdom"),
        ("how deep do I sow wheat in Punjab Pakistan", "Punjab, Pakistan"),
        ("how deep do I sow okra in Austin TX", "Austin, Texas"),
        ("SEED RATE OF WHEAT IN UP", "Uttar Pradesh, India"),
        ("how deep do I sow millet in northern Nigeria", "northern Nigeria"),
        ("how deep do I sow wheat in Turkey", "Turkey"),
        ("how deep do I plant tulips? zone 5b", "zone 5b"),
        ("how much milk does a Jersey give", ""),
        ("mastitis in Jersey cows", ""),
        ("how many eggs does a Leghorn lay", ""),
        ("blackhead in turkey", ""),
        ("how tall do Roma tomatoes get", ""),
        ("leaf curl in Orange", ""),
        ("Reading that basil needs sun, is it true", ""),
        ("when do I mow Kentucky bluegrass", ""),
        ("I got pepper seeds from Peru, how deep do I sow them", ""),
        ("is it bad for rhubarb to go to seed", ""),
    ],
)
def test_places_are_told_from_breeds_and_everyday_words(guide, question, place):
    assert guide.ask(question).place == place


@pytest.mark.parametrize(
    "name",
    [
        "Perth, Scotland",
        "Melbourne FL",
        "south Florida",
        "Ohio zone 5",
        "Hyderabad, Pakistan",
        "7a",
        "East Africa",
        "UK",
    ],
)
def test_a_places_name_gives_that_place_again(name):
    place = place_named(name)
    assert place.region
    assert place_named(place.name) == place


@pytest.fixture
def varieties(app, put):
    said = (
        Statement("varieties", "Good maize varieties for the plains are Alpha and Beta.", conditions=("South Asia",)),
        Statement(
            "varieties", "Good maize varieties for the veld are Gamma and Delta.", conditions=("Southern Africa",)
        ),
    )
    put(app, "handbook", Entry(Subject("maize", "crop", "cereal"), said))
    return app


def test_the_place_chooses_among_facts_and_is_named(varieties):
    answer = varieties.ask("what are good maize varieties", place="Harare")
    assert "Gamma" in answer.text
    assert "Alpha" not in answer.text
    assert "Harare, Zimbabwe" in answer.text


def test_a_question_overrules_the_conversation_which_overrules_the_setting(varieties):
    settings = replace(varieties.settings, place="Kenya")
    varieties.close()
    with Agriqa(settings) as app:
        assert app.ask("what are good maize varieties").place == "Kenya"
        first = app.ask("I am in Bihar", place="Zambia")
        assert "Alpha" in app.ask("what are good maize varieties", first.context, place="Zambia").text
        assert "Gamma" in app.ask("what are good maize varieties in Malawi", first.context).text


def test_an_unknown_place_gets_the_general_answer_said_to_be_general(guide):
    answer = guide.ask("how far apart do I plant maize", place="Wakanda")
    assert (answer.status, answer.place) == ("answered", "")
    assert "general advice" in answer.text


def test_pests_of_other_continents_are_left_out(guide):
    cited = {fact.text for fact in guide.ask("which pests attack maize", place="Zimbabwe", route="attribute").facts}
    assert cited
    assert "European corn borer" not in cited


def test_a_stored_answer_is_not_given_for_another_state(app, tmp_path):
    table = tmp_path / "answers.csv"
    table.write_text("state,question,answer\nAssam,Which rice variety should I grow?,Grow Ranjit.\n", encoding="utf-8")
    app.import_files([table])
    assert "Ranjit" in app.ask("Which rice variety should I grow?", place="Guwahati").text
    assert "Ranjit" not in app.ask("Which rice variety should I grow?", place="Punjab").text


def test_an_overlong_place_is_refused(app):
    with pytest.raises(InputError, match="name a country"):
        app.ask("when do I plant maize", place="x" * 101)


def test_a_plain_question_does_not_load_the_gazetteer(guide):
    gazetteer.cache_clear()
    guide.ask("what pH do tomatoes like")
    assert gazetteer.cache_info().currsize == 0
