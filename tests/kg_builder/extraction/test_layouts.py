"""Layouts that growing guides, shops and farm portals are commonly built with."""

import pytest

from crawler.page import Page

LEAD = "<p>Leeks are a hardy vegetable crop that is harvested all winter.</p>"
MONTHS = "".join(f"<th>{initial}</th>" for initial in "JFMAMJJASOND")


def calendar(task, marks):
    cells = "".join(f"<td>{mark.strip()}</td>" for mark in marks)
    return f"{LEAD}<table><tr><th></th>{MONTHS}</tr><tr><th>{task}</th>{cells}</tr></table>"


@pytest.mark.parametrize(
    ("body", "measure", "expected"),
    [
        ("<dl><dt>Hardiness zone</dt><dd>4a</dd><dd>5b</dd><dd>9</dd></dl>", "hardiness_zone", (4, 9)),
        ("<dl><dt>Soil pH</dt><dd>Acid (5-6)</dd><dd>Neutral (6-8)</dd></dl>", "optimal_ph", (5, 8)),
        ("<dl><dt><h3>Days to maturity</h3></dt><dd><h4>90 days</h4></dd></dl>", "time_to_harvest", (90, 90)),
        ("<p>Height: 1 ft. 6 in. - 2 ft. 0 in.</p>", "height", (0.4572, 0.6096)),
        ("<div><p class=a>📏 Spacing</p><p class=b>15 cm</p></div>", "plant_spacing", (15, 15)),
        ("<p><b>Sowing depth</b><br>Should not be more than 2 cm.</p>", "sowing_depth", (None, 2)),
        ("<p><b>Seed rate</b><br>Varieties: 5 kg/ha</p>", "seed_rate", (5, 5)),
        ("<h3>How long do leeks keep?</h3><p>About 2 weeks in the fridge.</p>", "storage_life", (14, 14)),
        ("<p>Harvesting temperature: 18-20 °C</p>", "optimal_temperature", None),
        ("<h2>Varieties for the north</h2><p><b>Atal:</b> Tall. Ready in 90 days.</p>", "time_to_harvest", None),
    ],
)
def test_a_figure_becomes_the_range_that_it_states(read, body, measure, expected):
    assert read(LEAD + body).range(measure) == expected


@pytest.mark.parametrize(
    "wrapping",
    [
        "<div class='tab-pane' style='display: none'><h2>Watering</h2>{}</div>",
        "<h2><button>Watering</button></h2><div class='accordion-body' hidden>{}</div>",
        "<div class='elementor-widget elementor-widget-text-editor'><h2>Watering</h2>{}</div>",
    ],
)
def test_closed_panels_and_a_page_builders_blocks_are_the_article(read, wrapping):
    advice = "Water leeks well in dry spells."
    assert read(LEAD + wrapping.format(f"<p>{advice}</p>")).texts("water") == [advice]


def test_a_calendar_gives_its_months_unless_it_needs_a_key(read):
    assert read(calendar("Harvest", "✓✓   ✓    ✓✓")).texts("harvest") == ["June, November to February"]
    assert read(calendar("Sow", "  IIO       ")).texts("planting_time") == []


def test_a_disease_that_is_resisted_is_not_linked(read):
    page = read(f"{LEAD}<h2>Disease resistance</h2><h3>Leek rust</h3><p>Spacing: 15 cm</p>")
    assert list(page.entries) == ["leek"]


def test_a_table_of_problems_tells_an_unknown_name_by_its_type(read):
    rows = "<tr><th>Pest/Disease<th>Type<th>Symptoms<tr><td>White tip<td>Fungus<td>Pale, papery leaf tips"
    page = read(f"{LEAD}<table>{rows}<tr><td>Aphids<td>Insect<td>Sticky leaves</table>")
    assert (page.linked("has_disease"), page.linked("has_pest")) == ({"white tip"}, {"aphid"})


def test_a_schedule_keeps_the_unit_in_its_heading(read):
    page = read(f"{LEAD}<h2>Fertilizer (kg/acre)</h2><table><tr><th>Urea<th>SSP<th>MOP<tr><td>25<td>60<td>16</table>")
    assert page.texts("fertilizer") == ["Fertilizer (kg/acre). Urea: 25; SSP: 60; MOP: 16."]


