import pytest

from agriqa import Agriqa, Settings


@pytest.fixture(scope="module")
def farm(learned_home):
    with Agriqa(Settings(home=learned_home, starter=False)) as app:
        yield app


def test_a_prediction_gives_its_probability_and_grounds_and_is_no_value(farm):
    answer = farm.ask("can kohlrabi get cabbage aphid?")
    [prediction] = answer.predictions
    assert (answer.route, answer.values) == ("prediction", ())
    assert answer.text.startswith(f"Not recorded, but likely ({prediction.probability:.0%}).")
    assert prediction.reason in answer.text and "no source says so" in answer.text
    assert 0 < answer.confidence < 1  # the ranker's, with the probability as its prior
    assert [(fact.entity, fact.text) for fact in answer.facts] == [(h, "cabbage aphid") for h in prediction.recorded_on]


@pytest.mark.parametrize(
    "question",
    [
        "do cabbage aphids attack kohlrabi",
        "can kohlrabbi get cabage aphids",
        "Is kohlrabi at risk from cabbage aphids?",
        "how likely is kohlrabi to get cabbage aphid?",
        "should I worry about cabbage aphid on my kohlrabi?",
        "might kohlrabi be affected by cabbage aphid",
        "I grow kohlrabi. Can it get cabbage aphid?",
        "can cabbage aphid spread from my kale to my kohlrabi?",
        "can kohlrabi get cabbage aphid or hornworm?",
    ],
)
def test_many_wordings_get_the_prediction(farm, question):
    answer = farm.ask(question)
    assert [(found.host, found.problem) for found in answer.predictions] == [("kohlrabi", "cabbage aphid")]
    assert (answer.route, answer.values) == ("prediction", ())


@pytest.mark.parametrize(
    "question",
    [
        "is kohlrabi immune to cabbage aphid?",
        "can kohlrabi not get cabbage aphid?",
        "how do I treat cabbage aphid on kohlrabi?",
        "will neem oil kill cabbage aphid on kohlrabi?",
        "is kohlrabi with cabbage aphid poisonous?",
        "can I eat kohlrabi with cabbage aphid?",
        "can I catch cabbage aphid from kohlrabi?",
        "can kohlrabi get zorblax beetle?",
        "can zorblax get cabbage aphid?",
    ],
)
@pytest.mark.parametrize("route", [None, "prediction"])
def test_other_questions_about_the_pair_get_none(farm, question, route):
    answer = farm.ask(question, route=route)
    assert answer.route != "prediction" and not answer.predictions


def test_a_recorded_pair_is_a_yes_and_an_unlikely_one_is_only_not_recorded(farm):
    assert farm.ask("can kale get cabbage aphid?").values == ("yes",)
    answer = farm.ask("can wheat get cabbage aphid?")
    assert (answer.status, answer.route) == ("no_data", "attribute") and "does not rule it out" in answer.text


def test_a_prediction_is_neither_listed_nor_counted(farm):
    assert "cabbage aphid" not in farm.ask("what pests attack kohlrabi?").values
    assert farm.ask("how many pests attack kohlrabi?").values == ("3",)


def test_a_follow_up_may_name_another_host(farm):
    context = farm.ask("can kale get cabbage aphid?").context
    assert farm.ask("and kohlrabi?", context).route == "prediction"


def test_forcing_the_route_keeps_to_it_and_forcing_another_keeps_from_it(farm):
    assert farm.ask("can kohlrabi get cabbage aphid?", route="prediction").route == "prediction"
    assert farm.ask("can kale get cabbage aphid?", route="prediction").status == "no_data"
    assert not farm.ask("can kohlrabi get cabbage aphid?", route="attribute").predictions
    listing = farm.ask("what pests might kohlrabi get?", route="prediction")
    assert {found.entity for found in listing.predictions} == {"cabbage aphid", "swede midge"} and not listing.values


def test_the_starter_guide_tells_a_near_relative_from_a_stranger(guide):
    assert guide.ask("can tomatoes get iron deficiency?").values == ("yes",)  # recorded for every plant
    assert guide.ask("can eggplant get potato tuber moth?").route == "prediction"
    for question in ("can cows get late blight?", "can tomatoes get rice blast?", "can wheat get clubroot?"):
        answer = guide.ask(question)
        assert not answer.predictions and "yes" not in answer.values


def test_a_well_recorded_animal_is_not_given_its_relatives_diseases(guide):
    answer = guide.ask("can cattle get scrapie?")
    assert not answer.predictions and "yes" not in answer.values
    assert not any(found.likely for found in guide.suggest("goat"))
    assert any(found.likely for found in guide.suggest("yak"))
