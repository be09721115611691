"""A question that describes its subject instead of naming it, taken apart into two simple ones."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from language.en.lexicon import terms, words

PIECE = re.compile(r"\s*(?:['’]s\b|\w+(?:[-.,]\w+)*|\S)")  # a word or a mark, with the space before it
MARKED = re.compile(r"\{(?P<head>[^{}]*)\}|\[(?P<clue>[^\[\]]*)\]|(?P<rest>[^{\[]+)")
CHOICE = re.compile(r"\b(?:or|between)\b")  # then the answer may be in the question's own words

# Cheap signs of a description, which decide whether the tagger is worth loading. "The virus that…", "…a nut. How tall
# is that…"; less plainly "the host of…", "the crop attacked by…", "leek moth's…".
PLAINLY_DESCRIBING = re.compile(
    r"\bthe [^.?]+\w,? (?:that|which|whose|whom|who)\b|\w\. .*\b(?:that|those|its) \w", re.I
)
DESCRIBING = re.compile(
    rf"{PLAINLY_DESCRIBING.pattern}|\bthe (?:[\w-]+ ){{1,4}}(?:of|by|as|to|from|into)\b|\w's ", re.I
)
LONGEST_QUESTION = 30  # words
ASKS_A_FACT = re.compile(
    r"\b(?:what|which|whose|whom?|where|when|why|how (?!(?:to|do|does|can|should|would|is|are)\b)\w+)\b", re.I
)
ASKS_ADVICE = re.compile(r"\b(?:i|my|me|we|our|you|should|best|this|these)\b", re.I)
SECOND_SENTENCE = re.compile(r"[.?!] +\w.{10}")


def asks_a_short_fact(question: str, described: bool = False) -> bool:
    """A few words out of an encyclopedia cannot settle what someone should do, or what is wrong with their own crop."""
    is_short = len(words(question)) <= LONGEST_QUESTION and (described or not SECOND_SENTENCE.search(question))
    return is_short and bool(ASKS_A_FACT.search(question)) and not ASKS_ADVICE.search(question)


class Part(IntEnum):
    """In "Where is {the plant} native [that yields Manila hemp]?", the braces hold the head, the brackets the clue."""

    REST, HEAD, CLUE = range(3)


@dataclass(frozen=True, slots=True)
class Description:
    pieces: tuple[str, ...]
    parts: tuple[Part, ...]
    probability: float = 1.0  # that every word is in its right part

    @classmethod
    def from_marked(cls, marked: str) -> "Description":
        runs = [(found[found.lastindex or 0], Part[str(found.lastgroup).upper()]) for found in MARKED.finditer(marked)]
        question, by_character = "".join(text for text, _ in runs), [part for text, part in runs for _ in text]
        pieces = list(PIECE.finditer(question))
        return cls(tuple(piece[0] for piece in pieces), tuple(by_character[piece.end() - 1] for piece in pieces))

    @property
    def question(self) -> str:
        return "".join(self.pieces)

    @property
    def is_whole(self) -> bool:
        return set(self.parts) == set(Part)

    def text(self, *parts: Part) -> str:
        return "".join(piece for piece, part in zip(self.pieces, self.parts, strict=True) if part in parts).strip()

    def unmet_by(self, sentence: str) -> float:
        """The share of the terms of the question proper that the sentence lacks."""
        asked = set(terms(self.text(Part.REST)))
        return len(asked.difference(terms(sentence))) / (len(asked) or 1)

    def which(self) -> str:
        """The question that the first hop answers."""
        head, clue = self.text(Part.HEAD), self.text(Part.CLUE)
        if clue.endswith("."):  # a sentence of its own, before the question
            return f"{clue} What is {head}?"
        described = self.text(Part.HEAD, Part.CLUE)
        return f"What is {described[:1].lower()}{described[1:]}?"

    def about(self, name: str) -> str:
        """The question that the second hop answers, once the first has given a name."""
        asked = "".join(_naming(self.pieces, self.parts, name)).strip(" ,")
        return f"{asked[:1].upper()}{asked[1:].rstrip('?')}?"


def _naming(pieces: Sequence[str], parts: Sequence[Part], name: str) -> Iterator[str]:
    for number, (piece, part) in enumerate(zip(pieces, parts, strict=True)):
        if part == Part.REST:
            yield piece
        elif number == parts.index(Part.HEAD):
            yield f" {name}'s" if piece.strip().lower() in ("its", "their") else f" {name}"
