import json

import pytest

from qa.knowledge.catalog import Catalog
from qa.knowledge.forms import notation
from qa.routes.logic.lexicon import FARMING, load_lexicon
from qa.routes.logic.names import tag_with_names
from qa.routes.logic.ontology import Ontology
from qa.routes.logic.parser import Parser
from qa.routes.logic.route import WEIGHTS
from qa.routes.logic.training import read_examples, train_ranker

PH, HEAT = "absolute_ph|optimal_ph", "absolute_temperature|optimal_temperature"


@pytest.fixture(scope="module")
def read(guide):
    graph = guide._wiring.published.reader()
    catalog, ontology = Catalog(graph), Ontology(graph, guide._wiring.published.vocabulary)
    parser, shipped = Parser(load_lexicon(FARMING), ontology, {}), json.loads(WEIGHTS.read_bytes())

    def read(question, weights=shipped):
        parser.weights = weights
        parses = parser.parse(tag_with_names(question, (), catalog, parser))
        return notation(parses[0].form) if parses and not parses[0].unread else None

    return read


@pytest.mark.parametrize(
    ("condition", "figure"),
    [
        ("that tolerate pH 5.5", f"{PH}, covers, 5.5, 5.5"),
        ("that prefer pH 5.5", "optimal_ph, covers, 5.5, 5.5"),
        ("for which pH 5.5 is ideal", "optimal_ph, covers, 5.5, 5.5"),
        ("that tolerate a pH under 5", f"{PH}, reaches_below, 5, 5"),
        ("that stand 95 °F", f"{HEAT}, covers, 35, 35"),
        ("that stand 95 degrees", f"{HEAT}, covers, 35, 35"),
        ("that survive -8 °C", "killing_temperature, reaches_below, -8, -8"),
        ("under 10 feet", "height, under, 3.048, 3.048"),
        ("< 80 cm", "height, under, 0.8, 0.8"),
        ("not taller than 2 m", "height, at_most, 2, 2"),
        ("between 1 and 2 m tall", "height, between, 1, 2"),
        ("ready in 10 weeks", "time_to_harvest|crop_cycle, at_most, 70, 70"),
    ],
)
def test_a_figure_gets_its_scale_unit_and_test(read, condition, figure):
    assert read(f"herbs {condition}") == f"and(class(herb), figure({figure}))"


@pytest.mark.parametrize("question", ["herbs for pH 15", "herbs for a 10 ft bed", "herbs under 3", "herbs " * 40])
def test_what_fits_no_scale_or_is_too_long_has_no_reading(read, question):
    assert read(question) is None


def test_the_shipped_weights_still_fit_the_examples(read):
    examples = list(read_examples())
    assert sum(read(question) == form for question, form in examples) >= 0.97 * len(examples)


def test_training_is_what_makes_the_ranking_right(read, guide):
    examples, weights = (
        list(read_examples()),
        train_ranker(guide._wiring.published.reader(), guide._wiring.published.vocabulary),
    )
    before, after = (sum(read(question, given) == form for question, form in examples) for given in ({}, weights))
    assert before < 0.85 * len(examples) < 0.97 * len(examples) <= after
