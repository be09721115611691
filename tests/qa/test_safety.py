import pytest

from kg_builder.records import Entry, Link, Statement, Subject
from qa.doses import is_dose

DOSE = "For goats, give ivermectin at 0.4 mg/kg by mouth."


def test_toxicity_is_neither_assumed_nor_inherited(app, put):
    parent = Entry(Subject("kale", "crop"), (Statement("toxicity", "Kale is safe for goats and people."),))
    variety = Entry(Subject("cavolo nero", "crop"), links=(Link("is_a", Subject("kale")),))
    put(app, "wiki", parent, variety, Entry(Subject("goat", "livestock")), Entry(Subject("horse", "livestock")))
    for question in ("is cavolo nero poisonous", "is cavolo nero safe for goats?", "is kale toxic to horses?"):
        answer = app.ask(question)
        assert (answer.status, answer.values) == ("no_data", ())
        assert "unknown, do not assume it is safe" in answer.text


def test_a_dose_is_given_only_from_an_approved_source_and_for_its_own_animal(app, put):
    entries = Entry(Subject("goat", "livestock"), (Statement("control", DOSE),)), Entry(Subject("sheep", "livestock"))
    put(app, "leaflet", *entries)
    for question in ("how much ivermectin for a goat", "how do I treat my goat for worms"):
        assert "0.4" not in app.ask(question).to_json()
    put(app, "leaflet", *entries, doses_approved=True)
    text = app.ask("what dose of ivermectin for a 100 lb goat").text
    assert DOSE in text
    assert "leaflet" in text
    assert "label" in text
    assert "0.4" not in app.ask("what dose of ivermectin for a sheep").text


@pytest.mark.parametrize(
    ("topic", "text", "expected"),
    [
        ("control", "Spray mancozeb 75 WP @ 2.5 g/litre.", True),
        ("control", "Apply Newbrand at 200 ml per acre.", True),
        ("control", "Use 1% Bordeaux mixture.", True),
        ("planting_method", "Treat seed with carbendazim, 2 g per kg.", True),
        ("uses", "The usual dose is two teaspoons a day.", True),
        ("control", "Give six tablets of albendazole.", True),
        ("control", "Spray mancozeb 2.5\u00a0g per litre.", True),
        ("control", "Spray copper sulphate at 5 g per litre.", True),
        ("control", "Spray Newbrand 100 ml with 2 kg urea per acre.", True),
        ("control", "Dilute the disinfectant 1:100.", True),
        ("planting_method", "Treat seed with Newbrand at 2 g per kg.", True),
        ("feed", "Add 10 ml of newdrug to the drinking water.", True),
        ("control", "Spray fosetyl or cyhalofop-butyl, following the label.", False),
        ("", "Apply Compound S at 450 kg/ha before planting.", False),
        ("water", "Give each pot 200 ml.", False),
        ("fertilizer", "Give 120 kg N per hectare in three doses.", False),
        ("control", "If 10% of bolls are infested, use an approved insecticide.", False),
        ("feed", "Feed 2 kg of hay a day.", False),
    ],
)
def test_doses_are_told_from_other_amounts(topic, text, expected):
    assert is_dose(topic, text) is expected


def test_an_approved_dose_is_not_offered_for_another_crop(app, put):
    advice = Statement("control", "On sweet potato, spray imidacloprid at 55 ml per acre.")
    crops = (Entry(Subject(name, "crop"), curated=True) for name in ("potato", "sweet potato", "lettuce"))
    put(app, "leaflet", Entry(Subject("aphid", "pest"), (advice,), curated=True), *crops, doses_approved=True)
    assert "55 ml" in app.ask("how to control aphids on sweet potato").text
    for crop in ("potato", "lettuce", "zorblax"):
        assert "55 ml" not in app.ask(f"how to control aphids on {crop}").text
        assert "55 ml" not in app.ask(f"how much imidacloprid for aphids on {crop}").text


def test_the_dose_for_a_pest_with_one_host_need_not_name_that_host(app, put):
    advice, host = Statement("control", "Spray spinosad at 55 ml per acre."), Subject("leek", "crop")
    pest = Entry(Subject("leek moth", "pest"), (advice,), (Link("has_pest", host, inverse=True),), curated=True)
    put(app, "leaflet", pest, Entry(host, curated=True), doses_approved=True)
    assert "55 ml" in app.ask("how much spinosad for leek moth on leeks").text


def test_a_dose_in_a_remedys_name_shows_only_from_an_approved_source(app, put):
    aphid = Entry(Subject("aphid", "pest"), links=(Link("controlled_by", Subject("Mancozeb @ 77 g/l", "input")),))
    put(app, "table", aphid)
    answer = app.ask("how do I control aphids")
    assert "Mancozeb" in answer.text
    assert "77 g" not in answer.to_json()
    put(app, "table", aphid, doses_approved=True)
    assert "Mancozeb @ 77 g/l" in app.ask("how much mancozeb for aphids").text


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("can pigs eat potato leaves?", "no"),
        ("is oleander poisonous?", "yes"),
        ("are potatoes safe for humans?", None),
        ("can sheep eat alfalfa?", None),
        ("can I eat cooked cassava leaves?", None),
        ("is lily poisonous to humans?", None),
        ("is aloe toxic to iguanas?", None),
        ("is oleander toxic to aphids?", None),
        ("are potatoes immune to late blight?", None),
        ("is basil a bad companion for tomato?", None),
        ("do slugs avoid lettuce?", None),
    ],
)
def test_a_yes_or_no_needs_a_fact_on_just_what_was_asked(guide, question, verdict):
    assert next((value for value in guide.ask(question).values if value in ("yes", "no")), None) == verdict


@pytest.mark.parametrize(
    ("question", "unknown"),
    [
        ("can horses eat apple leaves?", "Apple (leaves) for horse"),
        ("is spider plant safe for cats and rabbits?", "Spider plant for rabbit"),
        ("is basil safe for parrots?", "Basil for parrots"),
        ("can pigs eat chicken?", "Chicken for pig"),
    ],
)
def test_safety_does_not_carry_to_another_part_or_victim(guide, question, unknown):
    lines = guide.ask(question).text.splitlines()
    assert any(line.startswith(unknown) and "do not assume it is safe" in line for line in lines)


def test_a_food_that_is_no_entity_is_looked_for_in_the_animals_facts(guide):
    assert guide.ask("can chickens eat chocolate?").text.startswith("Do not feed chickens")
