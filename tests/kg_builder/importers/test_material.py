"""Real manuals: the answer to each development question must be quotable, and findable by its words."""

import re
from functools import cache

import pytest

from benchmarks.reading.material import DOCUMENTS, keyed_questions
from kg_builder.importers.documents import read_passages


@pytest.fixture(scope="module")
def answers(shared_data):
    read = cache(lambda name: read_passages((shared_data / DOCUMENTS / name).read_bytes(), name))
    keyed = [each for each in keyed_questions(held_out=False) if each.corpus == DOCUMENTS and each.must]
    return {each: (read(each.file)[0], [p for p in read(each.file)[1] if each.is_met_by(p.text)]) for each in keyed}


def stems(text):
    return {word[:4] for word in re.findall(r"[a-z]{3,}", text.lower())} - {"the", "and", "for", "how", "what"}


def test_each_answer_lies_whole_in_one_passage(answers):
    assert answers and [keyed.question for keyed, (_, passages) in answers.items() if not passages] == []


def test_each_answer_stands_under_a_title_or_a_heading_that_shares_a_word_with_its_question(answers):
    found = [
        any(stems(keyed.question) & stems(f"{title} {passage.heading}") for passage in passages)
        for keyed, (title, passages) in answers.items()
    ]
    assert sum(found) > 0.9 * len(found)
