"""What the two readers share. They cut a short answer out of the passages that the ranker found best."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from language.en.comparisons import comparisons
from language.en.lexicon import terms
from qa.answer import Route
from qa.candidate import Candidate
from qa.knowledge.corpus import Corpus
from qa.knowledge.retrieval.retriever import Hit, Retriever
from qa.message import Message, say
from qa.question import Question
from qa.routes.multi_hop.description import ASKS_ADVICE, DESCRIBING, PLAINLY_DESCRIBING, asks_a_short_fact


@dataclass(frozen=True, slots=True)
class Search:
    """What a reader works from."""

    question: str
    hits: Sequence[Hit]  # best first, and never empty
    retriever: Retriever  # for a reader that looks further
    subject: str = ""  # the asker's word for the one entity that every hit is about
    own_documents: bool = False
    described: bool = False  # the subject is not what the question names, so the hits are about anything
    compares: bool = False  # two things, by a figure or a date


class Reader(Protocol):
    @property
    def name(self) -> Route: ...

    def answer(self, search: Search) -> Candidate | None: ...


def read(
    readers: Sequence[Reader], question: Question, corpus: Corpus, best: Sequence[Candidate]
) -> Iterator[Candidate]:
    """The first reader's answer that there is. `best` are the candidates that the ranker would answer with."""
    for search in _searches(question, corpus, best) if readers else ():
        for reader in readers:
            if (
                search.hits
                and (reader.name == "multi_hop" or not (search.described or search.compares))
                and (found := reader.answer(search))
            ):
                yield _within_its_passage(found, best)
                return


def cited(hit: Hit) -> Message:
    """With its subject, since a sentence often leaves that to its page."""
    return say("reading.sentence", sentence=hit.sentence, title=hit.passage.title)


def _searches(question: Question, corpus: Corpus, best: Sequence[Candidate]) -> Iterator[Search]:
    text, is_forced = question.text, question.route is not None
    passages = " ".join(each.facts[0].text for each in best if each.facts and not each.facts[0].topic)
    if any(comparisons(text)) and (corpus.documents or not ASKS_ADVICE.search(text)):
        yield Search(text, corpus.retriever.search(text), corpus.retriever, "", bool(corpus.documents), compares=True)
        return  # without both values, a reader would guess at the winner
    if corpus.documents:
        is_described = not best or DESCRIBING.search(text)
        if is_forced or is_described or asks_a_short_fact(text):
            wanted = None if is_forced or is_described else (lambda hit: hit.sentence in passages)
            yield Search(text, corpus.retriever.search(text, wanted=wanted), corpus.retriever, own_documents=True)
        return
    has_fact = bool(best) and not (best[0].facts and not best[0].facts[0].topic)
    if (PLAINLY_DESCRIBING if has_fact else DESCRIBING).search(text) and asks_a_short_fact(text, described=True):
        yield Search(text, corpus.retriever.search(text), corpus.retriever, described=True)
    if is_forced or (best and not has_fact and asks_a_short_fact(text)):
        about = {entity.id for entity in question.entities()}
        # When there is one subject, every passage is about it, so its name is no sign of a fit.
        subject = next(m.text for m in question.mentions if m.entity) if len(about) == 1 else ""
        is_known = all(mention.entity for mention in question.mentions)
        hits = corpus.retriever.search(
            text, about, terms(subject), lambda hit: hit.sentence in passages or (is_forced and is_known)
        )
        yield Search(text, hits, corpus.retriever, subject)


def _within_its_passage(found: Candidate, best: Sequence[Candidate]) -> Candidate:
    """A span out of a ranked passage is followed by that passage, and is no surer than it."""
    around = [
        each for each in best if len(found.facts) == 1 and each.facts and found.facts[0].text in each.facts[0].text
    ]
    if not around:
        return found
    passage = around[0]
    lines = (found.lines[0], *passage.lines)
    facts = (replace(found.facts[0], id=passage.facts[0].id, text=passage.facts[0].text),)
    return replace(found, lines=lines, facts=facts, notes=passage.notes, prior=min(found.prior, passage.probability))
