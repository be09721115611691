"""Questions that describe their subject, with the shipped weights and the real encoder."""

from dataclasses import replace

import pytest

from agriqa import Agriqa, Settings
from kg_builder.records import Entry, Passage, Subject
from qa.documents import Document
from qa.routes.multi_hop.description import Description
from qa.routes.multi_hop.loading import LazyReader

BRANDY = Document("Brandy", "Brandy is a spirit. The Serbian kind called dunjevaca is distilled from quinces.")
LATIN = Document(
    "Cydonia oblonga",
    "Cydonia oblonga, the quince, is a small tree with hard yellow fruit. The quince was first grown in the Caucasus.",
)
FIRST_GROWN = "Where was the fruit that dunjevaca is distilled from first grown?"


@pytest.mark.parametrize(
    ("marked", "first", "second"),
    [
        (
            "Where is {the plant} native [that gives sisal]?",
            "What is the plant that gives sisal?",
            "Where is X native?",
        ),
        ("what eats {the} [okra] {pest}", "What is the okra pest?", "What eats X?"),
        ("[Mead needs an insect.] What is {its} range?", "Mead needs an insect. What is its?", "What is X's range?"),
    ],
)
def test_a_description_makes_two_simple_questions(marked, first, second):
    description = Description.from_marked(marked)
    assert (description.which(), description.about("X")) == (first, second)


def test_a_description_is_told_from_a_name():
    reader = LazyReader(Settings().reader_encoder)
    assert reader.describes(FIRST_GROWN)
    assert not reader.describes("Where was the quince first grown?")


def test_a_hop_follows_another_name_of_an_article(app, documents):
    answer = app.ask(FIRST_GROWN, documents=[*documents[:3], BRANDY, LATIN])
    assert "Caucasus" in answer.values[0]
    assert [fact.source.title for fact in answer.facts] == ["Brandy", "Cydonia oblonga"]


@pytest.mark.parametrize("multi_hop", [True, False])
def test_the_first_hop_is_never_given_as_the_answer(settings, multi_hop):
    with Agriqa(replace(settings, multi_hop=multi_hop)) as app:
        answer = app.ask("Which family is the fruit in that dunjevaca is distilled from?", documents=[BRANDY])
    assert answer.route in ("none", "passage")


def test_a_description_that_fits_nothing_gets_no_short_answer(app, documents):
    answer = app.ask("Where was the fruit that calvados is made from first grown?", documents=[*documents, BRANDY])
    assert answer.route in ("none", "passage")


def test_collected_text_answers_a_question_that_names_no_entity(app, put):
    subjects = (Subject("brandy", "practice"), Subject("Cydonia oblonga", "crop", aliases=("quince",)))
    entries = [
        Entry(subject, passages=(Passage("", document.text),), curated=True)
        for subject, document in zip(subjects, (BRANDY, LATIN), strict=True)
    ]
    put(app, "orchard", *entries)
    answer = app.ask(FIRST_GROWN)
    assert (answer.route, [fact.entity for fact in answer.facts]) == ("multi_hop", ["brandy", "Cydonia oblonga"])
    assert "Caucasus" in answer.values[0]
