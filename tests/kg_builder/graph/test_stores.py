"""One contract, run against both real stores."""

from dataclasses import replace

import pytest

from agriqa import Agriqa, OperationError
from crawler.page import Page
from kg_builder.graph.ladybug_store import LadybugReader
from kg_builder.graph.neo4j_store import Neo4jStore
from kg_builder.ledger.pages import replace_pages
from kg_builder.ledger.sources import Source, forget_source, save_source
from kg_builder.ledger.verification import verify
from kg_builder.records import Entry, Link, Passage, Reading, Statement, Subject

FACTS = "MATCH (:Entity {id: $id})-[:HAS_FACT]->(f:Fact) WHERE f.other IS NULL RETURN f.text ORDER BY f.text"


def crop(name, *texts, links=()):
    return Entry(Subject(name, "crop"), tuple(Statement("soil", text) for text in texts), links)


def texts(app, name):
    return [row[0] for row in app._wiring.knowledge.reader().query(FACTS, {"id": name})]


@pytest.fixture
def app(store_settings):
    with Agriqa(store_settings) as app:
        yield app


def test_an_empty_ledger_gives_an_empty_graph(app):
    assert app.stats() == {"entities": 0, "facts": 0, "relations": 0, "pages": 0}


def test_facts_relations_passages_and_sources_are_reachable(app, put):
    entry = Entry(
        Subject("leek", "crop", "vegetable"),
        (Statement("ph", "6–7", "optimal_ph", 6, 7),),
        (Link("has_pest", Subject("leek moth", "pest")),),
        (Passage("History", "First line.\nSecond line."),),
    )
    put(app, "wiki", entry)
    query = app._wiring.knowledge.reader().query
    assert query("MATCH (a:Entity)-[:HAS_PEST]->(b:Entity) RETURN a.name, b.name, b.kind, b.category") == [
        ["leek", "leek moth", "pest", None]
    ]
    assert query(
        "MATCH (f:Fact {topic: 'ph'})-[:STATED_IN]->(s:Source) RETURN f.low, f.high, f.unit, s.url, s.local"
    ) == [[6.0, 7.0, "pH", "https://wiki.example/0", False]]
    assert query("MATCH (:Entity)-[:HAS_PASSAGE]->(p:Passage) RETURN p.text") == [["First line.\nSecond line."]]
    assert app.stats() == {"entities": 2, "facts": 1, "relations": 1, "pages": 1}


def test_conditions_and_pages_are_kept_and_tell_like_facts_apart(app, put):
    facts = tuple(Statement("soil", "loam", conditions=zone, page=3) for zone in [(), ("hills", "irrigated")])
    put(app, "wiki", Entry(Subject("leek", "crop"), facts, passages=(Passage("Soil", "Loam.", 3, ("hills",), 7),)))
    query = app._wiring.knowledge.reader().query
    assert query("MATCH (f:Fact) RETURN f.conditions, f.page ORDER BY f.position") == [
        [None, 3],
        ["hills; irrigated", 3],
    ]
    assert query("MATCH (p:Passage) RETURN p.conditions, p.page, p.position") == [["hills", 3, 7]]


def test_a_passage_with_no_subject_belongs_to_its_source_alone(app):
    def publish(*notes):
        owned = Entry(Subject("leek", "crop"), passages=(Passage("", "Leeks."),))
        reading = Reading("Notes", (owned,), passages=tuple(Passage("", note) for note in notes))
        replace_pages(ledger, "notes", [(Page("notes.md", b""), reading)])
        app._wiring.knowledge.publish()
        quoted = "MATCH (p:Passage)-[:QUOTED_FROM]->(:Source) RETURN p.text ORDER BY p.text"
        return [text for (text,) in app._wiring.knowledge.reader().query(quoted)]

    ledger = app._wiring.knowledge.ledger
    save_source(ledger, Source("notes", "file", "notes.md", 0.8))
    assert publish("A.", "B.") == publish("A.", "B.") == ["A.", "B.", "Leeks."]
    assert app._wiring.knowledge.reader().query("MATCH (:Entity)-[:HAS_PASSAGE]->(p) RETURN p.text") == [["Leeks."]]
    assert publish() == ["Leeks."]
    assert publish("C.") == ["C.", "Leeks."]
    assert verify(ledger.path) == 1
    forget_source(ledger, "notes")
    app._wiring.knowledge.publish()
    assert app._wiring.knowledge.reader().query("MATCH (p:Passage) RETURN count(p)") == [[0]]


