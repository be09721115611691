"""A process's text as words: the phrases that could name a place or a participant, and who is mentioned where."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path

import regex
import Stemmer

from language.names import WORD, word_key

LONGEST_PHRASE = 5  # words
TOKEN = regex.compile(rf"{WORD.pattern}|\S")
ALIASES = regex.compile(r"[;,/]| or | and ")
FUNCTION_WORDS = frozenset(Path(__file__).with_name("function_words.txt").read_text(encoding="utf-8").split())

_stemmers = threading.local()  # a stemmer keeps state

Key = tuple[str, ...]


class Mark(IntEnum):
    NONE = 0
    PART = 1  # one word of the participant's name, in any form
    WHOLE = 2


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    step: int  # from 1
    start: int  # in its step
    key: str


@dataclass(frozen=True, slots=True)
class Phrase:
    first: int
    last: int
    name: int  # phrases with the same key share it


def phrase_key(phrase: str) -> Key:
    """The same for "the Leaves" and "leaf"."""
    words = WORD.findall(phrase.replace(" 's", "'s"))
    while words[1:] and words[0].lower() in FUNCTION_WORDS:
        del words[0]
    return tuple(map(_key, words))


def stems(key: Key) -> Key:
    if not hasattr(_stemmers, "english"):
        _stemmers.english = Stemmer.Stemmer("english")
    return tuple(_stemmers.english.stemWords(key))


def alias_keys(participant: str) -> list[Key]:
    """A participant may go by several names: "larvae; caterpillars"."""
    return [key for alias in (participant, *ALIASES.split(participant)) if (key := phrase_key(alias))]


class ProcessText:
    def __init__(self, steps: Sequence[str]) -> None:
        self.steps = tuple(steps)
        self.words = [
            Word(found[0], step, found.start(), _key(found[0]) if WORD.match(found[0]) else "")
            for step, text in enumerate(steps, 1)
            for found in TOKEN.finditer(text)
        ]
        self.names: dict[Key, int] = {}
        self.phrases = [
            Phrase(first, last, self.names.setdefault(self._key(first, last), len(self.names)))
            for first, last in self._spans()
        ]

    def wording(self, phrase: Phrase) -> str:
        """As the text has it, less a capital that only starts a sentence."""
        first, last = self.words[phrase.first], self.words[phrase.last]
        text = self.steps[first.step - 1][first.start : last.start + len(last.text)]
        return text[0].lower() + text[1:] if first.start == 0 and text[1:].islower() else text

    def marks(self, participant: str) -> list[Mark]:
        """For each word, whether it mentions the participant."""
        aliases = alias_keys(participant)
        marks = [Mark.PART if is_kin else Mark.NONE for is_kin in self._kin(sum(aliases, ()))]
        spelt = [index for index, word in enumerate(self.words) if word.key]
        keys = tuple(self.words[index].key for index in spelt)
        for alias in aliases:
            for start in range(len(keys) - len(alias) + 1):
                span = spelt[start : start + len(alias)]
                if keys[start : start + len(alias)] == alias and self.words[span[0]].step == self.words[span[-1]].step:
                    marks[span[0] : span[-1] + 1] = [Mark.WHOLE] * (span[-1] + 1 - span[0])
        return marks

    def first_mention(self, participant: str) -> int | None:
        """The first step with the last word of its name, in any form, or failing that with another word of it."""
        aliases = alias_keys(participant)
        for wanted in tuple(alias[-1] for alias in aliases), sum(aliases, ()):
            if True in (found := self._kin(wanted)):
                return self.words[found.index(True)].step
        return None

    def _kin(self, wanted: Key) -> list[bool]:
        """For each word, whether it is a form of one of these: "pupate" is, of "pupa"."""
        wanted = tuple(key for key in wanted if key not in FUNCTION_WORDS) or wanted
        roots, beginnings = set(stems(wanted)), tuple(key for key in wanted if len(key) > 3)
        return [
            stem in roots or word.key.startswith(beginnings) for word, stem in zip(self.words, self._stems, strict=True)
        ]

    @cached_property
    def _stems(self) -> Key:
        return stems(tuple(word.key for word in self.words))

    def _key(self, first: int, last: int) -> Key:
        return tuple(word.key for word in self.words[first : last + 1] if word.key)

    def _spans(self) -> Iterator[tuple[int, int]]:
        """Runs of words within a clause that neither start nor end with a function word."""
        edges = [bool(word.key) and word.text.lower() not in FUNCTION_WORDS for word in self.words]
        for first in (index for index, is_edge in enumerate(edges) if is_edge):
            for last, word in enumerate(self.words[first : first + LONGEST_PHRASE], first):
                if word.step != self.words[first].step or not (word.key or word.text == "-"):
                    break
                if edges[last]:
                    yield first, last


def _key(word: str) -> str:
    key = word_key(word)
    return key[:-1] if key.endswith("ae") else key  # pupae, hyphae
