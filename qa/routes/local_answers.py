"""The operator's stored answers: typed in, or imported from a question-and-answer table."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from kg_builder.graph.store import GraphReader
from language.en.lexicon import lexicon, terms, words
from language.labels import NEGATED
from language.models.word_embeddings import WordEmbeddings
from qa.answer import Citation, Fact, Route
from qa.candidate import Candidate
from qa.doses import medicines_in
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import conditions_in
from qa.knowledge.retrieval.index import PassageIndex, index_in_memory
from qa.knowledge.retrieval.passages import Passage, citations
from qa.message import Quote, say
from qa.question import Question
from qa.understanding.interpreter import Interpreter

LOCAL_ANSWERS = (
    "MATCH (a:LocalAnswer) RETURN a.id, a.question, a.answer, a.dated, a.wordings, a.conditions, a.source"
    " ORDER BY a.dated DESC, a.id DESC"
)
TYPED_IN = "The operator's own answer"
COMPARED = 6  # stored questions, that are read in full
HALF_SURE, STEEPNESS = 0.66, 14  # of the likeness of two questions, before the ranker weighs it
STORED = "stored_answer"


@dataclass(frozen=True, slots=True)
class StoredAnswer:
    wordings: tuple[str, ...]  # of its question
    fact: Fact


class LocalAnswerRoute:
    """For one snapshot of the graph. Threads may share one."""

    name: Route = "passage"

    def __init__(self, graph: GraphReader, interpreter: Interpreter, embeddings: WordEmbeddings) -> None:
        self._embeddings = embeddings
        self._read = lru_cache(maxsize=4096)(interpreter.read)
        self._answers = list(_stored_answers(graph))

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        if not self._answers:
            return
        typed = self._by_wording.get(_plain(question.text), [])
        found = [passage.position for _, passage in self.index.search(question.query, COMPARED)]
        found += [passage.position for passage in self.index.nearest(question.embedding, COMPARED // 2)]
        for number in dict.fromkeys([*typed, *found]):
            stored = self._answers[number]
            alike = [each for each in map(self._read, stored.wordings[:3]) if _is_on_the_same(question, each)]
            if number in typed or (alike and _is_on_the_same(question, self._read(stored.wordings[0]))):
                likeness = [self._likeness(question, each, stored) for each in alike or [question]]
                yield _candidate(stored, max(likeness, key=lambda parts: parts["stored_meaning"]), number in typed)

    @cached_property
    def index(self) -> PassageIndex:
        passages = (
            Passage(stored.fact.id, "", "", "", " ".join(stored.wordings), stored.fact.source, 1.0, position=number)
            for number, stored in enumerate(self._answers)
        )
        return index_in_memory(passages, self._embeddings)

    @cached_property
    def _by_wording(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for number, stored in enumerate(self._answers):
            for wording in stored.wordings:
                numbers.setdefault(_plain(wording), []).append(number)
        return numbers

    def _likeness(self, asked: Question, theirs: Question, stored: StoredAnswer) -> dict[str, float]:
        said, held = set(terms(asked.query)), set(terms(theirs.query))
        conditions = set(terms(" ".join(stored.fact.conditions)))
        topics = {*asked.topics, *theirs.topics}
        return {
            "stored_meaning": float(asked.embedding @ theirs.embedding),
            "stored_words": len(said & held) / (len(said | held) or 1),
            "stored_topics": len(set(asked.topics) & set(theirs.topics)) / len(topics) if topics else 1.0,
            "stored_unmet": math.log1p(len(asked.particulars - held - conditions)),
            "stored_unasked": math.log1p(len(theirs.particulars - said)),
            "stored_conditions": float(not said.isdisjoint(conditions)),
        }


def _stored_answers(graph: GraphReader) -> Iterator[StoredAnswer]:
    rows = graph.query(LOCAL_ANSWERS)
    sources = citations(graph) if any(row[-1] for row in rows) else {}
    for key, asked, answer, dated, wordings, conditions, source_id in rows:
        source = sources.get(source_id) or Citation(TYPED_IN, "", dated, local=True, doses_approved=True)
        said = ("", "", "", "", answer, None, None, None, "")
        fact = Fact(f"local-{key}", *said, 0, 1.0, {}, source, conditions_in(conditions))
        yield StoredAnswer((asked, *(wordings or "").splitlines()), fact)


def _candidate(stored: StoredAnswer, likeness: dict[str, float], is_as_typed: bool) -> Candidate:
    fact = stored.fact
    asked = " ".join((stored.wordings[0], *(f"({condition})" for condition in fact.conditions)))
    line = say(
        "facts.stored_answer", question=asked, dated=fact.source.retrieved, answer=Quote((fact,), is_alone=False)
    )
    mean = 1.0 if is_as_typed else (2 * likeness["stored_meaning"] + likeness["stored_words"]) / 3
    prior = 1 / (1 + math.exp(STEEPNESS * (HALF_SURE - mean)))
    features = {STORED: 1.0, "stored_as_typed": float(is_as_typed), **likeness}
    return Candidate("answered", (line,), "passage", (fact.text,), (fact,), prior=prior, features=features)


def _is_on_the_same(asked: Question, theirs: Question) -> bool:
    """However alike the words, an answer is never given for another crop, animal, drug, place or action."""
    if asked.place and theirs.place and theirs.place.is_known and asked.place.is_within(theirs.place) is False:
        return False
    return _subjects(asked) == _subjects(theirs) and (NEGATED in asked.intent.flags) == (NEGATED in theirs.intent.flags)


def _subjects(question: Question) -> set[str]:
    named = {m.entity.id if m.entity else " ".join(terms(m.text)) for m in question.mentions if m.role != "input"}
    if medicines := set(medicines_in(question.query)) - lexicon().classes_of_product:
        # A dose for a calf is not one for a bull, though both are cattle.
        named |= {" ".join(terms(m.text)) for m in question.mentions if m.entity and m.entity.kind == "livestock"}
    return named | medicines


def _plain(text: str) -> str:
    return " ".join(words(text))
