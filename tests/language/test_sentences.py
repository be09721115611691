import pytest

from language.sentences import is_prose, split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["Sow in spring.", "Thin to 2.5 cm.", "Is it hardy?", "Yes!"],
        ["A. sativum var. ophioscorodon is hardier (e.g. Rocambole).", "It bolts."],
        ["Hardy to -10°C.", "Keep at 65 F.", "It is rich in vitamin C.", "Eat it raw."],
        ["Allow approx. 30 cm.", "Net against birds, mice etc.", "Water well."],
        ['They are called "sets."', "Plant 6 in. deep."],
    ],
)
def test_text_is_cut_only_where_sentences_end(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_blank_text_has_no_sentences():
    assert split_sentences("  ") == []


def test_a_value_is_not_prose():
    assert is_prose("Leeks need full sun.")
    assert not is_prose("Full sun to part shade")
    assert not is_prose("6 in.")
