from kg_builder.records import Entry, Subject
from qa.knowledge.browse import Browser
from qa.knowledge.catalog import catalog_of


def test_readers_of_one_edition_share_its_catalog(app, put):
    put(app, "wiki", Entry(Subject("leek", "crop")))
    browser = Browser(app._wiring.knowledge.reader(), app._wiring.knowledge.vocabulary)
    assert catalog_of(app._wiring.knowledge.reader()).entities is browser.entities
    put(app, "wiki", Entry(Subject("kale", "crop")))
    assert list(catalog_of(app._wiring.knowledge.reader()).entities) == ["kale"]
