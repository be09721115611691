"""Finds the varieties and breeds that tables have listed. Their names may be anything: "Banana", "Early", "IR 6-4"."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from language.en.lexicon import lexicon
from language.names import identity_key, name_key, word_key
from qa.knowledge.catalog import Catalog, Entity, Name, Standing
from qa.understanding.mentions import TAGGED, Mention, Span, is_ordinary, key_of, mean_tagged

LONGEST_NAME = 6  # words
LINKING_WORDS = 2  # as in "the Banana variety of pepper"


class _Found(NamedTuple):
    first: int
    last: int
    entities: list[Entity]


class Varieties:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._named: dict[str, list[Entity]] = defaultdict(list)
        for entity in catalog.entities.values():
            if entity.variety_of:
                self._named[name_key(_bare(entity))].append(entity)
        self._markers = frozenset(map(word_key, lexicon().variety_words))
        self._plain = frozenset(map(word_key, lexicon().harmless_modifiers | lexicon().filler))

    def find(self, text: str, words: Span) -> list[Mention]:
        """Each variety, and any mention of its crop, which then means the variety too."""
        spans = _keys(words) if self._named else ()
        named = [_Found(first, last, self._named[key]) for first, last, key in spans if key in self._named]
        listed = list(self._listed(words)) if named else []
        taken: list[_Found] = []
        for found in sorted(named, key=lambda each: each.first - each.last):
            if not any(_overlap(found, other) for other in taken):
                taken += [
                    each
                    for each in self._meant(text, words, found, listed)
                    if not any(_overlap(each, o) for o in taken)
                ]
        return [_mention(text, words, each) for each in taken]

    def _listed(self, words: Span) -> Iterator[_Found]:
        """Every other name in the question."""
        for first, last, key in _keys(words):
            names = self._catalog.names.get(key, ())
            if entities := [name.entity for name in names if name.standing and not name.entity.variety_of]:
                yield _Found(first, last, entities)

    def _meant(self, text: str, words: Span, found: _Found, listed: Sequence[_Found]) -> list[_Found]:
        span = words[found.first : found.last]
        typed = text[span[0].start : span[-1].end]
        entities = [each for each in found.entities if identity_key(_bare(each)) == identity_key(typed)]
        hosts = [each for each in listed if not _overlap(each, found) and each.entities[0].role == "host"]
        crops = [host for host in hosts if any(_is_of(each, host) for each in entities)]
        beside = max(
            (crop for crop in crops if self._adjoin(words, found, crop)), key=lambda c: c.last - c.first, default=None
        )
        first, last = (min(found.first, beside.first), max(found.last, beside.last)) if beside else found[:2]
        if not entities or any(_overlap(each, found) and (each.first < first or each.last > last) for each in listed):
            return []  # a part of a longer name, as "early" is of "early blight"
        is_marked = any(word.key in self._markers for word in words[max(found.first - 1, 0) : found.last + 1])
        is_capital = typed[0].isupper() and found.first > 0 and not text.isupper() and not text.istitle()
        is_plain = all(word.key in self._plain or word.key.isdigit() for word in span) and not is_capital
        has_namesake = any(each[:2] == found[:2] for each in listed)
        is_code = any(map(str.isdigit, typed))
        is_distinct = not has_namesake and (
            is_code or is_capital or not is_ordinary(span) or mean_tagged(span) >= TAGGED
        )
        if crops:
            if (is_plain and not is_marked) or not (beside or is_marked or is_distinct):
                return []
            entities = [
                each for each in entities if any(_is_of(each, crop) for crop in ([beside] if beside else crops))
            ]
            others = [crop for crop in crops if any(_is_of(each, crop) for each in entities)]
            return [_Found(first, last, entities), *(crop._replace(entities=entities) for crop in others)]
        is_of_another = any(self._adjoin(words, found, host) for host in hosts) or (hosts and is_ordinary(span))
        is_meant = (is_distinct and not is_plain) or (is_marked and is_capital and not has_namesake)
        return [found._replace(entities=entities)] if is_meant and not is_of_another else []

    def _adjoin(self, words: Span, one: _Found, other: _Found) -> bool:
        """With nothing between them but "variety" or the like, or the bracket of "pepper (Banana)"."""
        start, end = min(one.last, other.last), max(one.first, other.first)
        between = [word.key for word in words[start:end]]
        if not between:
            return not words[end].after_break or one.first > other.first
        return len(between) <= LINKING_WORDS and between[0] in self._markers


def _keys(words: Span) -> Iterator[tuple[int, int, str]]:
    for first in range(len(words)):
        for last in range(first + 1, min(first + LONGEST_NAME, len(words)) + 1):
            yield first, last, key_of(words[first:last])


def _bare(variety: Entity) -> str:
    """The "Banana" of "Banana pepper"."""
    ending = f" {variety.variety_of}"
    return variety.name[: -len(ending)] if variety.name.lower().endswith(ending.lower()) else variety.name


def _is_of(variety: Entity, crop: _Found) -> bool:
    """A pepper variety may be asked about as a chilli, which is a kind of pepper."""
    return any(
        parent in each.lineage() or each in parent.lineage() for parent in variety.parents for each in crop.entities
    )


def _overlap(one: _Found, other: _Found) -> bool:
    return one.first < other.last and other.first < one.last


def _mention(text: str, words: Span, found: _Found) -> Mention:
    start, end = words[found.first].start, words[found.last - 1].end
    names = tuple(Name(entity, Standing.OWN, entity.name) for entity in found.entities)
    return Mention(text[start:end], start, end, "host", "exact", names)
