"""The first hop of a question that describes its subject: which article is about the thing described?"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from language.en.lexicon import stem, terms, words
from language.models.calibration import Calibration
from qa.knowledge.retrieval.index import Naming, PassageIndex, title_key
from qa.knowledge.retrieval.passages import everyday_name
from qa.knowledge.retrieval.retriever import Hit, Retriever
from qa.routes.multi_hop.description import Description, Part
from qa.routes.multi_hop.paragraphs import Paragraph, key, names
from qa.routes.multi_hop.reader import Reader

SENTENCES_READ = 5
MOST_LEADS = 14
DEFINITION = 400  # characters


@dataclass(frozen=True, slots=True)
class Lead:
    """A sentence that fits the description, with one subject that it names or is about."""

    hit: Hit
    naming: Naming
    signals: dict[str, float]


@dataclass(frozen=True, slots=True)
class Bridge:
    lead: Lead  # the best of those to its subject
    probability: float


def bridges(found: Sequence[Lead], model: Calibration) -> list[Bridge]:
    """Likeliest first. The leads compete with each other, and with "none of these"."""
    by_subject: dict[str, list[tuple[float, Lead]]] = defaultdict(list)
    for lead in found:
        by_subject[lead.naming.title].append((math.exp(model.logit(lead.signals)), lead))
    total = 1 + sum(odds for rivals in by_subject.values() for odds, _ in rivals)
    pooled = (
        Bridge(max(own, key=lambda rated: rated[0])[1], sum(odds for odds, _ in own) / total)
        for own in by_subject.values()
    )
    return sorted(pooled, key=lambda bridge: -bridge.probability)


def near_side(description: Description, retriever: Retriever) -> list[Hit]:
    return retriever.search(description.text(Part.HEAD, Part.CLUE))


def leads(description: Description, hits: Sequence[Hit], retriever: Retriever, reader: Reader) -> list[Lead]:
    if not (hits := hits[:SENTENCES_READ]):
        return []
    index = retriever.index
    focus = reader.focus(description.which(), [Paragraph(hit.passage.title, (hit.sentence,)) for hit in hits])
    named = [(n, naming, focus.on(n, naming.said)) for n, hit in enumerate(hits) for naming in namings(hit, index)]
    named = sorted(named, key=lambda found: found[0] - math.log(found[2] + 1e-5))[:MOST_LEADS]
    in_question = {naming.title for naming in index.subjects_in(description.question)}
    articles = {title: _article_signals(description, title, retriever) for title in {n.title for _, n, _ in named}}
    found = []
    for rank, naming, chance in named:
        hit = hits[rank]
        told, uses = key(hit.sentence), index.count(naming.said, naming.title)
        for longer in (other.said for _, other, _ in named if key(naming.said) in key(other.said) != key(naming.said)):
            told = told.replace(key(longer), " ")
        signals = articles[naming.title] | {
            "focus": chance,
            "log_focus": math.log(chance + 1e-4) / 4,
            "coverage": hit.coverage,
            "meaning": hit.meaning,
            "behind": hits[0].relevance - hit.relevance,
            "first": rank == 0,
            "own_article": naming.title == title_key(hit.passage.title),
            "only_title": not names(hit.sentence, naming.said),
            "in_question": naming.title in in_question,
            "words_in_question": names(description.question, naming.said),
            "only_within_longer": names(hit.sentence, naming.said) and key(naming.said) not in told,
            "share_of_name": math.log((uses + 0.1) / (index.count(naming.said) + 1)) / 3,
            "share_of_article": uses / index.count("", naming.title),
        }
        found.append(Lead(hit, naming, {name: float(value) for name, value in signals.items()}))
    return found


def namings(hit: Hit, index: PassageIndex) -> Iterator[Naming]:
    own = Naming(everyday_name(hit.passage.title).lower(), title_key(hit.passage.title))
    yield from dict.fromkeys([*[own] * bool(own.title), *index.subjects_in(hit.sentence)])


def _article_signals(description: Description, title: str, retriever: Retriever) -> dict[str, float]:
    """Whether the article is about the right sort of thing, and has the words of the rest of the question."""
    index = retriever.index
    asked = {word: index.idf(stem(word)) for word in words(description.text(Part.REST)) if terms(word)}
    sort = " ".join(words(description.text(Part.HEAD))[-1:])
    return {
        "defined_as_head": names(retriever.opening(title)[0].text[:DEFINITION], sort),
        "head_in_article": math.sqrt(index.count(sort, title) / index.count("", title)),
        "rest_in_article": sum(asked[word] for word in asked if index.count(word, title)) / (sum(asked.values()) or 1),
    }