def test_a_portal_of_nested_tables_and_bold_lines_is_read(reader):
    article = (
        "<p><b>Soil</b><br>Deep, well drained loam suits the crop.</p><p><b>Spacing</b><br>15 cm</p>"
        "<p><b>Plant protection</b></p><p><b>Pests</b></p><p><b>Leek moth</b><br>Cover the bed with fine mesh.</p>"
        "<p><b>Duration</b>: 150 days</p>"
    )
    markup = (
        "<title>Horticulture :: Vegetables :: Leek</title><table><tr><td><a href='/'>Home</a></td>"
        f"<td><table><tr><td>{article}</td></tr></table></td></tr></table>"
    )
    leek, moth = reader.read(Page("page", markup.encode())).entries
    assert (leek.subject.name, moth.subject.name) == ("leek", "leek moth")
    assert [each.topic for each in leek.statements] == ["soil", "spacing", "harvest"]
    assert [each.text for each in moth.statements] == ["Cover the bed with fine mesh."]


def test_a_seed_packet_is_a_variety_of_its_crop(read):
    page = read("<p>Days to maturity: 90</p><p>Row spacing: 30 cm</p>", "Tall Tom F1 Leek Seeds")
    assert page.linked("is_a") == {"leek"}
    assert "Tall Tom leek" in page.subject.aliases


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Potato Fork", "<p>This fork lifts the crop from the soil without damage.</p><p>Weight: 2 kg</p>"),
        ("Leek", "<p>Leek may refer to: a vegetable crop, a market town or a river.</p><p>It is also a surname.</p>"),
    ],
)
def test_a_tool_or_a_word_is_no_subject(read, title, body):
    assert not read(body, title).entries


@pytest.mark.parametrize(
    ("body", "measure", "expected"),
    [
        ("<p>Recommended spacing of rows: 40 cm</p>", "row_spacing", (40, 40)),
        ("<p>Germ temp: 20 °C</p>", "germination_temperature", (20, 20)),
        ("<ul><li>Sprouts in 7-14 days</li></ul>", "germination_time", (7, 14)),
        ("<p>Soil: Stone-free loam, pH 6.0-6.8</p>", "optimal_ph", (6, 6.8)),
        ("<h2>Variety Info</h2><p>Days to maturity: 80 days</p>", "time_to_harvest", (80, 80)),
    ],
)
def test_a_known_label_is_read_however_it_is_worded(read, body, measure, expected):
    assert read(LEAD + body).range(measure) == expected


def test_a_value_shows_its_own_topic_under_a_vague_label(read):
    page = read(f"{LEAD}<dl><dt>Growing conditions<dd>Clay<dd>Loam<dt>Exposure<dd>Sheltered</dl>")
    assert page.texts("soil") == ["Growing conditions: Clay; Loam"]
    assert page.texts("light") == []


def case_note(name, cause):
    return f"{LEAD}<h2>Problems</h2><h3>{name}</h3><h4>Symptoms</h4><p>Small yellow leaves</p>{cause}"


def test_a_heading_with_symptoms_and_a_cause_names_a_problem(read):
    page = read(case_note("Little leaf", "<h4>Cause</h4><p>Phytoplasma</p>"))
    assert page.linked("has_disease") == {"little leaf"}
    assert page["little leaf"].texts("symptoms") == ["Small yellow leaves"]


def test_the_symptoms_of_an_unrecognised_problem_are_not_the_crops(read):
    assert [each.topic for each in read(case_note("Little leaf", "")).statements] == ["description"]


def test_a_scientific_name_after_a_diseases_name_is_its_pathogen(read):
    page = read(case_note("Purple blotch <i>Alternaria porri</i>", ""))
    assert page["purple blotch"].linked("caused_by") == {"Alternaria porri"}


def test_a_fact_box_in_a_sidebar_is_read_whole_and_keeps_the_sex_of_a_weight(read):
    box = "<aside><h2>Pekin duck</h2><p>Weight (male): 4 kg</p><p>Wing colour: White</p></aside>"
    page = read(f"{box}<p>The Pekin is a breed of domestic duck raised for meat.</p>", "Pekin duck")
    assert page.texts("weight") == ["Weight (male): 4 kg"]
    assert "Wing colour: White" in page.texts("description")


@pytest.mark.parametrize(
    ("title", "lead", "name"),
    [
        ("Tarnmoor Goat Quirks Explained", "The Tarnmoor goat is a breed of dairy goat.", "Tarnmoor goat"),
        ("Pea and bean weevil", "The pea and bean weevil is a beetle pest of legume crops.", "pea and bean weevil"),
    ],
)
def test_a_known_name_within_a_longer_one_is_not_the_subject(read, title, lead, name):
    assert read(f"<p>{lead}</p>", title).subject.name == name
