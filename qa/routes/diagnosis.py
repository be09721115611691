"""From a description of signs to the likeliest causes among the host's own problems."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kg_builder.graph.schema import ANY_PLANT
from language.en.lexicon import lexicon, stems, terms
from language.encoder import Encoder
from qa.answer import Fact
from qa.confidence import UNSURE_CAUSE
from qa.doses import without_others_doses
from qa.knowledge.catalog import Catalog, Entity
from qa.knowledge.facts import FactReader
from qa.pairing import Request
from qa.ranking import Ranker, particulars
from qa.reply import Reply
from qa.safety import showable
from qa.wording.facts import Wording, asking, capital

MAX_CAUSES = 3
GROUP_MEMBERS = 8  # asked of "beans", the problems of this many kinds of bean count too
LEAST_SCORE = 0.4
WITHIN_BEST = 0.65
MAX_CLAUSES = 12
CLAUSE_END = re.compile(r"[;.?!]\s")

# Fitted to the development descriptions of `python -m benchmarks questions`.
CLAUSE_WEIGHT, WHOLE_WEIGHT, FIRST_SIGN_WEIGHT = 0.5, 0.2, 0.3
WORD_WEIGHT, PAIR_WEIGHT, OWN_HOST_BONUS = 0.5, 0.13, 0.1


@dataclass(frozen=True, slots=True)
class Cause:
    problem: Entity
    score: float
    shared: frozenset[str]  # the signs that it has in common with the description
    recorded_on_host: bool
    signs: tuple[Fact, ...]  # the one that tells it apart, then the one that fits best


class Diagnostician:
    def __init__(
        self, reader: FactReader, catalog: Catalog, encoder: Encoder, ranker: Ranker, wording: Wording
    ) -> None:
        self._reader = reader
        self._catalog = catalog
        self._encoder = encoder
        self._ranker = ranker
        self._wording = wording

    def diagnose(self, request: Request, host: Entity) -> Reply:
        causes = self.rank(request, host)
        causes = [
            cause for cause in causes[:MAX_CAUSES] if cause.score >= max(LEAST_SCORE, WITHIN_BEST * causes[0].score)
        ]
        expert = "a vet" if host.kind == "livestock" else "a local plant clinic or adviser"
        if not causes:
            return Reply("clarify", (UNSURE_CAUSE,), "diagnosis")
        lines, facts = [f"From those signs, these are possible causes in {host.name}, the likeliest first:"], []
        for number, cause in enumerate(causes, 1):
            action = self._action(request, cause.problem)
            told = " ".join(self._wording.sentences(cause.signs[:2]))
            todo = f" What to do: {' '.join(self._wording.sentences(action))}" if action else ""
            lines.append(f"{number}. {capital(cause.problem.name)}. {told}{todo}")
            facts += [*cause.signs[:2], *action]
        lines.append(f"These are possibilities, not a diagnosis: {expert} can confirm it.")
        problems = tuple(cause.problem for cause in causes)
        return Reply(
            "answered",
            tuple(lines),
            "diagnosis",
            tuple(problem.name for problem in problems),
            tuple(facts),
            follow_ups=tuple(asking("control", problem) for problem in problems),
            signals=_signals(request, host, causes),
            focus=problems,
        )

    def rank(self, request: Request, host: Entity) -> list[Cause]:
        """By meaning, by rare words in common, and by word pairs, which tell "yellow spots" from "yellow leaves"."""
        signs, specific = self._signs(host)
        if not signs:
            return []
        description = request.text
        for mention in reversed(request.mentions):
            if mention.role == "host":  # the host's name would favour the problems whose text repeats it
                description = description.replace(mention.text, "animal" if host.kind == "livestock" else "plant")
        vague = stems(lexicon().not_signs)
        clauses = [clause for clause in CLAUSE_END.split(description) if set(terms(clause)) - vague][:MAX_CLAUSES]
        vectors = self._encoder.embed([description, *clauses] if len(clauses) > 1 else [description])
        embedding, parts = vectors[0], vectors[-max(1, len(clauses)) :]
        documents = [[terms(fact.text) for fact in facts] for facts in signs.values()]
        said = terms(description)
        seen = set(said) - vague
        vocabularies = [{term for line in lines for term in line} for lines in documents]
        by_words = _overlap(set(said), vocabularies)
        by_pairs = _overlap(_pairs(said), [set().union(*map(_pairs, lines)) for lines in documents])
        causes = []
        for (problem, facts), held, word_share, pair_share in zip(
            signs.items(), vocabularies, by_words, by_pairs, strict=True
        ):
            known = np.stack([self._ranker.embed(fact.text) for fact in facts])
            each, whole = known @ embedding, known.sum(0)
            score = (
                CLAUSE_WEIGHT * (known @ parts.T).max(0).mean()
                + WHOLE_WEIGHT * whole @ embedding / np.linalg.norm(whole)
                + FIRST_SIGN_WEIGHT * each[0]
                + WORD_WEIGHT * word_share
                + PAIR_WEIGHT * pair_share
                + OWN_HOST_BONUS * (problem in specific)
            )
            # The first sign on a page is the one that tells the problem apart.
            shown = {fact.id: fact for fact in (facts[0], facts[int(each.argmax())], *facts)}
            causes.append(
                Cause(problem, float(score), frozenset(held & seen), problem in specific, tuple(shown.values()))
            )
        return sorted((cause for cause in causes if cause.shared), key=lambda cause: -cause.score)

    def _signs(self, host: Entity) -> tuple[dict[Entity, list[Fact]], set[Entity]]:
        """Each candidate's signs, and which candidates are recorded on this very host."""
        known = self._catalog.entities
        relatives = [*host.lineage(), *host.children[:GROUP_MEMBERS]]
        general = [known[ANY_PLANT]] if host.kind != "livestock" and ANY_PLANT in known else []
        signs: dict[Entity, dict[str, Fact]] = {}
        for relative in (entity for entity in (*relatives, *general) if entity.problems):
            for fact in showable(self._reader.of_problems(relative, "symptoms")):
                if fact.entity_id in known:
                    signs.setdefault(known[fact.entity_id], {})[fact.text] = fact
        specific = {problem for relative in relatives for problem in relative.problems}
        return {problem: list(facts.values())[:12] for problem, facts in signs.items()}, specific

    def _action(self, request: Request, problem: Entity) -> list[Fact]:
        facts = [fact for fact in showable(self._reader.on_topic(problem, "control")) if not fact.other_id]
        facts = without_others_doses(facts, request, problem)
        return ([fact for fact in facts if fact.measure == "treatment"] or facts)[:1]


