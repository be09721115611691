"""Hands out retrievers, building each index when it is first needed."""

from collections.abc import Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from kg_builder.graph.store import GraphReader
from language.encoder import Encoder
from language.models.word_embeddings import WordEmbeddings
from qa.documents import Document
from qa.knowledge.retrieval.index import index_in_memory, index_of_graph, is_indexed
from qa.knowledge.retrieval.passages import document_passages
from qa.knowledge.retrieval.retriever import Retriever


class Library:
    """Safe to share between threads."""

    def __init__(self, encoder: Encoder, embeddings: WordEmbeddings, cache: Path) -> None:
        self.embeddings = embeddings
        self._encoder = encoder
        self._cache = cache
        # A server answers from the last graph while it loads the latest.
        self._of_graph: WeakKeyDictionary[GraphReader, Retriever] = WeakKeyDictionary()
        # An asker's text is kept only for as long as the caller holds it, to ask again.
        self._own: WeakKeyDictionary[Document, tuple[tuple[Document, ...], Retriever]] = WeakKeyDictionary()

    def has(self, graph: GraphReader) -> bool:
        return is_indexed(graph, self.embeddings, self._cache)

    def of_graph(self, graph: GraphReader) -> Retriever:
        if graph not in self._of_graph or not self._of_graph[graph].index.is_sound():
            self._of_graph[graph] = Retriever(index_of_graph(graph, self.embeddings, self._cache), self._encoder)
        return self._of_graph[graph]

    def of_documents(self, documents: Sequence[Document]) -> Retriever:
        first, *others = documents
        kept = self._own.get(first)
        if kept is None or kept[0] != tuple(others):
            retriever = Retriever(index_in_memory(document_passages(documents), self.embeddings), self._encoder)
            kept = self._own[first] = (tuple(others), retriever)
        return kept[1]
