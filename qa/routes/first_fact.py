"""A plain question is never left unanswered while its entity has a fact on the very topic."""

from collections.abc import Iterator

from qa.answer import Route
from qa.candidate import Candidate
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import is_sentence
from qa.message import Quote
from qa.question import Question
from qa.routes.figures import values_of
from qa.routes.plain import is_for_another_host

SHARE_OF_TOPIC = 0.4  # over the threshold only when the topic is sure
MOST_VALUES = 8
FIRST_FACT = "first_fact"


class FirstFactRoute:
    name: Route = "attribute"

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        entities = question.entities("problem") or question.entities()
        is_plain = not (question.particulars or question.intent.is_closed) and all(m.entity for m in question.mentions)
        for topic in question.topics if is_plain and len(entities) == 1 else ():
            facts = [
                fact
                for fact in corpus.facts.on_topic(entities[0], topic)
                if not is_for_another_host(fact, question.entities("host"), corpus.catalog)
            ]
            if question.intent.measures:
                facts = [fact for fact in facts if fact.measure in question.intent.measures]
            if facts:
                first = min(facts, key=lambda fact: (not is_sentence(fact), bool(fact.conditions)))
                alike = [fact for fact in facts if fact.measure == first.measure and not is_sentence(fact)]
                told = (first,) if is_sentence(first) else tuple(alike[:MOST_VALUES])
                prior = SHARE_OF_TOPIC * question.intent.probabilities[topic]
                yield Candidate(
                    "answered", (Quote(told),), self.name, values_of(told), told, prior=prior, features={FIRST_FACT: 1}
                )
