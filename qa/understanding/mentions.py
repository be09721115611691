"""A question's words as the tagger sees them, and the mentions that are made of them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from language.encoder import ROLES, Encoded
from language.names import WORD, word_key
from qa.knowledge.catalog import Entity, Name

TAGGED = 0.5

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
    species: Entity | None = None  # what an unlisted name is probably a variety of: the avocado of "Tilton avocado"

    @property
    def sort(self) -> str:
        """The role of what it means, which the tagger may have mistaken."""
        return self.entity.role if self.entity else self.role

    def relatives(self) -> set[Entity]:
        """Those whose facts may be about it: its meanings, with their groups, members and diseases."""
        meant = self.options if self.ambiguous else filter(None, (self.entity, self.species))
        return {relative for entity in meant for relative in (*entity.lineage(), *entity.children, *entity.effects)}


@dataclass(frozen=True, slots=True)
class Word:
    key: str
    start: int
    end: int
    tagged: float  # the probability that it is part of a name
    begins: bool
    roles: tuple[float, ...]
    ordinary: bool  # common enough in English for the encoder to have a token for it
    after_break: bool  # no name runs across the punctuation before it


Span = Sequence[Word]


def tagged_words(text: str, encoded: Encoded) -> list[Word]:
    starts, tags = [start for start, _ in encoded.offsets], encoded.tags.tolist()
    untagged = [1.0] + [0.0] * 2 * len(ROLES)
    words: list[Word] = []
    for match in WORD.finditer(text):
        start, end = match.span()
        at = bisect_left(starts, start)
        was_read = at < len(tags)
        outside, *inside = tags[at] if was_read else untagged
        beginning, going_on = inside[::2], inside[1::2]
        bare = match[0].removesuffix("'s").removesuffix("’s")
        gap = text[words[-1].end : start] if words else ""
        words.append(
            Word(
                word_key(match[0]),
                start,
                end,
                tagged=1 - outside,
                begins=sum(beginning) > sum(going_on),
                roles=tuple(map(sum, zip(beginning, going_on, strict=True))),
                ordinary=bare.isascii() and (not was_read or encoded.offsets[at][1] >= start + len(bare)),
                after_break=any(mark in gap for mark in ",;:?!/()\n") or ("." in gap and len(words[-1].key) > 3),
            )
        )
    return words


def tagged_spans(words: Span) -> Iterator[tuple[int, int]]:
    first = None
    for at, word in enumerate(words):
        if first is not None and (word.tagged < TAGGED or word.begins or word.after_break):
            yield first, at
            first = None
        if first is None and word.tagged >= TAGGED:
            first = at
    if first is not None:
        yield first, len(words)


def mention_of(text: str, span: Span, match: Match, names: Iterable[Name] = ()) -> Mention:
    start, end = span[0].start, span[-1].end
    return Mention(text[start:end], start, end, role_of(span), match, tuple(names))


def role_of(span: Span) -> str:
    return ROLES[max(range(len(ROLES)), key=lambda index: sum(word.roles[index] for word in span))]


def key_of(span: Span) -> str:
    return "".join(word.key for word in span)


def mean_tagged(span: Span) -> float:
    return sum(word.tagged for word in span) / len(span)


def is_ordinary(span: Span) -> bool:
    return all(word.ordinary for word in span)
