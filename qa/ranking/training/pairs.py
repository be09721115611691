"""Finds each judged question's candidates again, as the answerer would, and joins them to their grades."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from language.encoder import Vector
from qa.answer import Context
from qa.answerer import answering, propose
from qa.candidate import Candidate
from qa.question import Question
from qa.ranking.features import COLUMN
from qa.ranking.training.labels import GRADES, LEFT_OUT, Judged, key_of
from qa.safety import Screen
from qa.snapshot import Snapshot

# The judged candidates are the likeliest ones. A sample of the rest shows the network what a poor one looks like.
UNJUDGED, UNJUDGED_WEIGHT = 14, 0.6


@dataclass(frozen=True, slots=True)
class Pair:
    evidence: str  # empty for a computed result
    features: Vector
    target: float
    weight: float
    is_judged: bool


@dataclass(frozen=True, slots=True)
class Group:
    """One question's pairs."""

    query: str
    pairs: list[Pair]
    is_held_out: bool


def candidates_for(text: str, snapshot: Snapshot) -> tuple[Question, list[Candidate]]:
    corpus = snapshot.corpus()
    question = snapshot.interpreter.understand(text, Context(), None, corpus)
    routes = snapshot.routes(corpus)
    return question, answering(propose([*routes.quick, *routes.searching], question, Screen(question), corpus))


def groups_of(judgements: Iterable[Judged], snapshot: Snapshot) -> Iterator[Group]:
    chance = random.Random(0)
    for judged in judgements:
        question, found = candidates_for(judged.question, snapshot)
        graded = [each for each in found if judged.grades.get(key_of(each), LEFT_OUT) != LEFT_OUT]
        others = [each for each in found if not each.is_computed and key_of(each) not in judged.grades]
        chosen = graded + chance.sample(others, min(UNJUDGED, len(others)))
        rows = snapshot.models.ranker.features.of(question, chosen, snapshot.corpus())
        rows[:, COLUMN["written_for"]] = judged.written_for
        pairs = []
        for candidate, row in zip(chosen, rows, strict=True):
            grade = judged.grades.get(key_of(candidate), "")
            pairs.append(Pair(candidate.evidence, row, *GRADES.get(grade, (0.0, UNJUDGED_WEIGHT)), bool(grade)))
        if graded:
            yield Group(question.query, pairs, judged.is_held_out)
