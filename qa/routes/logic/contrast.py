"""Sets entities side by side: "compare rice and millet for water"."""

from collections.abc import Sequence

from kg_builder.vocabulary import Vocabulary
from qa.answer import Fact
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.knowledge.facts import bare_value, has_figure
from qa.knowledge.forms import Facts, Named, notation
from qa.message import Line, Quote
from qa.routes.logic.evidence import Evidence, cited
from qa.wording.messages import capital, listed

USUAL_TOPICS = ("ph", "temperature", "water", "harvest", "yield", "size", "lifespan")
MOST_MEASURES = 8


def side_by_side(
    entities: Sequence[Entity], topics: Sequence[str], evidence: Evidence, vocabulary: Vocabulary
) -> Candidate:
    """The figures that the entities share and, on a topic that was asked for, a statement about each."""
    found = evidence.with_inherited(entities, *(topics or USUAL_TOPICS))
    figures = {
        entity: {fact.measure: fact for fact in reversed(facts) if has_figure(fact)} for entity, facts in found.items()
    }
    counts = {name: sum(name in own for own in figures.values()) for name in vocabulary.measures}
    shared = [name for name, count in counts.items() if count > (0 if topics else 1)][:MOST_MEASURES]
    chosen: dict[Entity, list[Fact]] = {}
    for entity, facts in found.items():
        statements = {fact.topic: fact for fact in reversed(facts) if not (fact.other_id or has_figure(fact))}
        chosen[entity] = [figures[entity][name] for name in shared if name in figures[entity]]
        chosen[entity] += [statements[topic] for topic in topics if topic in statements]

    subject = listed([vocabulary.topics[topic].label for topic in topics]) or "the figures that they share"
    lines: list[Line] = [
        Quote(tuple(facts)) if facts else f"{capital(entity.name)}: no data on {subject}."
        for entity, facts in chosen.items()
    ]
    lines.append(f"I read this as: {listed([entity.name for entity in entities])} side by side, on {subject}.")
    shown = cited(chosen)
    named = Named(tuple(entity.id for entity in entities))
    return Candidate(
        "answered" if shown else "no_data",
        tuple(lines),
        "logical_form",
        tuple(bare_value(facts[0]) for facts in chosen.values() if facts),
        shown,
        logical_form="; ".join(notation(Facts(named, topic)) for topic in topics or USUAL_TOPICS),
    )
