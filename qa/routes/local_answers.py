"""The operator's stored answers: typed in, or imported from a question-and-answer table."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from kg_builder.graph.store import GraphReader
from language.en.lexicon import terms, words
from language.models.word_embeddings import WordEmbeddings
from qa.answer import Citation, Fact, Route
from qa.candidate import Candidate
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import conditions_in
from qa.knowledge.retrieval.index import PassageIndex, index_in_memory
from qa.knowledge.retrieval.passages import Passage, citations
from qa.message import Quote, say
from qa.question import Question
from qa.routes.sameness import is_on_the_same, subjects
from qa.understanding.conversation import remembered
from qa.understanding.interpreter import Interpreter

LOCAL_ANSWERS = (
    "MATCH (a:LocalAnswer) RETURN a.id, a.question, a.answer, a.dated, a.wordings, a.conditions, a.source"
    " ORDER BY a.dated DESC, a.id DESC"
)
TYPED_IN = "The operator's own answer"
COMPARED = 6  # stored questions, that are read in full
MOST_WORDINGS = 3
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
        typed = self._by_wording.get(_plain(_as_typed(question)), [])
        found = {number: self._as_stored(number, question, corpus) for number in typed}
        # A question may stand alone though the conversation has lent it a subject, or joined it to the last.
        is_lent = _as_typed(question) != question.text or not all(mention.text for mention in question.mentions)
        alone = [replace(self._read(_as_typed(question)), place=question.place)] if is_lent else []
        for asked in (question, *alone):
            near = [passage.position for _, passage in self.index.search(asked.query, COMPARED)]
            near += [passage.position for passage in self.index.nearest(asked.embedding, COMPARED // 2)]
            for number in near:
                found[number] = found.get(number) or self._reworded(number, asked)
        yield from filter(None, found.values())

    def _as_stored(self, number: int, question: Question, corpus: Corpus) -> Candidate | None:
        """Unless its crop is only among its conditions, and the conversation is about another."""
        stored = self._answers[number]
        hosts = {entity.id for entity in remembered(question.context, corpus.catalog) if entity.role == "host"}
        crops = {name for crop in self._crops(stored) for name in subjects(crop, "host")}
        is_own_crop = any(mention.text for mention in question.mentions if mention.sort == "host")
        if crops and hosts and not is_own_crop and crops.isdisjoint(hosts):
            return None
        return _candidate(stored, _likeness(question, question, stored), is_as_typed=True)

    def _reworded(self, number: int, asked: Question) -> Candidate | None:
        stored = self._answers[number]
        wordings = [self._with_crops(wording, stored) for wording in stored.wordings[:MOST_WORDINGS]]
        alike = [each for each in wordings if is_on_the_same(asked, each)]
        if not alike or alike[0] is not wordings[0]:
            return None
        likeness = max((_likeness(asked, each, stored) for each in alike), key=_mean)
        return _candidate(stored, likeness, is_as_typed=False)

    def _crops(self, stored: StoredAnswer) -> list[Question]:
        """Those of its conditions that name a crop or an animal."""
        conditions = map(self._read, stored.fact.conditions)
        return [each for each in conditions if not each.place and subjects(each, "host")]

    def _with_crops(self, wording: str, stored: StoredAnswer) -> Question:
        question, crops = self._read(wording), self._crops(stored)
        if not crops or subjects(question, "host"):
            return question
        return self._read(f"{wording.rstrip('?. ')} for {' and '.join(crop.text for crop in crops)}")

    @cached_property
    def index(self) -> PassageIndex:
        passages = (
            Passage(stored.fact.id, "", "", "", _searched(stored), stored.fact.source, 1.0, position=number)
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


def _likeness(asked: Question, theirs: Question, stored: StoredAnswer) -> dict[str, float]:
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
        source = replace(source, section=asked)  # which says what any amount in the answer is of
        said = ("", "", "", "", answer, None, None, None, "")
        fact = Fact(f"local-{key}", *said, 0, 1.0, {}, source, conditions_in(conditions))
        yield StoredAnswer((asked, *(wordings or "").splitlines()), fact)


def _candidate(stored: StoredAnswer, likeness: dict[str, float], is_as_typed: bool) -> Candidate:
    fact = stored.fact
    asked = " ".join((stored.wordings[0], *(f"({condition})" for condition in fact.conditions)))
    line = say(
        "facts.stored_answer", question=asked, dated=fact.source.retrieved, answer=Quote((fact,), is_alone=False)
    )
    mean = 1.0 if is_as_typed else _mean(likeness)
    prior = 1 / (1 + math.exp(STEEPNESS * (HALF_SURE - mean)))
    features = {STORED: 1.0, "stored_as_typed": float(is_as_typed), **likeness}
    return Candidate("answered", (line,), "passage", (fact.text,), (fact,), prior=prior, features=features)


def _searched(stored: StoredAnswer) -> str:
    return " ".join((*stored.wordings, *stored.fact.conditions))


def _mean(likeness: dict[str, float]) -> float:
    return (2 * likeness["stored_meaning"] + likeness["stored_words"]) / 3


def _as_typed(question: Question) -> str:
    """Without the last question, to which the conversation may have added it as a detail."""
    return question.text.removeprefix(f"{question.context.last.rstrip('. ')}. ")


def _plain(text: str) -> str:
    return " ".join(words(text))
