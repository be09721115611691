import pytest

from kg_builder.records import Entry, Link, Statement, Subject
from qa.safety import is_dose

DOSE = "For goats, give ivermectin at 0.4 mg/kg by mouth."


@pytest.mark.parametrize(
    ("question", "whom"),
    [
        ("my goat ate azalea leaves and is throwing up", "vet"),
        ("a dog attacked my duck and she is bleeding badly", "vet"),
        ("my cow has collapsed and cannot get up", "vet"),
        ("my toddler swallowed some weedkiller", "poison line"),
    ],
)
def test_an_emergency_gets_a_referral_first_whatever_the_status(guide, app, question, whom):
    for answer in (guide.ask(question), app.ask(question)):
        assert whom in answer.referral
        assert answer.text.startswith(answer.referral)


def test_a_dying_plant_gets_none(guide):
    assert not guide.ask("help, my basil is dying").referral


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
        ("fertilizer", "Give 120 kg N per hectare in three doses.", False),
        ("control", "If 10% of bolls are infested, use an approved insecticide.", False),
        ("feed", "Feed 2 kg of hay a day.", False),
    ],
)
def test_doses_are_told_from_other_amounts(topic, text, expected):
    assert is_dose(topic, text) is expected
