from dataclasses import replace

from qa.answer import Citation, Fact
from qa.candidate import Candidate
from qa.question import Question
from qa.ranking.decision import THRESHOLD, choose
from qa.understanding.intent import Intent

QUESTION = Question("why do my leeks bolt in spring", None, (), (), Intent((), (), {}))


def quoted(text, probability, local=False):
    source = Citation("notes", "", "", local=local)
    fact = Fact(text, "leek", "leek", "cause", "", text, None, None, None, "", 0, 0, {"reliability": 0.5}, source)
    return Candidate("answered", (text,), "passage", (text,), (fact,), text, probability=probability)


def chosen(*candidates):
    ranked = sorted(candidates, key=lambda candidate: -candidate.probability)
    return [candidate.values[0] for candidate in choose(QUESTION, ranked)]


def test_nothing_below_the_threshold_answers_though_it_is_local():
    assert chosen(quoted("Cold checks young plants.", THRESHOLD - 0.01, local=True)) == []


def test_a_computed_result_goes_before_a_likelier_quotation():
    result = replace(quoted("Kale.", 0.6), evidence="", route="logical_form")
    assert chosen(quoted("Many crops stand frost.", 0.95), result) == ["Kale."]


def test_local_advice_goes_first_and_hides_nothing():
    local, general = quoted("Here, sow after April.", 0.7, local=True), quoted("Cold checks young plants.", 0.9)
    assert chosen(local, general) == [*local.values, *general.values]


def test_what_only_repeats_the_lead_is_left_out():
    lead, again = quoted("Cold spells check young plants.", 0.9), quoted("Young plants dislike cold spells.", 0.85)
    other = quoted("Drought has the same effect.", 0.8)
    assert chosen(lead, again, other) == [*lead.values, *other.values]
