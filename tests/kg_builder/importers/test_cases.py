"""Small documents, each of a kind that is easy to misread."""

from functools import cache
from pathlib import Path

import pytest

from crawler.page import Page
from kg_builder.importers.files import FileReader
from kg_builder.vocabulary import farm_vocabulary

CASES = Path(__file__).with_name("cases")


@pytest.fixture(scope="module")
def read():
    reader = FileReader(farm_vocabulary())
    return cache(lambda name: reader.read(Page(name, (CASES / name).read_bytes()))[0])


FIGURES = {
    "two-crops-handbook.md": {"sorghum": {("seed_rate", 9, 9)}, "cowpea": {("seed_rate", 35, 35)}},
    "two-crops.txt": {
        "leek": {("plant_spacing", 17, 17)},
        "ginger": {("seed_rate", 1450, 1450), ("time_to_harvest", 255, 255)},
    },
    "ad-wrapper.html": {"garlic": {("sowing_depth", 5, 5), ("plant_spacing", 10, 10)}},
    "faq-leek.html": {"leek": {("sowing_depth", 3, 3), ("plant_spacing", 45, 45)}},
    "publisher-first.txt": {"chili pepper": {("plant_spacing", 45, 45), ("time_to_harvest", 77, 77)}},
    "cardamom.pdf": {
        "cardamom": {
            ("optimal_ph", 4.9, 5.7),
            ("row_spacing", 230, 230),
            ("height", 3.1, 3.1),
            ("time_to_harvest", 730, 730),
            ("crop_yield", 0.45, 0.45),
        }
    },
    "sup.pdf": {"dune millet": {("time_to_harvest", 95, 95), ("optimal_ph", 5.5, 6), ("seed_rate", 12, 12)}},
    "hyphen.pdf": {"moss leek": {("plant_spacing", 15, 20), ("optimal_temperature", 14, 19)}},
    "pagenum.pdf": {"fen radish": {("plant_spacing", 8, 8), ("time_to_harvest", 30, 35)}},
    "running.pdf": {
        "tarn kale": {
            ("optimal_ph", 6.2, 6.9),
            ("plant_spacing", 40, 40),
            ("time_to_harvest", 65, 65),
            ("storage_temperature", 1, 3),
        }
    },
    "table2.pdf": {
        "brack pea": {
            ("plant_spacing", 6, 6, "Dwarf"),
            ("row_spacing", 40, 40, "Dwarf"),
            ("row_spacing", 90, 90, "Tall"),
        }
    },
    "cols-byrow.pdf": {
        "velda bean": {
            ("sowing_depth", 3, 3),
            ("optimal_ph", 6.1, 6.6),
            ("plant_spacing", 45, 45),
            ("time_to_harvest", 70, 80),
        }
    },
    "ridges.md": {"ginger": {("row_spacing", 70, 80), ("plant_spacing", 25, 30)}},
    "short-guide.md": {"tarn kale": {("row_spacing", 70, 80), ("plant_spacing", 25, 30)}},
    "ins.html": {"tarn kale": {("plant_spacing", 40, 40), ("optimal_ph", 6.2, 6.9), ("time_to_harvest", 65, 65)}},
    "hemi.md": {"crag onion": {("plant_spacing", 8, 8, "Irrigated"), ("plant_spacing", 20, 20, "Rainfed")}},
    "fractions.html": {"fen radish": {("sowing_depth", 0.635, 0.635), ("plant_spacing", 6.35, 6.35)}},
    "layer-manual.md": {"chicken": set()},
    "stem-borer.pdf": {"coffee white stem borer": set()},
    "fact-sheet-line.pdf": {"banana pseudostem weevil": set()},
}


@pytest.mark.parametrize("name", FIGURES)
def test_each_subject_has_its_own_figures_and_no_others(read, name):
    assert {
        entry.subject.name: {(s.measure, s.low, s.high, *s.conditions) for s in entry.statements if s.low is not None}
        for entry in read(name).entries
    } == FIGURES[name]


@pytest.mark.parametrize(
    ("name", "subject", "topic", "expected"),
    [
        ("cattle-diseases.md", "redwater", "control", [("Call the vet", ("beef cattle",))]),
        ("cattle-diseases.md", "lumpy skin disease", "control", [("There is no cure", ("beef cattle",))]),
        ("onion-sets.txt", "onion", "planting_time", [("February - March", ())]),
        ("planting-period-heading.md", "sweet potato", "planting_time", [("20 November to 15 December", ())]),
        ("wilt.md", "bacterial wilt", "control", [("Graft tomato", ())]),
        ("table2.pdf", "brack pea", "fertilizer", [("K: 25 kg/ha. Stage: At flowering; K: 35 kg/ha", ())]),
        ("ad-wrapper.html", "garlic", "water", [("once a week", ())]),
        *(
            (name, subject, "planting_time", [("March", ("Northern hemisphere",)), ("Sept", ("Southern hemisphere",))])
            for name, subject in (("hemi.md", "crag onion"), ("tabs.html", "brack pea"))
        ),
    ],
)
def test_a_plain_statement_is_kept_with_its_conditions(read, name, subject, topic, expected):
    [entry] = [entry for entry in read(name).entries if entry.subject.name == subject]
    said = [statement for statement in entry.statements if statement.topic == topic]
    assert [statement.conditions for statement in said] == [conditions for _, conditions in expected]
    assert all(words in statement.text for statement, (words, _) in zip(said, expected, strict=True))


def test_a_non_host_is_no_host(read):
    [entry] = read("non-host.md").entries
    assert not entry.links and "non-host for powdery mildew" in entry.passages[-1].text


@pytest.mark.parametrize(
    ("name", "heading", "text", "page"),
    [
        ("hyphen.pdf", "Soil", "above all it needs a well-drained bed.", 1),
        ("hyphen.pdf", "Temperature", "the average temperature is 14 to 19 °C.", 1),
        ("running.pdf", "Harvest", "ready to harvest in about 65 days from sowing.", 2),
        ("running.pdf", "Storage", "at 1 to 3 °C.", 3),
        ("table2.pdf", "Spacing", "Type: Tall; Row spacing: 90 cm", 1),
        ("onion-sets.txt", "Sets or Bulblets", "Sowing is done in September.", 0),
        ("two-crops.txt", "Ginger > Seed rate", "1450 kg per hectare.", 0),
        ("layer-manual.md", "Management of poultry layer birds > Lighting", "16 hours of light a day.", 0),
    ],
)
def test_a_passage_has_its_headings_and_its_page(read, name, heading, text, page):
    passages = [passage for entry in read(name).entries for passage in entry.passages]
    assert [(each.heading, each.page) for each in passages if each.text.endswith(text)] == [(heading, page)]
