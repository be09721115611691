"""The one figure or yes-or-no that an entity goes by, kept on its node so that a filter is a plain comparison."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from kg_builder.graph.schema import EntityBundle, FactNode
from kg_builder.vocabulary import Quality, Vocabulary
from language.names import WORD

NEGATIONS = frozenset({"not", "no", "never", "without", "too", "t", "cannot", "hardly", "rarely", "little", "poorly"})
BARE_ANSWERS = {
    **dict.fromkeys(("yes", "true", "high", "good", "tolerant", "hardy"), True),
    **dict.fromkeys(("no", "false", "none", "low", "poor", "intolerant", "tender"), False),
}

Traits = dict[str, dict[str, float | bool]]  # for each measure or quality, the properties that it sets


def settle_traits(entities: Sequence[EntityBundle], local_sources: Collection[str], vocabulary: Vocabulary) -> None:
    """A local source goes first, then the best score. A variety takes what it lacks from its nearest ancestor."""
    own = {entity.node.id: dict(_own_traits(entity, local_sources, vocabulary)) for entity in entities}
    parents = {
        entity.node.id: sorted(other for relation, other in entity.relations if relation == "is_a")
        for entity in entities
    }
    for entity in entities:
        lineage = [entity.node.id]
        for member in lineage:
            lineage += [parent for parent in parents[member] if parent not in lineage]
        nearest: Traits = {}
        for member in reversed(lineage):
            nearest |= own[member]
        entity.traits = {name: value for properties in nearest.values() for name, value in properties.items()}


@lru_cache(maxsize=1 << 12)
def says(quality: Quality, measure: str, text: str) -> bool | None:
    """Whether a fact plainly affirms or denies the quality, with no other negation or hedge to muddy it."""
    said = " ".join(WORD.findall(text.lower()))
    if measure and measure == quality.measure and said in BARE_ANSWERS:
        return BARE_ANSWERS[said]
    label, _, answer = text.lower().rpartition(": ")
    if label and answer in BARE_ANSWERS:  # a table's "frost tolerant: no"
        asked = says(quality, "", label)
        if asked is None and measure and measure == quality.measure and NEGATIONS.isdisjoint(label.split()):
            asked = not any(word in label for word in (*quality.opposite, "sensitiv", "susceptib"))
        if asked is not None and answer not in ("tolerant", "hardy", "intolerant", "tender"):
            return asked == BARE_ANSWERS[answer]
    rest, found = f" {said} ", set()
    for phrase in sorted((*quality.affirms, *quality.denies), key=len, reverse=True):
        if f" {phrase} " in rest:
            found.add(phrase in quality.affirms)
            rest = rest.replace(f" {phrase} ", " ")
    return found.pop() if len(found) == 1 and NEGATIONS.union(quality.hedges).isdisjoint(rest.split()) else None


def _own_traits(
    entity: EntityBundle, local_sources: Collection[str], vocabulary: Vocabulary
) -> Iterator[tuple[str, dict[str, float | bool]]]:
    ranked = sorted(entity.facts, key=lambda f: (f[1] not in local_sources, -f[0].score, f[0].position, f[0].text))
    by_topic: dict[str, list[FactNode]] = {}
    for fact, _ in reversed(ranked):  # the last to be given stands
        if not fact.other:
            by_topic.setdefault(fact.topic, []).append(fact)
        ends = {f"{fact.measure}_low": fact.low, f"{fact.measure}_high": fact.high}
        measure = vocabulary.measures.get(fact.measure)
        if measure and measure.unit is not None and (fact.low is not None or fact.high is not None):
            yield fact.measure, {name: float(end) for name, end in ends.items() if end is not None}
    for name, quality in vocabulary.qualities.items():
        facts = [fact for topic in (quality.topic, *quality.also) for fact in by_topic.get(topic, ())]
        verdicts = {said for fact in facts if (said := says(quality, fact.measure, fact.text)) is not None}
        if len(verdicts) == 1:
            yield name, {name: verdicts.pop()}
        elif verdicts or any(word in fact.text.lower() for fact in facts for word in quality.asked):
            yield name, {}  # its own facts are unclear, so its species' are no guide
