import pytest

from agriqa import Agriqa
from kg_builder.ledger.corrections import AddAlias, LocalAnswer, add_correction
from kg_builder.records import Entry, Statement, Subject
from language.en.lexicon import topic_plans
from qa.message import asking
from qa.wording.facts import worded


def leek(*statements):
    return Entry(Subject("leek", "crop"), statements)


def ph(low, high):
    return Statement("ph", f"{low}–{high}", "optimal_ph", low, high)


def test_the_same_cypher_answers_on_both_stores(store_settings, put):
    with Agriqa(store_settings) as app:
        put(app, "wiki", leek(Statement("light", "full sun"), Statement("soil", "Leeks like deep loam.")))
        answer = app.ask("how much sun do leeks need, and what soil?")
        assert (answer.status, answer.route) == ("answered", "attribute")
        assert set(answer.values) == {"full sun", "Leeks like deep loam."}
        assert {fact.source.url for fact in answer.facts} == {"https://wiki.example/0"}
        for step in answer.cypher:
            assert "leek" not in step.query
            assert app._wiring.knowledge.reader().query(step.query, step.parameters)


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("how long is a ewe pregnant", "about 146 days"),
        ("what causes apple scab", "Venturia inaequalis"),
        ("what is the botanical name of okra", "Abelmoschus esculentus"),
        ("how many days until chicken eggs hatch", "about 21 days"),
    ],
)
def test_a_textbook_question_gets_its_figure_or_name_first(guide, question, first):
    answer = guide.ask(question)
    assert answer.values[0] == first
    assert first in answer.text.split(". ")[0]


def test_the_finest_measure_is_answered_alone(guide):
    assert {fact.measure for fact in guide.ask("how deep do I sow carrots").facts} == {"sowing_depth"}


def test_a_chance_word_does_not_swap_the_measure_that_was_asked(app, put):
    potted = Statement("planting_method", "Grow leeks in a container 30 cm deep.", "container")
    moved = Statement("planting_method", "Move young leeks from the market tray when pencil-thick.", "transplanting")
    put(app, "wiki", leek(potted, moved))
    assert app.ask("can I grow the leeks from the market in a pot").facts[0].measure == "container"


def test_the_askers_units_are_used(guide):
    assert " in)" in guide.ask("how many inches apart do I plant potatoes").text


def test_the_guide_says_that_a_model_wrote_it(guide):
    assert "model-written" in guide.ask("how do I store onions").facts[0].source.title


def test_a_breed_inherits_from_its_species_and_says_so(guide):
    answer = guide.ask("how long do Rhode Island Reds live")
    assert answer.facts[0].entity == "chicken"
    assert "inherits" in answer.text


def test_the_part_with_no_data_is_named(app, put):
    put(app, "wiki", leek(ph(6, 7)))
    answer = app.ask("what soil ph do leeks like and how do I store them?")
    assert answer.status == "answered"
    assert "no data on storage" in answer.text
    assert app.ask("how do I store leeks").status == "no_data"


def test_disagreeing_sources_are_both_shown(app, put):
    put(app, "trusted", leek(ph(6, 7)), reliability=0.9)
    put(app, "other", leek(ph(4, 5)))
    answer = app.ask("what ph do leeks like")
    assert answer.values == ("6–7", "4–5")
    assert len(answer.disagreements) == 1
    assert "disagree" in answer.text


def test_a_local_source_comes_first_and_advice_from_elsewhere_says_where_it_is_from(app, put):
    put(app, "abroad", leek(Statement("planting_time", "Sow leeks in March.")), reliability=1.0, region="England")
    assert "England" in app.ask("when do I sow leeks").text
    put(app, "here", leek(Statement("planting_time", "Sow leeks in October.")), reliability=0.3, local=True)
    assert app.ask("when do I sow leeks").values == ("October",)


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("can tomatoes get late blight?", ("yes",)),
        ("can potatoes grow at pH 5.5?", ("yes",)),
        ("can blueberries grow at pH 8?", ("no",)),
        ("is tomato frost hardy?", ("no",)),
        ("is oleander poisonous to goats?", ("yes",)),
    ],
)
def test_a_closed_question_gets_yes_or_no(guide, question, values):
    assert guide.ask(question).values == values


def test_a_missing_fact_is_never_a_no(guide, app, put):
    put(app, "wiki", leek(ph(6, 7)))
    assert guide.ask("can wheat get clubroot?").text.startswith("Not recorded")
    assert "no" not in app.ask("can leeks grow at pH 5?").values


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("yellow spots with rings on my tomato leaves", "early blight"),
        ("my zucchini leaves look like they were dusted with flour", "powdery mildew"),
        ("my hen is sneezing", "infectious bronchitis"),
    ],
)
def test_signs_get_up_to_three_possible_causes(guide, question, cause):
    answer = guide.ask(question)
    assert answer.route == "diagnosis"
    assert cause in answer.values
    assert len(answer.values) <= 3
    assert "possib" in answer.text


def test_there_is_no_diagnosis_from_the_host_alone(guide):
    answer = guide.ask("what is wrong with my pepper plant? photo attached")
    assert not answer.causes
    assert answer.status == "clarify" or {fact.entity for fact in answer.facts} <= {"pepper", "bell pepper"}


def test_the_operators_answer_is_matched_before_a_decline_and_only_for_its_subject(app, put):
    put(app, "wiki", leek(), Entry(Subject("wheat", "crop")), Entry(Subject("rice", "crop")))
    add_correction(app._wiring.knowledge.ledger, LocalAnswer("What is the market price of wheat?", "2,400 a quintal."))
    app._wiring.knowledge.publish()
    assert app.ask("wheat market price today").values == ("2,400 a quintal.",)
    assert app.ask("what is the market price of rice?").status == "out_of_scope"


def test_an_added_alias_is_understood(app, put):
    put(app, "wiki", leek(ph(6, 7)))
    add_correction(app._wiring.knowledge.ledger, AddAlias(Subject("leek", "crop"), "cennin"))
    app._wiring.knowledge.publish()
    assert app.ask("what ph does cennin like").values == ("6–7",)


@pytest.mark.parametrize("topic", sorted(topic_plans().keys() - {"symptoms", "cause", "control", "hosts"}))
def test_the_question_on_each_button_is_answered_on_its_topic(guide, topic):
    name = "goat" if topic in ("feed", "housing", "reproduction") else "onion" if topic != "pruning" else "apple"
    answer = guide.ask(worded(asking(topic, name).question))
    assert (answer.route, answer.facts[0].topic) == ("attribute", topic)
