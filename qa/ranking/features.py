"""What the ranker knows of a question and a candidate, besides what its cross-encoder reads."""

import math
import re
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

import numpy as np

from kg_builder.graph.schema import ANY_PLANT
from language.en.lexicon import terms
from language.encoder import Vector
from language.labels import CALCULATION, NEGATED, NO_TOPIC, OUT_OF_SCOPE, SELECT, SIGNS
from language.models.word_embeddings import WordEmbeddings
from qa.candidate import Candidate
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import has_figure, is_sentence
from qa.question import Question
from qa.routes.first_fact import FIRST_FACT
from qa.understanding.loose_names import is_loosely_named
from qa.understanding.mentions import Mention

ROLES = ("host", "problem", "input")
FLAGS = (OUT_OF_SCOPE, NO_TOPIC, SELECT, SIGNS, CALCULATION, NEGATED)
COMPUTING = ("attribute", "diagnosis", "logical_form", "process", "prediction", "calculation", "ngm", "multi_hop")
DIGIT = re.compile(r"\d")

# A computed result is weighed by a linear model on top of its route's prior, and a quotation by a small network.
OF_COMPUTED = (
    "prior", *(f"by {route}" for route in COMPUTING), "verdict", "on_victim", "computed_particulars", "stored_answer",
    "stored_as_typed", "stored_meaning", "stored_words", "stored_topics", "stored_unmet", "stored_unasked",
    "stored_conditions", "signs_match", "signs_lead", "signs_shared", "signs_unexplained", "signs_told", "on_this_host",
    "main_host", "commonness", "stored_prior",
)  # fmt: skip
OF_QUOTATIONS = (
    "was_read", "cross_encoder", "written_for", *FLAGS, "question_length", "particulars", "is_plain", "is_closed",
    "best_topic", "asks_measure", "meaning", "particulars_met", "terms_met", "rarest_unmet", "pairs_met", "heading_met",
    "opening_met", "has_topic", "topic", "topic_asked", "measure", "other_measure",
    *(f"{role}_{part}" for role in ROLES for part in ("named", "owns", "met")), "unknown_named", "unknown_met",
    "other_host", "other_problem", "problem_of_host", "inherited", "length", "has_digit", "is_figure",
    "is_value", "is_list", "overview", "conditions_met", "conditions_unmet",
)  # fmt: skip
NAMES = (*OF_COMPUTED, *OF_QUOTATIONS)
COLUMN = {name: column for column, name in enumerate(NAMES)}


class Features:
    """Threads may share one."""

    def __init__(self, embeddings: WordEmbeddings) -> None:
        self._embed = embeddings.embed_text

    def of(self, question: Question, candidates: Sequence[Candidate], corpus: Corpus) -> Vector:
        """A row for each candidate, and a column for each of `NAMES`."""
        rows = np.zeros((len(candidates), len(NAMES)), np.float32)
        asked = None if all(each.is_computed for each in candidates) else _Asked(question, corpus, self._embed)
        for row, candidate in zip(rows, candidates, strict=True):
            found = asked.features(candidate) if asked and candidate.evidence else _of_computed(question, candidate)
            found.update((name, value) for name, value in candidate.features.items() if name in COLUMN)
            row[[COLUMN[name] for name in found]] = list(found.values())
        return rows


def _of_computed(question: Question, candidate: Candidate) -> dict[str, float]:
    prior = min(max(candidate.prior, 0.01), 0.99)
    found = {"prior": math.log(prior / (1 - prior))}
    if FIRST_FACT in candidate.features:  # its prior is all that is known of it
        return found
    if candidate.route in COMPUTING:
        found[f"by {candidate.route}"] = 1.0
    if candidate.route == "attribute":
        found["computed_particulars"] = math.log1p(len(question.particulars))
    if "stored_answer" in candidate.features:
        found["stored_prior"] = found["prior"]
    return found


