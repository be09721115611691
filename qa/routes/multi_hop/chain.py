"""The chain of sentences behind a reading, and the checks that it must pass whatever the reader's confidence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from qa.knowledge.retrieval.passages import Passage, everyday_name
from qa.knowledge.retrieval.retriever import Hit
from qa.routes.multi_hop.description import CHOICE, DESCRIBING
from qa.routes.multi_hop.hops import Asked, Candidate
from qa.routes.multi_hop.paragraphs import names
from qa.routes.reading import Search

LONGEST_CHAIN = 4
WORTH_ADDING = 0.25  # of the question
ACRONYM = re.compile(r"\b[A-Z]{3,}\b")


@dataclass(frozen=True, slots=True)
class Chain:
    steps: tuple[Hit, ...]  # from the question to the answer, which is in the last
    coverage: float  # the share of the question's terms, weighted by IDF, that the steps hold
    is_bridged: bool = False  # the first step was chosen for naming the subject of the last


@dataclass(frozen=True, slots=True)
class Finding:
    text: str
    confidence: float
    chain: Chain
    signals: dict[str, float]


def chain_of(
    candidates: Sequence[Candidate], support: Sequence[tuple[int, int]], last: tuple[int, int] | None, asked: Asked
) -> Chain:
    """Keeps the supporting sentences that add a word of the question."""

    def hit(place: tuple[int, int]) -> Hit:
        candidate = candidates[place[0]]
        sentence = candidate.paragraph.sentences[place[1]]
        return Hit(candidate.passage, sentence, "", asked.coverage(candidate.paragraph.name, sentence), bm25=0.0)

    if last is None:  # a verdict or a comparison rests on all its sentences alike
        steps = [hit(place) for place in sorted(support[:LONGEST_CHAIN])]
        return Chain(tuple(steps), _coverage(steps, asked))
    steps = [hit(last)]
    for step in (hit(place) for place in support if place != last):
        if len(steps) < LONGEST_CHAIN and _coverage([step, *steps], asked) > _coverage(steps, asked):
            steps.insert(0, step)
    # The support head often skips a neighbour that only gives the subject's other name.
    for neighbour in (hit((last[0], index)) for index in range(len(candidates[last[0]].paragraph.sentences))):
        if (
            len(steps) < LONGEST_CHAIN
            and _coverage([neighbour, *steps], asked) > _coverage(steps, asked) + WORTH_ADDING
        ):
            steps.insert(-1, neighbour)
    destination = steps[-1].passage.title
    steps.sort(key=lambda step: step.passage.title == destination)
    return Chain(tuple(steps), _coverage(steps, asked))


def chain_across(first: Hit, last: Hit) -> Chain:
    """What matters is how much of the description the first step covers: the second has a confidence of its own."""
    return Chain((first,) if first.sentence == last.sentence else (first, last), first.coverage, is_bridged=True)


def is_about_the_subject(chain: Chain, search: Search, asked: Asked) -> bool:
    """An answer from another subject's article needs a question that describes it, and a sentence that leads there."""
    (*earlier, last), passages = chain.steps, [step.passage for step in chain.steps]
    subjects = {hit.passage.entity_id for hit in search.hits}
    if search.described and not search.question.isupper():  # the question model does not take these for names
        told = [
            *(f"{p.title} {p.text}" for p in passages),
            *search.retriever.index.names_for(passages, search.question),
        ]
        if not all(names(" ".join(told), acronym) for acronym in ACRONYM.findall(search.question)):
            return False
    if chain.is_bridged:
        return search.retriever.names_held(search.question, passages) > (0 if search.own_documents else 0.4)
    if search.own_documents:
        enough = 0.3 if CHOICE.search(search.question) else 0.5  # the winner's own sentence may settle a choice
        return search.retriever.names_held(search.question, passages) > enough and _has_a_title_asked_for(
            passages, search
        )
    if last.passage.entity_id in subjects:
        return bool(search.subject) or any(step.sentence == hit.sentence for step in chain.steps for hit in search.hits)
    name = everyday_name(last.passage.title)
    return bool(DESCRIBING.search(search.question)) and any(
        step.passage.entity_id in subjects
        and names(step.sentence, name)
        and _coverage([step, last], asked) > asked.coverage(step.passage.title, search.subject, name, last.sentence)
        for step in earlier
    )


def _has_a_title_asked_for(passages: Sequence[Passage], search: Search) -> bool:
    index = search.retriever.index
    titles, told = set(index.titles_in(search.question)), " ".join(f"{p.title} {p.text}" for p in passages)
    return not titles or bool(titles.intersection(index.titles_in(told)) or index.names_for(passages, search.question))


def _coverage(steps: Sequence[Hit], asked: Asked) -> float:
    return asked.coverage(*(text for step in steps for text in (everyday_name(step.passage.title), step.sentence)))
