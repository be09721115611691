from dataclasses import replace

import pytest

from agriqa import Agriqa
from qa.documents import Document
from tests.trackers import MIDGE, WHEY, as_list, with_tracker

DAIRY = Document("Dairy notes", f"Making cheese\n\n{as_list(WHEY)}")


@pytest.fixture
def app(settings):
    with Agriqa(replace(settings, ngm=False, multi_hop=False)) as app:
        with_tracker(app)
        yield app


@pytest.mark.parametrize("route", ["process", None])
def test_both_tasks_are_answered_from_the_askers_text(app, route):
    expected = {
        "Is the curd created?": ("yes",),
        "Is the cheese destroyed?": ("no",),
        "At which step does the milk disappear?": ("step 2",),
        "Where does the whey move to?": ("bucket",),
        "Where is the milk after step 1?": ("vat",),
        "What are the inputs?": ("milk",),
        "What does the curd become?": ("cheese",),
        "What happens in step 3?": WHEY[2:3],
    }
    answers = {question: app.ask(question, documents=[DAIRY], route=route) for question in expected}
    assert {question: answer.values for question, answer in answers.items()} == expected
    assert {answer.facts[0].source.title for answer in answers.values()} == {"Dairy notes"}


def test_a_text_is_tracked_once_while_it_is_held_and_never_saved(app):
    for question in ("What are the inputs?", "What are the outputs?"):
        app.ask(question, documents=[DAIRY], route="process")
    assert app._wiring.tracker.calls == [WHEY]
    assert app._wiring.knowledge.ledger.execute("SELECT * FROM trackings").fetchall() == []


def test_in_a_long_text_only_the_section_that_fits_is_tracked(app):
    filler = "\n\n".join(f"Field {number} was limed. It was then rolled." for number in range(40))
    text = f"Records\n\n{filler}\n\nPear midge\n\n{' '.join(MIDGE)}\n\nAccounts\n\nThe bills were paid."
    assert app.ask("where do the larvae pupate?", documents=[Document("Diary", text)]).values == ("soil",)
    assert app._wiring.tracker.calls == [MIDGE]


def test_a_question_on_no_process_goes_to_the_other_routes_without_the_tracker(app):
    for question in (
        "When is the milk poured into a vat?",
        "Where should I keep the whey?",
        "What is the result of pressing the curd and draining the whey?",
    ):
        assert app.ask(question, documents=[DAIRY]).route != "process"
    assert app._wiring.tracker.calls == []


@pytest.mark.parametrize("text", ["Milk", "?!", "x " * 20_000, "Milk sours."])
def test_a_text_with_no_steps_is_declined(app, text):
    assert app.ask("Where does the whey go?", documents=[Document("Notes", text)], route="process").status == "no_data"
