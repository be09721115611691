"""The facts behind a result: for each entity that is shown, the one that each condition went by."""

from collections.abc import Iterator, Sequence

from kg_builder.graph.traits import says, weight
from kg_builder.vocabulary import Vocabulary
from qa.answer import Column, Fact
from qa.doses import showable
from qa.knowledge import forms
from qa.knowledge.catalog import Catalog, Entity
from qa.knowledge.facts import FactReader, has_figure
from qa.knowledge.forms import Key, Scale, Set, Step, Tally, ordered
from qa.routes.logic.executor import Executor

Reasons = dict[Entity, list[Fact]]


def conditions(form: Set) -> Iterator[Set | Key]:
    """What a member is itself tested or ranked on, leaving out what lies across a relation."""
    match form:
        case forms.And(parts) | forms.Or(parts):
            for part in ordered(parts):
                yield from conditions(part)
        case forms.Best(of, key) | forms.Beyond(of, key):
            yield key
            yield from conditions(of)
        case forms.Figure(scale) | forms.Measured(scale):
            yield scale
        case _:
            yield form


class Evidence:
    def __init__(self, reader: FactReader, executor: Executor, catalog: Catalog, vocabulary: Vocabulary) -> None:
        self._reader = reader
        self._executor = executor
        self._entities = catalog.entities
        self._vocabulary = vocabulary

    def reasons(self, tested: Sequence[Set | Key], members: Sequence[Entity]) -> Reasons:
        found: Reasons = {member: [] for member in members}
        for condition in dict.fromkeys(tested) if members else ():
            for member, fact in self._for_condition(condition, members):
                if fact not in found[member]:
                    found[member].append(fact)
        if not any(found.values()):
            for member, facts in self.with_inherited(members, "description").items():
                found[member] = [fact for fact in facts if fact.entity_id == member.id][:1]
        return found

    def with_inherited(self, members: Sequence[Entity], *topics: str) -> Reasons:
        """Each member's facts, best first, and then those of what it is a kind of."""
        owners = sorted({owner.id for member in members for owner in member.lineage()})
        owned: dict[str, list[Fact]] = {owner: [] for owner in owners}
        for topic in dict.fromkeys(topics) if owners else ():
            for fact in showable(self._reader.of_several(owners, topic)):
                owned[fact.entity_id].append(fact)
        return {member: [fact for owner in member.lineage() for fact in owned[owner.id]] for member in members}

    def _for_condition(self, condition: Set | Key, members: Sequence[Entity]) -> Iterator[tuple[Entity, Fact]]:
        measures = self._vocabulary.measures
        match condition:
            case Scale(names):
                found = self.with_inherited(members, *(measures[name].topic for name in names))
                fitting = {
                    member: [f for name in names for f in facts if f.measure == name and has_figure(f)]
                    for member, facts in found.items()
                }
            case forms.Has(name, holds):
                quality = self._vocabulary.qualities[name]
                found = self.with_inherited(members, quality.topic, *quality.also)
                fitting = {
                    member: sorted(
                        (f for f in facts if says(quality, f.measure, f.text, f.high) is holds),
                        key=lambda f: (f.entity_id != member.id, not f.source.local, -weight(quality, f.measure)),
                    )
                    for member, facts in found.items()
                }
            case forms.Stated(name, text):
                found = self.with_inherited(members, measures[name].topic if name else "description")
                fitting = {member: [f for f in facts if f.text == text] for member, facts in found.items()}
            case forms.Join(step, of):
                fitting = self._links(step, of, members)
            case Tally(step, among):
                fitting = self._links(Step(step.relations, not step.reverse), among, members)
            case _:
                fitting = {}
        yield from ((member, facts[0]) for member, facts in fitting.items() if facts)

    def _links(self, step: Step, of: Set, members: Sequence[Entity]) -> Reasons:
        others = {key for key in self._executor.members(of) if key in self._entities}
        relations = [self._vocabulary.relations[name] for name in step.relations]
        if not step.reverse:
            others = {owner.id for key in others for owner in self._entities[key].lineage()}
        found = self.with_inherited(members, *(r.topic if step.reverse else r.inverse_topic for r in relations))
        return {
            member: [
                fact
                for fact in facts
                if fact.measure in step.relations
                and fact.other_id in others
                and (step.reverse or fact.entity_id == member.id)
            ]
            for member, facts in found.items()
        }


def cited(reasons: Reasons) -> tuple[Fact, ...]:
    return tuple({fact.id: fact for facts in reasons.values() for fact in facts}.values())


def columns(reasons: Reasons) -> tuple[Column, ...]:
    return tuple(Column(entity.name, entity.id, tuple(fact.id for fact in facts)) for entity, facts in reasons.items())
