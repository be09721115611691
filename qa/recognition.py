"""Finds the names in a question: the tagger says where they are, and the catalog what they may mean."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

from language.encoder import ROLES, Encoded
from language.names import WORD, name_key, word_key
from qa.catalog import Catalog, Entity, Name, Standing
from qa.lexicon import lexicon, load_table
from qa.spelling import Speller, other_organisms

LONGEST_NAME = 7  # words
TAGGED = 0.5
EVERYDAY_TAGGED = 0.15  # a fact sheet's name needs only a hint from the tagger
UNKNOWN_TAGGED = 0.7

Match = Literal["exact", "variety", "spelling", "partial", "none"]


@dataclass(frozen=True, slots=True)
class Mention:
    text: str
    start: int
    end: int
    role: str
    match: Match
    names: tuple[Name, ...] = ()  # what it may mean
    entity: Entity | None = None  # what it does mean, once linked
    options: tuple[Entity, ...] = ()  # what to offer when it is ambiguous or unknown
    ambiguous: bool = False


@dataclass(frozen=True, slots=True)
class _Word:
    key: str
    start: int
    end: int
    tagged: float  # the probability that it is part of a name
    begins: bool
    roles: tuple[float, ...]
    ordinary: bool  # common enough in English for the encoder to have a token for it


class Recogniser:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    @cached_property
    def speller(self) -> Speller:
        return Speller(self._catalog)

    def find(self, text: str, encoded: Encoded) -> list[Mention]:
        words = _words(text, encoded)
        found = {(a, b): names for a, b, names in self._listed_names(text, words)}
        mentions = []
        for first, last in _tagged_spans(text, words):
            inside = [(a, b) for a, b in found if a < last and b > first]
            if any(a <= first and b >= last for a, b in inside):
                if inside != [(first, last)] and (host := self._host_within(text, words[first:last])):
                    mentions.append(host)
                continue
            if any(a < first or b > last for a, b in inside):
                continue
            resolved = self._resolve(text, words[first:last], [(a - first, b - first) for a, b in inside])
            if resolved is not None:
                mentions += resolved
                for span in inside:
                    del found[span]
        mentions += [_mention(text, words[a:b], "exact", names) for (a, b), names in found.items()]
        return sorted(mentions, key=lambda mention: mention.start)

    def _listed_names(self, text: str, words: list[_Word]) -> Iterator[tuple[int, int, list[Name]]]:
        """The longest names of the catalog that are meant as names here."""
        hits = []
        for first in range(len(words)):
            key = ""
            for last in range(first + 1, min(first + LONGEST_NAME, len(words)) + 1):
                if last > first + 1 and _is_break(text, words[last - 2], words[last - 1]):
                    break
                key += words[last - 1].key
                listed = self._catalog.names.get(key, ())
                if names := [name for name in listed if _is_meant(name, words[first:last])]:
                    hits.append((first, last, names))
        taken: set[int] = set()
        for first, last, names in sorted(hits, key=lambda hit: (hit[0] - hit[1], -hit[0])):
            if taken.isdisjoint(range(first, last)):
                taken.update(range(first, last))
                yield first, last, names

    def _host_within(self, text: str, span: list[_Word]) -> Mention | None:
        """The rice of "bacterial blight of rice", which is one name in the catalog."""
        mention = _mention(text, span, "exact", self._catalog.names.get(_key(span), []))
        is_apart = text[: mention.start].lower().endswith((" of ", " in ", " on "))
        return mention if mention.names and mention.role == "host" and is_apart else None

    def _resolve(self, text: str, span: list[_Word], known: list[tuple[int, int]]) -> list[Mention] | None:
        """A tagged span that is no listed name. None leaves the listed names inside it to stand."""
        whole = _mention(text, span, "none")
        covered = {at for first, last in known for at in range(first, last)}
        rest = [word for at, word in enumerate(span) if at not in covered]
        is_other = _key(span) in other_organisms()
        if known and not is_other and all(word.key in _harmless() for word in rest):
            return None
        if names := self._near_names(text, span):
            return [replace(whole, match="spelling", names=tuple(names))]
        if not is_other and (variety := self._variety(text, span)):
            return [variety]
        if whole.role == "problem" and (parts := self._problem(text, span)):
            return parts
        if whole.role == "input" and known:
            return None
        if sum(word.tagged for word in span) / len(span) < UNKNOWN_TAGGED:
            return None
        if all(word.key in _harmless() or word.key in lexicon().filler for word in span):
            return None
        inner = [name.entity for first, last in known for name in self._catalog.names[_key(span[first:last])]]
        return [replace(whole, options=tuple(inner))]

    def _near_names(self, text: str, span: list[_Word]) -> list[Name]:
        if len(span) == 1 and span[0].ordinary:
            return []
        typed = text[span[0].start : span[-1].end]
        # Words that are all spelt right make another name, however near: "red beech" is not "red beet".
        return [] if all(word.ordinary for word in span) else self.speller.correct(typed)

    def _variety(self, text: str, span: list[_Word]) -> Mention | None:
        """A listed name with a known variety, a variety's code or a harmless word beside it."""
        varieties = _varieties()
        cuts = [(span[at:], span[:at]) for at in range(1, len(span))]
        cuts += [(span[:at], span[at:]) for at in range(len(span) - 1, 0, -1)]
        for head, rest in cuts:
            telling = [word for word in rest if word.key not in _harmless()]
            is_code = any(character.isdigit() for word in telling for character in word.key)
            for name in self._catalog.names.get(_key(head)) or self._near_names(text, head):
                listed = varieties.get(name_key(name.entity.name), frozenset())
                if name.standing > Standing.OTHER and (not telling or is_code or {_key(telling), _key(rest)} & listed):
                    return _mention(text, span, "variety" if telling else "spelling", [name])
        owners = [owner for owner, listed in varieties.items() if _key(span) in listed]
        if len(owners) == 1 and not all(word.ordinary for word in span):  # "Honeycrisp", with no "apple"
            names = [name for name in self._catalog.names.get(owners[0], ()) if name.standing is Standing.OWN]
            return _mention(text, span, "variety", names) if names else None
        return None

    def _problem(self, text: str, span: list[_Word]) -> list[Mention]:
        """A host with its problem ("wheat termite"), or the end of a longer name ("blight")."""
        span = span[:-1] if len(span) > 1 and span[-1].key in _harmless() else span
        if partial := self._catalog.partial_names.get(_key(span)):
            return [_mention(text, span, "partial", [Name(entity, Standing.OTHER, entity.name) for entity in partial])]
        for at in range(1, len(span)):
            hosts = [name for name in self._catalog.names.get(_key(span[:at]), ()) if name.entity.role == "host"]
            if any(name.standing > Standing.OTHER for name in hosts):
                listed = self._catalog.names.get(_key(span[at:])) or self._near_names(text, span[at:])
                problem = [_mention(text, span[at:], "exact", listed)] if listed else self._problem(text, span[at:])
                host = replace(_mention(text, span[:at], "exact", hosts), role="host")
                return [host, *(problem or [_mention(text, span, "none")])]
        return []


