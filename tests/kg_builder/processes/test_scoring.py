import pytest

from benchmarks.papers.processes import DOCUMENT_CHECKS, SENTENCE_CHECKS, document_check, sentence_check
from kg_builder.processes.training.scoring import finding_score, is_right


@pytest.mark.parametrize(("case", "official"), DOCUMENT_CHECKS.items())
def test_the_document_scorer_gives_the_official_figures(shared_data, case, official):
    assert document_check(case) == official


@pytest.mark.parametrize(("run", "official"), SENTENCE_CHECKS.items())
def test_the_sentence_scorer_gives_the_official_figures(shared_data, run, official):
    assert sentence_check(run) == official


@pytest.mark.parametrize(
    ("place", "label", "right"),
    [
        (None, None, True),
        ("leaf", "the young leaves", True),
        ("?", "soil", False),
        (None, "?", False),
        ("oil", "soil", False),
        ("old leaves", "young leaves", False),
    ],
)
def test_a_state_is_right_if_it_names_the_labelled_place(place, label, right):
    assert is_right(place, label) == right


def test_a_found_participant_counts_under_any_alias():
    assert finding_score([["grubs; larvae", "eggs"]], [["larva", "soil", "leaf", "sun"]]) == (0.25, 0.5, 1 / 3)
