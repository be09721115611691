from dataclasses import replace

import pytest

from agriqa import Agriqa
from kg_builder.errors import InputError
from kg_builder.graph.scores import association_score
from qa.documents import Document

SENTENCE = "Zorblat wheat was brought to Patagonia by Ilse Quennevaux in 1911."
NOTES = [Document("notes", f"The east field floods in spring.\n\n{SENTENCE} It ripens late.")]
QUESTION = "who brought Zorblat wheat to Patagonia?"


def test_the_answer_has_its_span_sentence_source_and_program(guide):
    answer = guide.ask(QUESTION, documents=NOTES)
    assert (answer.route, answer.values) == ("ngm", ("Ilse Quennevaux",))
    (fact,) = answer.facts
    assert fact.source.title == "notes" and SENTENCE in fact.text and SENTENCE in answer.text
    assert fact.score == association_score(**fact.score_parts)
    assert answer.program.startswith(("V1 = Pref(", "V1 = Suff(")) and "Ilse Quennevaux" in answer.program
    assert 0.5 < answer.confidence <= 1


def test_another_question_on_the_same_sentence_gets_another_span(guide):
    assert guide.ask("when was Zorblat wheat brought to Patagonia?", documents=NOTES).values == ("1911",)


@pytest.mark.parametrize(
    "question", ["who brought Zorblat wheat to Norway?", "was Zorblat wheat brought to Patagonia?"]
)
def test_no_span_is_given_where_the_text_holds_none(guide, question):
    assert guide.ask(question, documents=NOTES, route="ngm").status == "no_data"


@pytest.mark.parametrize(
    "text", ["Patagonia", "Patagonia . . .", "Patagonia " + "x y " * 240, "Patagonia " + "🌾" * 900]
)
def test_odd_text_does_not_break_the_machine(guide, text):
    assert guide.ask("where is Patagonia?", documents=[Document("odd", text)], route="ngm").status == "no_data"


def test_the_setting_turns_the_route_off(settings):
    with Agriqa(replace(settings, ngm=False, multi_hop=False)) as app:
        assert app.ask(QUESTION, documents=NOTES).route == "passage"
        with pytest.raises(InputError, match="AGRIQA_NGM"):
            app.ask(QUESTION, documents=NOTES, route="ngm")


def test_without_its_base_model_the_passage_is_quoted_and_one_line_is_logged(settings, tmp_path, caplog):
    with Agriqa(replace(settings, ngm_base=str(tmp_path), multi_hop=False)) as app:
        assert [app.ask(QUESTION, documents=NOTES).route for _ in range(2)] == ["passage", "passage"]
    assert [
        "AGRIQA_NGM_BASE" in record.message for record in caplog.records if record.name == "qa.routes.ngm.route"
    ] == [True]


def test_damaged_retrained_weights_pass_the_question_on(settings, caplog):
    settings.home.mkdir()
    (settings.home / "ngm.safetensors").write_bytes(b"cut short")
    with Agriqa(replace(settings, multi_hop=False)) as app:
        assert app.ask(QUESTION, documents=NOTES).route == "passage"
    assert "train-ngm" in caplog.text
