"""Random logical forms give the same result on each real store and from an evaluator that uses only sets."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agriqa import Agriqa
from benchmarks.papers.small_graphs import NaiveEvaluator, entity, graph_of, on_store
from kg_builder.graph.schema import FactNode, SourceNode
from kg_builder.vocabulary import farm_vocabulary
from qa.knowledge import forms
from qa.knowledge.compiler import Compiler
from qa.routes.logic.executor import Executor

IDS = [f"e{number}" for number in range(24)]
CLASSES = [
    ("crop", "cereal"),
    ("crop", "legume"),
    ("crop", ""),
    ("plant", ""),
    ("pest", "insect"),
    ("disease", "virus"),
]
MEASURES = ["absolute_ph", "optimal_ph", "height"]
RELATIONS = ["has_pest", "has_disease", "controlled_by"]


def random_graph():
    """With gaps, open ends, ties, loops and several parents."""
    chance, bundles = random.Random(7), []
    for number, key in enumerate(IDS):
        bundle = entity(key, key, *chance.choice(CLASSES))
        for measure in chance.sample(MEASURES, chance.randint(0, 3)):
            ends = dict(zip(("low", "high"), sorted(chance.choices(range(1, 7), k=2)), strict=True))
            bundle.traits |= {
                f"{measure}_{end}": float(figure) for end, figure in ends.items() if chance.random() < 0.9
            }
        if chance.random() < 0.6:
            bundle.traits["shade_tolerant"] = chance.random() < 0.5
        for relation in [*RELATIONS, "companion_of"]:
            bundle.relations |= {(relation, other): 1.0 for other in chance.sample(IDS, chance.randint(0, 2))}
        if number >= 8:
            older = IDS[: number // 8 * 8]
            bundle.relations |= {("is_a", other): 1.0 for other in chance.sample(older, chance.choice([0, 1, 1, 2]))}
        if chance.random() < 0.3:
            measure = chance.choice(["family", ""])
            bundle.facts.append(
                (FactNode(key, "taxonomy", measure, "Poaceae", None, None, "", "", 0, 1, 1, 1, 1, 1), "s")
            )
        bundles.append(bundle)
    graph = graph_of(bundles)
    graph.sources.append(SourceNode("s", "A source", "", "2027-01-01", "", "test", "file", "", False, False))
    return graph


def some(choices, most=2):
    return st.lists(st.sampled_from(choices), min_size=1, max_size=most, unique=True).map(tuple)


scales = st.builds(forms.Scale, some(MEASURES), st.sampled_from([None, "low", "high"]))
steps = st.builds(forms.Step, some(RELATIONS) | st.just(("companion_of",)), st.booleans(), st.booleans())
figures = st.integers(1, 6).map(float)
leaves = st.one_of(
    st.builds(forms.Named, some([*IDS, "missing"], 3) | st.just(())),
    st.builds(forms.Class, some(["crop", "pest", "cereal", "legume", "insect", "plant:"])),
    st.builds(forms.Figure, scales, st.sampled_from(sorted(forms.TESTS)), figures, figures),
    st.builds(forms.Measured, scales),
    st.builds(forms.Has, st.just("shade_tolerant"), st.booleans()),
    st.builds(forms.Stated, st.sampled_from(["family", ""]), st.just("Poaceae")),
)


def around(inner):
    keys = scales | st.builds(forms.Tally, steps, inner)
    return st.one_of(
        st.builds(forms.Join, steps, inner),
        st.builds(forms.And, st.frozensets(inner, max_size=3)),
        st.builds(forms.Or, st.frozensets(inner, min_size=1, max_size=3)),
        st.builds(forms.Not, inner),
        st.builds(forms.Kinds, inner, st.booleans()),
        st.builds(forms.Best, inner, keys, st.booleans(), st.integers(0, 3)),
        st.builds(forms.Beyond, inner, keys, st.booleans(), inner),
    )


sets = st.recursive(leaves, around, max_leaves=5)
questions = st.one_of(
    sets,
    around(sets),
    st.builds(forms.Count, sets),
    st.builds(forms.Whether, sets),
    st.builds(forms.Values, sets, scales, st.booleans()),
    st.builds(forms.Total, sets, scales),
)


def test_a_store_agrees_with_the_naive_evaluator(store_settings):
    graph, compiler = random_graph(), Compiler(farm_vocabulary())
    evaluator = NaiveEvaluator(graph, farm_vocabulary())
    with Agriqa(store_settings) as app:
        app._wiring.knowledge.store.publish(graph)
        reader = app._wiring.knowledge.store.reader()

        @settings(max_examples=200, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
        @given(questions)
        def agrees(form):
            assert on_store(Executor(reader, compiler, []), form) == evaluator.result(form), forms.notation(form)

        agrees()


def test_many_different_queries_do_not_fill_the_embedded_store(settings):
    with Agriqa(settings) as app:
        app._wiring.knowledge.store.publish(random_graph())
        reader = app._wiring.knowledge.store.reader()
        query = "MATCH (e:Entity) WHERE EXISTS {{ MATCH (e)-[:IS_A*0..4]->()-[:HAS_PEST]->(x{0}) WHERE x{0}.id = $id }}"
        counts = {reader.query(f"{query.format(n)} RETURN count(e)", {"id": "e3"})[0][0] for n in range(250)}
    assert len(counts) == 1


def test_names_and_figures_travel_as_parameters():
    compiler = Compiler(farm_vocabulary())

    def compiled(name, ph):
        figure = forms.Figure(forms.Scale(("optimal_ph",)), "covers", ph, ph)
        return compiler.compile(forms.all_of(forms.Join(forms.Step(("has_pest",)), forms.Named((name,))), figure))

    first, second = compiled("rye", 5.0), compiled("'}) DETACH DELETE e //", 7.0)
    assert first.query == second.query
    assert "'}) DETACH DELETE e //" in second.parameters.values()


def test_a_measure_outside_the_vocabulary_never_reaches_the_query():
    with pytest.raises(ValueError, match="no trait"):
        Compiler(farm_vocabulary()).compile(forms.Measured(forms.Scale(("id OR true",))))
