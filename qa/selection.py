"""Chooses the few facts that answer one topic for one entity."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kg_builder.graph.scores import ranges_overlap
from kg_builder.vocabulary import Vocabulary
from qa.answer import Disagreement, Fact
from qa.catalog import Entity
from qa.facts import FactReader
from qa.lexicon import MeasurePlan, measure_plans, stems, terms, topic_plans
from qa.pairing import Request
from qa.ranking import Ranker, best_by_words
from qa.safety import showable
from qa.wording import is_sentence

# What is true of a species need not be true of its variety on these topics, and safety is never assumed.
NOT_INHERITED = frozenset({"toxicity", "description", "origin", "varieties", "hosts"})
SURE_MEASURE = 0.75
MAX_SENTENCES = 3
EMBEDDED = 6
CLOSE_FIT = 0.62
OFF_TOPIC_HANDICAP = 0.1
LEAD_ADVANTAGE = 0.04


@dataclass(frozen=True, slots=True)
class Selection:
    facts: tuple[Fact, ...] = ()
    disagreements: tuple[Disagreement, ...] = ()
    general: bool = False  # the question has particulars that no fact speaks to
    missing: str = ""  # the measure that was asked for and is not recorded
    withheld: bool = False  # a dose was left out


class Selector:
    def __init__(self, reader: FactReader, ranker: Ranker, vocabulary: Vocabulary) -> None:
        self._reader = reader
        self._ranker = ranker
        self._vocabulary = vocabulary

    def select(self, request: Request, entity: Entity, topic: str) -> Selection:
        lineage = [entity] if topic in NOT_INHERITED else entity.lineage()
        asked = [name for name in request.intent.measures if self._vocabulary.measures[name].topic == topic]
        wanted = particulars(request, entity)
        if by_measure := [fact for name in asked for fact in self._for_measure(lineage, topic, name)]:
            has_figure = any(fact.low is not None or fact.high is not None for fact in by_measure)
            return self._finish(request, entity, topic, by_measure, set() if has_figure and len(wanted) < 3 else wanted)
        for name in asked:
            if self._vocabulary.measures[name].unit is not None and request.intent.probabilities[name] >= SURE_MEASURE:
                return Selection(missing=name)
        for owner in lineage:
            if leads := self._leads(owner, topic, lineage):
                return self._finish(request, owner, topic, leads, wanted)
        found = [] if topic == "toxicity" else self.search(request, lineage, wanted)
        return Selection(tuple(found), withheld=self._has_hidden_dose(entity, topic))

    def search(self, request: Request, entities: Sequence[Entity], wanted: set[str]) -> list[Fact]:
        """The fact of any topic that closely fits the question, if there is one."""
        statements = [
            fact
            for entity in (entities if wanted else ())
            for fact in self._reader.all_statements(entity)
            if entity is entities[0] or fact.topic not in NOT_INHERITED
        ]
        return self.closest(request, statements, wanted)

    def closest(self, request: Request, facts: Sequence[Fact], wanted: set[str]) -> list[Fact]:
        candidates = showable(best_by_words(wanted, facts, EMBEDDED))
        fits = self._ranker.fit(request.embedding, wanted, candidates)
        ranked = sorted(zip(fits, candidates, strict=True), key=lambda pair: -pair[0])
        return [fact for fit, fact in ranked[:1] if fit >= CLOSE_FIT + OFF_TOPIC_HANDICAP]

    def _for_measure(self, lineage: list[Entity], topic: str, measure: str) -> list[Fact]:
        plan = measure_plans().get(measure, MeasurePlan())
        for owner in lineage[: 1 if measure == "scientific_name" else None]:
            facts = showable(self._reader.on_topic(owner, topic))
            for name in (measure, *plan.instead):
                if found := _slot(facts, name):
                    return found
            # A source may give the figure in a sentence that was filed under the topic alone.
            in_prose = best_by_words(stems(plan.words), [fact for fact in facts if not fact.measure], 1)
            if in_prose and (
                self._vocabulary.measures[measure].unit is None or any(map(str.isdigit, in_prose[0].text))
            ):
                return in_prose
        return []

    def _leads(self, owner: Entity, topic: str, lineage: list[Entity]) -> list[Fact]:
        facts = showable(self._reader.on_topic(owner, topic))
        if topic in ("pests", "diseases"):  # a variety has its species' problems as well as its own
            above = lineage[lineage.index(owner) + 1 :] if facts else []
            facts += [fact for other in above for fact in self._reader.on_topic(other, topic) if fact.other_id]
        if local := [fact for fact in facts if fact.source.local]:
            facts = local
        slots: list[list[Fact]] = []
        for options in topic_plans()[topic].leads:
            unused = [fact for fact in facts if not any(fact in slot for slot in slots)]
            slots += [slot for name in options.split("|") if (slot := _slot(unused, name.strip("-")))][:1]
        slots = slots or [slot for fact in facts[:1] if (slot := _slot(facts, fact.measure))]
        return [fact for slot in slots[:MAX_SENTENCES] for fact in slot]

    def _finish(self, request: Request, owner: Entity, topic: str, leads: list[Fact], wanted: set[str]) -> Selection:
        chosen, general = leads, False
        if wanted and not any(fact.source.local for fact in leads):
            chosen, general = self._refit(request, owner, topic, leads, wanted)
        rivals = [(fact, rival) for fact in chosen for rival in self._rivals(owner, fact)]
        disagreements = tuple(Disagreement(fact.entity, fact.measure, (fact.id, rival.id)) for fact, rival in rivals)
        facts = (*chosen, *(rival for _, rival in rivals))
        return Selection(facts, disagreements, general, withheld=self._has_hidden_dose(owner, topic))

    def _refit(
        self, request: Request, owner: Entity, topic: str, leads: list[Fact], wanted: set[str]
    ) -> tuple[list[Fact], bool]:
        """Puts first the fact that speaks to the question's particulars, if one does better than the usual lead."""
        statements = [
            fact for fact in self._reader.all_statements(owner) if fact.topic != "toxicity" or topic == "toxicity"
        ]
        sharing = showable(best_by_words(wanted, statements, EMBEDDED))
        if not sharing and len(wanted) < 3:
            return leads, False
        on_topic = showable(fact for fact in statements if fact.topic == topic and is_sentence(fact))[:EMBEDDED]
        candidates = list({fact.id: fact for fact in (*leads[:1], *sharing, *on_topic)}.values())
        fits = [
            fit
            + LEAD_ADVANTAGE * (fact in leads)
            - OFF_TOPIC_HANDICAP * (fact.topic != topic)
            + 0.1 * (fact.score - 0.5)
            for fact, fit in zip(candidates, self._ranker.fit(request.embedding, wanted, candidates), strict=True)
        ]
        fit, best = max(zip(fits, candidates, strict=True), key=lambda pair: pair[0])
        if best.topic != topic and fit < CLOSE_FIT:
            best = leads[0]
        general = len(wanted) >= 3 and (fit < CLOSE_FIT or best not in sharing)
        if best in leads:
            return (
                leads if best.other_id else [best, *(fact for fact in leads if fact is not best and fact.id != best.id)]
            ), general
        keeps_leads = general or best.topic != topic or topic in ("control", "toxicity")
        return [best, *(leads if keeps_leads else ())], general

    def _rivals(self, owner: Entity, fact: Fact) -> Iterator[Fact]:
        """The best range from another source that does not even overlap this one."""
        if fact.low is None and fact.high is None:
            return
        others = showable(self._reader.on_topic(owner, fact.topic)) if fact.entity_id == owner.id else []
        for other in others:
            apart = not ranges_overlap((fact.low, fact.high), (other.low, other.high))
            if apart and other.measure == fact.measure and other.source.id != fact.source.id:
                yield other
                return

    def _has_hidden_dose(self, entity: Entity, topic: str) -> bool:
        facts = self._reader.on_topic(entity, topic)
        return len(showable(facts)) < len(facts)


