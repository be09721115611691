import pytest

from language.en.process.step import Step, read_steps
from language.en.process.terms import term


def at(step, verb):
    return step.positions({term(verb)})[0]


@pytest.mark.parametrize(
    ("text", "verb", "place"),
    [
        ("The larvae drop to the ground and pupate in the soil.", "drop", "to the ground"),
        ("The larvae drop to the ground and pupate in the soil.", "pupate", "in the soil"),
        ("Moths lay eggs on fruit and leaves from around blossom time.", "lay", "on fruit and leaves"),
        ("They pupate on plants, walls or fences, and then rest.", "pupate", "on plants, walls or fences"),
        ("Spores splash or blow onto wet leaves.", "splash", "onto wet leaves"),
        ("Spores form in spring in the fallen leaves.", "form", "in the fallen leaves"),
        ("The bacteria move from the flowers into shoots.", "move", "into shoots"),
        ("The worms enter the root tips.", "enter", "into the root tips"),
        ("She lays an egg in a bean and seals the hole.", "lay", "in a bean"),
        ("Adults overwinter in hedges, sheds or buildings.", "overwinter", "in hedges, sheds or buildings"),
        ("Flies lay eggs on winter wheat.", "lay", "on winter wheat"),
        ("The eggs hatch in about a week.", "hatch", None),
        ("Grubs feed for months and adults hide in bark.", "feed", None),
    ],
)
def test_a_verb_has_only_the_place_of_its_own_clause(text, verb, place):
    step = Step(1, text)
    phrase = step.place_after(at(step, verb))
    assert (phrase and phrase.text) == place


@pytest.mark.parametrize(
    ("text", "is_whole"),
    [
        ("They pupate in the stem or in the soil.", True),
        ("They pupate in the stem, in spring or in summer.", True),
        ("They pupate in the stem or drop to pupate in the soil.", False),
        ("They pupate in the stem as a rule, or under stones.", False),
    ],
)
def test_a_place_is_not_whole_if_the_step_goes_on_to_another(text, is_whole):
    step = Step(1, text)
    assert step.place_after(at(step, "pupate")).is_whole == is_whole


@pytest.mark.parametrize(
    ("text", "verb", "time"),
    [
        ("The grubs move deeper in autumn and pupate in late spring.", "pupate", "in late spring"),
        ("In spring the adults fly to the crop.", "fly", "in spring"),
        ("The eggs hatch in 5–10 days.", "hatch", "in 5–10 days"),
        ("The grubs pupate in the soil, and adults emerge in summer.", "pupate", ""),
        ("Flies lay eggs on winter wheat.", "lay", ""),
        ("Overwintered females lay eggs in spring or in early summer.", "lay", "in spring or in early summer"),
        ("In autumn, mated females lay eggs.", "lay", "in autumn"),
        ("The eggs hatch in 3 days in warm weather.", "hatch", "in 3 days in warm weather"),
        ("Moths emerge in two broods a year.", "emerge", ""),
        ("Males emerge after 9 days, and females after 12.", "emerge", ""),
    ],
)
def test_a_verb_has_only_the_time_of_its_own_clause(text, verb, time):
    step = Step(1, text)
    assert step.time_of(at(step, verb)) == time


@pytest.mark.parametrize(
    ("text", "participant", "actions"),
    [
        ("Bacteria turn the sugars into lactic acid.", "bacteria", []),
        ("Bacteria turn the sugars into lactic acid.", "sugar", ["destroy"]),
        ("Bacteria turn the sugars into lactic acid.", "acid", ["create"]),
        ("The larvae form cysts on the grass.", "larva", []),
        ("The larvae form cysts on the grass.", "cyst", ["create"]),
        ("Rain washes the spores down to the tubers.", "spore", ["move"]),
        ("The acid stops decay, and the fodder becomes silage.", "acid", []),
        ("The hay is turned for two days.", "hay", []),
    ],
)
def test_a_step_tells_an_event_only_of_the_one_that_it_happens_to(text, participant, actions):
    step = Step(1, text)
    assert [action for action in ("create", "move", "destroy") if step.tells(action, term(participant))] == actions


def test_a_pronoun_may_stand_for_what_the_step_before_names():
    _, second = read_steps(["The maggots feed for a week.", "They drop to the soil."])
    assert second.tells("move", term("larvae")) and not second.tells("move", term("eggs"))
