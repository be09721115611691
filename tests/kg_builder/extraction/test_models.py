import pytest

from kg_builder.extraction.models import head
from kg_builder.extraction.training import written_examples
from kg_builder.vocabulary import farm_vocabulary


@pytest.mark.parametrize(("name", "examples"), [("topics", "topic_examples"), ("kinds", "kind_examples")])
def test_the_shipped_classifiers_fit_the_shipped_encoder(name, examples):
    """If this fails after the encoder changed, run `python -m kg_builder.extraction.training`."""
    classifier, sample = head(name), list(written_examples(examples))[::3]
    right = sum(classifier.likeliest(each.text)[0] == each.label for each in sample)
    assert right / len(sample) > 0.9


def test_the_classifiers_know_every_topic_and_kind():
    vocabulary = farm_vocabulary()
    assert set(head("topics").labels) == {*vocabulary.topics, "none", "medicine"}
    assert set(head("kinds").labels) == {*vocabulary.kinds, "other"}