def _words(text: str, encoded: Encoded) -> list[_Word]:
    starts, tags = [start for start, _ in encoded.offsets], encoded.tags.tolist()
    words = []
    for match in WORD.finditer(text):
        start, end = match.span()
        at = bisect_left(starts, start)
        row = tags[at] if at < len(tags) else [1.0] + [0.0] * 2 * len(ROLES)  # past what the encoder reads
        roles = tuple(begin + inside for begin, inside in zip(row[1::2], row[2::2], strict=True))
        bare = match[0].removesuffix("'s").removesuffix("’s")
        ordinary = at < len(tags) and bare.isascii() and encoded.offsets[at][1] >= start + len(bare)
        words.append(
            _Word(word_key(match[0]), start, end, 1 - row[0], sum(row[1::2]) > sum(row[2::2]), roles, ordinary)
        )
    return words


def _tagged_spans(text: str, words: list[_Word]) -> Iterator[tuple[int, int]]:
    first = None
    for at, word in enumerate(words):
        if first is not None and (word.tagged < TAGGED or word.begins or _is_break(text, words[at - 1], word)):
            yield first, at
            first = None
        if first is None and word.tagged >= TAGGED:
            first = at
    if first is not None:
        yield first, len(words)


def _is_meant(name: Name, span: list[_Word]) -> bool:
    tagged = sum(word.tagged for word in span) / len(span)
    ordinary = all(word.ordinary for word in span)
    if not name.text.isascii() and not ordinary and (name.standing > Standing.OTHER or len(name.text) > 3):
        return True
    if name.standing is Standing.OTHER:
        return min(word.tagged for word in span) >= TAGGED and not (ordinary and len(span) == 1)
    if not ordinary and len(name.text) > 5 and (name.standing is Standing.OWN or len(span) > 1):
        return True
    return tagged >= (EVERYDAY_TAGGED if name.entity.is_everyday else TAGGED)


def _is_break(text: str, before: _Word, after: _Word) -> bool:
    gap = text[before.end : after.start]
    return any(mark in gap for mark in ",;?!/()\n") or ("." in gap and len(before.key) > 3)


def _mention(text: str, span: list[_Word], match: Match, names: list[Name] | None = None) -> Mention:
    role = max(range(len(ROLES)), key=lambda index: sum(word.roles[index] for word in span))
    start, end = span[0].start, span[-1].end
    return Mention(text[start:end], start, end, ROLES[role], match, tuple(names or ()))


def _key(span: list[_Word]) -> str:
    return "".join(word.key for word in span)


@cache
def _harmless() -> frozenset[str]:
    return frozenset(map(word_key, lexicon().harmless_modifiers | lexicon().harmless_endings))


@cache
def _varieties() -> dict[str, frozenset[str]]:
    table = load_table("varieties.yaml", dict[str, list[str]])
    return {name_key(name): frozenset(map(name_key, listed)) for name, listed in table.items()}
