import pytest

from kg_builder.records import Entry, Passage, Subject
from language.en.answer_types import fits
from language.en.comparisons import is_greater, value_of
from qa.documents import Document

BREEDS = {
    "Tarnby": "The Tarnby is a breed of sheep from Jutland. It was first registered in 1921. A ram weighs 95 kg.",
    "Okehill": "The Okehill is a hardy sheep. The breed was first registered in March 1874. Rams weigh about 180 lb.",
    "Velsen": "The Velsen is a sheep with a black face. Each ewe needs 2 square metres of floor.",
}
COMPARED = [
    ("Which was registered first, the Tarnby or the Okehill?", "the Okehill"),
    ("Which breed was registered more recently, the Tarnby or the Okehill?", "the Tarnby"),
    ("Which is heavier, the Okehill or the Tarnby?", "the Tarnby"),
    ("Is the Okehill heavier than the Tarnby?", "no"),
    ("Was the Okehill registered before the Tarnby?", "yes"),
]


@pytest.fixture
def breeds():
    return [Document(title, text) for title, text in BREEDS.items()]


def test_figures_and_dates_are_compared_in_a_text_and_in_chat(app, put, breeds):
    put(app, "breeds", *(Entry(Subject(b.title, "livestock"), passages=(Passage("", b.text),)) for b in breeds))
    for documents in (breeds, ()):
        answers = [app.ask(question, documents=documents) for question, _ in COMPARED]
        assert [(a.route, a.values, len(a.facts)) for a in answers] == [("multi_hop", (v,), 2) for _, v in COMPARED]


@pytest.mark.parametrize(
    "question",
    [
        "Which is heavier, the Velsen or the Tarnby?",
        "How heavy is a Velsen ewe?",
        "Which was exported first, the Tarnby or the Okehill?",
        "Which has the heavier fleece, the Tarnby or the Okehill?",
    ],
)
def test_no_reader_answers_where_the_figure_is_missing(app, breeds, question):
    assert app.ask(question, documents=breeds).route not in ("ngm", "multi_hop")


@pytest.mark.parametrize(
    ("kind", "one", "other", "greater"),
    [
        ("date", "3 May", "April 10", True),
        ("date", "about 9,000 years ago", "3000 BC", False),
        ("date", "the 19th century", "1850", None),
        ("date", "1921", "in May", None),
        ("length", "2–3 ft", "50 cm", True),
        ("length", "1–4 m", "2–3 m", None),
        ("length or duration", "3 weeks", "40 cm", None),
    ],
)
def test_values_are_compared_only_where_one_is_plainly_greater(kind, one, other, greater):
    assert is_greater(value_of(one, kind), value_of(other, kind)) is greater


@pytest.mark.parametrize(
    ("question", "good", "bad"),
    [
        ("Where are the eggs laid?", "in the leaf sheath", "yes"),
        ("My hens are big. How much does a broiler weigh?", "2.2 kg", "1 sq ft"),
        ("What is the body weight at six weeks?", "4 lb", "six weeks"),
        ("how tall is the grass that gives sugar", "2 to 6 metres", "perennial grass"),
        ("How long is the incubation?", "several days", "38 °C"),
        ("How many lambs does a ewe have?", "two or three", "60 kg"),
        ("Who bred it?", "Ilse Quennevaux", "1911"),
        ("The breeder who made it was born in what year?", "1911", "Patagonia"),
    ],
)
def test_a_span_must_be_of_the_type_that_is_asked_for(question, good, bad):
    assert fits(question, good) and not fits(question, bad)
