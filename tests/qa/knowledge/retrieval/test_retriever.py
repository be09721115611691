import gc

import pytest

from agriqa import Agriqa
from kg_builder.records import Entry, Passage, Statement, Subject
from language.encoder import Encoder
from qa.documents import Document
from qa.knowledge.retrieval.library import Library
from qa.ranking.ranker import Ranker

EMBLEM = "The leek is the national emblem of Wales."


@pytest.fixture
def library(tmp_path):
    return Library(Encoder(), Ranker().embeddings, tmp_path / "passages")


def entry(name, text, *statements):
    return Entry(Subject(name, "crop"), statements, passages=(Passage("Lore", text),))


def found(library, app, question, about=()):
    return [hit.sentence for hit in library.of_graph(app._wiring.knowledge.reader()).search(question, about)]


def test_passages_and_sentence_facts_are_found_once_each_on_both_stores(store_settings, put, library):
    facts = (Statement("uses", EMBLEM), Statement("uses", "Leeks are worn on caps in Wales."))
    with Agriqa(store_settings) as app:
        put(app, "wiki", entry("leek", f"Leeks are hardy. {EMBLEM}", *facts))
        assert found(library, app, "emblem of Wales") == [EMBLEM, facts[1].text, "Leeks are hardy."]


def test_a_search_keeps_to_the_entities_that_it_is_about(app, put, library):
    put(app, "wiki", entry("leek", EMBLEM), entry("thistle", "The thistle is the emblem of Scotland."))
    assert found(library, app, "emblem of Scotland", about=["leek"]) == [EMBLEM]


def test_the_index_follows_the_graph_and_leaves_no_old_copy(app, put, library, tmp_path):
    put(app, "wiki", entry("leek", EMBLEM))
    assert found(library, app, "emblem")
    put(app, "wiki", entry("leek", "Leeks are hardy."))
    assert not found(library, app, "emblem")
    assert len([path for path in (tmp_path / "passages").iterdir() if path.is_dir()]) == 1


def test_an_interrupted_index_is_built_again(app, put, library, tmp_path):
    put(app, "wiki", entry("leek", EMBLEM))
    found(library, app, "emblem")
    for name in ("checksum", "meta.json"):
        next((tmp_path / "passages").glob(f"*/{name}")).unlink()
    assert found(Library(Encoder(), Ranker().embeddings, tmp_path / "passages"), app, "emblem") == [EMBLEM]


@pytest.mark.parametrize("approved", [False, True])
def test_a_dose_is_found_only_in_an_approved_source(app, put, library, approved):
    put(app, "wiki", entry("leek", "Thrips yield to spinosad. Use 2 ml on each row."), doses_approved=approved)
    assert ("Use 2 ml on each row." in found(library, app, "thrips on each row")) == approved


@pytest.mark.parametrize("question", ['entity:leek AND ("', "*", "韭葱"])
def test_a_question_is_never_query_syntax(library, question):
    hits = library.of_documents([Document("notes", "Rain fell.")]).search(question)
    assert hits == []


def test_documents_are_indexed_once_and_forgotten_with_them(library):
    documents = [Document("notes", EMBLEM)]
    assert library.of_documents(documents) is library.of_documents(documents)
    assert library.of_documents([*documents, Document("more", "Rain fell.")]).search("rain")
    del documents
    gc.collect()
    assert not library._own
