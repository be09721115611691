"""Compares two things by a figure or a date: the reader finds each one's value, and arithmetic does the rest."""

from collections.abc import Iterator
from dataclasses import dataclass

from language.en.comparisons import Comparison, Value, comparisons, is_greater, value_of
from language.en.lexicon import terms
from qa.knowledge.retrieval.retriever import LONGEST_SENTENCE, Hit, Retriever
from qa.routes.multi_hop.chain import Chain, Finding
from qa.routes.multi_hop.paragraphs import Paragraph
from qa.routes.multi_hop.reader import Reader

PASSAGES_SEARCHED = 16
SENTENCES_WEIGHED, SENTENCES_READ = 10, 4


@dataclass(frozen=True, slots=True)
class _Side:
    hit: Hit
    value: Value
    confidence: float


def compare(question: str, retriever: Retriever, reader: Reader) -> Finding | None:
    for comparison in comparisons(question):
        first, second = comparison.options
        if (one := _side(comparison, first, retriever, reader)) is None:
            continue
        if (other := _side(comparison, second, retriever, reader)) is None:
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
    if best and best.place and (value := value_of(best.text, answer_type)):
        return _Side(hits[best.place[1]], value, best.confidence)
    return None


def _with_values(comparison: Comparison, option: str, retriever: Retriever) -> Iterator[Hit]:
    """The sentences that are about it, and that give a value of the right type."""
    index, name = retriever.index, set(terms(option))
    wanted = f"{comparison.rest} {comparison.comparative.ask} {comparison.comparative.hints}"
    found = index.search(f"{option} {wanted}", PASSAGES_SEARCHED)
    own = [naming.title for naming in index.subjects_in(option) if set(terms(naming.said)) == name][:1]
    articles = [passage for title in own for _, passage in index.search(wanted, PASSAGES_SEARCHED, title=title)]
    rival, asked = set(terms(" ".join(comparison.options))) - name, set(terms(wanted))
    for passage in [*articles, *(passage for _, passage in found)] if name else ():
        is_about, before = passage in articles or name <= set(terms(f"{passage.title} {passage.heading}")), ""
        for sentence in passage.sentences():
            said = set(terms(sentence))
            is_named = name <= said or ((is_about or name <= set(terms(before))) and not (rival and rival <= said))
            if is_named and len(sentence) <= LONGEST_SENTENCE and value_of(sentence, comparison.comparative.type):
                yield Hit(passage, sentence, before, len(asked & said) / (len(asked) or 1), bm25=0.0)
            before = sentence
