"""The route on two imported documents, whose trackings the tests write, and on the starter guide."""

import pytest

from agriqa import Agriqa, Settings
from qa.answer import Context
from qa.safety import DOSE_WITHHELD
from qa.wording.facts import worded
from tests.trackers import MIDGE, MIDGE_PAGE, WHEY, WHEY_PAGE, as_list, import_text, track, with_tracker

AFTER_FRUIT = "where do pear midge larvae go after the fruit?"


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    home = tmp_path_factory.mktemp("farm") / "home"
    with Agriqa(Settings(home=home, starter=False, ngm=False, multi_hop=False)) as app:
        with_tracker(app)
        import_text(app, "midge.md", MIDGE_PAGE)
        import_text(app, "cheese.md", WHEY_PAGE)
        yield app


def converse(app, *questions):
    context = None
    for question in questions:
        answer = app.ask(question, context)
        context = answer.context
    return answer


@pytest.mark.parametrize(
    ("question", "values", "steps"),
    [
        (AFTER_FRUIT, ("soil",), MIDGE[4:5]),
        ("where do pear midge larvae go when they leave the fruit", ("soil",), MIDGE[4:5]),
        ("Where does the pear midge lay its eggs?", ("flower buds",), MIDGE[1:2]),
        ("can you tell me where pear midge maggots pupate", ("soil",), MIDGE[5:]),
        ("where are the pear midge larvae after step 4", ("fruit",), MIDGE[3:4]),
        ("when do pear midge eggs hatch", ("in 4–6 days", "step 3"), MIDGE[2:3]),
        ("when do pear midge adults emerge", ("in spring", "step 1"), MIDGE[:1]),
        ("what do pear midge eggs turn into", ("larvae",), MIDGE[2:3]),
        ("do pear midge larvae move to the soil?", ("yes",), MIDGE[4:5]),
        ("what happens after pear midge eggs hatch", MIDGE[3:4], MIDGE[3:4]),
        ("what happens before the pear midge pupates", MIDGE[4:5], MIDGE[4:5]),
        ("what is the last step before the pear midge pupates", MIDGE[4:5], MIDGE[4:5]),
        ("what is the first step after pear midge eggs hatch", MIDGE[3:4], MIDGE[3:4]),
        ("what is the third step in making cheese", WHEY[2:3], WHEY[2:3]),
        ("how long before pear midge eggs hatch", ("4–6 days",), MIDGE[2:3]),
        ("life cycle of the pear midge", MIDGE, MIDGE),
        ("how is cheese made?", WHEY, WHEY),
        ("what goes into cheese, and what comes out?", ("milk", "whey", "cheese"), (WHEY[1], WHEY[3])),
        ("what is converted when making cheese", ("milk → curd and whey", "curd → cheese"), (WHEY[1], WHEY[3])),
        ("what moves in cheese making", ("milk → vat", "whey → bucket"), (WHEY[0], WHEY[2])),
        ("when is the curd formed in cheese making", ("step 2",), WHEY[1:2]),
        ("is the milk used up in making cheese", ("yes",), WHEY[1:2]),
        ("is the whey used up in making cheese", ("no",), WHEY[1:2]),
    ],
)
def test_an_answer_is_bare_in_its_values_and_quotes_its_steps(farm, question, values, steps):
    answer = farm.ask(question)
    assert (answer.status, answer.route, answer.values) == ("answered", "process", values)
    assert tuple(fact.text for fact in answer.facts) == steps
    assert all(step in answer.text for step in steps) and answer.facts[0].source.url.endswith(".md")


def test_the_timeline_marks_the_step_and_has_only_changes_that_the_steps_bear_out(farm):
    answer = farm.ask(AFTER_FRUIT)
    assert [(step.text, step.cited) for step in answer.timeline.steps] == [(s, s == MIDGE[4]) for s in MIDGE]
    changes = [[(c.participant, c.action, c.place) for c in step.changes] for step in answer.timeline.steps]
    assert changes[2] == [("eggs", "destroy", ""), ("larvae", "create", "")]  # the step does not say "buds"
    assert changes[4] == [("larvae", "move", "to the soil")]
    assert answer.timeline.title == "Pear midge, life cycle"
    assert [query.parameters["entity"] for query in answer.cypher if "Process" in query.query] == ["pear-midge"] * 2


@pytest.mark.parametrize(
    "larvae",
    [
        track("larvae", "- - - buds fruit soil -", confidence=0.2),
        track("larvae", "- - - buds fruit buds -"),
        track("larvae", "- - - buds soil fruit -"),
        track("larvae", "- - - buds fruit fruit soil"),
    ],
    ids=["unsure", "a place that the step lacks", "the place that it leaves", "a step late"],
)
def test_what_the_tracker_gets_wrong_is_not_stated_and_the_steps_are_shown(app, larvae):
    with_tracker(app).script[MIDGE] = (larvae,)
    import_text(app, "midge.md", MIDGE_PAGE)
    answer = app.ask(AFTER_FRUIT)
    assert answer.values == (MIDGE[4],)
    assert answer.text.index(MIDGE[4]) < answer.text.index(MIDGE[0])


def test_a_step_that_denies_something_states_nothing(app):
    steps = (*MIDGE[:5], "The larvae never pupate in the soil.")
    tracker = with_tracker(app)
    tracker.script[steps] = tracker.script[MIDGE]
    import_text(app, "midge.md", MIDGE_PAGE.replace(MIDGE[5], steps[5]))
    assert app.ask("where does the pear midge pupate").values == (steps[5],)


@pytest.mark.parametrize("question", ["where does the pear midge overwinter", "is alcohol produced in making cheese"])
def test_what_no_step_tells_is_declined_with_the_steps(farm, question):
    answer = farm.ask(question, route="process")
    assert (answer.status, answer.values) == ("no_data", ()) and answer.timeline


