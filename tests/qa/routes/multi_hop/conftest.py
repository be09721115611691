import pytest

from kg_builder.records import Entry, Passage, Subject
from language.encoder import Encoder
from qa.documents import Document
from qa.knowledge.retrieval.library import Library
from qa.ranking.ranker import Ranker
from qa.routes.reading import Search

TEXTS = {
    "Tungro": "Tungro is a disease of rice that stunts the plants and turns their leaves orange."
    " It is spread by the green leafhopper. Outbreaks are worst where planting dates are staggered.",
    "Green leafhopper": "The green leafhopper is a sap-sucking insect of Asian paddies."
    " Females lay their eggs in the leaf sheath. Adults live for about three weeks.",
    "Stem borer": "The stem borer is a moth whose larvae tunnel in cereals."
    " Females lay their eggs on the leaf tip. Adults live for about five days.",
    "Quince": "The quince is a small tree with hard yellow fruit. It was first grown in the Caucasus.",
}


@pytest.fixture
def documents():
    return [Document(title, text) for title, text in TEXTS.items()]


@pytest.fixture
def search(tmp_path):
    def search(question, documents):
        retriever = Library(Encoder(), Ranker().embeddings, tmp_path).of_documents(documents)
        return Search(question, retriever.search(question), retriever, own_documents=True)

    return search


@pytest.fixture
def paddy(app, put):
    """The same texts, collected into the graph."""
    kinds = ("disease", "pest", "pest", "crop")
    entries = [
        Entry(Subject(title.lower(), kind), passages=(Passage("", text),))
        for (title, text), kind in zip(TEXTS.items(), kinds, strict=True)
    ]
    put(app, "paddy", *entries)
    return app
