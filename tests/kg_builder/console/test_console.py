from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from agriqa import Agriqa, InputError, OperationError, Settings
from benchmarks.neo4j_server import PASSWORD
from kg_builder.console import console
from kg_builder.console.reference import examples, live_schema
from kg_builder.ledger.corrections import LocalAnswer, add_correction

ENDLESS = "MATCH (a:Fact), (b:Fact), (c:Fact) WHERE a.score + b.score + c.score < 0 RETURN count(*)"


@pytest.fixture(scope="module")
def on_neo4j(neo4j_uri, tmp_path_factory):
    settings = Settings(home=tmp_path_factory.mktemp("console"), neo4j_uri=neo4j_uri, neo4j_password=PASSWORD)
    with Agriqa(settings) as app:
        app._wiring.knowledge.store.driver.execute_query("MATCH (n) DETACH DELETE n")
    with Agriqa(settings) as app:
        yield app


@pytest.fixture(params=["guide", "on_neo4j"])
def farm(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.title)
def test_an_example_finds_rows_on_both_stores(farm, example):
    assert farm.cypher(example.query, example.parameters).rows


def test_the_live_schema_counts_what_is_published(farm):
    counts = {
        item.pattern: item.count
        for item in live_schema(farm._wiring.published.reader(), farm._wiring.knowledge.vocabulary)
    }
    assert counts["(:Entity)"] == farm.stats()["entities"]


def test_nodes_relationships_and_paths_have_one_shape(farm):
    table = farm.cypher("MATCH p = (a:Entity {id: 'potato'})-[r:HAS_PEST]->(b:Entity) RETURN a, r, b, p LIMIT 1")
    [[crop, edge, pest, path]] = table.rows
    assert (table.columns, crop["_label"], crop["name"]) == (["a", "r", "b", "p"], "Entity", "potato")
    assert (edge["_type"], edge["_from"], edge["_to"]) == ("HAS_PEST", crop["_key"], pest["_key"])
    assert path == {"_nodes": [crop, pest], "_relationships": [edge]}


def test_values_and_parameters_come_back_as_json_values(farm):
    parameters = {"text": "it's टमाटर; CREATE", "list": [1, 2], "unused": {"a": 1}}
    table = farm.cypher("RETURN $text AS a, $list AS b, date('2020-01-02') AS c, null AS d, {x: 1.5} AS e", parameters)
    assert table.rows == [[parameters["text"], [1, 2], "2020-01-02", None, {"x": 1.5}]]


@pytest.mark.parametrize("value", [{"a": 1}, 1 << 70, "x" * 200_000, "\ud800"], ids=["map", "huge", "long", "broken"])
def test_refuses_a_parameter_that_cannot_be_sent(guide, value):
    with pytest.raises(InputError, match="parameter"):
        guide.cypher("RETURN $x", {"x": value})


@pytest.mark.parametrize(("count", "cut"), [(1000, False), (1001, True)])
def test_a_result_says_whether_it_was_cut(farm, count, cut):
    table = farm.cypher("UNWIND range(1, $n) AS i RETURN i", {"n": count})
    assert (len(table.rows), table.truncated) == (1000, cut)


def test_a_result_is_cut_by_size_too(farm):
    table = farm.cypher("UNWIND range(1, 200) AS i RETURN $text", {"text": "x" * 90_000})
    assert table.truncated and 0 < len(table.rows) < 100


def test_the_stores_syntax_error_points_at_its_place(farm):
    query = "MATCH (e:Entity) // é\nRETURN e.name, , 1"
    with pytest.raises(InputError, match="Line 2, column") as refusal:
        farm.cypher(query)
    assert query[refusal.value.offset :].strip().startswith(",")


def test_neither_the_graph_nor_a_file_can_be_touched(farm, tmp_path):
    file = tmp_path / "scratch.csv"
    file.write_text("kept")
    for query in (
        "MATCH (e:Entity) DETACH DELETE e",
        f"COPY (RETURN 1) TO '{file}'",
        f"LOAD FROM '{file}' RETURN *",
        f"LOAD CSV FROM 'file://{file}' AS row RETURN row",
    ):
        with pytest.raises(InputError, match="only reads"):
            farm.cypher(query)
    assert file.read_text() == "kept"
    assert farm.cypher("MATCH (e:Entity) RETURN count(e)").rows == [[farm.stats()["entities"]]]


def test_a_slow_query_is_stopped_while_questions_are_answered(farm, monkeypatch):
    monkeypatch.setattr(farm._wiring.console, "limits", replace(farm._wiring.console.limits, seconds=1))
    monkeypatch.setattr(console, "QUEUE_SECONDS", 0.01)
    farm.ask("what pH do tomatoes like?")
    with ThreadPoolExecutor() as pool:
        attempts = [pool.submit(farm.cypher, ENDLESS) for _ in range(2)]
        assert farm.ask("what pH do tomatoes like?").status == "answered"
        assert not all(attempt.done() for attempt in attempts)
    faults = {type(attempt.exception()) is OperationError: str(attempt.exception()) for attempt in attempts}
    assert "busy" in faults[True] and "ran for over 1 s" in faults[False]
    assert farm.cypher("RETURN 1").rows == [[1]]


def test_a_greedy_query_is_stopped(farm, monkeypatch):
    monkeypatch.setattr(farm._wiring.console, "limits", replace(farm._wiring.console.limits, memory_mb=200, seconds=60))
    with pytest.raises(InputError, match="memory"):
        farm.cypher("RETURN range(1, 30000000)")
    assert farm.cypher("RETURN 1").rows == [[1]]


def test_the_console_follows_a_new_graph(app):
    query = "MATCH (a:LocalAnswer) RETURN a.answer"
    assert app.cypher(query).rows == []
    add_correction(app._wiring.knowledge.ledger, LocalAnswer("When is the market?", "On Fridays."))
    app._wiring.knowledge.publish()
    assert app.cypher(query).rows == [["On Fridays."]]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("RETURN nothing(1)", "(?i)no function nothing"),
        ("MATCH (e:Entity) RETURN x", "x is not defined"),
        ("MATCH (e:Entity) RETURN", "ends too soon"),
        ("MATCH (e:Entity) RETURN e.name, , 1", "not valid Cypher"),
        ("RETURN 1 / 0", "divides by zero"),
        ("MATCH (a:Fact), (b:Fact) RETURN collect(a.text + b.text)", "was stopped: narrow it"),
    ],
)
def test_a_fault_is_told_in_our_own_words(farm, query, words):
    with pytest.raises(InputError, match=words):
        farm.cypher(query)


def test_a_query_is_stopped_by_its_key_alone(farm):
    farm._wiring.console.stop("ours")
    assert farm._wiring.console.run("RETURN 9007199254740993", key="another").rows == [[9007199254740993]]
    with pytest.raises(InputError, match="no longer wanted"):
        farm._wiring.console.run(ENDLESS, key="ours")
