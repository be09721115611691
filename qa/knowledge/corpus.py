"""What the routes may consult for one question: the graph, or else the asker's own documents."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property

from kg_builder.graph.store import GraphReader
from qa.answer import Fact
from qa.documents import Document
from qa.knowledge.catalog import Catalog
from qa.knowledge.facts import FactReader
from qa.knowledge.retrieval.library import Library
from qa.knowledge.retrieval.retriever import Retriever


class Corpus:
    def __init__(
        self, graph: GraphReader, catalog: Catalog, library: Library, documents: Sequence[Document] = ()
    ) -> None:
        self.graph = graph
        self.catalog = catalog
        self.documents = documents
        self.facts = FactReader(graph)
        self._library = library

    def narrowed(self, allows: Callable[[Fact], bool]) -> "Corpus":
        """The same, but for the facts that are read from the graph."""
        narrow = copy(self)
        narrow.facts = FactReader(self.graph, allows)
        return narrow

    @cached_property
    def retriever(self) -> Retriever:
        """Its index is built on first use, which a plain attribute question never needs."""
        return self._library.of_documents(self.documents) if self.documents else self._library.of_graph(self.graph)
