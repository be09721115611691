"""The shipped model, on the starter guide and on small graphs."""

import pytest

from kg_builder.records import Entry, Link, Statement, Subject


def names(answer):
    return {entity.name for entity in answer.entities}


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("what ph do tomatos like", {"tomato"}),
        ("SEED RATE OF PADY", {"rice"}),
        ("spacing for brinjal", {"eggplant"}),
        ("how tall does Solanum tuberosum get", {"potato"}),
        ("how to get rid of white fly on my okra", {"whitefly", "okra"}),
        ("HOW TO CONTROL THRIPS CHILLIE", {"thrips", "chili pepper"}),
        ("how deep do I plant sprouted garlic", {"garlic"}),
        ("when to harvest टमाटर", {"tomato"}),
        ("when do I plant sweet potatoes", {"sweet potato"}),
        ("how to control bacterial blight in cotton", {"bacterial blight of cotton", "cotton"}),
        ("how to control bacterial blight in paddy", {"bacterial blight of rice", "rice"}),
    ],
)
def test_names_are_linked_however_they_are_typed(guide, question, expected):
    answer = guide.ask(question)
    assert (answer.status, names(answer)) == ("answered", expected)


@pytest.mark.parametrize(
    "question",
    [
        "turkey sandwich calories",
        "population of rice lake wisconsin",
        "market price of onion today",
        "best laptop 2020",
    ],
)
def test_other_subjects_are_declined(guide, question):
    answer = guide.ask(question)
    assert (answer.status, answer.topics, answer.facts) == ("out_of_scope", (), ())


@pytest.mark.parametrize("name", ["zorbleberry", "sea kale", "water chestnut", "star apple"])
def test_an_unknown_subject_is_never_answered_with_another_organism(guide, name):
    answer = guide.ask(f"what soil does {name} need?")
    assert (answer.status, answer.topics, answer.facts) == ("unknown_entity", ("soil",), ())


def test_a_variety_is_answered_from_its_crop_and_says_so(guide):
    answer = guide.ask("how far apart should I plant Better Boy tomatoes")
    assert names(answer) == {"tomato"}
    assert "tomato in general" in answer.text


def test_an_ambiguous_name_gets_choices_that_can_be_asked(guide):
    answer = guide.ask("how do I treat blight")
    assert answer.status == "clarify"
    assert {"early blight", "late blight"} <= {choice.label for choice in answer.choices}
    assert guide.ask(answer.choices[0].question).status == "answered"


def test_each_topic_goes_with_its_own_entity(guide):
    answer = guide.ask("spacing for leeks and when to pick peas")
    assert {(fact.entity, fact.topic) for fact in answer.facts} == {("leek", "spacing"), ("pea", "harvest")}


def test_a_crop_named_as_a_weed_is_not_answered_as_a_crop(guide):
    answer = guide.ask("how to control mustard in wheat")
    assert answer.facts
    assert "mustard" not in {fact.entity for fact in answer.facts}


def test_a_new_entity_needs_no_retraining(app, put):
    put(app, "notes", Entry(Subject("zorbleberry", "crop"), (Statement("ph", "5–6", "optimal_ph", 5, 6),)))
    assert app.ask("what ph do zorbleberries like").values == ("5–6",)


def test_an_obscure_alias_that_is_an_ordinary_word_does_not_fire(app, put):
    okra = Subject("okra", "crop", aliases=("okay", "water", "best"))
    put(app, "table", Entry(okra), Entry(Subject("leek", "crop"), (Statement("water", "Water leeks weekly."),)))
    assert names(app.ask("okay, what is the best way to water leeks")) == {"leek"}


def test_the_everyday_crop_wins_over_an_obscure_namesake(app, put):
    put(app, "sheets", Entry(Subject("onion", "crop", "", "Allium cepa"), (Statement("soil", "loam"),), curated=True))
    put(app, "wiki", Entry(Subject("onion", "plant", "", "Allium obscurum"), (Statement("soil", "scree"),)))
    assert app.ask("what soil do onions need").values == ("loam",)


def test_a_disease_of_another_host_is_not_assumed(app, put):
    folder = Subject("rice leaf folder", "pest", aliases=("leaf folder",))
    on_rice = Link("has_pest", Subject("rice"), inverse=True)
    sheet = Entry(folder, (Statement("control", "Avoid excess nitrogen."),), (on_rice,), curated=True)
    put(app, "sheets", sheet, Entry(Subject("wheat", "crop"), curated=True))
    assert app.ask("control of leaf folder in rice").status == "answered"
    assert app.ask("control of leaf folder in wheat").status == "unknown_entity"