def ask_for_signs(host: Entity | None, described: bool) -> Reply:
    if host is None and described:
        return Reply("clarify", ("Which plant or animal has these signs?",), "diagnosis")
    which = f"What does the {host.name} look like?" if host else "Which plant or animal is it, and how does it look?"
    if host and host.kind == "livestock":
        hint = "Tell me about its breathing, droppings, skin, appetite and gait."
    else:
        hint = "Tell me which part is affected, the colour and shape of any marks, and any insects that you see."
    return Reply("clarify", (f"I cannot see pictures, so I need the signs in words. {which} {hint}",), "diagnosis")


def _signals(request: Request, host: Entity, causes: Sequence[Cause]) -> tuple[tuple[str, float], ...]:
    unexplained = particulars(request).difference(stems(lexicon().not_signs), *(cause.shared for cause in causes))
    return (
        ("score", causes[0].score),
        ("shared_signs", math.log(len(causes[0].shared))),
        ("unexplained", math.log1p(len(unexplained))),
        ("recorded_on_host", float(causes[0].recorded_on_host)),
        ("problems_on_host", math.log1p(sum(len(owner.problems) for owner in host.lineage()))),
    )


def _pairs(line: Sequence[str]) -> set[str]:
    return {" ".join(sorted(pair)) for pair in (*pairwise(line), *zip(line, line[2:], strict=False))}


def _overlap(said: set[str], documents: list[set[str]]) -> list[float]:
    """The share of the description that each document holds, weighted by rarity."""
    counts = Counter(term for document in documents for term in document & said)
    vague = stems(lexicon().not_signs)
    weights = {t: math.log(1 + len(documents) / count) * (0.4 if t in vague else 1) for t, count in counts.items()}
    total = sum(weights.values()) + 0.5 * len(said - weights.keys()) or 1
    return [sum(weights[term] for term in document & said) / total for document in documents]
