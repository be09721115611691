"""All that is worked out once for each published graph."""

from functools import cached_property
from pathlib import Path

from kg_builder.completion.forecaster import Forecaster
from kg_builder.graph.garbage import collector_paused
from kg_builder.graph.store import GraphReader
from kg_builder.vocabulary import Vocabulary
from language.encoder import Encoder
from qa.knowledge.browse import Browser
from qa.knowledge.cache import GraphCache
from qa.knowledge.catalog import catalog_of
from qa.knowledge.retrieval.library import Library
from qa.routes.local_answers import LocalAnswers
from qa.routes.logic.route import LogicalRoute
from qa.routes.prediction.suggestions import Suggester
from qa.understanding.recognition import Recogniser

PREPARED = "prepared"


class Snapshot:
    """Only the catalog is loaded at once. The rest waits for a question that needs it, or for `prepare`."""

    def __init__(
        self, graph: GraphReader, encoder: Encoder, vocabulary: Vocabulary, cache: Path, forecaster: Forecaster | None
    ) -> None:
        self.graph = graph
        self._vocabulary = vocabulary
        self.catalog = catalog_of(graph, cache)
        self.recogniser = Recogniser(self.catalog)
        self.logic = LogicalRoute(graph, self.catalog, vocabulary)
        self.suggester = Suggester(graph, self.catalog, forecaster) if forecaster else None
        self.local_answers = LocalAnswers(graph, encoder)
        self.local_subjects: list[set[str]] = []

    @cached_property
    def browser(self) -> Browser:
        return Browser(self.graph, self._vocabulary)

    def prepare(self, library: Library) -> None:
        """Loads every index, and leaves on disk those that had to be built."""
        with collector_paused():
            _ = self.catalog.partial_names, self.recogniser.unlisted.speller
            self.logic.parser.ontology.prepare()
            self.browser.prepare()
        library.of_graph(self.graph)
        self.catalog.cache.kept(PREPARED, bool, lambda: True)


def is_prepared(graph: GraphReader, cache: Path, library: Library) -> bool:
    """Whether some process has built every index of this graph, so that loading them is quick."""
    return GraphCache(graph, cache).has(PREPARED) and library.has(graph)
