import pytest


@pytest.fixture
def leek(read):
    return lambda text, heading="Cultivation": read(f"<p>Leeks are a hardy crop.</p><h2>{heading}</h2><p>{text}</p>")


@pytest.mark.parametrize(
    ("sentence", "measure", "expected"),
    [
        ("Leeks grow best at 59 to 77°F.", "optimal_temperature", (15, 25)),
        ("Hardy to at least -10°c.", "killing_temperature", (-10, -10)),
        ("Tolerates a pH in the range 5.2 to 8.3.", "absolute_ph", (5.2, 8.3)),
        ("Prefers a soil pH between 6 and 7.", "optimal_ph", (6, 7)),
        ("Sow the seed half an inch deep.", "sowing_depth", (1.27, 1.27)),
        ("The seed germinates in 2 - 3 weeks.", "germination_time", (14, 21)),
        ("The plants grow 2 to 3 feet tall.", "height", (0.6096, 0.9144)),
        ("Yields of 20–30 t/ha are usual.", "crop_yield", (20, 30)),
    ],
)
def test_a_figure_becomes_a_metric_range_beside_the_sources_words(leek, sentence, measure, expected):
    page = leek(sentence)
    assert page.texts(measure) == [sentence]
    assert page.range(measure) == pytest.approx(expected)


@pytest.mark.parametrize(
    "sentence",
    [
        "Leeks are not hardy to -20°c.",
        "Add lime if the pH is below 6.",
        "Earth up the stems when the plants reach 20 cm tall.",
        "Dig the bed 30 cm deep before planting.",
        "Give the plants 25 mm of water a week.",
    ],
)
def test_a_figure_that_is_denied_or_measures_something_else_gives_no_range(leek, sentence):
    assert [each for each in leek(sentence).statements if (each.low, each.high) != (None, None)] == []


def test_a_denial_is_no_tolerance(leek):
    denied = leek("Leeks do not tolerate shade.")
    assert (denied.texts("light"), denied.texts("shade_tolerance")) == (["Leeks do not tolerate shade."], [])
    assert leek("Leeks tolerate light shade.").texts("shade_tolerance")


def test_a_sentence_on_two_conditions_is_filed_under_both(leek):
    page = leek("Prefers a moist, well-drained soil in full sun.")
    assert page.texts("soil") == page.texts("light") == ["Prefers a moist, well-drained soil in full sun."]


@pytest.mark.parametrize(
    ("sentence", "relation", "names"),
    [
        ("Leeks are often attacked by thrips and the leek moth.", "has_pest", {"thrips", "leek moth"}),
        ("Leeks are rarely attacked by aphids, but are often damaged by slugs.", "has_pest", {"slug"}),
        ("Plants are susceptible to downy mildew.", "has_disease", {"downy mildew"}),
        ("Plants are resistant to honey fungus.", "has_disease", set()),
        ("Plants are not susceptible to clubroot.", "has_disease", set()),
        ("Grows well with carrots and celery, but it inhibits beans.", "companion_of", {"carrot", "celery"}),
        ("Leeks do not grow well with peas.", "companion_of", set()),
    ],
)
def test_relations_respect_negation(leek, sentence, relation, names):
    assert leek(sentence).linked(relation) == names


@pytest.mark.parametrize(
    "sentence",
    [
        "Onions need full sun and a light soil.",
        "A. ursinum grows best in deep shade.",
        "We grow ours in full sun on heavy clay.",
        "However, that needs a much richer soil.",
        "The Romans grew them in rich soil.",
    ],
)
def test_a_sentence_about_something_else_is_only_a_passage(leek, sentence):
    page = leek(sentence)
    assert sentence not in [each.text for each in page.statements]
    assert sentence in [passage.text for passage in page.reading.entries[0].passages]


def test_a_rate_keeps_its_basis_stage_and_conditions(leek):
    text = "Apply 60 lb of nitrogen per acre at planting. On sandy soil, give half of it four weeks later."
    assert leek(text, "Fertilizer").texts("fertilizer") == [text]


def test_the_steps_of_a_schedule_stay_together(read):
    steps = "<li>At planting: 40 kg N/ha</li><li>After six weeks: 60 kg N/ha</li>"
    page = read(f"<p>Leeks are a hardy crop.</p><h2>Feeding</h2><ul>{steps}</ul>")
    assert page.texts("fertilizer") == ["At planting: 40 kg N/ha. After six weeks: 60 kg N/ha"]


def test_proximity_falls_from_fact_box_to_heading_to_loose_prose(read):
    page = read(
        "<p>Leeks need a sunny position.</p><dl><dt>Sun</dt><dd>full sun</dd></dl>"
        "<h2>Light</h2><p>Give leeks six hours of sun a day.</p>"
    )
    assert [each.proximity for each in page.statements if each.topic == "light"] == [0.5, 1, 0.8]


@pytest.mark.parametrize(
    ("text", "row", "plant"),
    [
        ("Inter row spacing of 60 cm and in row spacing of 20 cm is usual.", (60, 60), (20, 20)),
        ("The row spacing may be from 25 to 90 cm.", (25, 90), None),
        ("Use a row and plant spacing of 90 cm and 30 cm respectively.", None, None),
        ("Plant them at a spacing of 5 cm x 45 cm.", None, None),
        ("Space the plants 20 cm apart on sand and 30 cm apart on clay.", None, None),
    ],
)
def test_a_spacing_is_taken_only_where_it_is_sure_which_it_is(read, text, row, plant):
    page = read(f"<p>Leeks need full sun.</p><h2>Spacing</h2><p>{text}</p>")
    assert (page.range("row_spacing"), page.range("plant_spacing")) == (row, plant)
