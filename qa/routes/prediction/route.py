"""The prediction route: "can kohlrabi get cabbage aphid?" when no source says so. It is never put as a fact."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise, product, takewhile

from kg_builder.completion.forecast import LIKELY
from kg_builder.errors import OperationError
from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import lexicon, stem, stems, words
from qa.answer import Route
from qa.candidate import Candidate, combine
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import FactReader
from qa.question import Question
from qa.routes.prediction.suggestions import Lead, Suggester
from qa.routes.yes_or_no import YES, Judge

ABOUT_HOSTS = frozenset({"hosts", "pests", "diseases", "weeds"})
NEVER_PREDICTED = frozenset({"toxicity", "feed"})
MOST_PAIRS = 6
MOST_LISTED = 5

CAVEAT = "This is a prediction from similar records, and no source says so: check with {} before you act on it."
STILL_LEARNING = "I am still working out whether it is likely: ask again in a minute."

log = logging.getLogger(__name__)


class PredictionRoute:
    name: Route = "prediction"

    def __init__(self, suggester: Suggester, vocabulary: Vocabulary) -> None:
        self._suggester = suggester
        self._vocabulary = vocabulary

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        if found := self._candidate(question, corpus.facts, forced=question.route is not None):
            yield found

    def _candidate(self, question: Question, reader: FactReader, forced: bool) -> Candidate | None:
        """None unless the question is whether hosts can get problems, and at least one pair is not recorded."""
        hosts, problems = question.entities("host"), question.entities("problem")
        if not _may_predict(question):
            return None
        if forced and len(hosts + problems) == 1 and ABOUT_HOSTS.issuperset(question.topics):
            return self._listing((hosts + problems)[0], question.topics, reader)
        if not 0 < len(hosts) * len(problems) <= MOST_PAIRS or not _asks_whether(question, forced):
            return None
        if not any(self._suggester.is_open(*pair) for pair in product(hosts, problems)):
            return None
        judge, replies = Judge(reader, self._vocabulary), []
        for host, problem in product(hosts, problems):
            verdict = judge.afflicts(problem, host)
            plain = verdict.as_candidate(question.intent.probabilities["hosts"])
            if verdict.word == YES:  # with no value, since a bare "yes" would seem to cover the other pairs
                replies.append(replace(plain, values=()))
            else:
                replies.append(self._unrecorded(host, problem, plain, reader, forced))
        reply = combine(replies)
        return replace(reply, route="prediction") if reply.predictions else reply

    def _unrecorded(
        self, host: Entity, problem: Entity, plain: Candidate, reader: FactReader, forced: bool
    ) -> Candidate:
        try:
            lead = self._suggester.between(host, problem)
        except (OperationError, OSError) as error:
            if forced:
                raise
            log.warning("%s", error)  # "not recorded" is still true
            return plain
        if lead and lead.is_likely:
            return self._likely(lead, host, reader)
        forecaster = self._suggester.forecaster
        is_waiting = forecaster.is_learning and not forecaster.forecast.about()
        return replace(plain, notes=(STILL_LEARNING,)) if is_waiting else plain

    def _listing(self, entity: Entity, topics: tuple[str, ...], reader: FactReader) -> Candidate:
        relations = self._vocabulary.relations
        asked = set(topics) - {"hosts"} if entity.role == "host" else set()
        leads = takewhile(lambda lead: lead.probability >= LIKELY, self._suggester.of(entity))
        wanted = (lead for lead in leads if lead.is_likely and (not asked or relations[lead.relation].topic in asked))
        replies = [self._likely(lead, entity, reader) for lead in islice(wanted, MOST_LISTED)]
        if not replies:
            return Candidate("no_data", (f"I know of nothing unrecorded that is likely for {entity.name}.",))
        return combine(replies)

    def _likely(self, lead: Lead, asked: Entity, reader: FactReader) -> Candidate:
        line = (
            f"Not recorded, but likely ({lead.probability:.0%}). I have no record of {lead.problem.name} on"
            f" {lead.host.name}. {lead.grounds.sentence}"
        )
        return Candidate(
            "answered",
            (line,),
            "prediction",
            facts=tuple(lead.grounds.facts(reader, self._vocabulary.relations[lead.relation].topic)),
            prior=lead.probability,
            notes=(CAVEAT.format("a vet" if lead.host.kind == "livestock" else "a local adviser"),),
            predictions=(lead.prediction(asked),),
        )


def _may_predict(question: Question) -> bool:
    intent = question.intent
    is_settled = all(mention.entity and mention.entity.role != "input" for mention in question.mentions)
    return is_settled and not (intent.out_of_scope or NEVER_PREDICTED.intersection(question.topics))


def _asks_whether(question: Question, forced: bool) -> bool:
    """Every word besides the names must be one of a short list, since any other ("immune", "treat") may turn it."""
    text, known = question.text, lexicon()
    for mention in sorted(question.mentions, key=lambda mention: -mention.start):
        text = f"{text[: mention.start]} {text[mention.end :]}"
    said = words(text)
    found, of_risk = set(map(stem, said)), stems(known.risk)
    if not found <= of_risk | stems(known.afflicting) | known.yes_no_openers | stems(known.yes_no_openers):
        return False
    if any(who in ("i", "we", "you") and verb in ("get", "catch", "contract", "eat") for who, verb in pairwise(said)):
        return False  # "can I catch it from my hens?"
    if found & of_risk:
        return True
    is_follow_up = any(not mention.text for mention in question.mentions) and "hosts" in question.topics
    is_closed = known.open_words.intersection(said) <= {"or"} and not known.yes_no_openers.isdisjoint(said)
    return (forced or is_follow_up or is_closed) and not ABOUT_HOSTS.isdisjoint(question.topics)
