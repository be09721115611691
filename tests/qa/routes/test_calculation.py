import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agriqa import Agriqa, Settings

SHEETS = """
name: maize
kind: crop
category: cereal
facts:
  seed_rate: [20–25 kg/ha for grain, 40–60 kg/ha for fodder]
  crop_yield: 4–8 t/ha
  plant_spacing: 25 cm
  row_spacing: 80 cm
  time_to_harvest: 100–120 days
  fertilizer:
    - Apply half of 60 kg N per hectare at knee height.
    - Maize typically gets 92–138 kg N, 46 kg P2O5 and 30 kg K2O per hectare.
---
name: cattle
kind: livestock
aliases: [cow]
facts: {gestation: 280–286 days, daily_water: 40–60 L, floor_space: 4–5 m²}
---
name: chicken
kind: livestock
aliases: [hen]
facts: {incubation: about 21 days}
---
name: broiler
kind: livestock
relations: {is_a: chicken}
facts: {floor_space: 0.1 m²}
"""


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sums")
    (folder / "farm.yaml").write_text(SHEETS, encoding="utf-8")
    off = dict.fromkeys(("starter", "tracking", "prediction", "ngm", "multi_hop"), False)
    with Agriqa(Settings(home=folder / "home", **off)) as app:
        app.import_files([folder / "farm.yaml"])
        yield app


def figures(answer):
    assert answer.route == "calculation", answer.text
    return [float(figure.replace(",", "")) for figure in re.findall(r"[\d,.]+", answer.values[0].split(" ")[0])]


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("how much maize seed for 2 hectares", "40–50 kg"),
        ("how much fodder maize seed for 2 hectares", "80–120 kg"),
        ("how many hectares can I plant with 100 kg of maize seed", "4–5 ha"),
        ("how many tonnes of maize will I get from 3 ha", "12–24 tonnes"),
        ("how many bags of urea for 2 hectares of maize", "400–600 kg of urea (8–12 bags of 50 kg)"),
        ("how much DAP and urea for 1 ha of maize", "100 kg of DAP (2 bags of 50 kg) and 161–261 kg of urea"),
        ("how much nitrogen for maize in pounds per acre", "82.1–123 lb N"),
        ("how much urea gives 23 kg of nitrogen", "50 kg of urea"),
        ("how much nitrogen is in 2 bags of 15-15-15", "15 kg N"),
        ("how much 2:3:2 (28) gives 8 kg N", "100 kg"),
        ("I need 2 lb N per 1000 sq ft, how much 20-0-0 for 5000 sq ft", "50 lb"),
        ("how many maize plants for a 20 by 30 metre plot", "3,000"),
        ("how many plants per hectare at 50 x 50 cm", "40,000"),
        ("how much water do 10 cows need for a week", "2,800–4,200 L"),
        ("how much feed will 100 broilers eat in 2 weeks", "49–56 kg"),
        ("how much feed do 100 hens need per month", "330–390 kg"),
        ("what size house for 300 broilers", "30 m²"),
        ("is 20 square metres enough for 300 broilers", "No:"),
        ("my cow was served on 10 March 2026, when will she calve", "between 15 December 2026 and 21 December 2026"),
        ("I set chicken eggs on 20 February 2028, when will they hatch", "12 March 2028"),
        ("I planted maize on 1 May, when can I start harvesting", "between 9 August and 29 August"),
        ("when should I set hen eggs to hatch on 22 May", "around 1 May"),
        ("I planted maize on 1 May, when will it be ready", "between 9 August and 29 August"),
    ],
)
def test_a_sum_is_exact_and_shows_its_working(farm, question, result):
    answer = farm.ask(question)
    assert (answer.status, answer.route) == ("answered", "calculation")
    assert result in answer.text.splitlines()[0]
    assert "Working: " in answer.text


def test_a_sum_cites_the_figure_that_it_used(farm):
    assert farm.ask("how much maize seed for 2 hectares").facts[0].text == "20–25 kg/ha for grain"


@settings(max_examples=15)
@given(st.integers(1, 90))
def test_a_field_takes_the_same_in_acres_hectares_and_metres(farm, acres):
    areas = (f"{acres} acres", f"{acres * 0.404686:.5f} ha", f"{acres * 40.4686:.3f} by 100 m")
    first, *others = (figures(farm.ask(f"how many kg of maize seed for {area}")) for area in areas)
    assert others == [pytest.approx(first, rel=0.01)] * 2
    assert first == pytest.approx([acres * 0.404686 * 20, acres * 0.404686 * 25], rel=0.01)


@settings(max_examples=15)
@given(st.integers(5, 400), st.sampled_from(["urea", "ammonium sulphate", "17-17-17"]))
def test_product_from_nutrient_and_back_gives_the_start(farm, nitrogen, product):
    [kilos] = figures(farm.ask(f"how many kg of {product} gives {nitrogen} kg of nitrogen"))
    back = figures(farm.ask(f"how much nitrogen is in {kilos:g} kg of {product}"))
    assert back == pytest.approx([nitrogen], rel=0.01)


@pytest.mark.parametrize(
    ("question", "asks", "reply", "result"),
    [
        ("how much maize seed for 4 bigha", "How big is one", "1 bigha is 0.25 hectare", "20–25 kg"),
        ("how much maize seed do I need for my field", "How big is the area", "2 hectares", "40–50 kg"),
        ("how much seed for 2 hectares", "Which crop", "maize", "40–50 kg"),
        ("when will my cow calve", "On what date", "10 March", "15 December"),
    ],
)
def test_a_missing_input_is_asked_for(farm, question, asks, reply, result):
    first = farm.ask(question)
    assert first.status == "clarify"
    assert asks in first.text
    assert result in farm.ask(reply, first.context).text


def test_a_new_number_replaces_the_last(farm):
    first = farm.ask("how much water do 10 cows need a day")
    assert farm.ask("what about 20", first.context).values == ("800–1,200 L",)


def test_a_day_that_does_not_exist_is_asked_again(farm):
    assert "no such date" in farm.ask("my cow was served on 31 February, when will she calve").text


@pytest.mark.parametrize(
    "question",
    [
        "how much glyphosate for 3 acres of maize at 2 litres per acre",
        "Zorvex at 60 ml per acre, how much for 3 acres",
        "2 kg per acre, how much in total for 3 acres",
        "how much ivermectin for 20 cows",
        "how much should I spray on 2 hectares at 400 ml per acre",
        "I have 20 cows, what is the best fodder",
        "cow not feeding since 24 hrs",
        "how much does maize seed cost for 2 acres",
    ],
)
def test_doses_and_figures_in_passing_get_no_sum(farm, question):
    assert farm.ask(question).route != "calculation"


def test_the_askers_own_space_for_each_animal_is_no_shed(guide):
    assert guide.ask("floor space for 40 goats at 2 square metres each").values[0].startswith("80 m²")
