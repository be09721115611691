"""From a description of signs to the likeliest causes among the host's own problems."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from language.encoder import Encoder
from qa.answer import Fact
from qa.catalog import ANY_PLANT, Catalog, Entity
from qa.facts import FactReader
from qa.lexicon import terms
from qa.pairing import Request
from qa.ranking import Ranker
from qa.reply import Reply
from qa.safety import showable
from qa.wording import Wording, asking, capital

MAX_CAUSES = 3
GROUP_MEMBERS = 8  # asked of "beans", the problems of this many kinds of bean count too
LEAST_SCORE = 0.45
WITHIN_BEST = 0.75
WORD_WEIGHT, PAIR_WEIGHT, OWN_HOST_BONUS = 0.6, 0.25, 0.04


@dataclass(frozen=True, slots=True)
class Cause:
    problem: Entity
    score: float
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
            line = f"No problem that I have on record for {host.name} fits those signs. Ask {expert} to look at it."
            return Reply("no_data", (line,), "diagnosis")
        lines, facts = [f"From those signs, these are possible causes in {host.name}, the likeliest first:"], []
        for number, cause in enumerate(causes, 1):
            action = self._action(cause.problem)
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
            fit=min(1.2, causes[0].score),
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
        embedding = self._encoder.embed([description])[0]
        documents = [[terms(fact.text) for fact in facts] for facts in signs.values()]
        said = [term for term in terms(description) if term != "anim"]
        by_words = _overlap(set(said), [{term for line in lines for term in line} for lines in documents])
        by_pairs = _overlap(_pairs(said), [set().union(*map(_pairs, lines)) for lines in documents])
        causes = []
        for (problem, facts), word_share, pair_share in zip(signs.items(), by_words, by_pairs, strict=True):
            vectors = np.stack([self._ranker.embed(fact.text) for fact in facts])
            each, whole = vectors @ embedding, vectors.sum(0)
            meaning = (each.max() + whole @ embedding / np.linalg.norm(whole)) / 2
            score = (
                meaning + WORD_WEIGHT * word_share + PAIR_WEIGHT * pair_share + OWN_HOST_BONUS * (problem in specific)
            )
            # The first sign on a page is the one that tells the problem apart.
            shown = {fact.id: fact for fact in (facts[0], facts[int(each.argmax())], *facts)}
            causes.append(Cause(problem, float(score), tuple(shown.values())))
        return sorted(causes, key=lambda cause: -cause.score)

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

    def _action(self, problem: Entity) -> list[Fact]:
        facts = [fact for fact in showable(self._reader.on_topic(problem, "control")) if not fact.other_id]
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


def _pairs(line: Sequence[str]) -> set[str]:
    return {" ".join(sorted(pair)) for pair in (*pairwise(line), *zip(line, line[2:], strict=False))}


def _overlap(said: set[str], documents: list[set[str]]) -> list[float]:
    """The share of the description that each document holds, weighted by rarity. Words that none holds count little."""
    counts = Counter(term for document in documents for term in document & said)
    weights = {term: math.log(1 + len(documents) / count) for term, count in counts.items()}
    total = sum(weights.values()) + 0.5 * len(said - weights.keys()) or 1
    return [sum(weights[term] for term in document & said) / total for document in documents]
