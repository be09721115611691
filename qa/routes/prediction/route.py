"""The prediction route: "can kohlrabi get cabbage aphid?" when no source says so. It is never put as a fact."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product, takewhile

from kg_builder.completion.forecast import LIKELY
from kg_builder.errors import OperationError
from kg_builder.vocabulary import Vocabulary
from language.en.risk import asks_risk, has_closed_clause, is_only_on_catching
from qa.answer import Route
from qa.candidate import Candidate, combine
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import FactReader
from qa.message import say
from qa.question import Question
from qa.routes.prediction.suggestions import Lead, Suggester
from qa.routes.yes_or_no import YES, Judge

ABOUT_HOSTS = frozenset({"hosts", "pests", "diseases", "weeds"})
NEVER_PREDICTED = frozenset({"toxicity", "feed"})
MOST_PAIRS = 6
MOST_LISTED = 5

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
        judge, found = Judge(reader, self._vocabulary), []
        for host, problem in product(hosts, problems):
            verdict = judge.afflicts(problem, host)
            plain = verdict.as_candidate(question.intent.probabilities["hosts"])
            if verdict.word == YES:  # with no value, since a bare "yes" would seem to cover the other pairs
                found.append(replace(plain, values=()))
            else:
                found.append(self._unrecorded(host, problem, plain, reader, forced))
        whole = combine(found)
        return replace(whole, route="prediction") if whole.predictions else whole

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
        return replace(plain, notes=(say("prediction.still_learning"),)) if is_waiting else plain

    def _listing(self, entity: Entity, topics: tuple[str, ...], reader: FactReader) -> Candidate:
        relations = self._vocabulary.relations
        asked = set(topics) - {"hosts"} if entity.role == "host" else set()
        leads = takewhile(lambda lead: lead.probability >= LIKELY, self._suggester.of(entity))
        wanted = (lead for lead in leads if lead.is_likely and (not asked or relations[lead.relation].topic in asked))
        found = [self._likely(lead, entity, reader) for lead in islice(wanted, MOST_LISTED)]
        if not found:
            return Candidate("no_data", (say("prediction.nothing_likely", name=entity.name),))
        return combine(found)

    def _likely(self, lead: Lead, asked: Entity, reader: FactReader) -> Candidate:
        host, problem, grounds = lead.host.name, lead.problem.name, lead.grounds.message
        line = say("prediction.likely", probability=lead.probability, problem=problem, host=host, grounds=grounds)
        return Candidate(
            "answered",
            (line,),
            "prediction",
            facts=tuple(lead.grounds.facts(reader, self._vocabulary.relations[lead.relation].topic)),
            prior=lead.probability,
            notes=(say("prediction.ask_vet" if lead.host.kind == "livestock" else "prediction.ask_adviser"),),
            predictions=(lead.prediction(asked),),
        )


def _may_predict(question: Question) -> bool:
    intent = question.intent
    is_settled = all(mention.entity and mention.entity.role != "input" for mention in question.mentions)
    return is_settled and not (intent.out_of_scope or NEVER_PREDICTED.intersection(question.topics))


def _asks_whether(question: Question, forced: bool) -> bool:
    text = question.text
    for mention in sorted(question.mentions, key=lambda mention: -mention.start):
        text = f"{text[: mention.start]} {text[mention.end :]}"
    is_follow_up = any(not mention.text for mention in question.mentions) and "hosts" in question.topics
    is_closed = (forced or is_follow_up or has_closed_clause(text)) and not ABOUT_HOSTS.isdisjoint(question.topics)
    return is_only_on_catching(text) and (is_closed or asks_risk(text))
