"""Compares two things by a figure or a date: the reader finds each one's value, and arithmetic does the rest."""

from collections.abc import Iterator
from dataclasses import dataclass

from language.en.comparisons import YEARLESS, Comparison, Value, comparisons, is_greater, value_of
from language.en.lexicon import terms, words
from qa.knowledge.retrieval.retriever import LONGEST_SENTENCE, Hit, Retriever
from qa.routes.multi_hop.chain import Chain, Finding
from qa.routes.multi_hop.paragraphs import Paragraph
from qa.routes.multi_hop.reader import Reader
from qa.routes.reading import Search

PASSAGES_SEARCHED = 16
SENTENCES_WEIGHED, SENTENCES_READ = 10, 4
SAME_EVENT = 0.6  # the cosine of "founded" and "established" is above it, and of "sown" and "harvested" below


@dataclass(frozen=True, slots=True)
class _Side:
    hit: Hit
    value: Value
    confidence: float


def compare(search: Search, reader: Reader) -> Finding | None:
    retriever = search.retriever
    for comparison in comparisons(search.question):
        first, second = comparison.options
        if (one := _side(comparison, first, retriever, reader)) is None:
            continue
        if (other := _side(comparison, second, retriever, reader)) is None:
            continue
        if one.value.unit == YEARLESS and not search.own_documents:  # two sources may speak of different climates
            continue
        if (greater := is_greater(one.value, other.value)) is not None:
            wins = greater == comparison.comparative.greater
            text = ("yes" if wins else "no") if comparison.is_verdict else first if wins else second
            chain = Chain(tuple({side.hit.sentence: side.hit for side in (one, other)}.values()), coverage=1.0)
            return Finding(text, min(one.confidence, other.confidence), chain, {"comparison": 1.0})
    return None


def _side(comparison: Comparison, option: str, retriever: Retriever, reader: Reader) -> _Side | None:
    question, answer_type = comparison.about(option), comparison.comparative.type
    hits = list({hit.sentence: hit for hit in _with_values(comparison, option, retriever)}.values())
    hits = sorted(hits, key=lambda hit: -hit.coverage)[:SENTENCES_WEIGHED]
    if not hits:
        return None
    likeness = dict(zip(hits, retriever.likeness(question, [hit.sentence for hit in hits]), strict=True))
    hits = sorted(hits, key=lambda hit: -hit.coverage - likeness[hit])[:SENTENCES_READ]
    readings = reader.read(question, [Paragraph(option, tuple(hit.sentence for hit in hits))])
    best = reader.surest([each for each in readings if each.place and value_of(each.text, answer_type)])
    if not best or not best.place or not (value := value_of(best.text, answer_type)):
        return None
    hit = hits[best.place[1]]
    is_apt = answer_type != "date" or _tells_of(comparison.rest, hit.sentence, retriever)
    return _Side(hit, value, best.confidence) if is_apt else None


def _tells_of(event: str, sentence: str, retriever: Retriever) -> bool:
    """Asked when, the reader takes any date that it finds."""
    if not terms(event) or not set(terms(event)).isdisjoint(terms(sentence)):
        return True
    return max(retriever.likeness(event, [word for word in words(sentence) if terms(word)] or [""])) >= SAME_EVENT


def _with_values(comparison: Comparison, option: str, retriever: Retriever) -> Iterator[Hit]:
    """The sentences that are about it, and that give a value of the right type."""
    index, name = retriever.index, set(terms(option))
    wanted = f"{comparison.rest} {comparison.comparative.ask} {comparison.comparative.hints}"
    found = index.search(f"{option} {wanted}", PASSAGES_SEARCHED)
    own = [naming.title for naming in index.subjects_in(option) if set(terms(naming.said)) == name][:1]
    articles = [passage for title in own for _, passage in index.search(wanted, PASSAGES_SEARCHED, title=title)]
    rival, asked = set(terms(" ".join(comparison.options))) - name, set(terms(wanted))
    measured, answer_type = set(terms(comparison.measured)), comparison.comparative.type
    for passage in [*articles, *(passage for _, passage in found)] if name else ():
        is_about, before = passage in articles or name <= set(terms(f"{passage.title} {passage.heading}")), ""
        for sentence in passage.sentences():
            said = set(terms(sentence))
            is_named = name <= said or ((is_about or name <= set(terms(before))) and not (rival and rival <= said))
            is_on_it = not measured or not measured.isdisjoint((*said, *terms(passage.heading)))
            if is_named and is_on_it and len(sentence) <= LONGEST_SENTENCE and value_of(sentence, answer_type):
                yield Hit(passage, sentence, before, len(asked & said) / (len(asked) or 1), bm25=0.0)
            before = sentence
