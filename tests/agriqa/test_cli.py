import json
import os
import socket
import subprocess
import sys

import pytest


@pytest.fixture
def run(guide):
    guide.stats()

    def run(*arguments, python=(), **settings):
        environment = {**os.environ, "AGRIQA_HOME": str(guide.settings.home), **settings}
        command = [sys.executable, *python, "-m", "agriqa", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    return run


def assert_one_line(result, status, words):
    assert (result.returncode, result.stdout) == (status, "")
    [line] = result.stderr.splitlines()
    assert words in line


def test_an_answer_shows_its_source_and_its_cypher(run):
    output = run("ask", "what ph do tomatoes like").stdout
    assert output.startswith("Tomato grows best at pH 5.5–6.8.")
    assert "FAO EcoCrop" in output
    assert "MATCH (e:Entity" in output


def test_json_is_what_the_python_api_gives(run, guide):
    question = "when do I sow carrots"
    assert json.loads(run("ask", question, "--json").stdout) == guide.ask(question).to_dict()


def test_a_file_gets_a_line_for_each_question_on_its_own(run, tmp_path):
    (tmp_path / "q.txt").write_text("what causes apple scab\r\n\r\nhow do I treat it?\r\n", encoding="utf-8-sig")
    result = run("ask", "--file", tmp_path / "q.txt")
    assert [json.loads(line)["status"] for line in result.stdout.splitlines()] == ["answered", "clarify"]


def test_a_decline_is_a_success(run):
    assert run("ask", "who won the world cup").returncode == 0


def test_an_attribute_question_loads_nothing_heavy(run):
    imported = run("ask", "what ph do tomatoes like", python=("-X", "importtime")).stderr
    modules = {line.rpartition("|")[2].strip() for line in imported.splitlines()}
    assert "onnxruntime" in modules
    assert modules.isdisjoint({"torch", "scrapy", "transformers", "sklearn", "pint", "neo4j", "flask"})


def test_the_starter_guide_can_be_left_out(run, tmp_path):
    result = run("stats", "--json", AGRIQA_HOME=str(tmp_path), AGRIQA_STARTER="0")
    assert json.loads(result.stdout) == {"entities": 0, "facts": 0, "relations": 0, "pages": 0}


@pytest.mark.parametrize(("question", "words"), [("  ", "empty"), ("a" * 2001, "2,000")], ids=["empty", "long"])
def test_a_bad_question_is_refused(run, question, words):
    assert_one_line(run("ask", question), 2, words)


def test_a_bad_setting_is_named(run):
    assert_one_line(run("stats", AGRIQA_STARTER="maybe"), 2, "AGRIQA_STARTER")


def test_an_unwritable_data_folder_is_named(run, tmp_path):
    (tmp_path / "file").touch()
    assert_one_line(run("stats", AGRIQA_HOME=str(tmp_path / "file" / "home")), 1, "AGRIQA_HOME")


def test_an_unreachable_neo4j_is_named(run):
    with socket.socket() as held:  # bound and not listening, so connections to it are refused
        held.bind(("127.0.0.1", 0))
        result = run("stats", AGRIQA_NEO4J_URI=f"bolt://127.0.0.1:{held.getsockname()[1]}")
    assert_one_line(result, 1, "Cannot reach Neo4j")


def test_a_mistyped_neo4j_address_is_named(run):
    assert_one_line(run("stats", AGRIQA_NEO4J_URI="bolt://127.0.0.1:port"), 1, "not a Neo4j address")


def test_a_model_that_cannot_be_downloaded_is_named(run, tmp_path):
    result = run("train", "--base", "nobody/nothing", "--output", tmp_path / "model", HF_HUB_OFFLINE="1")
    assert_one_line(result, 1, "Cannot download the model nobody/nothing")


def test_a_bad_training_label_is_reported_by_its_line(run, tmp_path):
    (tmp_path / "mine.txt").write_text("soil | what soil for [oca](h)\nsoyl | and for [yacon](h)\n")
    assert_one_line(run("train", "--questions", tmp_path / "mine.txt"), 2, "line 2")