def test_a_life_cycle_is_never_ground_for_a_no(farm):
    assert farm.ask("are pear midge adults destroyed?").values != ("no",)


def test_a_conversation_stays_on_the_process_and_goes_on_from_its_step(farm):
    assert converse(farm, "life cycle of the pear midge", "where do they lay eggs?").values == ("flower buds",)
    assert converse(farm, AFTER_FRUIT, "what happens next?").values == MIDGE[5:]
    assert "last step" in converse(farm, "where does the pear midge pupate", "and then?").text


def test_a_step_is_asked_by_number_and_then_how_long_it_takes(farm):
    cycle, how_long = "life cycle of the pear midge", "how long does it take?"
    assert converse(farm, cycle, "tell me about step 3").values == MIDGE[2:3]
    assert converse(farm, cycle, "tell me about step 3", how_long).values == ("4–6 days",)
    assert converse(farm, cycle, how_long).values == MIDGE
    assert converse(farm, cycle, "explain the second step", how_long).text.startswith(
        "The steps that I have do not say"
    )


@pytest.mark.parametrize(
    "steps", [["Pear midge has one brood in our valley."], ["Midges fly in May.", "They lay eggs."]]
)
def test_a_local_life_cycle_goes_first(app, tmp_path, steps):
    with_tracker(app)
    import_text(app, "midge.md", MIDGE_PAGE)
    (tmp_path / "ours.yaml").write_text(f"name: pear midge\nkind: pest\nfacts:\n  life_cycle: {steps}\n")
    app.import_files([tmp_path / "ours.yaml"], local=True)
    answer = app.ask("life cycle of the pear midge")
    assert answer.facts[0].source.local and steps[0] in answer.text.partition(MIDGE[0])[0]


@pytest.mark.parametrize("step", ["", ".", "x.1", "{id}.99", "{id}.-1", "{id}.²", "{id}." + "9" * 5000])
def test_a_damaged_context_is_no_step(farm, step):
    earlier = farm.ask(AFTER_FRUIT)
    context = Context(earlier.context.entity_ids, step=step.format(id=earlier.timeline.id))
    assert farm.ask("what happens next?", context).status != "answered"


def test_a_dose_in_a_step_is_withheld_until_its_source_is_approved(app):
    dose = "Spray the buds with 2 ml of malathion per litre."
    import_text(app, "midge.md", f"{MIDGE_PAGE}7. {dose}\n")
    answer = app.ask("life cycle of the pear midge")
    assert "malathion" not in answer.to_json() and worded(DOSE_WITHHELD) in answer.text
    app.mark_source("midge.md", doses_approved=True)
    assert dose in app.ask("life cycle of the pear midge").text


@pytest.mark.parametrize(
    ("questions", "words"),
    [
        (["where do codling moth larvae go after the fruit?"], "under loose bark"),
        (["what is apple scab?", "when do the spores form?"], "in early spring"),
        (["when do the spores form?", "apple scab"], "in early spring"),
        (["what goes into silage, and what comes out?"], "lactic acid"),
        (["where does the fodder move in making silage"], "pit or silo"),
        (["where does the lactic acid form"], "Silage"),
        (["life cycle of Venturia inaequalis"], "fallen leaves"),
        (["life cycle of the liver fluke", "life cycle of the snail"], "Snails lay"),
        (["life cycle of the codling moth", "where do the caterpillars pupate"], "Codling moth"),
        (["where does the fall armyworm pupate", "and cutworms?"], "In the soil.\nCutworm"),
        (["life cycle of thrips", "where do they lay eggs", "and the codling moth?"], "On fruit and leaves.\n"),
        (["where do cutworm moths lay eggs"], "On low plants"),
        (["what happens after the hay is baled"], "It follows step 4"),
    ],
)
def test_the_guide_answers_what_growers_ask(guide, questions, words):
    answer = converse(guide, *questions)
    assert (answer.status, answer.route) == ("answered", "process") and words in answer.text


@pytest.mark.parametrize(
    "question",
    [
        "when to plant garlic",
        "where does rice come from",
        "how do I control codling moth larvae",
        "how long do silkworms live",
        "when is compost ready",
        "where should I put my compost heap",
    ],
)
def test_a_question_on_no_process_gets_no_steps(guide, question):
    answer = guide.ask(question)
    assert answer.status == "answered" and answer.timeline is None


def test_a_plain_attribute_question_costs_no_query_on_processes(guide):
    assert not any("Process" in query.query for query in guide.ask("when to plant garlic").cypher)


def test_one_of_two_places_is_not_stated_as_the_place(guide):
    answer = guide.ask("where do leaf miners pupate")
    assert answer.route == "process" and answer.values == (answer.facts[0].text,)


def test_one_pests_cycle_is_never_given_for_anothers(guide):
    for question in ("where does the bagworm pupate", "where do slugs pupate"):
        assert guide.ask(question, route="process").status != "answered"


def test_a_process_that_was_cut_says_so_and_starts_at_its_start(app):
    steps = [f"Add layer {number} to the heap." for number in range(40)]
    import_text(app, "heap.md", f"# How to make bokashi\n\n{as_list(steps)}")
    answer = app.ask("how is bokashi made?")
    assert answer.values[0] == steps[0] and "(part 1 of 2)" in answer.timeline.title


def test_a_plants_how_to_is_not_its_life_cycle(app):
    page = "# Leek\n\n## Propagation\n\nSow leek seed in pots. Thin the seedlings. Plant them out in the garden."
    import_text(app, "leek.md", page)
    assert app.ask("what are the stages of the leek's life cycle").route != "process"
    assert app.ask("steps to propagate leeks").values[0] == "Sow leek seed in pots."
