import pytest

from agriqa import Context


def talk(app, *questions):
    context = None
    for question in questions:
        answer = app.ask(question, context)
        context = answer.context
    return answer


def cited(answer):
    return {(fact.entity, fact.measure or fact.topic) for fact in answer.facts}


def test_a_new_name_keeps_the_topic(guide):
    assert cited(talk(guide, "how deep do I sow carrots", "and potatoes?")) == {("potato", "sowing_depth")}


def test_a_follow_up_keeps_the_units_until_others_are_wanted(guide):
    first = "how deep do I sow carrots in inches"
    assert " in)" in talk(guide, first, "and potatoes?", "and garlic?").text
    assert " in)" not in talk(guide, first, "how deep do I plant garlic in cm", "and potatoes?").text


@pytest.mark.parametrize("follow_up", ["in inches?", "what is that in imperial", "and potatoes in inches"])
def test_units_alone_ask_for_the_same_again(guide, follow_up):
    answer = talk(guide, "how deep do I plant potatoes", follow_up)
    assert cited(answer) == {("potato", "sowing_depth")} and " in)" in answer.text


def test_units_do_not_settle_a_clarifying_question(guide):
    assert talk(guide, "how do I treat blight", "in inches").status == "clarify"


def test_a_new_topic_keeps_the_name(guide):
    assert cited(talk(guide, "what causes apple scab", "how do I treat it?")) == {("apple scab", "treatment")}


def test_a_bare_topic_is_in_scope_only_in_a_conversation(guide):
    assert {entity for entity, _ in cited(talk(guide, "how deep do I sow carrots", "how far apart?"))} == {"carrot"}
    assert talk(guide, "how deep do I sow carrots", "how far apart are Paris and Rome?").status != "answered"
    assert not guide.ask("how far apart?").facts


def test_a_clarifying_question_takes_a_name_a_host_or_an_ordinal(guide):
    first = guide.ask("how do I treat blight").choices[0].label
    assert talk(guide, "how do I treat blight", "the first one").facts[0].entity == first
    assert talk(guide, "how do I treat blight", "early blight").facts[0].entity == "early blight"
    assert talk(guide, "how do I treat blight", "on my pear").facts[0].entity == "fire blight"


def test_signs_complete_a_request_for_a_diagnosis(guide):
    answer = talk(guide, "what is wrong with my tomato?", "the fruit has a black sunken patch on the bottom")
    assert answer.values[0] == "blossom end rot"


def test_a_whole_new_question_ignores_the_context(guide):
    assert cited(talk(guide, "how do I treat blight", "how long is a sow pregnant")) == {("pig", "gestation")}


def test_one_askers_context_never_reaches_another(guide):
    guide.ask("what causes apple scab")
    assert not guide.ask("how do I treat it?").facts


def test_a_made_up_context_is_harmless(guide):
    answer = guide.ask("how do I treat it?", Context(("no such entity",), ("no such topic",), "x" * 10_000))
    assert answer.status == "clarify"
