"""The route on a grower's own table, whose names and categories are invented, and on the starter guide."""

import pytest

from agriqa import Agriqa, Settings
from kg_builder.vocabulary import farm_vocabulary
from web.presentation import by_column, comparison

TABLE = """name,category,pH,height (m),days to maturity,shade tolerance,pests,variety of
Zorblat,glimmer,5-6.5,1-1.2,90,yes,fuzz weevil,
Quillet,glimmer,6-8,0.2-0.4,45,no,fuzz weevil; snark moth,
Vantam,legume,4.5-5.5,2-2.5,200,yes,snark moth,
Mirel,legume,6.5-7.5,0.5-0.8,,,,
Oskan,vegetable,,,120,,,Vantam
"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    (folder / "mine.csv").write_text(TABLE, encoding="utf-8")
    with Agriqa(Settings(home=folder / "home", starter=False)) as app:
        app.import_files([folder / "mine.csv"])
        yield app


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("which crops tolerate pH 5?", {"Zorblat", "Vantam", "Oskan"}),
        ("which glimmers tolerate pH 7", {"Quillet"}),
        ("which legumes tolerate shade and pH 5?", {"Vantam", "Oskan"}),
        ("crops under 4 feet", {"Zorblat", "Quillet", "Mirel"}),
        ("crops under 1.2 m", {"Quillet", "Mirel"}),
        ("which crops do not tolerate shade", {"Quillet"}),
        ("how many legumes are there?", {"3"}),
        ("how many crops does snark moth attack?", {"3"}),
        ("which crop matures fastest?", {"Quillet"}),
        ("which crops mature faster than Oskan", {"Quillet", "Zorblat"}),
        ("which crop has the most pests", {"Quillet"}),
        ("is Zorblat taller than Mirel?", {"yes"}),
        ("is Quillet taller than Mirel?", {"no"}),
        ("which is taller, Quillet or Zorblat?", {"Zorblat"}),
        ("pests common to Quillet and Oskan", {"snark moth"}),
        ("crops that don't get fuzz weevil", {"Vantam", "Mirel", "Oskan"}),
        ("which crops share pests with Zorblat", {"Quillet"}),
        ("is Oskan a legume?", {"yes"}),
        ("which legumes tolerate pH 9", set()),
    ],
)
def test_values_hold_exactly_the_result(table, question, values):
    answer = table.ask(question)
    assert (answer.route, answer.status, set(answer.values)) == ("logical_form", "answered", values)
    assert "I read this as:" in answer.text


def test_an_answer_counts_the_entities_that_had_no_data(table):
    assert "1 of the 5 had no data on time to harvest" in table.ask("which crop matures fastest?").text


def test_an_answer_says_when_the_best_range_stood_in_and_what_was_inherited(table):
    answer = table.ask("which legumes tolerate pH 5")
    assert "I used the best soil pH" in answer.text
    assert "Oskan from Vantam" in answer.text
    assert [(fact.entity, fact.low, fact.high) for fact in answer.facts] == [("Vantam", 4.5, 5.5)]


def test_a_negation_says_none_recorded(table):
    assert "none recorded" in table.ask("crops that don't get fuzz weevil").text


@pytest.mark.parametrize("question", ["does Mirel mature faster than Zorblat?", "which legumes tolerate 30 °C?"])
def test_a_missing_figure_is_not_a_no(table, question):
    answer = table.ask(question)
    assert (answer.status, answer.values) == ("no_data", ())


def test_a_comparison_cites_both_entities(table):
    assert {fact.entity for fact in table.ask("is Zorblat taller than Mirel?").facts} == {"Zorblat", "Mirel"}
    assert {fact.entity for fact in table.ask("compare Zorblat and Vantam for pH").facts} == {"Zorblat", "Vantam"}


def test_the_queries_that_an_answer_shows_can_be_run_again(table):
    answer = table.ask("crops under 1.2 m")
    assert len(table.cypher(answer.cypher[0].query, answer.cypher[0].parameters).rows) == len(answer.values)


def test_a_local_source_settles_a_figure_as_it_does_for_an_attribute_question(app, tmp_path):
    for name, height, local in (("book", "3-4", False), ("trial", "1-1.5", True)):
        (tmp_path / f"{name}.csv").write_text(f"name,category,height (m)\nZorblat,cereal,{height}\n")
        app.import_files([tmp_path / f"{name}.csv"], local=local)
    assert app.ask("which cereals are under 2 m").values == ("Zorblat",)


@pytest.mark.parametrize(
    ("question", "dropped"),
    [
        ("which legumes tolerate pH 5 on Tuesdays?", "Tuesdays"),
        ("which legumes tolerate pH 5 and salt", "salt"),
        ("which is the second tallest cereal", "second"),
    ],
)
def test_a_condition_that_cannot_be_tested_is_named(guide, question, dropped):
    answer = guide.ask(question, route="logical_form")
    assert (answer.status, answer.values) == ("no_data", ())
    assert f"“{dropped}”" in answer.text
    assert guide.ask(answer.follow_ups[0].question).route == "logical_form"


@pytest.mark.parametrize(
    "question",
    [
        "which pests attack every cereal",
        "which vegetables are resistant to clubroot",
        "non toxic shrubs under 2 m",
        "which houseplants are safe for cats and tolerate shade",
        "what pH do tomatoes like",
        "varieties of rabi maize",
        "can tomatoes grow at pH 5",
        "what pests attack cabbage",
        "what controls aphids on roses",
        "how many eggs does a hen lay",
        "what are the pests and diseases of onion",
    ],
)
def test_it_does_not_answer_what_is_not_its_own(guide, question):
    answer = guide.ask(question)
    assert (answer.route, answer.status) != ("logical_form", "answered")


@pytest.mark.parametrize(
    ("question", "inside", "outside"),
    [
        ("my soil is pH 8 and it gets to 35 °C, what can I grow?", "barley", "blueberry"),
        ("diseases common to tomato and potato", "late blight", "common scab"),
        ("what controls the pests of cabbage?", "Bacillus thuringiensis", "copper fungicide"),
        ("what else does the cause of late blight attack?", "potato", "late blight"),
        ("fruit trees under 40 feet", "apple", "strawberry"),
        ("which cereals tolerate pH 6", "durum wheat", "pea"),
        ("which vegetables don't get clubroot", "lettuce", "kale"),
    ],
)
def test_it_answers_from_the_starter_guide(guide, question, inside, outside):
    answer = guide.ask(question)
    assert answer.route == "logical_form"
    assert inside in answer.values
    assert outside not in answer.values


def test_an_empty_negation_says_that_all_have_the_problem(table):
    answer = table.ask("glimmers that don't get fuzz weevil")
    assert answer.text.startswith("None: all 2 are hosts recorded with fuzz weevil.")
    assert (answer.values, {fact.entity for fact in answer.facts}) == ((), {"Zorblat", "Quillet"})


def test_hardiness_says_which_measure_stood_in_for_it(app, tmp_path):
    (tmp_path / "zones.csv").write_text("name,category,hardiness zone\nZorblat,fruit,3-7\nQuillet,fruit,6-9\n")
    app.import_files([tmp_path / "zones.csv"])
    answer = app.ask("is Zorblat hardier than Quillet?")
    assert answer.values == ("yes",)
    assert "so I went by the USDA hardiness zone" in answer.text


def test_a_ranked_figure_keeps_its_sources_units(app, tmp_path):
    sheet = "name: zorblat\nkind: crop\ncategory: root\nfacts:\n  storage_life: 3–9 months in a cool shed\n"
    (tmp_path / "zorblat.yaml").write_text(sheet, encoding="utf-8")
    app.import_files([tmp_path / "zorblat.yaml"])
    assert app.ask("which vegetables store longest").text.startswith("Zorblat (3–9 months).")


def test_a_comparison_leads_with_the_most_useful_figure_and_marks_what_is_inherited(table):
    answer = table.ask("compare Oskan, Quillet and Zorblat")
    assert answer.text.startswith("Time to harvest: Oskan 120")
    assert "Oskan 4.5-5.5 (inherited from Vantam)" in answer.text
    drawn = comparison(by_column(answer), farm_vocabulary())
    assert drawn.columns == ["Oskan", "Quillet", "Zorblat"]
    assert drawn.rows["height"][0][0].conditions == ("inherited from Vantam",)


@pytest.mark.parametrize("names", [("kale", "spinach"), ("goat", "sheep"), ("tomato", "potato", "pepper")])
def test_each_entity_that_is_compared_gets_a_column(guide, names):
    answer = guide.ask(f"compare {', '.join(names[:-1])} and {names[-1]}")
    assert tuple(column.entity for column in answer.compared if column.fact_ids) == names


def test_of_them_is_read_back_as_the_last_list(table):
    context = table.ask("crops under 4 feet").context
    shady, tallest = (table.ask(f"which of them {words}", context) for words in ("tolerate shade", "is tallest"))
    assert shady.values == tallest.values == ("Zorblat",)
    assert "I read this as: those of the last list recorded as shade tolerant." in shady.text
    assert "Next: Mirel" in tallest.text


def test_the_rest_says_which_part_of_the_list_it_is(app, tmp_path):
    (tmp_path / "many.csv").write_text("name,category,pH\n" + "".join(f"Line {n}x,cereal,5-7\n" for n in range(25)))
    app.import_files([tmp_path / "many.csv"])
    second = app.ask("show me the rest", app.ask("which cereals tolerate pH 6").context)
    assert second.text.startswith("21–25 of the 25 recorded:") and len(second.values) == 5
    assert app.ask("show me the rest", second.context).text == "There are no more on that list."


def test_a_difference_starts_with_what_each_is(guide):
    answer = guide.ask("what is the difference between kale and spinach")
    assert answer.text.startswith(next(fact.text for fact in answer.facts if fact.topic == "description"))


def test_a_filler_word_is_never_taken_for_a_local_name(guide):
    assert "peanut" not in guide.ask("snail attacks how many vegetables?").logical_form
