"""Chooses the few facts that answer one topic for one entity."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kg_builder.graph.scores import ranges_overlap
from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import MeasurePlan, asking_terms, measure_plans, topic_plans
from language.names import name_key
from qa.answer import Disagreement, Fact
from qa.doses import without_others_doses
from qa.knowledge.catalog import Entity
from qa.knowledge.facts import FactReader
from qa.pairing import Request
from qa.ranking import CLOSE_SHARE, Ranker, best_by_words, particulars
from qa.safety import showable
from qa.wording.facts import has_figure, is_sentence

# What is true of a species need not be true of its variety on these topics, and safety is never assumed.
NOT_INHERITED = frozenset({"toxicity", "description", "origin", "varieties", "hosts"})
SURE_MEASURE = 0.75
MAX_SLOTS = 3
MAX_VALUES = 8
MAX_LABELLED_VALUES = 3
MANY_PARTICULARS = 4
FAIR_FIT = 0.58
LEAD_ADVANTAGE = 0.04
SCORE_WEIGHT = 0.1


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
        stored = self._reader.on_topic(entity, topic)
        withheld = len(showable(stored)) < len(stored)
        chosen = [fact for name in asked for fact in self._for_measure(lineage, topic, name)]
        if any(map(has_figure, chosen)) and len(wanted) < MANY_PARTICULARS:
            wanted = set()  # the figure is the answer
        lacking = [name for name in asked if not chosen and request.intent.probabilities[name] >= SURE_MEASURE]
        if lacking and self._vocabulary.measures[lacking[0]].unit is not None:
            return Selection(missing=lacking[0])
        if not chosen:
            chosen = self._leads(lineage, topic)
        if not chosen:
            return Selection(() if topic == "toxicity" else self.search(request, entity, wanted), withheld=withheld)

        general = False
        if wanted and not chosen[0].source.local:
            owner = next((other for other in lineage if other.id == chosen[0].entity_id), entity)
            chosen, general = self._refit(request, owner, topic, chosen, wanted)
        chosen = without_others_doses(chosen, request, entity)
        rivals = [(fact, rival) for fact in chosen for rival in self._rivals(lineage, fact)]
        disagreements = tuple(Disagreement(fact.entity, fact.measure, (fact.id, rival.id)) for fact, rival in rivals)
        facts = {fact.id: fact for fact in (*chosen, *(rival for _, rival in rivals))}
        return Selection(tuple(facts.values()), disagreements, general, "".join(lacking[:1]), withheld)

    def search(
        self, request: Request, entity: Entity, wanted: set[str], share: float = CLOSE_SHARE
    ) -> tuple[Fact, ...]:
        """The fact of any topic that closely fits the question, if there is one."""
        statements = [
            fact
            for owner in (entity.lineage() if wanted else ())
            for fact in self._reader.all_statements(owner)
            if owner is entity or fact.topic not in NOT_INHERITED
        ]
        return self._ranker.closest(request.embedding, wanted, without_others_doses(statements, request, entity), share)

    def _shown(self, entity: Entity, topic: str) -> list[Fact]:
        facts = showable(self._reader.on_topic(entity, topic))
        if any(fact.text == entity.scientific_name for fact in facts):  # a trusted table may use an old synonym
            return [fact for fact in facts if fact.measure != "scientific_name" or fact.text == entity.scientific_name]
        return facts

    def _for_measure(self, lineage: list[Entity], topic: str, measure: str) -> list[Fact]:
        plan = measure_plans().get(measure, MeasurePlan())
        for owner in lineage[: 1 if measure == "scientific_name" else None]:
            facts = self._shown(owner, topic)
            # A source may give the figure in a sentence that was filed under the topic alone.
            in_prose = best_by_words(asking_terms((), (measure,)), [fact for fact in facts if not fact.measure], 1)
            if in_prose and self._vocabulary.measures[measure].unit is not None:
                in_prose = in_prose if any(map(str.isdigit, in_prose[0].text)) else []
            for found in (_slot(facts, measure), *(_slot(facts, name) for name in plan.instead), in_prose):
                if found:
                    return in_prose if in_prose and in_prose[0].source.local > found[0].source.local else found
        return []

    def _leads(self, lineage: list[Entity], topic: str) -> list[Fact]:
        """The usual answer to a general question on the topic."""
        leading = {name.strip("-") for options in topic_plans()[topic].leads for name in options.split("|")}
        facts: list[Fact] = []
        for owner in lineage:
            facts += self._shown(owner, topic)
            # A variety has its species' problems besides its own.
            if topic not in ("pests", "diseases") and any(fact.measure in leading for fact in facts):
                break
        facts = [fact for fact in facts if fact.source.local] or facts
        slots: list[list[Fact]] = []
        for options in topic_plans()[topic].leads:
            used = {fact.id for slot in slots for fact in slot}
            unused = [fact for fact in facts if fact.id not in used]
            slots += [slot for name in options.split("|") if (slot := _slot(unused, name.strip("-")))][:1]
        slots = slots or [_slot(facts, fact.measure) for fact in facts[:1]]
        # What a more trusted source says goes first, whatever the usual order.
        slots.sort(key=lambda slot: -slot[0].score_parts["reliability"])
        chosen = [fact for slot in slots[:MAX_SLOTS] for fact in slot]
        # A table's codes or a stray sentence seldom answer alone, so another source's own summary follows them.
        plain = [fact for fact in chosen if not fact.measure]
        if plain and not any(map(_is_summary, plain)):
            summary = [fact for fact in facts if _is_summary(fact)][:1]
            chosen = summary or chosen if topic == "description" and not is_sentence(plain[0]) else chosen + summary
        told = name_key(" ".join(fact.text for fact in chosen if is_sentence(fact)))
        measures = [fact.measure for fact in chosen]
        return sorted(chosen, key=lambda fact: _place_in(told, fact, measures)) if told else chosen

    def _refit(
        self, request: Request, owner: Entity, topic: str, leads: list[Fact], wanted: set[str]
    ) -> tuple[list[Fact], bool]:
        """Puts first the fact that speaks to the question's particulars, if one does better than the usual lead."""
        on_topic = [fact for fact in self._shown(owner, topic) if not fact.other_id]
        if leads[0].measure in request.intent.measures:  # a chance word must not swap it for another measure
            on_topic = [fact for fact in on_topic if fact.measure in ("", *request.intent.measures)]
        sharing = best_by_words(wanted, on_topic, 5)
        if not sharing and topic != "toxicity" and len(wanted) > 1:
            elsewhere = [fact for fact in self._reader.all_statements(owner) if fact.topic not in request.topics]
            if found := self._ranker.closest(request.embedding, wanted, elsewhere):
                return [*found, *leads[:1]], False
        if not sharing and len(wanted) < MANY_PARTICULARS:
            return leads, False
        candidates = list({fact.id: fact for fact in (leads[0], *sharing, *on_topic[:4])}.values())
        fits = self._ranker.fit(request.embedding, wanted, candidates)
        fit, best = max(
            zip(fits, candidates, strict=True),
            key=lambda pair: pair[0] + LEAD_ADVANTAGE * (pair[1] in leads) + SCORE_WEIGHT * pair[1].score,
        )
        general = len(wanted) >= MANY_PARTICULARS and (fit < FAIR_FIT or best not in sharing)
        if best.other_id or (best in leads and not is_sentence(best)):
            return leads, general
        keeps_leads = general or best in leads or topic in ("control", "toxicity")
        return [best, *(fact for fact in leads if keeps_leads and fact.id != best.id)], general

    def _rivals(self, lineage: list[Entity], fact: Fact) -> Iterator[Fact]:
        """The best range from another source that does not even overlap this one."""
        if not has_figure(fact):
            return
        alike = [
            other
            for owner in lineage
            if owner.id == fact.entity_id
            for other in self._shown(owner, fact.topic)
            if other.measure == fact.measure and has_figure(other)
        ]
        # A source may give several ranges, for hybrids and for ordinary seed, say. It disagrees only if all do.
        ours = [(other.low, other.high) for other in alike if other.source.id == fact.source.id]
        agreeing = {o.source.id for o in alike if any(ranges_overlap(mine, (o.low, o.high)) for mine in ours)}
        if next(other for other in alike if other.source.id == fact.source.id) is fact:
            yield from [other for other in alike if other.source.id not in agreeing][:1]


def _slot(facts: Sequence[Fact], measure: str) -> list[Fact]:
    """The best fact of a measure; for a relation or a list of bare values, all that belong together."""
    found = [fact for fact in facts if fact.measure == measure]
    if not found or found[0].other_id:
        best: dict[str, Fact] = {}
        for link in found:
            best.setdefault(link.other_id, link)
        return list(best.values())
    first = found[0]
    if is_sentence(first):
        return [first]
    values = [fact for fact in found if fact.source.id == first.source.id and not is_sentence(fact)]
    return values[: MAX_LABELLED_VALUES if ": " in first.text else MAX_VALUES]


def _is_summary(fact: Fact) -> bool:
    return not fact.measure and is_sentence(fact) and fact.score_parts["proximity"] == 1


def _place_in(told: str, fact: Fact, measures: list[str]) -> tuple[int, int]:
    """Related entities follow the sentences, and those that a sentence picks out go first, in its order."""
    at = told.find(name_key(fact.text)) if fact.other_id else 0
    return measures.index(fact.measure) if fact.other_id else -1, at if at >= 0 else len(told)
