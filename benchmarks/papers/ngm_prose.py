"""Measures and calibrates the prose machine."""

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from agriqa import Settings
from benchmarks.papers.prose import RIGHT, Asked, agxqa, farm_questions
from language.encoder import Encoder
from language.models.calibration import Calibration
from qa.documents import Document
from qa.knowledge.retrieval.index import index_in_memory
from qa.knowledge.retrieval.passages import document_passages
from qa.knowledge.retrieval.retriever import Retriever
from qa.ranking.ranker import Ranker
from qa.routes.ngm.route import CALIBRATION, NgmRoute
from qa.routes.reading import Search

WANTED_PRECISION = 0.92  # among dev questions, nearly half of which are near misses

Judged = list[tuple[dict[str, float], bool]]


def report() -> None:
    route = NgmRoute(Settings.from_environment().ngm_base)
    for name, (documents, asked) in (("farm articles", farm_questions("test")), ("AgXQA", agxqa())):
        answerable = sum(bool(question.answers) for question in asked)
        spans = []
        for question, search in _searches(documents, asked):
            if reply := route.answer(search):
                spans.append((question, question.f1(reply.values[0])))
        given = [f1 for question, f1 in spans if question.answers]
        print(f"{name}: {answerable} questions with an answer, {len(asked) - answerable} without")
        precision = statistics.mean(f1 >= RIGHT for _, f1 in spans)
        print(f"  ngm: coverage {len(given) / answerable:.1%}, precision {precision:.1%},")
        print(f"       mean F1 {statistics.mean(given):.1%}; {len(spans) - len(given)} answers where there is none")

    machine = route.machine()
    assert machine
    documents, asked = farm_questions("test")
    for machine.looks_ahead in (True, False):
        scores = []
        for question, search in _searches(documents, [question for question in asked if question.answers]):
            findings = machine.find(search.question, search.hits[:1])
            scores.append(any(question.f1(found.span) >= RIGHT for found in findings))
        right = statistics.mean(scores)
        print(f"farm articles, best sentence, no threshold, look-ahead {machine.looks_ahead}: {right:.1%} right")


def calibrate() -> None:
    """Each question is asked again with the sentences that answer it taken away, which makes near misses."""
    route = NgmRoute(Settings.from_environment().ngm_base)
    spans: Judged = []
    for question, whole in _searches(*farm_questions("dev")):
        others = [hit for hit in whole.hits if not question.is_in(hit.sentence)]
        for search in [whole, replace(whole, hits=others)] if 0 < len(others) < len(whole.hits) else [whole]:
            spans += [(signals, question.f1(found.span) >= RIGHT) for found, signals in route.findings(search)]
    fitted(spans).save(CALIBRATION)
    print(f"{len(spans)} spans, {sum(right for _, right in spans)} right")


def fitted(judged: Judged) -> Calibration:
    """The threshold is the lowest above which the model expects the wanted precision."""
    model = Calibration.fit(judged)
    chances = np.sort([model.probability(signals) for signals, _ in judged])[::-1]
    expected = chances.cumsum() / np.arange(1, len(chances) + 1)
    threshold = chances[expected >= WANTED_PRECISION].min(initial=WANTED_PRECISION)
    return replace(model, threshold=round(float(threshold), 3))


def _searches(documents: Sequence[Document], asked: Sequence[Asked]) -> Iterator[tuple[Asked, Search]]:
    retriever = Retriever(index_in_memory(document_passages(documents), Ranker().embeddings), Encoder())
    for question in asked:
        if hits := retriever.search(question.question):
            yield question, Search(question.question, hits, retriever, own_documents=True)
