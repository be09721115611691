import pytest

from kg_builder.extraction.kinds import Evidence, classify
from kg_builder.extraction.titles import names_in_title
from kg_builder.records import Subject


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("How to Plant, Grow, and Harvest Leeks", "Leeks"),
        ("Growing Sweet Potatoes in the Home Garden", "Sweet Potatoes"),
        ("Salsify Growing Guide", "Salsify"),
        ("Care and Feeding: Carrots", "Carrots"),
        ("Spider Plant Care", "Spider Plant"),
        ("How to Grow Lily of the Valley", "Lily of the Valley"),
        ("Early Blight of Tomato", "Early Blight"),
        ("List of sunflower diseases", "sunflower"),
        ("Goat Farming", "Goat"),
        ("Crop rotation", "Crop rotation"),
    ],
)
def test_the_name_is_found_in_a_title(title, name):
    assert names_in_title(title)[0].name == name


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Turkey", "<p>Turkey is a country of 85 million people.</p><h2>Climate</h2><p>Summers are hot and dry.</p>"),
        ("Ada Byron", "<p>Ada Byron was an English mathematician.</p><p>Her notes describe an early program.</p>"),
        ("Leek and Potato Soup", "<p>Simmer the leeks in water.</p><h2>Storage</h2><p>It keeps for three days.</p>"),
        ("Privacy policy", "<p>We store your garden plans for two years.</p>"),
        ("Category:Leeks", "<p>Leeks need full sun and rich soil.</p>"),
        ("Vegetables A–Z", "<ul><li><a href='/leek'>Leeks</a></li><li><a href='/kale'>Kale</a></li></ul>"),
        ("Growing Onions and Leeks", "<p>Plant the sets 10 cm apart in full sun.</p>"),
    ],
)
def test_a_page_without_one_farm_subject_gives_no_entry(read, title, body):
    reading = read(body, title).reading
    assert (reading.title, reading.entries) == (title, ())


def test_a_pest_takes_its_host_from_the_title(read):
    body = "<h2>Control</h2><p>Spray with insecticidal soap in the garden. Do not use neem oil in hot sun.</p>"
    aphid = read(body, "How to Get Rid of Aphids on Roses")
    assert (aphid.subject.name, aphid.subject.kind) == ("aphid", "pest")
    assert aphid.linked("has_pest") == {"rose"}
    assert aphid.linked("controlled_by") == {"insecticidal soap"}


def test_each_heading_of_a_page_of_diseases_is_an_entry(read):
    body = (
        "<p>Wet weather harms the crop.</p><h2>Buckeye rot</h2><h4>Symptoms</h4><p>Brown rings form on the fruit.</p>"
    )
    page = read(body, "Common Tomato Diseases")
    assert page.subject.name == "tomato"
    assert page["buckeye rot"].texts("symptoms") == ["Brown rings form on the fruit."]


@pytest.mark.parametrize(
    ("subject", "evidence", "expected"),
    [
        (Subject("brinjal"), Evidence(), ("crop", "vegetable")),
        (Subject("love apple", scientific_name="Lycopersicon esculentum"), Evidence(), ("crop", "vegetable")),
        (Subject("parsnip moth"), Evidence(), ("pest", "insect")),
        (Subject("pygmy goat"), Evidence(), ("livestock", "ruminant")),
        (Subject("glimmerwort"), Evidence(fields={"light", "soil"}), ("plant", "")),
        (Subject("ulluco"), Evidence("Ulluco is an Andean plant grown for its edible tubers."), ("crop", "root")),
        (Subject("violin"), Evidence("The violin is a wooden string instrument."), ("", "")),
    ],
)
def test_kind_and_category_come_from_the_name_or_the_description(subject, evidence, expected):
    found = classify(subject, evidence)
    assert (found.kind, found.category) == expected


@pytest.mark.parametrize(("title", "name"), [("Village Goat Manual", "goat"), ("Acme broiler guide", "broiler")])
def test_words_that_only_the_title_uses_are_no_part_of_the_name(read, title, name):
    body = f"<h2>Housing</h2><p>Keep each {name} in a dry, airy house.</p><p>A {name} needs shelter on any farm.</p>"
    assert read(body, title).subject.name == name


def test_a_latin_title_takes_the_names_below_it_and_not_the_photographers(read):
    body = "<p>Smith, Ann</p><p>Tarn Lily, Fen Lily</p><p>This lily is a perennial plant.</p>"
    body += "<p>Soil: loam</p><p>Sun: full sun</p>"
    subject = read(body, "Tarnia palustris").subject
    assert (subject.name, subject.aliases, subject.scientific_name) == ("tarn lily", ("fen lily",), "Tarnia palustris")


def test_a_crop_named_as_a_partner_starts_no_chapter(read):
    body = "<p>Leeks need full sun.</p><h2>Rotation</h2><h3>Potato</h3><p>It leaves the ground clean for leeks.</p>"
    assert list(read(body).entries) == ["leek"]