@pytest.mark.parametrize("text", ['"a", b', "it's \\ \\n", "'}) DETACH DELETE e //", "[1, 2]", "NULL", "धान 水稻 🌾"])
def test_text_comes_back_as_it_went_in(app, put, text):
    put(app, "wiki", crop("leek", text))
    assert texts(app, "leek") == [text]


def test_publishing_again_retracts_what_is_no_longer_said(app, put):
    put(app, "wiki", crop("leek", "clay", links=(Link("has_pest", Subject("thrips", "pest")),)), crop("kale", "loam"))
    put(app, "wiki", crop("leek", "sand"))
    query = app._wiring.knowledge.reader().query
    assert texts(app, "leek") == ["sand"]
    assert query("MATCH (e:Entity) RETURN e.id") == [["leek"]]
    assert query("MATCH (f:Fact) RETURN count(f)") == [[1]]
    assert query("MATCH (s:Source) RETURN count(s)") == [[1]]


def test_another_process_sees_the_new_graph(app, store_settings, put):
    put(app, "wiki", crop("leek", "clay"))
    with Agriqa(store_settings) as other:
        assert texts(other, "leek") == ["clay"]
        put(app, "wiki", crop("leek", "sand"))
        assert texts(other, "leek") == ["sand"]


def test_a_change_that_was_never_published_is_published_on_the_next_start(app, store_settings, put):
    put(app, "wiki", crop("leek", "clay"))
    forget_source(app._wiring.knowledge.ledger, "wiki")
    with Agriqa(store_settings) as restarted:
        assert restarted.stats()["entities"] == 0


def test_a_damaged_graph_file_is_rebuilt(settings, put):
    with Agriqa(settings) as app:
        put(app, "wiki", crop("leek", "clay"))
    for path in (settings.home / "graph").glob("*.lbug"):
        path.write_bytes(b"not a graph")
    with Agriqa(settings) as app:
        assert app.stats()["facts"] == 1


def test_the_data_folder_may_have_any_name(settings, put):
    with Agriqa(replace(settings, home=settings.home / "Ann's farm [2] \\ धान*")) as app:
        put(app, "wiki", crop("leek", "clay"))
        assert texts(app, "leek") == ["clay"]


def test_neo4j_nodes_that_are_not_ours_are_untouched(neo4j_settings, put):
    with Agriqa(neo4j_settings) as app:
        driver = app._wiring.knowledge.store.driver
        driver.execute_query("CREATE (:Entity {id: 'kale', mine: 1})-[:HAS_FACT]->(:Fact {mine: 2})")
        put(app, "wiki", crop("kale", "loam"))
        put(app, "wiki", crop("leek", "clay"))
        assert app._wiring.knowledge.reader().query("MATCH (a)-->(b) WHERE a.mine = 1 RETURN b.mine") == [[2]]


def test_an_interrupted_neo4j_publish_completes_on_the_next_run(neo4j_settings, put, monkeypatch):
    with Agriqa(neo4j_settings) as app:
        put(app, "wiki", crop("leek", "clay"), crop("kale", "loam"))
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr(Neo4jStore, "_prune", lambda *_: 1 / 0)
            put(app, "wiki", crop("leek", "sand"))
    with Agriqa(neo4j_settings) as app:
        assert app.stats()["entities"] == 1
        assert (texts(app, "leek"), texts(app, "kale")) == (["sand"], [])


def test_another_data_folder_reads_a_neo4j_graph_but_cannot_replace_it(neo4j_settings, tmp_path, put):
    with Agriqa(neo4j_settings) as owner:
        put(owner, "wiki", crop("leek", "clay"))
    with Agriqa(replace(neo4j_settings, home=tmp_path / "other", starter=True)) as other:
        assert other.stats()["entities"] == 1
        with pytest.raises(OperationError, match="another data folder"):
            other._wiring.knowledge.publish()


def test_a_wrong_neo4j_password_is_named(neo4j_settings):
    with pytest.raises(OperationError, match="AGRIQA_NEO4J_PASSWORD"):
        Agriqa(replace(neo4j_settings, neo4j_password="wrong")).stats()


def test_a_query_that_overflows_the_readers_cache_is_still_answered(settings, put):
    with Agriqa(settings) as app:
        put(app, "wiki", crop("leek", *(f"soil {number}" for number in range(600))))
        reader = LadybugReader(app._wiring.knowledge.reader().path, cache_size=16 << 20)
    pairs = "MATCH (a:Fact), (b:Fact) WITH DISTINCT a.text + b.text AS both RETURN count(both)"
    with pytest.raises(RuntimeError, match="buffer pool is full"):
        reader._run(pairs, {})
    assert reader.query(pairs) == [[600 * 600]]
