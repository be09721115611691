"""Splits a question that asks different things of different entities: "spacing for onions and when to pick beans"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from language.encoder import Encoder
from qa.question import Question
from qa.understanding.mentions import Mention

CLAUSE_BREAK = re.compile(r"[,;.?!]\s+|\s+(?:and|also|but|plus|&)\s+", re.IGNORECASE)
MAX_CLAUSES = 5
MOST_PARTICULARS = 3  # with more, it tells a story, whose parts belong together
CLAUSE_HAS_TOPIC = 0.3


@dataclass(slots=True)
class _Clause:
    start: int
    end: int
    mentions: list[Mention]
    topics: list[str]


def parts_of(whole: Question, encoder: Encoder) -> list[Question]:
    """Each topic goes to the clauses in which the model finds it, and so to the entities named there."""
    roles = [entity.role for entity in whole.entities()]
    if len(whole.topics) < 2 or len(roles) == len(set(roles)) or len(whole.particulars) > MOST_PARTICULARS:
        return [whole]
    clauses = _clauses(whole.text, whole.mentions)
    if not 1 < len(clauses) <= MAX_CLAUSES:
        return [whole]
    readings = [encoder.read(whole.text[clause.start : clause.end]).labels for clause in clauses]
    for topic in whole.topics:
        best = max(reading[topic] for reading in readings)
        if best < CLAUSE_HAS_TOPIC:
            return [whole]
        for clause, reading in zip(clauses, readings, strict=True):
            if reading[topic] >= max(CLAUSE_HAS_TOPIC, best / 2):
                clause.topics.append(topic)

    groups = [clauses[0]]
    for clause in clauses[1:]:
        group = groups[-1]
        if clause.topics and group.topics and group.mentions and (clause.mentions or _named_later(clause, clauses)):
            groups.append(clause)
        else:  # a bare name joins the topic before it, and a bare topic the name beside it
            group.end = clause.end
            group.mentions += clause.mentions
            group.topics += [topic for topic in clause.topics if topic not in group.topics]
    if len(groups) == 1:
        return [whole]
    texts = [whole.text[group.start : group.end] for group in groups]
    return [
        replace(whole, text=text, embedding=embedding, mentions=_moved(group), topics=tuple(group.topics))
        for group, text, embedding in zip(groups, texts, encoder.embed(texts), strict=True)
    ]


def _moved(clause: _Clause) -> tuple[Mention, ...]:
    """Its mentions, placed within its own text."""
    return tuple(replace(m, start=m.start - clause.start, end=m.end - clause.start) for m in clause.mentions)


def _clauses(text: str, mentions: Sequence[Mention]) -> list[_Clause]:
    breaks = [m.span() for m in CLAUSE_BREAK.finditer(text) if not any(n.start <= m.start() < n.end for n in mentions)]
    starts, ends = [0, *(end for _, end in breaks)], [*(start for start, _ in breaks), len(text)]
    return [
        _Clause(start, end, [mention for mention in mentions if start <= mention.start < end], [])
        for start, end in zip(starts, ends, strict=True)
    ]


def _named_later(clause: _Clause, clauses: list[_Clause]) -> bool:
    """ "…, soil and water for beans": the topic waits for a name that comes with another topic."""
    following = next((other for other in clauses if other.start > clause.start and other.mentions), None)
    return following is not None and bool(following.topics) and clause.end - clause.start < 16
