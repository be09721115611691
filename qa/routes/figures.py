"""Groups an entity's bare values on one topic, such as figures and lists of names, into answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from kg_builder.graph.scores import ranges_overlap
from kg_builder.vocabulary import farm_vocabulary
from language.en.lexicon import MeasurePlan, measure_plans, terms, topic_plans
from qa.answer import Disagreement, Fact
from qa.candidate import Candidate
from qa.knowledge.browse import source_name
from qa.knowledge.catalog import Entity
from qa.knowledge.facts import bare_value, has_figure, is_sentence
from qa.message import Message, Quote, say
from qa.routes.standing import best_met, foremost, standing

MOST_SLOTS = 3
MOST_VALUES = 8
MOST_NAMES_READ = 12


class Figures:
    """A slot is one measure's values that belong together: those of its best source, or all of a relation's."""

    def __init__(self, facts: Sequence[Fact], entity: Entity, said: set[str]) -> None:
        """`facts` are the entity's own and then the inherited, best first. `said` are the question's terms."""
        self._by_measure: dict[str, list[Fact]] = {}
        self._said = said
        for fact in facts:
            # A trusted table may give an old synonym as the scientific name.
            is_outdated = fact.measure == "scientific_name" and fact.text != entity.scientific_name
            if (has_figure(fact) or not is_sentence(fact)) and not is_outdated:
                self._by_measure.setdefault(fact.measure, []).append(fact)
        self._has_sentences = any(is_sentence(fact) and not has_figure(fact) for fact in facts)

    def slots(self) -> Iterator[list[Fact]]:
        return map(self._slot, self._by_measure)

    def for_measures(self, measures: Sequence[str]) -> list[Fact]:
        options = ((name, *measure_plans().get(name, MeasurePlan()).instead) for name in measures)
        return list(dict.fromkeys(chain.from_iterable(map(self._first_of, options))))

    def for_topic(self, topic: str) -> list[Fact]:
        """The usual answer to a general question, unless that is a sentence."""
        slots = []
        for lead in topic_plans()[topic].leads:
            if "-" in lead.split("|")[:1] and self._has_sentences:
                break
            slots.append(self._first_of(name.strip("-") for name in lead.split("|")))
        slots = sorted(filter(None, slots), key=lambda slot: not slot[0].source.local)
        return list(dict.fromkeys(chain.from_iterable(slots[:MOST_SLOTS])))

    def candidate(self, facts: Sequence[Fact]) -> Candidate:
        rivals = [(fact, rival) for fact in facts for rival in self._rivals(fact)]
        told = "; ".join(
            _as_evidence(fact, previous)
            for previous, fact in zip((None, *facts), facts[:MOST_NAMES_READ], strict=False)
        )
        found = Candidate("answered", (Quote(tuple(facts)),), "attribute", evidence=f"{facts[0].entity}, {told}")
        cited = (*facts, *(rival for _, rival in rivals))
        return replace(
            found,
            lines=(*found.lines, *(_disagreement(*pair) for pair in rivals)),
            values=values_of(cited),
            facts=cited,
            disagreements=tuple(Disagreement(ours.entity, ours.measure, (ours.id, rival.id)) for ours, rival in rivals),
        )

    def _first_of(self, measures: Iterable[str]) -> list[Fact]:
        return next((self._slot(name) for name in measures if name in self._by_measure), [])

    def _slot(self, measure: str) -> list[Fact]:
        found = self._by_measure[measure]
        if found[0].other_id:
            return list({link.other_id: link for link in reversed(found)}.values())[::-1]
        first = found[0]
        if standing(first):  # of the operator's tables, the one whose conditions fit
            peers = best_met(foremost([fact for fact in found if fact.entity_id == first.entity_id]), self._said)
            is_met = not self._said.isdisjoint(terms(" ".join(peers[0].conditions)))
            first = min(peers, key=lambda fact: bool(fact.conditions) and not is_met)
        values = [fact for fact in found if fact.source.id == first.source.id and fact.entity_id == first.entity_id]
        return best_met(values, self._said)[: 1 if is_sentence(first) and not first.conditions else MOST_VALUES]

    def _rivals(self, fact: Fact) -> Iterator[Fact]:
        """The best range from another source, under the same conditions, that does not even overlap this one."""
        if not has_figure(fact):
            return
        alike = [
            other
            for other in self._by_measure[fact.measure]
            if (other.entity_id, other.conditions) == (fact.entity_id, fact.conditions) and has_figure(other)
        ]
        # A source may give several ranges, for hybrids and for ordinary seed, say. It disagrees only if all do.
        ours = [other for other in alike if other.source.id == fact.source.id]
        agreeing = {o.source.id for o in alike if any(ranges_overlap((f.low, f.high), (o.low, o.high)) for f in ours)}
        if ours[0] is fact:
            yield from [other for other in alike if other.source.id not in agreeing][:1]


def values_of(facts: Sequence[Fact]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(bare_value, facts)))


def _label(fact: Fact) -> str:
    vocabulary = farm_vocabulary()
    if relation := vocabulary.relations.get(fact.measure):
        return relation.label if relation.topic == fact.topic else relation.inverse_label
    return (vocabulary.measures.get(fact.measure) or vocabulary.topics[fact.topic]).label


def _as_evidence(fact: Fact, previous: Fact | None) -> str:
    value = " ".join((fact.text, *fact.conditions))
    return value if previous and previous.measure == fact.measure else f"{_label(fact)}: {value}"


def _disagreement(ours: Fact, theirs: Fact) -> Message:
    return say(
        "facts.disagreement",
        label=_label(ours),
        source=source_name(ours.source),
        value=bare_value(ours),
        other_source=source_name(theirs.source),
        other_value=bare_value(theirs),
    )
