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
    assert talk(guide, "how do I treat blight", "on my pear").entities[0].name == "fire blight"


def test_signs_complete_a_request_for_a_diagnosis(guide):
    answer = talk(guide, "what is wrong with my tomato?", "the fruit has a black sunken patch on the bottom")
    assert answer.values[0] == "blossom end rot"


def test_a_whole_new_question_ignores_the_context(guide):
    assert cited(talk(guide, "how do I treat blight", "how long is a sow pregnant")) == {("pig", "gestation")}


def test_one_askers_context_never_reaches_another(guide):
    guide.ask("what causes apple scab")
    assert not guide.ask("how do I treat it?").facts


def test_a_made_up_context_is_harmless(guide):
    answer = guide.ask("how do I treat it?", Context(("no such entity",), "x" * 10_000, listed=("nor this",), shown=-3))
    assert answer.status == "clarify"


def test_small_talk_and_a_decline_do_not_end_the_thread(guide):
    for aside in ("thanks", "who won the world cup in 1998"):
        assert cited(talk(guide, "what pH do tomatoes like", aside, "and potatoes?")) == {("potato", "optimal_ph")}
    assert guide.ask("hello").text.startswith("Hello")


def test_further_signs_refine_the_question_on_the_same_animal(guide):
    turns = ("my goat is sick", "she has diarrhoea and is thin", "also swelling under the jaw")
    answer = talk(guide, *turns)
    assert [entity.name for entity in answer.entities] == ["goat"]
    assert "worm" in answer.text or "fluke" in answer.text
    assert talk(guide, *turns, "what do I give her", "can we drink her milk after that").hazards[-1] == "waiting_animal"


def test_an_ordinal_points_into_the_last_list(guide):
    causes = guide.ask("my tomato leaves have brown spots with rings")
    assert causes.values[1] in {
        entity.name for entity in guide.ask("how do I treat the second one?", causes.context).entities
    }


def test_which_of_them_keeps_to_the_last_list(guide):
    quick = guide.ask("vegetables ready in 60 days")
    shady = guide.ask("which of them tolerate shade?", quick.context)
    assert set() < set(shady.values) < set(quick.values)


def test_the_rest_goes_on_from_where_a_list_stopped(guide):
    first = guide.ask("which crops grow at pH 6")
    second = guide.ask(first.follow_ups[0].question, first.context)
    assert second.values == first.values[20:]


def test_an_ignored_clarification_is_dropped(guide):
    signs = "my tomato leaves have yellow spots with rings"
    assert talk(guide, "how do I treat blight", signs).text == guide.ask(signs).text


def test_it_is_the_plant_when_the_follow_up_names_a_victim(guide):
    assert talk(guide, "when do I plant foxglove", "is it poisonous to goats?").values == ("yes",)
