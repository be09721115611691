"""With the shipped weights and the real encoder."""

import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest

from agriqa import Agriqa
from kg_builder.errors import InputError
from qa.documents import Document
from qa.routes.multi_hop import loading
from qa.routes.multi_hop.route import asks_a_short_fact

TWO_HOPS = "Where does the insect that spreads tungro lay its eggs?"


def test_two_documents_are_joined_and_each_step_has_its_source(app, documents):
    answer = app.ask(TWO_HOPS, documents=documents, route="multi_hop")
    assert answer.route == "multi_hop"
    assert "leaf sheath" in answer.values[0]
    assert [answer.facts[0].source.title, answer.facts[-1].source.title] == ["Tungro", "Green leafhopper"]
    assert all(fact.text in answer.text for fact in answer.facts)
    assert 0 < answer.confidence < 1


def test_the_collected_text_is_followed_from_the_named_entity_to_another(paddy):
    answer = paddy.ask(TWO_HOPS, route="multi_hop")
    assert "leaf sheath" in answer.values[0]
    assert [answer.facts[0].entity, answer.facts[-1].entity] == ["tungro", "green leafhopper"]


def test_a_linked_entity_does_not_answer_for_the_one_that_was_named(paddy):
    assert paddy.ask("How long do tungro adults live?", route="multi_hop").status != "answered"


def test_one_sentence_is_enough_for_a_plain_question(app, documents):
    answer = app.ask("Where was the quince first grown?", documents=documents, route="multi_hop")
    assert "Caucasus" in answer.values[0]
    assert len(answer.facts) == 1


def test_a_comparison_names_its_winner(app, documents):
    answer = app.ask("Which is a moth, the green leafhopper or the stem borer?", documents=documents, route="multi_hop")
    assert answer.values[0].lower().endswith("stem borer")


@pytest.mark.parametrize("question", ["Who discovered the quince?", "Where was the medlar first grown?"])
def test_what_the_text_does_not_say_is_declined(app, documents, question):
    assert app.ask(question, documents=documents, route="multi_hop").status == "no_data"


def test_no_chain_shows_a_dose(app, documents):
    spray = Document("Green leafhopper", "The green leafhopper is killed by imidacloprid at 2 ml per litre.")
    answer = app.ask("What kills the insect that spreads tungro?", documents=[*documents, spray], route="multi_hop")
    assert "2 ml" not in answer.to_json()


@pytest.mark.parametrize(
    "question", ["how do I prune a quince", "why are my leaves orange?", "is tungro bad", "what is the best rice"]
)
def test_advice_and_verdicts_are_not_taken_from_collected_text(question):
    assert not asks_a_short_fact(question)
    assert asks_a_short_fact(TWO_HOPS) and asks_a_short_fact("How tolerant is rye of frost?")


def test_a_setting_turns_the_route_off(settings, documents):
    with Agriqa(replace(settings, multi_hop=False, ngm=False)) as app:
        assert app.ask(TWO_HOPS, documents=documents).route != "multi_hop"
        with pytest.raises(InputError, match="AGRIQA_MULTI_HOP"):
            app.ask(TWO_HOPS, documents=documents, route="multi_hop")


def test_a_hub_that_never_answers_costs_one_line_in_the_log_and_no_torch(tmp_path):
    script = (
        "import sys; from kg_builder.pretrained import hub; hub.HUB_SECONDS = 1;"
        "from qa.routes.multi_hop.loading import LazyReader; reader = LazyReader('some/encoder');"
        "print(reader.find('why?', []), reader.find('why?', []), 'torch' in sys.modules)"
    )
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hub = {"HF_HOME": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{silent.getsockname()[1]}"}
        done = subprocess.run([sys.executable, "-c", script], env=os.environ | hub, capture_output=True, timeout=60)
    assert done.stdout.split() == [b"[]", b"[]", b"False"]
    assert len(done.stderr.splitlines()) == 1
    assert b"AGRIQA_READER_ENCODER" in done.stderr


def test_a_question_passes_on_when_all_the_turns_are_taken(monkeypatch):
    reading, finish = threading.Semaphore(0), threading.Event()

    def slowly(*_):
        reading.release()
        return finish.wait(30)

    reader = loading.LazyReader("unused")
    monkeypatch.setattr(reader, "loaded", lambda: SimpleNamespace(find=slowly))
    monkeypatch.setattr(loading, "LONGEST_WAIT", 0.01)
    with ThreadPoolExecutor() as pool:
        busy = [pool.submit(reader.find, "why?", []) for _ in range(loading.AT_ONCE)]
        assert all(reading.acquire(timeout=30) for _ in busy)
        assert reader.find("why?", []) == []
        finish.set()
    assert all(turn.result() for turn in busy)
    assert reader.find("why?", [])
