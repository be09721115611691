"""Which facts hold at a place, and what an answer must say of the place that it assumed."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache

from language.en.places import place_words
from qa.answer import Fact
from qa.candidate import Candidate
from qa.knowledge.catalog import Catalog
from qa.message import say
from qa.places.gazetteer import TOWN, area_named, gazetteer, in_zone
from qa.places.place import Place
from qa.places.regions import FOLDER, atlas, load_yaml
from qa.question import Question

FOR_HERE, FOR_ELSEWHERE = "for_here", "for_elsewhere"
# The ranker looks for a fact's conditions among the question's words, where "Masvingo" is not "Southern Africa".
MET = {FOR_HERE: 1.0, "conditions_met": 1.0, "conditions_unmet": 0.0}
# What a foreign source says on these topics is no advice for here. On the others it only comes second.
PLACE_BOUND = frozenset({"planting_time", "varieties"})
OWN_PLACE = "own_place"  # the feature of a candidate that has said which place it is for


class Locality:
    """For one question."""

    def __init__(self, place: Place, question: Question, catalog: Catalog) -> None:
        self._place, self._topics, self._entities = place, question.topics, catalog.entities
        self._named = {entity.id for entity in question.entities()}

    def allows(self, fact: Fact) -> bool:
        if not self._place.is_known:
            return not any(map(_places_in, fact.conditions))
        if holds_at(self._place, fact.conditions) is False:
            return False
        is_bound = not PLACE_BOUND.isdisjoint([fact.topic] if fact.topic else self._topics)
        if (is_bound or fact.id.startswith("local-")) and holds_at(self._place, (fact.source.region,)) is False:
            return False
        return all(self._may_occur(key) for key in (fact.entity_id, fact.other_id) if key and key not in self._named)

    def chosen_among(self, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
        """Leaves out those that are only for elsewhere, and marks those that are for here."""
        for candidate in candidates:
            is_quoted = candidate.route in ("attribute", "passage", "diagnosis") and candidate.facts
            if not is_quoted:
                yield candidate
            elif self.allows(fact := candidate.facts[0]):
                holds = holds_at(self._place, (*fact.conditions, fact.source.region))
                mark = {} if holds is None else MET if holds else {FOR_ELSEWHERE: 1.0}
                yield replace(candidate, features={**candidate.features, **mark}) if mark else candidate

    def _may_occur(self, entity_id: str) -> bool:
        entity = self._entities.get(entity_id)
        areas = _ranges().get(entity.name.lower()) if entity else None
        return not areas or not self._place.areas & atlas().areas.keys() or not self._place.areas.isdisjoint(areas)


def holds_at(place: Place, conditions: Iterable[str]) -> bool | None:
    """None when no condition names a place, or when `place` is too vague to tell."""
    verdicts = {place.is_within(meant) for condition in conditions for meant in _places_in(condition)}
    return True if True in verdicts else False if verdicts == {False} else None


def with_place_named(found: Candidate, place: Place | None, topics: Collection[str]) -> Candidate:
    """A place that is only remembered or set is named when the answer depends on it."""
    if not place or found.status != "answered" or not found.facts or OWN_PLACE in found.features:
        return found
    if any(holds_at(place, (*fact.conditions, fact.source.region)) for fact in found.facts):
        key = "for_here"
    elif found.route == "calculation":
        return found
    elif not place.is_known:
        key = "unknown"
    elif _lists_problems(found):
        key = "likely_here"
    elif place.said or not PLACE_BOUND.isdisjoint(topics):
        key = "general"
    else:
        return found
    return replace(found, notes=(*found.notes, say(f"place.{key}", place=place.name)))


def _lists_problems(found: Candidate) -> bool:
    return found.route == "diagnosis" or any(f.other_id and f.topic in ("pests", "diseases") for f in found.facts)


@lru_cache(maxsize=4096)
def _places_in(condition: str) -> tuple[Place, ...]:
    """Every place that a condition may mean, if the whole of it is a place's name."""
    if not condition:
        return ()
    if zone := place_words().zone.fullmatch(condition):
        return (in_zone(int(zone[1])),)
    if area := area_named(condition):
        return (area,)
    name = condition.partition(",")[0]
    entries = [] if name.lower() in place_words().never else gazetteer().named(name)
    entries = [entry for entry in entries if entry.kind != TOWN] or [e for e in entries[:1] if not e.is_word]
    return tuple(map(gazetteer().place, entries))


@cache
def _ranges() -> dict[str, list[str]]:
    table = load_yaml(FOLDER / "ranges.yaml")
    return {name.lower(): areas.split(", ") for areas, names in table.items() for name in names}
