import pytest

from kg_builder.graph.traits import says
from kg_builder.vocabulary import farm_vocabulary


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Zorblat stands about -10 °C or colder, and frost sweetens it.", True),
        ("Dormant zorblats survive about -30 °C, but frost kills the blossom.", True),
        ("Zorblat is frost tender, though some kinds are very hardy.", False),
        ("Zorblat cannot survive -10 °C.", None),
        ("Zorblat survives nights of 5 °C.", None),
        ("Zorblat blossom is damaged at -4 °C.", None),
        ("Most zorblats are killed by frost.", None),
    ],
)
def test_a_fact_of_the_qualitys_own_measure_is_read_by_its_first_clause(text, verdict):
    assert says(farm_vocabulary().qualities["frost_hardy"], "frost_tolerance", text) is verdict


def test_the_own_measure_outweighs_a_killing_temperature_which_outweighs_other_sentences(app, tmp_path):
    sheets = {
        "zorblat": "frost_tolerance: Zorblat is frost hardy.\n  temperature: Frost kills zorblat seedlings.",
        "quillet": "killing_temperature: -12 °C\n  temperature: Frost kills quillet blossom.",
        "vantam": "killing_temperature: 0 °C",
        "mirel": "frost_tolerance: Mirel is frost tender.\n  killing_temperature: -4 °C",
    }
    for name, facts in sheets.items():
        (tmp_path / f"{name}.yaml").write_text(f"name: {name}\nkind: crop\nfacts:\n  {facts}\n", encoding="utf-8")
    app.import_files(sorted(tmp_path.glob("*.yaml")))
    hardy = app.ask("which crops tolerate frost")
    assert {(fact.entity, fact.measure) for fact in hardy.facts} == {
        ("zorblat", "frost_tolerance"),
        ("quillet", "killing_temperature"),
    }
    assert set(app.ask("which crops do not tolerate frost").values) == {"vantam", "mirel"}


@pytest.mark.parametrize(
    ("question", "inside", "outside"),
    [
        ("which vegetables tolerate frost", {"kale", "leek", "spinach", "parsnip"}, {"tomato", "potato", "zucchini"}),
        ("which cereals tolerate drought", {"sorghum", "pearl millet"}, {"rice", "maize"}),
        ("which vegetables tolerate shade", {"lettuce", "beet"}, {"tomato", "bell pepper"}),
    ],
)
def test_the_guide_settles_frost_drought_and_shade(guide, question, inside, outside):
    found = set(guide.ask(question).values)
    assert inside <= found and outside.isdisjoint(found)
