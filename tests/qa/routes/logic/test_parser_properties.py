"""Properties of the parser, on the example questions with their words dropped, swapped and mixed."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.papers.small_graphs import on_store
from kg_builder.console.guard import reading_statement
from qa.knowledge.catalog import Catalog
from qa.knowledge.compiler import Compiler
from qa.knowledge.forms import notation
from qa.routes.logic.executor import Executor
from qa.routes.logic.lexicon import FARMING, load_lexicon
from qa.routes.logic.names import tag_with_names
from qa.routes.logic.ontology import Ontology
from qa.routes.logic.parser import Parser
from qa.routes.logic.route import WEIGHTS
from qa.routes.logic.training import read_examples

QUESTIONS = [question for question, _ in read_examples()]
ODD = ["0", "-1", "99999999999", "1e9", "2.5", "½", "top", "not", "or", "between", "than", "'})", "<", "°F"]


@st.composite
def jumbled(draw):
    words = draw(st.sampled_from(QUESTIONS)).split()
    for _ in range(draw(st.integers(1, 3))):
        start, donor = draw(st.integers(0, len(words))), draw(st.sampled_from([*QUESTIONS, *ODD * 8])).split()
        words[start : start + draw(st.integers(0, 2))] = donor[draw(st.integers(0, len(donor) - 1)) :][:4]
    return " ".join(words)


@pytest.fixture(scope="module")
def parse(guide):
    graph = guide._wiring.published.reader()
    ontology, catalog = Ontology(graph, guide._wiring.published.vocabulary), Catalog(graph)
    parser = Parser(load_lexicon(FARMING), ontology, json.loads(WEIGHTS.read_bytes()))
    return lambda question: parser.parse(tag_with_names(question, (), catalog, parser), partly=True)


@given(jumbled())
def test_every_reading_has_a_probability_and_runs_as_queries_that_only_read(parse, guide, question):
    parses = parse(question)
    assert sum(each.probability for each in parses) <= 1 + 1e-6
    queries = []
    for each in parses[:2]:
        on_store(
            Executor(guide._wiring.published.reader(), Compiler(guide._wiring.published.vocabulary), queries), each.form
        )
    for query in queries:
        assert "'})" not in query.query
        reading_statement(query.query, query.parameters.keys())


@given(st.sampled_from(QUESTIONS), st.sampled_from([" ", "  ", "\t", "\u00a0"]), st.sampled_from(["", "?", " ?", "."]))
def test_spacing_and_a_closing_mark_change_no_reading(parse, question, space, mark):
    plain, respelt = parse(question), parse(space + space.join(question.rstrip("?").split()) + mark)
    assert [notation(each.form) for each in plain[:1]] == [notation(each.form) for each in respelt[:1]]


@given(jumbled())
def test_any_jumble_gets_an_answer_or_a_reason(guide, question):
    answer = guide.ask(question, route="logical_form")
    assert answer.text and (answer.status == "answered") == (answer.confidence > 0)
