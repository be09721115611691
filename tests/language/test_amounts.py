from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.en.amounts import only_gives_figures, read_amounts
from language.en.dates import find_date
from language.en.figures import plain

TODAY = date(2026, 6, 17)  # a Wednesday
ACRE = 4046.86


@pytest.mark.parametrize(
    ("text", "square_metres"),
    [
        ("seed for 2.5 hectres", 25_000),
        ("for half an acre", ACRE / 2),
        ("for a 15-acre field", 15 * ACRE),
        ("two and a half acres", 2.5 * ACRE),
        ("an acre and a half", 1.5 * ACRE),
        ("three quarters of a hectare", 7500),
        ("1 1/2 ha", 15_000),
        ("1,5 ha", 15_000),
        ("¼ ha", 2500),
        ("5,000 sq. ft", 464.5),
        ("300m2", 300),
        ("a 20m x 30m plot", 600),
        ("twenty by thirty metres", 600),
        ("12 m long and 5 m wide", 60),
        ("a 4x8 raised bed", 2.973),
        ("2 acres 20 guntha", 2.5 * ACRE),
        ("5 bigha, 1 bigha = 0.25 ha", 12_500),
        ("10 bigha (5 bigha to the acre)", 2 * ACRE),
        ("4 bigha. 1600 sq m", 6400),
        ("3 acres. sorry, 2 acres", 2 * ACRE),
    ],
)
def test_land_is_read_as_people_write_it(text, square_metres):
    land = read_amounts(plain(text, lambda word: word != "hectres")).land
    assert land.square_metres.low == pytest.approx(square_metres, rel=1e-3)


def test_spacing_and_rates_are_not_taken_for_the_land():
    found = read_amounts(plain("2 lb N per 1000 sq ft on 3 acres at 75 x 25 cm"))
    assert (found.land.unit, found.weights[0].per.size.low) == ("acre", 1000)
    assert [each.low for each in found.spacing] == pytest.approx([0.75, 0.25])


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("served on the 10th of March", date(2026, 3, 10)),
        ("bred Sept 5, 2025", date(2025, 9, 5)),
        ("AI on 3/4", date(2026, 4, 3)),
        ("set 2026-02-01", date(2026, 2, 1)),
        ("mated three weeks ago", date(2026, 5, 27)),
        ("last Friday", date(2026, 6, 12)),
        ("yesterday", date(2026, 6, 16)),
    ],
)
def test_dates_are_read_as_people_write_them(text, day):
    assert find_date(plain(text), TODAY)[:2] == (day, day)


def test_americans_put_the_month_first():
    assert find_date("bred 3/4", TODAY, month_first=True).first == date(2026, 3, 4)


def test_too_late_in_a_month_is_the_whole_month():
    assert find_date("is it too late in july", TODAY)[:2] == (date(2026, 7, 1), date(2026, 7, 31))


def test_the_verb_may_is_no_month():
    assert find_date("may i plant beans", TODAY) is None


def test_a_turn_of_figures_alone_adds_to_the_last_question():
    assert all(map(only_gives_figures, ["I have 3 acres", "5 October", "what about 250 birds"]))
    assert not any(map(only_gives_figures, ["my 3 goats are coughing", "what about it"]))


PIECES = "0 1 2.5 99999999999 1/0 3/4 x by per acre ha bigha kg bags of m cm week old from to 31 feb / - . ago = half a"


@given(st.lists(st.sampled_from(PIECES.split()), max_size=12))
def test_any_jumble_of_figures_is_read_without_a_negative_area(pieces):
    text = plain(" ".join(pieces))
    land = read_amounts(text).land
    find_date(text, TODAY)
    assert land is None or land.square_metres.low > 0
