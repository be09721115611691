"""Properties of the quantity parser. The conversions here are written out, so that they do not come from pint too."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.quantities import find_range, quantities
from language.restating import restate, unit_system

UNITS = [  # a spelling, the vocabulary's unit, the scale and the offset
    ("cm", "cm", 1, 0),
    ("millimetres", "cm", 0.1, 0),
    ("inches", "cm", 2.54, 0),
    ("ft", "m", 0.3048, 0),
    ("lbs", "kg", 0.45359237, 0),
    ("weeks", "days", 7, 0),
    ("°C", "°C", 1, 0),
    ("°F", "°C", 5 / 9, -160 / 9),
    ("lb per acre", "kg/ha", 1.1208512, 0),
    ("t/ha", "kg/ha", 1000, 0),
]
PIECES = [*"0123456789½/⁄,.-−–+()\"'%°٣３ſİ ", " to ", " and ", "between ", "up to ", "over ", "minus ", " per ", " a "]
PIECES += ["half an ", "ſix ", "cm", " ft", " in", "°F", " acre", " lb", " oz", " days", " kg", "/ha", " degrees"]

figures = st.integers(1, 99_999).map(lambda hundredths: hundredths / 100)
leads = st.sampled_from(["", "Allow ", "It takes about ", "(roughly "])
tails = st.sampled_from(["", ".", ", or so", ") at most"])
jumbles = st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=30)


@given(
    leads,
    figures,
    st.sampled_from(["-", "–", " - ", " to ", "  -  ", " to\r\n "]),
    figures,
    st.sampled_from(UNITS),
    tails,
)
def test_a_range_that_is_written_out_is_read_back(lead, first, joint, second, unit, tail):
    spelling, target, scale, offset = unit
    found = find_range(f"{lead}{first:g}{joint}{second:g} {spelling}{tail}", target)
    assert found == pytest.approx([end * scale + offset for end in sorted((first, second))], rel=1e-5, abs=1e-3)


@given(st.integers(-60, 60), st.integers(-60, 60), st.sampled_from("-−"))
def test_a_minus_sign_is_never_taken_for_a_dash(first, second, minus):
    text = f"from {first} to {second} °C".replace("-", minus)
    assert find_range(text, "°C") == tuple(sorted((first, second)))


@given(figures, st.sampled_from(UNITS), st.booleans())
def test_a_bound_leaves_its_other_end_open(figure, unit, is_ceiling):
    low, high = find_range(f"{'up to' if is_ceiling else 'at least'} {figure:g} {unit[0]}", unit[1])
    assert (low is None, high is None) == (is_ceiling, not is_ceiling)


@given(figures, st.sampled_from(UNITS), st.sampled_from(["metric", "imperial"]))
def test_a_restated_figure_agrees_with_its_source_and_is_not_restated_again(figure, unit, system):
    text = restate(f"{figure:g} {unit[0]}", system)
    source, *added = (quantity.range_in(unit[1]) for quantity in quantities(text))
    assert all(each == pytest.approx(source, rel=0.05, abs=0.51 if "°" in text else 1e-3) for each in added)
    assert restate(text, system) == text


@given(jumbles)
def test_any_text_gives_ordered_ranges_in_separate_places_and_keeps_its_own_words(text):
    found = quantities(text)
    places = [place for quantity in found for place in (quantity.start, quantity.end)]
    assert places == sorted(places) and all(place <= len(text) for place in places)
    for unit in ("cm", "°C", "kg/ha", "days", "pH", ""):
        low, high = find_range(text, unit) or (None, None)
        assert low is None or high is None or low <= high
    for system in ("metric", "imperial"):
        restated = iter(restate(text, system))
        assert all(character in restated for character in text)
    assert unit_system(text) in ("metric", "imperial", "kg_per_acre", "acres", None)
