"""Processes in the graph, on both real stores."""

import pytest

from agriqa import Agriqa
from kg_builder.ledger.corrections import CorrectFact, HideFact, add_correction, undo_correction
from kg_builder.records import Statement, Subject
from tests.trackers import MIDGE, MIDGE_PAGE, import_text, with_tracker

STEPS = (
    "MATCH (:Entity {id: 'pear-midge'})-[:HAS_PROCESS]->(p:Process)-[:HAS_STEP]->(t:Step)"
    " RETURN t.text ORDER BY t.number"
)
LARVAE = (
    "MATCH (t:Step)-[:HAS_STATE]->(x:State {participant: 'larvae'})"
    " RETURN t.number, x.action, x.place_before, x.place ORDER BY t.number"
)


@pytest.fixture
def app(store_settings):
    with Agriqa(store_settings) as app:
        with_tracker(app)
        import_text(app, "midge.md", MIDGE_PAGE)
        yield app


def rows(app, query):
    return [tuple(row) for row in app._wiring.knowledge.reader().query(query)]


def counts(app):
    return [rows(app, f"MATCH (n:{label}) RETURN count(n)")[0][0] for label in ("Process", "Step", "State")]


def test_steps_and_states_reach_cypher_and_chat_with_their_source(app):
    assert rows(app, STEPS) == [(step,) for step in MIDGE]
    assert rows(app, LARVAE)[1:] == [
        (2, None, None, None),
        (3, "create", None, "buds"),
        (4, "move", "buds", "fruit"),
        (5, "move", "fruit", "soil"),
        (6, "destroy", "soil", None),
    ]
    described = "MATCH (p:Process)-[:DESCRIBED_IN]->(s:Source) RETURN p.kind, p.steps, s.url"
    assert rows(app, described) == [("life_cycle", 6, "midge.md")]
    assert app.ask("where do pear midge larvae go after the fruit?").values == ("soil",)
    assert app.ask("where do the larvae pupate?").values == ("soil",)


def test_a_changed_passage_replaces_its_process_and_a_forgotten_one_leaves_nothing(app):
    import_text(app, "midge.md", MIDGE_PAGE.replace("drop to the soil", "crawl to the bark"))
    assert "bark" in rows(app, STEPS)[4][0]
    assert counts(app) == [1, 6, 0]
    app.forget("midge.md")
    assert counts(app) == [0, 0, 0]
    assert app._wiring.knowledge.ledger.execute("SELECT * FROM trackings").fetchall() == []


def test_hiding_a_step_retracts_the_process_until_that_is_undone(app):
    [(fact_id,)] = rows(app, f"MATCH (f:Fact) WHERE f.text = '{MIDGE[3]}' RETURN f.id")
    add_correction(app._wiring.knowledge.ledger, HideFact(Subject("pear midge", "pest"), fact_id, MIDGE[3]))
    app._wiring.knowledge.publish()
    assert counts(app) == [0, 0, 0]
    undo_correction(app._wiring.knowledge.ledger, 1)
    app._wiring.knowledge.publish()
    assert counts(app) == [1, 6, 18]


def test_a_corrected_life_cycle_takes_the_place_of_the_old(app):
    [(fact_id,)] = rows(app, f"MATCH (f:Fact) WHERE f.text = '{MIDGE[3]}' RETURN f.id")
    better = Statement("reproduction", "Eggs hatch in buds. Larvae bore into the fruit.", "life_cycle")
    add_correction(app._wiring.knowledge.ledger, CorrectFact(Subject("pear midge", "pest"), fact_id, MIDGE[3], better))
    app._wiring.knowledge.publish()
    assert rows(app, STEPS) == [("Eggs hatch in buds.",), ("Larvae bore into the fruit.",)]
