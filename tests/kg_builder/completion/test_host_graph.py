from agriqa import Agriqa
from kg_builder.completion.host_graph import read_descriptions, read_host_graph
from kg_builder.records import Entry, Link, Statement, Subject

APHID, MEALY, ROT = Subject("aphid", "pest"), Subject("mealy aphid", "pest"), Subject("clubroot", "disease")
BRASSICA = Subject("brassica", "crop")
FAMILY = (Statement("taxonomy", "Brassicaceae", "family"),)
ENTRIES = [
    Entry(BRASSICA, FAMILY, (Link("has_disease", ROT),)),
    Entry(Subject("kale", "crop"), (), (Link("is_a", BRASSICA), Link("has_disease", ROT), Link("has_pest", APHID))),
    Entry(MEALY, (), (Link("is_a", APHID), Link("has_pest", Subject("kale"), inverse=True))),
    Entry(
        ROT,
        (Statement("description", "Clubroot swells the roots of kales."),),
        (Link("controlled_by", Subject("lime", "input")),),
    ),
    Entry(Subject("radish", "crop"), FAMILY),
    Entry(Subject("fig", "crop"), (Statement("taxonomy", "Moraceae", "family"),)),
]


def read(app):
    return read_host_graph(app._wiring.knowledge.reader(), app._wiring.knowledge.vocabulary)


def test_only_links_that_no_other_implies_are_learned_from(store_settings, put):
    with Agriqa(store_settings) as app:
        put(app, "handbook", *ENTRIES)
        graph = read(app)
        descriptions = read_descriptions(app._wiring.knowledge.reader(), graph)
    names = [organism.name for organism in graph.organisms]
    assert names == ["aphid", "brassica", "clubroot", "kale", "mealy aphid", "radish"]
    assert {(names[host], names[problem]) for host, _, problem in graph.triples} == {
        ("brassica", "clubroot"),
        ("kale", "mealy aphid"),
    }
    assert descriptions == {"clubroot": "swells the roots of"}


def test_the_fingerprint_follows_relations_and_taxonomy_alone(app, put):
    put(app, "handbook", *ENTRIES)
    before = read(app).fingerprint()
    put(app, "notes", Entry(Subject("kale"), (Statement("light", "Full sun."),)), Entry(Subject("oca", "crop")))
    assert read(app).fingerprint() == before
    put(app, "notes", Entry(Subject("radish"), (), (Link("has_pest", APHID),)))
    assert read(app).fingerprint() != before


def test_an_empty_graph_has_no_hosts(app):
    assert not read_host_graph(app._wiring.published.reader(), app._wiring.knowledge.vocabulary).organisms
