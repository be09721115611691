"""Whole pages, each written in the style of another kind of site."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.page import Page
from kg_builder.vocabulary import farm_vocabulary


def test_a_growing_guide_gives_its_fact_box_and_sections(saved):
    leek = saved("magazine-leeks")
    assert (leek.subject.name, leek.subject.kind, leek.subject.scientific_name) == ("leek", "crop", "Allium porrum")
    assert (leek.reading.title, leek.reading.licence) == ("How to Plant and Grow Leeks", "CC BY 4.0")
    assert "Full Sun; Part Sun" in leek.texts("light")
    assert leek.range("optimal_ph") == (6, 7)
    assert leek.range("plant_spacing") == (15.24, 15.24)
    assert leek.range("row_spacing") == (45.72, 60.96)
    assert leek.range("time_to_harvest") == (100, 120)
    assert any("inch of water" in text for text in leek.texts("water"))
    assert leek.statements[0].text.startswith("Leeks are a mild")


def test_a_pest_table_gives_entries_linked_to_the_host(saved):
    page = saved("magazine-leeks")
    assert page.linked("has_pest") == {"onion thrips", "leek moth"}
    assert page.linked("has_disease") == {"white rot"}
    moth = page["leek moth"]
    assert moth.texts("symptoms") == ["Pale windows and tunnels in the leaves"]
    assert moth.texts("control") == ["Cover with fine mesh; rotate crops"]
    assert [(link.other.name, link.inverse) for link in moth.reading.entries[0].links] == [("leek", True)]
    assert not page.texts("symptoms")


@pytest.mark.parametrize(
    ("name", "strays"),
    [
        ("magazine-leeks", ["AquaMagic", "tomato plants", "deep shade", "N/A"]),
        ("blog-oca", ["yacon", "pH of 9", "compost mix"]),
        ("allotment-kohlrabi", ["seawater", "turnips", "MiracleMix", "pH 4"]),
        ("wiki-sheep", ["village", "[1]", "citation", "edit", "A book"]),
        ("wiki-skirret", ["None listed", "[3"]),
    ],
)
def test_menus_adverts_teasers_comments_and_marks_are_left_out(saved, name, strays):
    text = saved(name).all_text
    assert text
    assert [stray for stray in strays if stray in text] == []


def test_a_blog_gives_an_unknown_crop_with_pairs_in_any_markup(saved):
    oca = saved("blog-oca")
    assert (oca.subject.name, oca.subject.category, oca.subject.scientific_name) == ("oca", "root", "Oxalis tuberosa")
    assert (oca.texts("light"), oca.texts("water")) == (["Full sun"], ["Moderate"])
    assert oca.texts("soil") == ["light and free-draining"]
    assert [oca.range(each)[1] for each in ("plant_spacing", "row_spacing", "sowing_depth")] == [40, 90, 5]
    assert oca.linked("companion_of") == {"tomato", "bean", "maize"}
    assert oca["stem nematode"].texts("control")


def test_folk_medicine_is_no_control_and_a_hazard_keeps_its_qualification(saved):
    oca = saved("blog-oca")
    assert not oca.texts("control")
    assert oca.texts("uses")[-1].startswith("Reported medicinal use: A poultice")
    assert oca.texts("toxicity") == [
        "The tubers contain oxalic acid. This is harmless in small amounts, but people with kidney stones should "
        "avoid them."
    ]


def test_cards_and_unfamiliar_labels_are_read(saved):
    kohlrabi = saved("allotment-kohlrabi")
    assert kohlrabi.range("optimal_ph") == (6, 7.5)
    assert kohlrabi.range("germination_time") == (7, 10)
    assert "Distance between seedlings: 20cm" in kohlrabi.texts("plant_spacing")
    assert kohlrabi["clubroot"].texts("control") == ["Lime the soil and rotate."]


def test_a_page_laid_out_in_tables_keeps_its_schedules_whole(saved):
    maize = saved("extension-maize")
    assert maize.range("seed_rate") == (20, 20)
    assert maize.range("crop_yield") == pytest.approx((4.94, 4.94), abs=0.01)
    [schedule] = maize.texts("fertilizer")
    assert all(part in schedule for part in ("At sowing", "Knee high", "Tasselling", "N: 70 kg/ha"))
    [irrigation] = maize.texts("water")
    assert "just after sowing" in irrigation and "at silking" in irrigation
    assert maize["Golden Ridge maize"].linked("is_a") == {"maize"}
    assert maize["Golden Ridge maize"].range("crop_yield") == (5.5, 5.5)


def test_a_disease_page_gives_hosts_pathogen_and_treatments(saved):
    spot = saved("extension-ring-spot")
    assert (spot.subject.name, spot.subject.category, spot.subject.scientific_name) == (
        "cabbage ring spot",
        "fungus",
        "",
    )
    assert {"cabbage", "cauliflower"} <= spot.linked("has_disease")
    assert "lettuce" not in spot.linked("has_disease")
    assert spot.linked("caused_by") == {"Mycosphaerella brassicicola"}
    assert spot.texts("treatment") == ["Examplazole: Rate per acre: 4–6 fl oz; Days before harvest: 14."]
    assert spot.linked("controlled_by") == {"examplazole"}


def test_a_breed_is_a_kind_of_its_species(saved):
    sheep = saved("wiki-sheep")
    assert (sheep.subject.name, sheep.subject.category, sheep.subject.scientific_name) == (
        "Fellside sheep",
        "ruminant",
        "",
    )
    assert sheep.linked("is_a") == {"sheep"}
    assert sheep.range("weight") == (50, 85)
    assert "Wool colour: grey" in sheep.texts("description")
    assert sheep.reading.licence == "CC BY-SA"


def test_a_taxobox_gives_names_and_a_disease_list_gives_pathogens(saved):
    skirret = saved("wiki-skirret")
    subject = skirret.subject
    assert (subject.name, subject.scientific_name) == ("skirret", "Sium sisarum")
    assert (subject.synonyms, subject.aliases) == (("Apium sisarum",), ("crummock",))
    assert skirret.texts("family") == ["Apiaceae"]
    assert skirret.linked("has_disease") == {"skirret late blight", "powdery mildew"}  # not the potato's late blight
    assert skirret["skirret late blight"].linked("caused_by") == {"Septoria sii"}


def test_a_chart_gives_an_entry_for_each_crop(saved):
    chart = saved("chart")
    assert chart["carrot"].range("row_spacing") == (30.48, 45.72)
    assert chart["radish"].texts("sowing_depth") == ["1/2 inches"]


@pytest.mark.parametrize("name", ["magazine-leeks", "blog-oca", "extension-maize", "wiki-sheep"])
def test_a_reading_keeps_to_the_vocabulary_and_can_cross_processes(saved, name):
    vocabulary, reading = farm_vocabulary(), saved(name).reading
    assert pickle.loads(pickle.dumps(reading)) == reading
    for entry in reading.entries:
        assert entry.subject.category in ("", *vocabulary.kinds[entry.subject.kind])
        assert entry.passages or entry.links
        for each in entry.statements:
            assert each.topic == (vocabulary.measures[each.measure].topic if each.measure else each.topic)
            assert (each.low, each.high) == (None, None) or vocabulary.measures[each.measure].unit is not None


def test_a_page_in_another_encoding_keeps_its_signs(reader):
    content = "<h1>Leeks</h1><p>Sow in spring.</p><p><b>Temperature:</b> 13–24 °C</p>".encode("cp1252")
    [entry] = reader.read(Page("page", content, "text/html; charset=windows-1252")).entries
    assert "13–24 °C" in [each.text for each in entry.statements]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\x00\xff\xfe" * 1000,
        b"<?xml version='1.0' encoding='nonsense'?><html>",
        b"<div>" * 50_000,
        b"<table><tr><td>" * 5000,
        b"<h1>Leeks</h1>" + b"<b><i><a href=x>" * 5000,
        b"<h1>Leeks</h1><table>" + b"<tr><td colspan=99999 rowspan=99999>a<td>b" * 2000,
        b"<h1>Leeks</h1>" + b"<p>x</p>" * 200_000,
        b"<h1>Leeks</h1><p>Sow " + b"1-" * 200_000,
        b"<h1>" + b"growing and " * 50_000 + b"</h1><p>Sow in spring.",
    ],
    ids=len,
)
def test_broken_or_huge_markup_is_read_without_fault(reader, content):
    assert len(reader.read(Page("page", content)).entries) <= 1


PIECES = (
    "<table> </table> <tr> <td> <th> <h1> </h1> <h2> </h2> <h3> <p> <ul> <ol> <li> <dl> <dt> <dd> <b> </b> <br> "
    "<div> </div> "
    "<span> <a_href=x> Leeks Pests Rust Aphids Spacing Variety Name Weight Kingdom Species Control Fertilizer "
    ": - ( ) . x "
    "10_cm 2_kg/ha Allium_porrum Sow_in_full_sun_in_spring. are_a_crop_grown_in_soil."
)


@settings(deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=60))
def test_any_jumble_of_markup_gives_only_named_subjects_and_worded_facts(read, pieces):
    for entry in read(" ".join(pieces).replace("_", " ")).reading.entries:
        assert entry.subject.name and entry.subject.kind
        assert all(statement.text.strip() for statement in entry.statements)
