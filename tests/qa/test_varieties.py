import pytest

from agriqa import Agriqa, Settings

CROPS = "name,kind,days to maturity\nbanana,crop,400\npepper,crop,80\nmaize,crop,120\nonion,crop,150\n"
VARIETIES = "crop,variety,days to maturity\npepper,Banana,72\nmaize,Early,90\nmaize,Tarn Gold,95\n"


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    folder = tmp_path_factory.mktemp("varieties")
    (folder / "crops.csv").write_text(CROPS)
    (folder / "trial.csv").write_text(VARIETIES)
    with Agriqa(Settings(home=folder / "home", starter=False, tracking=False)) as app:
        app.import_files(folder.glob("*.csv"))
        yield app


@pytest.mark.parametrize(
    ("question", "meant"),
    [
        ("days to maturity for pepper (Banana)", {"banana-pepper"}),
        ("days to maturity for the banana variety of pepper", {"banana-pepper"}),
        ("can I plant banana with pepper?", {"banana", "pepper"}),
        ("when is my maize ready if I sowed tarn gold?", {"tarn-gold-maize"}),
        ("days to maturity of Early maize", {"early-maize"}),
        ("how early can I plant maize?", {"maize"}),
        ("when do I sow early maize?", {"maize"}),
    ],
)
def test_a_varietys_name_counts_only_where_it_is_meant(farm, question, meant):
    assert {entity.id for entity in farm.ask(question).entities} == meant


def test_a_variety_of_one_crop_does_not_answer_for_another(farm):
    assert "95" not in farm.ask("days to maturity for Tarn Gold onion").text
