"""Finds the names in a question: the tagger says where they are, and the catalog what they may mean."""

import re
from collections.abc import Iterator
from dataclasses import replace

from language.encoder import Encoded
from language.labels import OUT_OF_SCOPE
from qa.knowledge.catalog import Catalog, Name, Standing
from qa.understanding.mentions import (
    TAGGED,
    Mention,
    Span,
    Word,
    is_ordinary,
    key_of,
    mean_tagged,
    mention_of,
    role_of,
    tagged_spans,
    tagged_words,
)
from qa.understanding.spelling import other_organisms
from qa.understanding.unlisted import UnlistedNames
from qa.understanding.varieties import Varieties

LONGEST_NAME = 7  # words
EVERYDAY_TAGGED = 0.2  # a fact sheet's name needs only a hint from the tagger
FAINTLY_TAGGED = 0.02  # and less still when a farm question seems to name nothing
SURELY_IN_SCOPE = 0.1
CODE = re.compile(r"[A-Z]{2,}[ -]?\d[\d -]*")  # "IR 6-4", which the tagger cuts short

Listed = dict[tuple[int, int], list[Name]]


class Recogniser:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.unlisted = UnlistedNames(catalog)
        self._varieties = Varieties(catalog)

    def find(self, text: str, encoded: Encoded) -> list[Mention]:
        words = tagged_words(text, encoded)
        varieties = self._varieties.find(text, words)
        words = [_masked(word) if any(v.start <= word.start < v.end for v in varieties) else word for word in words]
        listed = self._longest_names(words, EVERYDAY_TAGGED)
        is_unnamed = not varieties and not any(word.tagged >= TAGGED for word in words)
        if is_unnamed and encoded.labels[OUT_OF_SCOPE] < SURELY_IN_SCOPE:
            listed = self._longest_names(words, FAINTLY_TAGGED)
        listed = _without_asides(words, listed, encoded.labels[OUT_OF_SCOPE] >= TAGGED)
        mentions = varieties
        for first, last in _with_modifiers(words, listed):
            span = words[first:last]
            touching = [(a, b) for a, b in listed if a < last and b > first]
            if any(a < first or b > last for a, b in touching):
                mentions += self._host_within(text, span)
            elif touching != [(first, last)]:
                inner = [(a - first, b - first) for a, b in touching]
                resolved = self.unlisted.resolve(text, span, inner)
                if first and resolved and resolved[0].match == "none":  # the tagger may drop the "Big" of "Big Boy"
                    resolved = [self.unlisted.variety(text, words[first - 1 : last]) or resolved[0]]
                if resolved:
                    mentions += resolved
                    listed = {place: names for place, names in listed.items() if place not in touching}
        mentions += [
            mention_of(text, words[a:b], "exact", names) if names else self.unlisted.unknown(text, words[a:b])
            for (a, b), names in listed.items()
        ]
        return sorted(mentions, key=lambda mention: mention.start)

    def _longest_names(self, words: Span, everyday_bar: float) -> Listed:
        """The listed names that are meant as names here. An organism that the graph lacks gets an empty list."""
        hits: Listed = {}
        for first in range(len(words)):
            key = ""
            for last in range(first + 1, min(first + LONGEST_NAME, len(words)) + 1):
                if last > first + 1 and words[last - 1].after_break:
                    break
                key += words[last - 1].key
                span = words[first:last]
                names = [name for name in self._catalog.names.get(key, ()) if _is_meant(name, span, everyday_bar)]
                if names or (len(span) > 1 and key in other_organisms() and words[last - 1].tagged >= TAGGED):
                    hits[first, last] = names
        longest: Listed = {}
        for first, last in sorted(hits, key=lambda place: (place[0] - place[1], -place[0])):
            if all(last <= a or first >= b for a, b in longest):
                longest[first, last] = hits[first, last]
        return longest

    def _host_within(self, text: str, span: Span) -> list[Mention]:
        """The rice of "bacterial blight of rice", which is one name in the catalog."""
        mention = mention_of(text, span, "exact", self._catalog.names.get(key_of(span), ()))
        is_apart = text[: mention.start].lower().endswith((" of ", " in ", " on "))
        return [mention] if mention.names and mention.role == "host" and is_apart else []


def _masked(word: Word) -> Word:
    """So that it is part of no other name."""
    return replace(word, key="\0", tagged=0.0)


def _without_asides(words: Span, listed: Listed, out_of_scope: bool) -> Listed:
    """Drops a name that the tagger passes over beside one that it is sure of, or in a question on something else."""
    tagged = {place: mean_tagged(words[place[0] : place[1]]) for place in listed}
    sure_roles = {names[0].entity.role for place, names in listed.items() if names and tagged[place] >= TAGGED}
    return {
        place: names
        for place, names in listed.items()
        if not (names and names[0].text.isascii())
        or tagged[place] >= (TAGGED if out_of_scope else EVERYDAY_TAGGED * (names[0].entity.role in sure_roles))
    }


def _with_modifiers(words: Span, listed: Listed) -> Iterator[tuple[int, int]]:
    """The tagger's spans. An unknown one joins the name right after it, whose meaning it may change."""
    waiting = None
    for first, last in tagged_spans(words):
        adjoins = waiting is not None and waiting[1] == first and not words[first].after_break
        if waiting and adjoins and role_of(words[waiting[0] : first]) == role_of(words[first:last]):
            first = waiting[0]
        elif waiting:
            yield waiting
        waiting = (first, last)
        if any(a < last and b > first for a, b in listed):
            yield waiting
            waiting = None
    if waiting:
        yield waiting


def _is_meant(name: Name, span: Span, everyday_bar: float) -> bool:
    if name.is_variety:
        return False
    if name.standing is Standing.OWN and not name.entity.is_everyday and CODE.fullmatch(name.text):
        return True
    ordinary = is_ordinary(span)
    if not name.text.isascii() and not ordinary and (name.standing > Standing.OTHER or len(name.text) > 3):
        return True
    if name.standing is Standing.OTHER:
        return min(word.tagged for word in span) >= TAGGED and not (ordinary and len(span) == 1)
    if not ordinary and len(name.text) > 5 and (name.standing is Standing.OWN or len(span) > 1):
        return True
    if len(span) > 1 and name.entity.is_everyday and name.entity.role == "problem":
        return name.standing is Standing.OWN or mean_tagged(span) >= everyday_bar
    return mean_tagged(span) >= (everyday_bar if name.entity.is_everyday else TAGGED)
