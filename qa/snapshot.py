"""All that is worked out once for each published graph, and the routes that answer from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from kg_builder.completion.forecaster import Forecaster
from kg_builder.graph.garbage import collector_paused
from kg_builder.graph.store import GraphReader
from kg_builder.vocabulary import Vocabulary
from language.encoder import Encoder
from qa.candidate import Candidate
from qa.documents import Document
from qa.knowledge.browse import Browser
from qa.knowledge.cache import GraphCache
from qa.knowledge.catalog import catalog_of
from qa.knowledge.corpus import Corpus
from qa.knowledge.retrieval.library import Library
from qa.ranking.ranker import Ranker
from qa.routes.attribute import AttributeRoute
from qa.routes.calculation.route import CalculationRoute
from qa.routes.diagnosis import DiagnosisRoute
from qa.routes.first_fact import FirstFactRoute
from qa.routes.local_answers import LocalAnswerRoute
from qa.routes.logic.route import LogicalRoute
from qa.routes.passage import PassageRoute
from qa.routes.prediction.route import PredictionRoute
from qa.routes.prediction.suggestions import Suggester
from qa.routes.process.route import ProcessRoute
from qa.routes.protocol import Proposer
from qa.routes.reading import Reader
from qa.routes.season.route import SeasonRoute
from qa.routes.toxicity import ToxicityRoute
from qa.routes.yes_or_no import YesOrNoRoute
from qa.understanding.interpreter import Interpreter

PREPARED = "prepared"
LOCAL_SOURCE = "MATCH (s:Source) WHERE s.local RETURN s.id LIMIT 1"
PASSAGE_SOURCES = (
    "MATCH (e:Entity)-[:HAS_PASSAGE]->(:Passage)-[:QUOTED_FROM]->(s:Source) RETURN DISTINCT e.id, s.collection"
)


@dataclass(frozen=True)
class Models:
    """What outlives any one graph."""

    vocabulary: Vocabulary
    encoder: Encoder
    ranker: Ranker
    library: Library
    processes: ProcessRoute
    readers: Sequence[Reader]
    forecaster: Forecaster | None
    cache: Path

    def has_prepared(self, graph: GraphReader) -> bool:
        """Whether some process has built every index of this graph, so that loading them is quick."""
        return GraphCache(graph, self.cache).has(PREPARED) and self.library.has(graph)


class Routes(NamedTuple):
    quick: Sequence[Proposer]  # these look things up, and may settle the question
    searching: Sequence[Proposer]
    readers: Sequence[Reader]


class Snapshot:
    """Only the catalog is loaded at once. The rest waits for a question that needs it, or for `prepare`."""

    def __init__(self, graph: GraphReader, models: Models) -> None:
        self.graph = graph
        self.models = models
        self.catalog = catalog_of(graph, models.cache)
        self.interpreter = Interpreter(models.encoder, self.catalog, models.vocabulary)
        self.recogniser = self.interpreter.recogniser
        self.logic = LogicalRoute(graph, self.catalog, models.vocabulary)
        self.suggester = Suggester(graph, self.catalog, models.forecaster) if models.forecaster else None
        self._local_answers = LocalAnswerRoute(graph, self.interpreter, models.ranker.embeddings)

    def corpus(self, documents: Sequence[Document] = ()) -> Corpus:
        return Corpus(self.graph, self.catalog, self.models.library, documents)

    def routes(self, corpus: Corpus) -> Routes:
        if corpus.documents:
            return Routes([self.models.processes.own_text], [PassageRoute()], self.models.readers)
        return self._graph_routes

    def has_other_passages(self, candidate: Candidate) -> bool:
        """Whether another source has text on the subject of an attribute answer, and so may say better."""
        facts = candidate.facts[:1] if candidate.route == "attribute" else ()
        return any(self._passage_sources.get(fact.entity_id, set()) - {fact.source.collection} for fact in facts)

    @cached_property
    def browser(self) -> Browser:
        return Browser(self.graph, self.models.vocabulary)

    def prepare(self) -> None:
        """Loads every index, and leaves on disk those that had to be built."""
        with collector_paused():
            _ = self.catalog.partial_names, self.recogniser.unlisted.speller, self._passage_sources
            _ = self._local_answers.index
            self.logic.parser.ontology.prepare()
            self.browser.prepare()
        self.models.library.of_graph(self.graph)
        self.catalog.cache.kept(PREPARED, bool, lambda: True)

    def _has_local_sources(self) -> bool:
        return bool(self.catalog.cache.query(LOCAL_SOURCE))

    @cached_property
    def _graph_routes(self) -> Routes:
        models, vocabulary = self.models, self.models.vocabulary
        quick: list[Proposer] = [self._local_answers, YesOrNoRoute(vocabulary), ToxicityRoute()]
        quick += [CalculationRoute(models.encoder.knows), SeasonRoute(models.encoder.knows, self._has_local_sources)]
        quick += [AttributeRoute(vocabulary), FirstFactRoute(), self.logic, models.processes]
        quick += [PredictionRoute(self.suggester, vocabulary)] if self.suggester else []
        return Routes(quick, [PassageRoute(), DiagnosisRoute(models.encoder, models.ranker.embeddings)], models.readers)

    @cached_property
    def _passage_sources(self) -> dict[str, set[str]]:
        sources: dict[str, set[str]] = {}
        for entity_id, collection in self.catalog.cache.query(PASSAGE_SOURCES):
            sources.setdefault(entity_id, set()).add(collection)
        return sources
