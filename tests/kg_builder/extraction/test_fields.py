import pytest

from kg_builder.extraction.fields import FieldReader
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.wording import data_file, word_groups
from kg_builder.records import Statement
from kg_builder.vocabulary import farm_vocabulary

VOCABULARY = farm_vocabulary()
HEADINGS = Headings(VOCABULARY)


def field(label, value, kind="crop"):
    return FieldReader(VOCABULARY).read(label, HEADINGS.meaning(label, kind), [value], kind)


@pytest.mark.parametrize(
    ("label", "kind", "topic"),
    [
        ("SUN REQUIREMENTS:", "crop", "light"),
        ("row_spacing", "crop", "spacing"),
        ("Feeding", "crop", "fertilizer"),
        ("Feeding", "livestock", "feed"),
        ("Spread", "disease", "cause"),
        ("Shelter & fencing", "livestock", "housing"),
        ("How much to irrigate", "crop", "water"),
        ("Gathering the harvest", "crop", "harvest"),
    ],
)
def test_a_label_is_mapped_by_name_or_by_meaning(label, kind, topic):
    assert HEADINGS.meaning(label, kind).topic == topic


@pytest.mark.parametrize("label", ["Doctoral adviser", "Postage", "Calories", "B", "2019", ""])
def test_an_unrelated_label_has_no_topic(label):
    meaning = HEADINGS.meaning(label)
    assert meaning is None or not meaning.topic


@pytest.mark.parametrize(
    ("label", "value", "kind", "expected"),
    [
        ("Egg colour", "brown", "livestock", [Statement("yield", "Egg colour: brown")]),
        ("Egg production", "Fair", "livestock", [Statement("yield", "Egg production: Fair")]),
        ("Eggs", "15 a month", "livestock", [Statement("yield", "Eggs: 15 a month")]),
        ("Roost height", "2 to 4 feet", "livestock", [Statement("housing", "Roost height: 2 to 4 feet")]),
        ("Tuber weight", "200 g", "crop", [Statement("size", "Tuber weight: 200 g")]),
        ("Height (cm)", "50", "crop", [Statement("size", "50 cm", "height", 0.5, 0.5)]),
        ("Height", "50", "crop", [Statement("size", "Height: 50")]),
        (
            "Mature size",
            "2 x 1 meters",
            "plant",
            [Statement("size", "2 meters", "height", 2, 2), Statement("size", "1 meters", "spread", 1, 1)],
        ),
    ],
)
def test_a_value_keeps_its_label_unless_its_measure_says_the_same(label, value, kind, expected):
    assert field(label, value, kind) == expected


def test_adult_weight_leaves_out_the_young():
    [weight] = field("Weights", "Hen 2 kg, Rooster 3 kg, Pullet 1 kg", "livestock")
    assert (weight.low, weight.high) == (2, 3)


def test_a_list_of_problems_gives_links_of_the_right_kind():
    links = field("Pests and diseases", "Aphids, parsnip canker and slugs")
    assert [(link.relation, link.other.name) for link in links] == [
        ("has_pest", "aphid"),
        ("has_disease", "parsnip canker"),
        ("has_pest", "slug"),
    ]


def test_a_denial_in_a_list_gives_no_link():
    assert field("Pests", "rarely aphids") == [Statement("pests", "Pests: rarely aphids")]


def test_the_data_files_name_only_what_the_vocabulary_has():
    assert set(data_file("measures")) | set(data_file("cues")["worded_measures"]) <= set(VOCABULARY.measures)
    assert set(data_file("cues")["topics"]) == set(VOCABULARY.topics)
    assert all(set(topics) <= set(VOCABULARY.topics) for topics in word_groups("cues.realm_topics").values())
    assert all(set(own) <= set(VOCABULARY.kinds[kind]) for kind, own in data_file("naming")["categories"].items())


def test_a_word_of_resistance_speaks_for_the_whole_list(read):
    page = read("<p>Leeks need full sun.</p><p><b>Diseases:</b> Tolerates white rot, downy mildew and leek rust</p>")
    assert not page.linked("has_disease")
