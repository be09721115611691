"""The diagnosis route: from a description of signs to the possible causes among the host's own problems."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from kg_builder.graph.schema import ANY_PLANT
from language.en.lexicon import lexicon, stems, terms, words
from language.encoder import Encoder
from language.labels import SIGNS
from language.models.word_embeddings import WordEmbeddings
from qa.answer import Fact, Route
from qa.candidate import Candidate
from qa.doses import has_dose, showable
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import is_sentence
from qa.question import Question
from qa.routes.plain import is_for_another_host
from qa.routes.quoting import quotation
from qa.routes.standing import foremost, is_from_table
from qa.understanding.victims import is_named_in

SHORTLIST, PROPOSED = 12, 4  # problems
MOST_SIGNS = 8  # of each
GROUP_MEMBERS = 8  # asked of "beans", the problems of this many kinds of bean count too
MOST_CLAUSES = 6
EVEN_MATCH, MATCH_SCALE = 0.9, 5  # these bring a match to about the size of the other features
CLAUSE_END = re.compile(r"[;.?!]\s")
OWNING = frozenset({"my", "our", "on", "in", "of"})

# How signs are matched, fitted to the development descriptions of `python -m benchmarks questions`.
CLAUSE_WEIGHT, WHOLE_WEIGHT, FIRST_SIGN_WEIGHT = 0.5, 0.2, 0.3
WORD_WEIGHT, PAIR_WEIGHT, OWN_HOST_BONUS = 0.5, 0.13, 0.1


class DiagnosisRoute:
    """Each candidate is one cause: its facts are its signs, and then what to do. Threads may share one."""

    name: Route = "diagnosis"

    def __init__(self, encoder: Encoder, embeddings: WordEmbeddings) -> None:
        self._encoder = encoder
        self._embed = embeddings.embed_text

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        if not (question.intent.has_signs or question.route == self.name) or not (host := patient(question)):
            return
        signs, specific = _signs(host, corpus)
        matches = self._matches(question, host, signs, specific)[:PROPOSED]
        told = " ".join(fact.text for fact in corpus.facts.all_statements(host)).lower() if matches else ""
        seen = question.particulars - stems(lexicon().not_signs)
        for score, problem, shown in matches:
            shared = seen.intersection(term for fact in signs[problem] for term in terms(fact.text))
            rival = max((other for other, each, _ in matches if each is not problem), default=EVEN_MATCH)
            features = {
                "signs_match": MATCH_SCALE * (score - EVEN_MATCH),
                "signs_lead": MATCH_SCALE * (score - rival),
                "signs_shared": math.log1p(len(shared)),
                "signs_unexplained": math.log1p(len(seen - shared)),
                "signs_told": question.intent.probabilities[SIGNS],
                "on_this_host": float(problem in specific),
                "main_host": 1 / (1 + len(problem.hosts)) if problem in specific else 0.0,
                # What the host's own facts keep naming is common on it.
                "commonness": math.log1p(max(told.count(name.lower()) for name in _short_names(problem))),
            }
            cited = (*shown, *remedy(problem, host, corpus))
            yield Candidate("answered", (), self.name, (problem.name,), cited, features=features, focus=(problem,))

    def _matches(
        self, question: Question, host: Entity, signs: dict[Entity, list[Fact]], specific: set[Entity]
    ) -> list[tuple[float, Entity, list[Fact]]]:
        """By meaning, by rare words in common, and by word pairs, which tell "yellow spots" from "yellow leaves"."""
        description = question.text
        for mention in reversed(question.mentions):
            if mention.role == "host" and mention.text:  # its name would favour the problems whose text repeats it
                description = description.replace(mention.text, "animal" if host.kind == "livestock" else "plant")
        said, vague = terms(description), stems(lexicon().not_signs)
        documents = [[terms(fact.text) for fact in facts] for facts in signs.values()]
        held = [{term for line in lines for term in line} for lines in documents]
        by_pairs = _overlap(_pairs(said), [set().union(*map(_pairs, lines)) for lines in documents])
        by_words = {
            problem: WORD_WEIGHT * word_share + PAIR_WEIGHT * pair_share + OWN_HOST_BONUS * (problem in specific)
            for problem, known, word_share, pair_share in zip(
                signs, held, _overlap(set(said), held), by_pairs, strict=True
            )
            if known.intersection(said) - vague
        }
        if not by_words:
            return []
        clauses = [clause for clause in CLAUSE_END.split(description) if set(terms(clause)) - vague][:MOST_CLAUSES]
        vectors = self._encoder.embed([description, *clauses] if len(clauses) > 1 else [description])
        embedding, parts = vectors[0], vectors[-max(1, len(clauses)) :]
        matches = []
        for problem in sorted(by_words, key=by_words.__getitem__, reverse=True)[:SHORTLIST]:
            facts = signs[problem]
            known = np.stack([self._embed(fact.text) for fact in facts])
            each, whole = known @ embedding, known.sum(0)
            by_meaning = (
                CLAUSE_WEIGHT * (known @ parts.T).max(0).mean()
                + WHOLE_WEIGHT * whole @ embedding / (np.linalg.norm(whole) or 1)
                + FIRST_SIGN_WEIGHT * each[0]
            )
            # The first sign on a page is the one that tells the problem apart.
            shown = list(dict.fromkeys((facts[0], facts[int(each.argmax())], *facts)))[:2]
            matches.append((float(by_meaning) + by_words[problem], problem, shown))
        return sorted(matches, key=lambda match: -match[0])


def patient(question: Question) -> Entity | None:
    """The apple of "olive-green spots on apple leaves"."""
    hosts = question.entities("host")
    owned = (m.entity for m in question.mentions if OWNING.intersection(words(question.text[: m.start])[-2:]))
    return next((entity for entity in (*owned, *hosts) if entity in hosts), None)


def _signs(host: Entity, corpus: Corpus) -> tuple[dict[Entity, list[Fact]], set[Entity]]:
    """Each possible cause's signs, and which causes are recorded on this very host."""
    known = corpus.catalog.entities
    relatives = [*host.lineage(), *host.children[:GROUP_MEMBERS]]
    general = [known[ANY_PLANT]] if host.kind != "livestock" and ANY_PLANT in known else []
    signs: dict[Entity, dict[str, Fact]] = {}
    for relative in (entity for entity in (*relatives, *general) if entity.problems):
        for fact in showable(corpus.facts.of_problems(relative, "symptoms")):
            if fact.entity_id in known:
                signs.setdefault(known[fact.entity_id], {})[fact.text] = fact
    specific = {problem for relative in relatives for problem in relative.problems}
    return {problem: list(facts.values())[:MOST_SIGNS] for problem, facts in signs.items()}, specific


