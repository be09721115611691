import pytest

from language.restating import restate

NUTRIENTS = "Maize gets 120–180 kg N, 60 kg P2O5 and 40 kg K2O per hectare."


@pytest.mark.parametrize(
    ("system", "rates"),
    [
        ("imperial", ["107–161 lb/acre", "54 lb/acre", "36 lb/acre"]),
        ("kg_per_acre", ["49–73 kg/acre", "24 kg/acre", "16 kg/acre"]),
    ],
)
def test_figures_that_share_a_basis_are_all_rates(system, rates):
    assert restate(
        NUTRIENTS, system
    ) == "Maize gets 120–180 kg N ({}), 60 kg P2O5 ({}) and 40 kg K2O per hectare ({}).".format(*rates)


@pytest.mark.parametrize(
    ("text", "system", "expected"),
    [
        ("Sow 100 kg/ha.", "acres", "Sow 100 kg/ha (40 kg/acre or 89 lb/acre)."),
        ("Sow 100 kg/ha, 5 cm deep.", "kg_per_acre", "Sow 100 kg/ha (40 kg/acre), 5 cm deep."),
        ("The rate per acre is 10 kg for grain.", "metric", "The rate per acre is 10 kg (25 kg/ha) for grain."),
        ("Give 50 kg DAP per acre.", "imperial", "Give 50 kg DAP per acre (110 lb/acre)."),
        ("Use a 50 kg bag per acre.", "imperial", "Use a 50 kg (110 lb) bag per acre."),
        ("Give 2 kg per tree, or 9 t/ha.", "kg_per_acre", "Give 2 kg per tree, or 9 t/ha (3.6 t/acre)."),
    ],
)
def test_a_rate_is_given_in_the_units_asked_for(text, system, expected):
    assert restate(text, system) == expected


def test_a_figure_that_may_be_a_rate_is_not_half_converted():
    restated = restate("Give 35 kg urea per acre at sowing, and 20 kg more after a month.", "imperial")
    assert restated == "Give 35 kg urea per acre (77 lb/acre) at sowing, and 20 kg more after a month."


def test_a_rate_that_the_text_already_converts_is_left():
    text = "Sow 100 kg/ha (40 kg per acre)."
    assert restate(text, "kg_per_acre") == text
