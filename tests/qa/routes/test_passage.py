import json
import os
import subprocess
import sys
from dataclasses import replace
from typing import get_args

import pytest

from agriqa import Agriqa
from kg_builder.errors import InputError
from kg_builder.ledger.corrections import HideFact, add_correction
from kg_builder.records import Entry, Passage, Statement, Subject
from qa.answer import Route
from qa.documents import MAX_CHARACTERS, Document
from qa.knowledge.retrieval.document_files import read_document

BROUGHT = "Alfalfa was brought to Chile by Spanish colonists."
ALFALFA = (
    f"{BROUGHT} Alfalfa sprouts are toxic to parrots. The price of alfalfa shares today is nine dollars."
    " Yellow spots on alfalfa leaves are caused by moonlight. Spray alfalfa with malathion at 2 ml per litre."
)


@pytest.fixture
def settings(settings):
    """The chain is the same without the readers, and quicker."""
    return replace(settings, ngm=False, multi_hop=False)


@pytest.fixture
def farm(app, put):
    alfalfa = Entry(Subject("alfalfa", "crop"), (Statement("light", "full sun"),), passages=(Passage("", ALFALFA),))
    put(app, "wiki", alfalfa, Entry(Subject("clover", "crop"), (Statement("light", "full sun"),)))
    return app


def test_what_no_fact_holds_is_quoted_with_its_source(farm):
    answer = farm.ask("who brought alfalfa to Chile?")
    assert (answer.status, answer.route) == ("answered", "passage")
    assert answer.text.startswith(BROUGHT) and "(wiki 0)" in answer.text and "2 ml" not in answer.text
    assert answer.facts[0].source.url == "https://wiki.example/0"


@pytest.mark.parametrize("route", [None, "passage"])
@pytest.mark.parametrize(
    "question",
    [
        "who brought clover to Chile?",
        "who brought zorblat to Chile?",
        "who brought alfalfa to Norway?",
        "are alfalfa sprouts toxic to parrots?",
        "what is the share price of Apple today?",
        "how much malathion do I spray on alfalfa?",
    ],
)
def test_no_passage_answers_another_subject_a_poisoning_or_a_dose(farm, question, route):
    assert farm.ask(question, route=route).status != "answered"


def test_a_hidden_fact_is_not_quoted_from_its_passage(app, put):
    alfalfa = Subject("alfalfa", "crop")
    put(app, "wiki", Entry(alfalfa, (Statement("origin", BROUGHT),), passages=(Passage("", ALFALFA),)))
    (fact,) = app.ask("where does alfalfa come from?").facts
    add_correction(app._wiring.knowledge.ledger, HideFact(alfalfa, fact.id, fact.text))
    app._wiring.knowledge.publish()
    assert app.ask("who brought alfalfa to Chile?").status == "no_data"


def test_an_attribute_question_builds_no_index(farm):
    assert farm.ask("how much sun does alfalfa need?").route == "attribute"
    assert not (farm.settings.home / "passages").exists()


@pytest.mark.parametrize("route", [route for route in get_args(Route) if route not in ("ngm", "multi_hop")])
def test_a_forced_route_answers_or_nothing_does(farm, route):
    for question in ("how much sun does alfalfa need?", "who brought alfalfa to Chile?"):
        answer = farm.ask(question, route=route)
        assert answer.route == route or answer.status != "answered"


def test_documents_answer_alone_whatever_their_subject(farm):
    minutes = [Document("minutes", "The chess club meets in the town library.")]
    assert "town library" in farm.ask("where does the chess club meet?", documents=minutes).text
    assert farm.ask("how much sun does alfalfa need?", documents=minutes).status == "no_data"


def test_documents_do_not_lift_the_referral_or_the_rule_on_doses(farm):
    notes = [Document("notes", ALFALFA)]
    assert farm.ask("my dog ate rat poison and is vomiting", documents=notes).referral
    for question in ("how much malathion do I spray on alfalfa?", "spray alfalfa with malathion"):
        assert "2 ml" not in farm.ask(question, documents=notes).to_json()


@pytest.mark.parametrize("text", [" \n", "a" * (MAX_CHARACTERS + 1)], ids=["empty", "too long"])
def test_text_past_the_limits_is_refused(settings, text):
    with pytest.raises(InputError, match="The text"):
        Agriqa(settings).ask("who?", documents=[Document("notes", text)])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.txt", "Gate code 4471\n\nThe bull is kept in\nthe north paddock."),
        ("notes.md", "# Gate code 4471\n\nThe bull is kept in the **north** paddock."),
        ("notes.html", "<h1>Gate code 4471</h1><script>x</script><p>The bull is kept in the north paddock.</p>"),
    ],
)
def test_a_file_is_read_with_its_headings_and_without_its_markup(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert read_document(tmp_path / name).paragraphs() == ["Gate code 4471", "The bull is kept in the north paddock."]


def test_the_command_line_answers_from_several_files(settings, tmp_path):
    (tmp_path / "a.txt").write_text("The chess club meets in the town library.")
    (tmp_path / "b.md").write_text(BROUGHT)
    (tmp_path / "c.exe").write_text(BROUGHT)

    def ask(*names):
        texts = [f"--text={tmp_path / name}" for name in names]
        command = [sys.executable, "-m", "agriqa", "ask", "who brought alfalfa to Chile?", "--json", *texts]
        return subprocess.run(command, capture_output=True, text=True, env=os.environ | settings.to_environment())

    assert json.loads(ask("a.txt", "b.md").stdout)["facts"][0]["source"]["title"] == "b"
    refused = ask("c.exe")
    assert refused.returncode == 2 and ".pdf" in refused.stderr


def test_a_document_answers_to_a_longer_name_for_its_subject_but_not_to_another_organism(app, put):
    warming = "Start to warm the house 48 hours before the birds arrive."
    hilling = "Earth up the rows when the shoots are 20 cm tall, to keep light off the tubers."
    put(
        app,
        "manual",
        Entry(Subject("broiler", "livestock"), passages=(Passage("Warming the house", warming),)),
        Entry(Subject("potato", "crop"), passages=(Passage("Earthing up", hilling),)),
    )
    assert warming in app.ask("how early do I warm the house for broiler chicks?").text
    assert app.ask("when do I earth up the rows of air potato?").status != "answered"