class _Asked:
    """One question, made ready to be compared with many quotations."""

    def __init__(self, question: Question, corpus: Corpus, embed: Callable[[str], Vector]) -> None:
        self._question, self._embed, self._entities = question, embed, corpus.catalog.entities
        said, chances = terms(question.query), question.intent.probabilities
        particulars = question.particulars.intersection(said)
        # A plain question has only its names to meet, so it need not wait for the index.
        self._idf = {term: corpus.retriever.index.idf(term) if particulars else 1.0 for term in said}
        self._particulars, self._pairs = particulars, set(pairwise(said))
        self._named = [(mention, mention.relatives(), _wordings(mention)) for mention in question.mentions]
        self._unknown = [_wordings(m) for m in question.mentions if not m.entity and not m.ambiguous]
        self._hosts = question.entities("host")
        self._shared = {flag: chances.get(flag, 0.0) for flag in FLAGS} | {
            "question_length": math.log1p(question.text.count(" ")) / 3,
            "particulars": math.log1p(len(particulars)) / 2,
            "is_plain": float(not particulars),
            "is_closed": float(question.intent.is_closed),
            "best_topic": max((chances[topic] for topic in question.topics), default=0.0),
            "asks_measure": max((chances[name] for name in question.intent.measures), default=0.0),
            "unknown_named": float(bool(self._unknown)),
            **{f"{mention.sort}_named": 1.0 for mention in question.mentions},
        }

    def features(self, candidate: Candidate) -> dict[str, float]:
        heading, _, text = candidate.evidence.partition(": ")
        said = terms(candidate.evidence)
        held = set(said)
        unmet = [self._idf[term] for term in self._particulars if term not in held]
        return {
            **self._shared,
            **self._on_names(candidate, held),
            **self._on_facts(candidate),
            "meaning": 2 * float(self._embed(candidate.evidence) @ self._question.embedding) - 1,
            "particulars_met": self._share(self._particulars, held),
            "terms_met": self._share(self._idf, held),
            "rarest_unmet": max(unmet, default=0.0) / 8,
            "pairs_met": math.log1p(len(self._pairs.intersection(pairwise(said)))),
            "heading_met": self._share(self._idf, terms(heading)),
            "opening_met": self._share(self._idf, said[:12]),
            "length": math.log1p(len(text)) / 5,
            "has_digit": float(bool(DIGIT.search(text))),
        }

    def _share(self, wanted: Collection[str], held: Collection[str]) -> float:
        weights = self._idf
        total = sum(weights[term] for term in wanted)
        return sum(weights[term] for term in wanted if term in held) / total if total else 1.0

    def _on_names(self, candidate: Candidate, held: set[str]) -> dict[str, float]:
        owner = self._entities.get(candidate.facts[0].entity_id)
        met: dict[str, list[bool]] = {}
        found: dict[str, float] = {}
        is_unknown_met = any(wording <= held for wordings in self._unknown for wording in wordings)
        for mention, relatives, wordings in self._named:
            is_loose = is_loosely_named(mention, candidate.facts[0])
            is_unknown_met |= is_loose
            is_owned = owner in relatives or (is_loose and owner is not None and owner.role == mention.sort)
            met.setdefault(mention.sort, []).append(is_owned or is_loose or any(each <= held for each in wordings))
            if is_owned:
                found[f"{mention.sort}_owns"] = 1.0
        found |= {f"{role}_met": sum(each) / len(each) for role, each in met.items()}
        found["unknown_met"] = float(is_unknown_met)
        if owner and owner.id != ANY_PLANT and owner.role != "input" and f"{owner.role}_owns" not in found:
            found[f"other_{owner.role}"] = 1.0
        if owner and owner.role == "problem":
            found["problem_of_host"] = float(any(map(owner.afflicts, self._hosts)))
        return found

    def _on_facts(self, candidate: Candidate) -> dict[str, float]:
        fact, intent = candidate.facts[0], self._question.intent
        conditions = set(terms(" ".join(fact.conditions)))
        found = (
            {"conditions_unmet" if conditions.isdisjoint(self._idf) else "conditions_met": 1.0} if conditions else {}
        )
        if not fact.topic:
            return found
        measures = {each.measure for each in candidate.facts}
        return found | {
            "has_topic": 1.0,
            "topic": intent.probabilities.get(fact.topic, 0.0),
            "topic_asked": float(fact.topic in self._question.topics),
            "measure": max(intent.probabilities.get(measure, 0.0) for measure in measures),
            "other_measure": float(bool(intent.measures) and measures.isdisjoint(("", *intent.measures))),
            "is_figure": float(has_figure(fact)),
            "is_value": float(not is_sentence(fact)),
            "is_list": float(bool(fact.other_id)),
        }


def _wordings(mention: Mention) -> list[frozenset[str]]:
    names = [mention.text, *((mention.entity.name, *mention.entity.aliases) if mention.entity else ())]
    return [frozenset(said) for name in names if (said := terms(name))]
