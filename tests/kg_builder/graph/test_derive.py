from datetime import date

import pytest

from kg_builder.graph import scores
from kg_builder.ledger import corrections as fix
from kg_builder.records import Entry, Link, Statement, Subject


def plant(name, latin="", *, synonyms=(), aliases=(), says="loam", links=(), curated=False, kind="crop"):
    return Entry(Subject(name, kind, "", latin, synonyms, aliases), (Statement("soil", says),), links, curated=curated)


def names(app):
    return sorted(row[0] for row in app._wiring.knowledge.reader().query("MATCH (e:Entity) RETURN e.name"))


def soil(app):
    query = "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact {topic: 'soil'}) RETURN e.name, f.text"
    return sorted(map(tuple, app._wiring.knowledge.reader().query(query)))


def correct(app, change):
    fix.add_correction(app._wiring.knowledge.ledger, change)
    app._wiring.knowledge.publish()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (plant("eggplant", "Solanum melongena"), plant("Aubergine", "Solanum melongena L.")),
        (
            plant("tomato", "Solanum lycopersicum", synonyms=("Lycopersicon esculentum Mill.",)),
            plant("Lycopersicon esculentum", "Lycopersicon esculentum"),
        ),
        (plant("cabbage", "Brassica oleracea var. capitata"), plant("White cabbage", "Brassica oleracea capitata")),
        (plant("tomato", "Solanum lycopersicum"), plant("Tomatoes")),
        (plant("eggplant", aliases=("brinjal",), curated=True), plant("Brinjal")),
    ],
)
def test_one_organism_from_two_sources_is_one_entity(app, put, first, second):
    put(app, "a", first)
    put(app, "b", second)
    assert names(app) == [first.subject.name]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (plant("early blight", kind="disease"), plant("late blight", kind="disease")),
        (plant("cabbage", "Brassica oleracea"), plant("broccoli", "Brassica oleracea")),
        (plant("wild onion", "Allium canadense"), plant("wild onion", "Allium vineale")),
        (plant("lime", "Citrus aurantiifolia"), plant("lime", kind="input")),
        (
            plant("tomato", "Solanum lycopersicum"),
            plant("Roma", "Solanum lycopersicum", links=(Link("is_a", Subject("tomato")),)),
        ),
    ],
)
def test_different_things_stay_apart(app, put, first, second):
    put(app, "a", first)
    put(app, "b", second)
    assert len(names(app)) == 2


def test_a_short_name_of_a_disease_joins_only_on_its_own_host(app, put):
    on_apple = Link("has_disease", Subject("apple"), inverse=True)
    put(app, "sheets", plant("apple scab", kind="disease", aliases=("scab",), links=(on_apple,), curated=True))
    scab = (Link("has_disease", Subject("scab", "disease")),)
    put(app, "wiki", plant("apple", links=scab), plant("potato", links=scab))
    found = app._wiring.knowledge.reader().query("MATCH (a:Entity)-[:HAS_DISEASE]->(b:Entity) RETURN a.name, b.name")
    assert sorted(found) == [["apple", "apple scab"], ["potato", "scab"]]


def test_agreeing_sources_raise_a_score_and_a_lone_one_does_not(app, put):
    for source, low in (("a", 6), ("b", 6.5), ("c", 4)):
        put(app, source, Entry(Subject("leek", "crop"), (Statement("ph", source, "optimal_ph", low, low + 1),)))
    found = dict(app._wiring.knowledge.reader().query("MATCH (f:Fact) RETURN f.text, f.popularity"))
    assert found == {"a": 0.75, "b": 0.75, "c": 0.5}


def test_loose_prose_from_a_site_outranks_the_starter_guide():
    assert scores.association_score(1, 0.7, 0.5, 0.4) > scores.association_score(1, 0.2, 0.9, 1)


def test_recency_halves_in_ten_years():
    assert scores.recency("2020-01-01", date(2030, 1, 5)) == 0.5


def test_a_correction_survives_a_recrawl_and_can_be_undone(app, put):
    put(app, "wiki", plant("leek", says="clay"))
    [[fact_id]] = app._wiring.knowledge.reader().query("MATCH (f:Fact) RETURN f.id")
    correct(app, fix.CorrectFact(Subject("leek", "crop"), fact_id, "clay", Statement("soil", "loam")))
    put(app, "wiki", plant("leek", says="clay"))
    assert soil(app) == [("leek", "loam")]
    fix.undo_correction(app._wiring.knowledge.ledger, 1)
    app._wiring.knowledge.publish()
    assert soil(app) == [("leek", "clay")]


def test_hiding_one_end_of_a_relation_hides_the_relation(app, put):
    put(app, "wiki", plant("leek", links=(Link("has_pest", Subject("thrips", "pest")),)))
    [[fact_id]] = app._wiring.knowledge.reader().query("MATCH (f:Fact {topic: 'hosts'}) RETURN f.id")
    correct(app, fix.HideFact(Subject("thrips", "pest"), fact_id, "leek"))
    assert app.stats()["relations"] == 0


def test_entities_can_be_merged_and_split(app, put):
    put(app, "a", plant("swede", says="clay"), plant("leek", says="loam"))
    put(app, "b", plant("rutabaga", says="silt"), plant("leek", says="sand"))
    correct(app, fix.MergeEntities(Subject("swede", "crop"), Subject("rutabaga", "crop")))
    [[page]] = app._wiring.knowledge.reader().query("MATCH (:Fact {text: 'sand'})-[:STATED_IN]->(s:Source) RETURN s.id")
    correct(app, fix.SplitEntity(Subject("leek", "crop"), page, "sand leek"))
    assert soil(app) == [("leek", "loam"), ("rutabaga", "clay"), ("rutabaga", "silt"), ("sand leek", "sand")]
