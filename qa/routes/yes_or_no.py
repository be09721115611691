"""Yes and no. Either needs a fact that says so: a missing fact is "not recorded", and never a "no"."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from kg_builder.graph.schema import ANY_PLANT
from kg_builder.graph.traits import NEGATIONS, says
from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import lexicon, stem, terms_of, words
from language.labels import CONTAGION
from language.quantities import quantities
from qa.answer import Fact, Route
from qa.candidate import Candidate
from qa.doses import showable
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import FactReader
from qa.message import Message, Quote, say
from qa.question import Question
from qa.routes.standing import FROM_TABLE, foremost, is_from_table, standing
from qa.understanding.victims import catchers

YES, NO, NOT_RECORDED = "yes", "no", "not_recorded"

# For a topic: the measure that bounds what is possible, and one that shows only what is surely possible.
LIMITS = {
    "ph": ("absolute_ph", "optimal_ph"),
    "temperature": ("absolute_temperature", "optimal_temperature"),
    "water": ("absolute_rainfall", "optimal_rainfall"),
}
GROWING = frozenset({"grow", "toler", "thrive", "handl", "cope", "ok", "okay", "suit", "suitabl", "plant", "take"})


@dataclass(frozen=True, slots=True)
class Verdict:
    word: str
    facts: tuple[Fact, ...] = ()
    reason: Message | None = None  # in place of the facts' own sentences

    def as_candidate(self, prior: float) -> Candidate:
        lines = (say(f"verdict.{self.word}", grounds=self.reason or Quote(self.facts)),)
        if self.word == NOT_RECORDED:
            return Candidate("no_data", lines, "attribute", (), self.facts)
        features = {"verdict": 1.0} | ({FROM_TABLE: 1.0} if is_from_table(self.facts[0]) else {})
        return Candidate("answered", lines, "attribute", (self.word,), self.facts, prior=prior, features=features)


class YesOrNoRoute:
    name: Route = "attribute"

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        is_settled = question.intent.is_closed and question.topics and all(m.entity for m in question.mentions)
        if is_settled and (verdict := Judge(corpus.facts, self._vocabulary).judge(question)):
            yield verdict.as_candidate(max(question.intent.probabilities[topic] for topic in question.topics))


class Judge:
    def __init__(self, reader: FactReader, vocabulary: Vocabulary) -> None:
        self._reader = reader
        self._vocabulary = vocabulary

    def judge(self, question: Question) -> Verdict | None:
        """None when the question is of no form that the facts can settle."""
        if not self._is_plain(question):
            return None
        hosts, problems = question.entities("host"), question.entities("problem")
        is_on_hosts = CONTAGION in question.intent.flags or set(question.topics) <= {
            "hosts",
            "pests",
            "diseases",
            "weeds",
        }
        if len(asked := catchers(question)) == len(problems) == 1 and is_on_hosts:
            return self.afflicts(problems[0], asked[0])
        if len(hosts) == 2 and not problems and question.topics == ("companions",):
            return self._linked(
                hosts[0], hosts[1], "companions", say("verdict.no_companion", name=hosts[1].name, of=hosts[0].name)
            )
        if (
            len(hosts) == 2
            and hosts[1] in hosts[0].lineage()
            and set(question.topics) <= {"taxonomy", "description", "varieties"}
        ):
            return self._linked(hosts[0], hosts[0].parents[0], "taxonomy", None)
        if len(hosts) == 1 and not problems:
            return next(chain(self._in_range(question, hosts[0]), self._has_quality(question, hosts[0])), None)
        return None

    def _is_plain(self, question: Question) -> bool:
        qualities = {stem(word) for quality in self._vocabulary.qualities.values() for word in quality.asked}
        others = question.particulars - qualities - terms_of(lexicon().plain)
        return NEGATIONS.isdisjoint(words(question.text)) and not any(map(str.isalpha, others))

    def afflicts(self, problem: Entity, host: Entity) -> Verdict:
        related = {entity.id for entity in host.lineage()} | ({ANY_PLANT} if host.kind != "livestock" else set())
        links = [fact for fact in self._reader.on_topic(problem, "hosts") if fact.other_id in related]
        if not links:
            return Verdict(NOT_RECORDED, reason=say("verdict.no_host", problem=problem.name, host=host.name))
        is_direct = links[0].other_id in (host.id, ANY_PLANT)
        key = "verdict.host" if is_direct else "verdict.inherited_host"
        return Verdict(YES, (links[0],), say(key, problem=problem.name, on=links[0].text, host=host.name))

    def _linked(self, first: Entity, second: Entity, topic: str, lacking: Message | None) -> Verdict | None:
        links = [fact for fact in self._reader.on_topic(first, topic) if fact.other_id == second.id]
        if links:
            return Verdict(YES, (links[0],))
        return Verdict(NOT_RECORDED, reason=lacking) if lacking else None

    def _in_range(self, question: Question, entity: Entity) -> Iterator[Verdict]:
        said = set(map(stem, words(question.text)))
        figures = quantities(question.text)
        if len(figures) != 1 or GROWING.isdisjoint(said) or len(question.topics) != 1:
            return
        topic = question.topics[0]
        limits = ("", "hardiness_zone") if "zone" in said and topic == "temperature" else LIMITS.get(topic)
        if not limits or set(question.intent.measures) & {"germination_temperature", "body_temperature"}:
            return
        asked = figures[0].range_in(self._vocabulary.measures[limits[1]].unit or "")
        if asked is None or asked[0] is None or asked[1] is None:
            return
        facts = [fact for owner in entity.lineage() for fact in self._reader.on_topic(owner, topic)]
        ranges = [fact for fact in facts if fact.measure in limits and fact.low is not None and fact.high is not None]
        ranges = [fact for fact in ranges if fact.entity_id == ranges[0].entity_id]
        # The operator's range replaces the others of its own measure only: a best range does not tell the limits.
        ranges = [f for f in ranges if f in foremost([other for other in ranges if other.measure == f.measure])]
        inside = [
            f for f in ranges if f.low is not None and f.high is not None and f.low <= asked[0] and asked[1] <= f.high
        ]
        outer = [fact for fact in ranges if fact.measure == limits[0]]
        if inside:
            shown = [*{fact.measure: fact for fact in reversed([*inside, *ranges])}.values()][::-1]
            yield Verdict(YES, tuple(sorted(shown, key=standing, reverse=True)))
        elif outer and not (topic == "temperature" and "grow" not in said):  # it may survive where it cannot grow
            yield Verdict(NO, (*[fact for fact in ranges if standing(fact) > standing(outer[0])][:1], outer[0]))
        else:
            yield Verdict(NOT_RECORDED, tuple(ranges[:1]))

    def _has_quality(self, question: Question, entity: Entity) -> Iterator[Verdict]:
        said = set(map(stem, words(question.text)))
        for quality in self._vocabulary.qualities.values():
            if quality.topic not in question.topics or said.isdisjoint(map(stem, quality.asked)):
                continue
            if said & {*map(stem, quality.opposite), "need", "full", "deep", "hard", "heavi"}:
                continue
            told = [
                (says(quality, fact.measure, fact.text), fact)
                for fact in showable(self._reader.on_topic(entity, quality.topic))
            ]
            # The operator's word counts though it is no plain yes or no: it is then quoted, with no verdict.
            own = [
                fact
                for holds, fact in told
                if (fact.source.local or is_from_table(fact))
                and (holds is not None or not set(map(stem, words(fact.text))).isdisjoint(map(stem, quality.asked)))
            ]
            counted = [(holds, fact) for holds, fact in told if not own or fact in foremost(own)]
            sayings = [(YES if holds else NO, fact) for holds, fact in counted if holds is not None]
            if len({word for word, _ in sayings}) == 1:
                yield Verdict(sayings[0][0], (sayings[0][1],))
