"""The one figure or yes-or-no that an entity goes by, kept on its node so that a filter is a plain comparison."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from kg_builder.graph.schema import EntityBundle, FactNode
from kg_builder.vocabulary import Quality, Vocabulary
from language.names import WORD
from language.quantities import find_range

NEGATIONS = frozenset({"not", "no", "never", "without", "too", "t", "cannot", "hardly", "rarely", "little", "poorly"})
BARE_ANSWERS = {
    **dict.fromkeys(("yes", "true", "high", "good", "tolerant", "hardy"), True),
    **dict.fromkeys(("no", "false", "none", "low", "poor", "intolerant", "tender"), False),
}
CLAUSE_END = re.compile(r"[,;.] | but ")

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
def says(quality: Quality, measure: str, text: str, figure: float | None = None) -> bool | None:
    """Whether a fact plainly affirms or denies the quality. `figure` is the high end of its range, if it has one."""
    limit = quality.limit
    if limit and measure == limit.measure:
        return None if figure is None or limit.holds_to < figure < limit.fails_from else figure <= limit.holds_to
    if not measure or measure != quality.measure:
        return _in_words(quality, text, False)
    # A fact of its own measure leads with the verdict, and may go on to the exceptions.
    clause = CLAUSE_END.split(text, maxsplit=1)[0]
    said = WORD.findall(clause.lower())
    if limit and not set(limit.verbs).isdisjoint(said) and NEGATIONS.union(quality.hedges).isdisjoint(said):
        borne = [end for end in find_range(clause, limit.unit) or () if end is not None]
        if borne and max(borne) <= limit.holds_to:
            return True
    return _in_words(quality, clause, True)


def weight(quality: Quality, measure: str) -> int:
    """Its own measure counts most, then the limit's, and last whatever else is said on the topic."""
    if measure and measure == quality.measure:
        return 2
    return int(quality.limit is not None and measure == quality.limit.measure)


def _in_words(quality: Quality, text: str, is_own_measure: bool) -> bool | None:
    """None if another negation or a hedge muddies it."""
    said = " ".join(WORD.findall(text.lower()))
    if is_own_measure and said in BARE_ANSWERS:
        return BARE_ANSWERS[said]
    label, _, answer = text.lower().rpartition(": ")
    if label and answer in BARE_ANSWERS:  # a table's "frost tolerant: no"
        asked = _in_words(quality, label, False)
        if asked is None and is_own_measure and NEGATIONS.isdisjoint(label.split()):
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
    by_topic: dict[str, list[tuple[FactNode, str]]] = {}
    for fact, source in reversed(ranked):  # the last to be given stands
        if not fact.other:
            by_topic.setdefault(fact.topic, []).append((fact, source))
        ends = {f"{fact.measure}_low": fact.low, f"{fact.measure}_high": fact.high}
        measure = vocabulary.measures.get(fact.measure)
        if measure and measure.unit is not None and (fact.low is not None or fact.high is not None):
            yield fact.measure, {name: float(end) for name, end in ends.items() if end is not None}
    for name, quality in vocabulary.qualities.items():
        facts = [each for topic in (quality.topic, *quality.also) for each in by_topic.get(topic, ())]
        verdicts = _weightiest(quality, facts, local_sources)
        if len(verdicts) == 1:
            yield name, {name: verdicts.pop()}
        elif verdicts or any(word in fact.text.lower() for fact, _ in facts for word in quality.asked):
            yield name, {}  # its own facts are unclear, so its species' are no guide


def _weightiest(quality: Quality, facts: Sequence[tuple[FactNode, str]], local_sources: Collection[str]) -> set[bool]:
    """The verdicts of the facts that count most. Under a measure, as for any figure, that is the best-scored."""
    verdicts: dict[tuple[bool, int, float], set[bool]] = {}
    for fact, source in facts:
        if (said := says(quality, fact.measure, fact.text, fact.high)) is not None:
            counts = weight(quality, fact.measure)
            verdicts.setdefault((source in local_sources, counts, fact.score if counts else 0), set()).add(said)
    return verdicts[max(verdicts)] if verdicts else set()
