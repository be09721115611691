import pytest

from kg_builder.processes.words import Mark, ProcessText

TEXT = ProcessText(["Carbon builds up.", "The larvae pupate in the egg-case.", "Pupae give off carbon dioxide."])


@pytest.mark.parametrize(
    ("participant", "step"),
    [("Larva", 2), ("the PUPA", 2), ("carbon dioxide", 3), ("carbon sink", 1), ("grubs; larvae", 2), ("moth", None)],
)
def test_a_first_mention_is_found_in_any_form(participant, step):
    assert TEXT.first_mention(participant) == step


def test_a_whole_name_is_told_from_a_part_of_it():
    marked = [(word.text, mark) for word, mark in zip(TEXT.words, TEXT.marks("carbon dioxide"), strict=True) if mark]
    assert marked == [("Carbon", Mark.PART), ("carbon", Mark.WHOLE), ("dioxide", Mark.WHOLE)]


def test_phrases_keep_their_wording_and_stay_within_a_step():
    wordings = {TEXT.wording(phrase) for phrase in TEXT.phrases}
    assert {"egg-case", "pupae", "carbon dioxide"} <= wordings
    assert not any("." in wording or wording.startswith("the ") for wording in wordings)
