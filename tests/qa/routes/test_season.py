from datetime import date

import pytest

from benchmarks.answers.calendars import measure
from kg_builder.records import Entry, Statement, Subject
from qa.places.regions import atlas
from qa.places.windows import parse_windows
from qa.routes.season.calendars import groups, planting_by_name
from qa.routes.season.times import time_asked


@pytest.mark.parametrize(
    ("question", "month", "not_month"),
    [
        ("when do I plant maize in Zimbabwe", 11, 5),
        ("when to plant corn in Iowa", 5, 11),
        ("sowing time of wheat in Punjab", 11, 5),
        ("when should I plant tomatoes in Melbourne", 10, 5),
        ("when do I plant garlic in zone 6b", 10, 5),
        ("wen to plant beans in keyna", 3, 7),
    ],
)
def test_planting_times_are_the_places_own(guide, question, month, not_month):
    answer = guide.ask(question)
    [months] = [row.months for row in answer.calendar.rows if row.label.startswith("Plant")]
    assert month in months
    assert not_month not in months
    assert answer.place in answer.text
    assert "approximate" in answer.text


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("is it too late to plant maize in November", "No, it is not too late"),
        ("is it too late to plant maize in January", "It is late"),
        ("is it too late to plant maize in February", "It is too late"),
        ("can I plant maize in August", "It is too early"),
    ],
)
def test_a_month_gets_a_verdict(guide, question, verdict):
    assert guide.ask(question, place="Zimbabwe").text.startswith(verdict)


def test_what_to_plant_in_a_month_depends_on_the_hemisphere(guide):
    south, north = (
        guide.ask("what vegetables can I plant in June", place=place).values for place in ("Zimbabwe", "UK")
    )
    assert "pea" in south
    assert "tomato" in set(north) - set(south)


def test_a_missing_place_is_asked_for_and_then_used(guide):
    first = guide.ask("what can I plant in June")
    assert first.status == "clarify"
    assert "cabbage" in guide.ask("I am in Masvingo", first.context).values


@pytest.mark.parametrize(
    "question",
    [
        "What plant is this? Zone 10b",
        "why are my tomato leaves curling now? zone 6b",
        "when should I prune apple trees in Ohio",
        "what should I plant after maize in Kenya",
        "I planted garlic in October in Michigan and it is turning yellow",
    ],
)
def test_a_place_in_passing_does_not_bring_a_calendar(guide, question):
    assert guide.ask(question).calendar is None


def test_the_operators_calendar_comes_first(app, put):
    sowing = Statement("planting_time", "Plant maize from August to September.")
    put(app, "office", Entry(Subject("maize", "crop", "cereal"), (sowing,)), local=True)
    answer = app.ask("is it too late to plant maize in November", place="Zimbabwe")
    assert answer.text.startswith("It is too late")
    assert answer.calendar.rows[0].months == (8, 9)


def test_now_is_today():
    assert time_asked("can i still sow peas", None, date(2026, 6, 17)).windows == parse_windows("mid Jun")


def test_every_regions_windows_can_be_read_and_name_known_crops():
    known = {*groups(), *(crop for group in groups().values() for crop in (*group.common, *group.others))}
    for region in atlas().regions.values():
        assert known.issuperset(region.windows)
        assert all(
            parse_windows(text) or text == "none" for text in (*region.windows.values(), *region.seasons.values())
        )
        assert planting_by_name(["tomato"], region).windows


def test_calendars_agree_with_ones_that_we_did_not_write(guide):
    found = measure(guide)
    assert found["overlap"] >= 0.9 * found["references"]
    assert not found["wrong_season"]


@pytest.mark.parametrize(
    ("question", "month"),
    [("when is the first frost in Ohio", "October"), ("which months are the rains in Zambia", "November")],
)
def test_a_places_frosts_and_rains_are_told(guide, question, month):
    assert month in guide.ask(question).text
