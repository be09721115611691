"""Sets entities side by side: "compare rice and millet for water"."""

from collections.abc import Sequence

from kg_builder.vocabulary import Vocabulary
from qa.answer import Fact
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.knowledge.facts import bare_value, given_figure, has_figure, is_sentence
from qa.knowledge.forms import Facts, Named, notation
from qa.message import Line, Message, Quote, Value, say
from qa.routes.logic.evidence import Evidence, cited, columns
from qa.routes.logic.lexicon import farming_lexicon

MOST_MEASURES = 6


def side_by_side(
    entities: Sequence[Entity], topics: Sequence[str], evidence: Evidence, vocabulary: Vocabulary
) -> Candidate:
    """A line for each figure, the most useful first, and a statement about each entity on a topic that was asked."""
    useful, measures = farming_lexicon().compared, vocabulary.measures
    is_general = set(topics) <= {"description"}
    read = list(dict.fromkeys([*topics, *(measures[name].topic for name in useful if is_general)]))
    found = evidence.with_inherited(entities, *read)
    figures = {entity: {f.measure: f for f in reversed(facts) if has_figure(f)} for entity, facts in found.items()}
    counts = {
        name: sum(name in own for own in figures.values()) for name in (*useful, *(() if is_general else measures))
    }
    shared = [name for name, count in counts.items() if count > is_general][:MOST_MEASURES]
    rows: list[Line] = [
        say("logic.row", label=measures[name].label, cells=tuple(_cell(e, figures[e].get(name)) for e in entities))
        for name in shared
    ]
    subject: Value = say("logic.shared_figures") if is_general else tuple(vocabulary.topics[t].label for t in topics)
    lines: list[Line] = []
    chosen: dict[Entity, list[Fact]] = {}
    for entity, facts in found.items():
        firsts = {fact.topic: fact for fact in reversed(facts) if not (fact.other_id or has_figure(fact))}
        statements = [firsts[topic] for topic in topics if topic in firsts]
        statements = [fact for fact in statements if is_sentence(fact) or not is_general]
        chosen[entity] = [*(figures[entity][name] for name in shared if name in figures[entity]), *statements]
        lines += [_statement(entity, fact) for fact in statements]
        if not (chosen[entity] or shared):
            lines.append(say("logic.nothing_on", name=entity.name, subject=subject))
    lines = [*lines, *rows] if is_general else [*rows, *lines]
    named = Named(tuple(entity.id for entity in entities))
    return Candidate(
        "answered" if any(chosen.values()) else "no_data",
        (*lines, say("logic.side_by_side", names=tuple(entity.name for entity in entities), subject=subject)),
        "logical_form",
        tuple(bare_value(facts[0]) for facts in chosen.values() if facts),
        cited(chosen),
        prior=sum(map(bool, chosen.values())) / len(chosen),
        logical_form="; ".join(notation(Facts(named, topic)) for topic in read),
        compared=columns(chosen),
    )


def _cell(entity: Entity, fact: Fact | None) -> Message:
    if fact is None:
        return say("logic.empty_cell", name=entity.name)
    figure: Line = given_figure(fact) if is_sentence(fact) else bare_value(fact)
    figure = say("facts.condition", text=figure, conditions=fact.conditions) if fact.conditions else figure
    key = "logic.cell" if fact.entity_id == entity.id else "logic.inherited_cell"
    return say(key, name=entity.name, figure=figure, parent=fact.entity)


def _statement(entity: Entity, fact: Fact) -> Line:
    if fact.entity_id == entity.id:
        return Quote((fact,))
    return say("logic.inherited_statement", name=entity.name, parent=fact.entity, statement=Quote((fact,)))
