import pytest

from language.names import latin_key, name_key


@pytest.mark.parametrize(
    "spellings",
    [
        ("tomato", "Tomatoes", "tomatos", "tomatoe"),
        ("chilli", "chillies", "CHILLY"),
        ("whitefly", "white flies", "White-fly"),
        ("jalapeño", "jalapenos"),
        ("lady's finger", "ladies finger"),
        ("goose", "geese"),
        ("cactus", "cacti", "cactuses"),
        ("peach", "peaches"),
        ("grass", "grasses"),
        ("aloe", "aloes"),
        ("lettuce", "lettuces"),
        ("iris", "irises"),
    ],
)
def test_spellings_of_one_name_share_a_key(spellings):
    assert len({name_key(spelling) for spelling in spellings}) == 1


@pytest.mark.parametrize(
    "names", [("pea", "pear"), ("lime", "liming"), ("धान", "धन"), ("rye", "rice"), ("rabi", "rabies")]
)
def test_different_names_do_not(names):
    assert name_key(names[0]) != name_key(names[1])


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Abelmoschus esculentus (L.) Moench", "abelmoschus esculentus"),
        ("Fragaria × ananassa", "fragaria ananassa"),
        ("Beta vulgaris L. var. cicla L.", "beta vulgaris cicla"),
        ("Brassica oleracea Italica Group", "brassica oleracea italica"),
        ("Vicia sativa ssp. sativa", "vicia sativa"),
        ("Mentha spp.", "mentha"),
        ("SOLANUM TUBEROSUM", "solanum tuberosum"),
    ],
)
def test_a_scientific_name_loses_its_authority_and_rank_words(name, key):
    assert latin_key(name) == key