def particulars(request: Request, entity: Entity | None = None) -> set[str]:
    """The question's terms that neither name the entity nor merely say which topic is meant."""
    found = set(terms(request.text))
    for mention in request.mentions:
        if entity is None or mention.entity is entity:
            # "Chick" and "calf" choose between facts; a misspelling or a foreign name does not.
            if mention.entity and mention.entity.kind == "livestock" and mention.match == "exact" and entity:
                continue
            found -= set(terms(mention.text))
        elif mention.entity:
            found = found - set(terms(mention.text)) | set(terms(mention.entity.name))
    plans = [topic_plans()[topic] for topic in request.topics]
    measures = [measure_plans().get(name, MeasurePlan()) for name in request.intent.measures]
    generic = {term for words in (*(p.words for p in plans), *(m.words for m in measures)) for term in stems(words)}
    return found - generic - set(terms(entity.name) if entity else ())


def _slot(facts: Sequence[Fact], measure: str) -> list[Fact]:
    """The best fact of a measure; for a relation or a list of bare values, all that belong together."""
    found = [fact for fact in facts if fact.measure == measure]
    if not found or found[0].other_id:
        return _first_of_each(found)
    first = found[0]
    if is_sentence(first):
        return [first]
    return [fact for fact in found if fact.source.id == first.source.id and not is_sentence(fact)][:8]


def _first_of_each(links: Sequence[Fact]) -> list[Fact]:
    best: dict[str, Fact] = {}
    for link in links:
        best.setdefault(link.other_id, link)
    return list(best.values())
