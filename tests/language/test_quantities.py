import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.quantities import find_range
from language.restating import restate, unit_system


@pytest.mark.parametrize(
    ("text", "unit", "expected"),
    [
        ("45–60 cm apart", "cm", (45, 60)),
        ("18 to 24 inches", "cm", (45.72, 60.96)),
        ("6 inches to 2 feet", "cm", (15.24, 60.96)),
        ('Sow 1/2" deep', "cm", (1.27, 1.27)),
        ("1½ in. deep", "cm", (3.81, 3.81)),
        ("7 1/2 lbs", "kg", (3.4019, 3.4019)),
        ("5 ft 6 in", "m", (1.6764, 1.6764)),
        ("up to 2 m tall", "m", (None, 2)),
        ("at least 600 mm", "mm", (600, None)),
        ("hardy to about -15°c", "°C", (-15, -15)),
        ("between -5 and -10°c", "°C", (-10, -5)),
        ("50-68°F", "°C", (10, 20)),
        ("50°F (10°C) to 68°F (20°C)", "°C", (10, 20)),
        ("41 degrees F", "°C", (5, 5)),
        ("pH 5,5 - 6,8", "pH", (5.5, 6.8)),
        ("1,000–1,500 mm", "mm", (1000, 1500)),
        ("two to three weeks", "days", (14, 21)),
        ("100 lb per acre", "kg/ha", (112.0847, 112.0847)),
        ("20 tons/ha", "t/ha", (20, 20)),
        ("4 t/ha", "t/ha", (4, 4)),
        ("25 kg of seed per hectare", "kg/ha", (25, 25)),
        ("10 gallons a day", "L", (37.8541, 37.8541)),
        ("4 square feet per bird", "m²", (0.3716, 0.3716)),
        ("200-280 eggs per year", "", (200, 280)),
        ("zones 5a-9b", "", (5, 9)),
        ("After 3 weeks thin to 10 cm", "cm", (10, 10)),
    ],
)
def test_ranges_are_found_and_converted(text, unit, expected):
    assert find_range(text, unit) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("45–60", "cm"),
        ("plant 3 in a row", "cm"),
        ("70 degrees", "°C"),
        ("5 of them", "°C"),
        ("50 kg/ha", "kg"),
        ("5 kg per plant", "t/ha"),
        ("one of the best", ""),
        ("30%", ""),
        ("in 1998", "pH"),
    ],
)
def test_a_figure_of_something_else_is_not_taken(text, unit):
    assert find_range(text, unit) is None


def test_a_bare_figure_takes_the_assumed_unit_but_a_stated_unit_wins():
    assert find_range("10-20", "cm", assume="in") == (25.4, 50.8)
    assert find_range("2", "kg/ha", assume="t/ha") == (2000, 2000)
    assert find_range("10 cm", "cm", assume="in") == (10, 10)
    assert find_range("10", "cm", assume="furlongs a fortnight") is None


@pytest.mark.parametrize(
    ("text", "system", "expected"),
    [
        ("45–60 cm apart", "imperial", "45–60 cm (18–24 in) apart"),
        ("45–60 cm apart", "metric", "45–60 cm apart"),
        ("12 inches (30 cm) apart", "imperial", "12 inches (30 cm) apart"),
        ("12 inches (30 cm) apart", "metric", "12 inches (30 cm) apart"),
        ("dies at 28F in 2 days", "metric", "dies at 28F (-2 °C) in 2 days"),
        ("keep it 5 °C warmer", "imperial", "keep it 5 °C (9 °F) warmer"),
        ("Give 120 kg N/ha.", "imperial", "Give 120 kg N/ha (107 lb/acre)."),
        ("30 L a day", "imperial", "30 L a day (7.9 US gal/day)"),
        ("2 feet", "metric", "2 feet (61 cm)"),
    ],
)
def test_restating_adds_only_missing_conversions(text, system, expected):
    assert restate(text, system) == expected


@pytest.mark.parametrize(
    ("question", "system"),
    [
        ("how many inches apart do leeks go", "imperial"),
        ("seed rate of wheat per acre", "acres"),
        ("wheat seed rate in kg per acre", "kg_per_acre"),
        ("nitrogen for maize in pounds per acre", "imperial"),
        ("will beans survive 28F", "imperial"),
        ("what is 28F in celsius", "metric"),
        ("urea in kg/ha for rice", "metric"),
        ("can I grow figs in a yard", None),
        ("what causes foot rot in sheep", None),
    ],
)
def test_a_question_shows_its_units(question, system):
    assert unit_system(question) == system


def test_telling_the_system_does_not_load_pint():
    code = (
        "import sys, language.restating as q; q.unit_system('6 in to 2 ft or 5 ft 6 in'); print('pint' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@given(st.lists(st.sampled_from([*'0123456789½/,.- ("', " to ", "cm", "°F", " per ", "acre", "lb", "%", "up to "])))
def test_any_jumble_of_figures_is_read_without_fault(parts):
    text = "".join(parts)
    for unit in ("cm", "°C", "kg/ha", ""):
        low, high = find_range(text, unit) or (None, None)
        assert low is None or high is None or low <= high
    assert len(restate(text, "metric")) >= len(text)