def remedies(chosen: list[Candidate], question: Question, corpus: Corpus) -> list[Candidate]:
    """Signs that were matched to a description are no answer without what to do about them."""
    facts = [fact for each in chosen for fact in each.facts]
    problem = corpus.catalog.entities.get(facts[0].entity_id) if facts else None
    is_bare = problem and problem.role == "problem" and all(fact.topic in ("symptoms", "description") for fact in facts)
    if not (problem and is_bare and question.particulars and chosen[0].evidence):
        return []
    return [quotation(fact, chosen[0].route) for fact in remedy(problem, patient(question), corpus)]


def remedy(problem: Entity, host: Entity | None, corpus: Corpus) -> list[Fact]:
    """The operator's advice, then the best of the rest. Never a dose, since the cause is not certain."""
    facts = [
        fact
        for fact in corpus.facts.on_topic(problem, "control")
        if (is_sentence(fact) or (is_from_table(fact) and not fact.other_id))
        and not (has_dose(fact) or is_for_another_host(fact, [host] if host else [], corpus.catalog))
    ]

    def fit(fact: Fact) -> tuple[bool, ...]:
        return (
            bool(host and is_named_in(" ".join((fact.text, *fact.conditions)), host)),
            not fact.conditions,
            fact.measure == "treatment",
        )

    own = foremost([fact for fact in facts if fact.source.local or is_from_table(fact)])
    return [max(some, key=fit) for some in (own, [fact for fact in facts if fact not in own]) if some]


def _short_names(problem: Entity) -> list[str]:
    return [problem.name.partition(" of ")[0], *(alias for alias in problem.aliases if " " in alias)]


def _pairs(line: Sequence[str]) -> set[str]:
    return {" ".join(sorted(pair)) for pair in (*pairwise(line), *zip(line, line[2:], strict=False))}


def _overlap(said: set[str], documents: list[set[str]]) -> list[float]:
    """The share of the description that each document holds, a term counting for less the more of them hold it."""
    counts = Counter(term for document in documents for term in document & said)
    vague = stems(lexicon().not_signs)
    weights = {t: math.log(1 + len(documents) / count) * (0.4 if t in vague else 1) for t, count in counts.items()}
    total = sum(weights.values()) + 0.5 * len(said - weights.keys()) or 1
    return [sum(weights[term] for term in document & said) / total for document in documents]
