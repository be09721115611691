"""Maps each phrase of a question to all that it may mean. Choosing among the meanings is left to the parser."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import regex

from language.en.lexicon import stem
from language.names import WORD, word_key
from language.quantities import Quantity, quantities
from qa.knowledge.forms import Kinds, Named, Set
from qa.routes.logic.meanings import Amount, Dimension, Grade, Meaning, Operator, Relation, Things
from qa.routes.logic.ontology import Ontology
from qa.routes.logic.phrasebook import Phrasebook

TOKEN = regex.compile(rf"{WORD.pattern}|[<>]=?|[≤≥,]")
SENTENCE_BREAK = regex.compile(r"[.?!]\s+\w")
LONGEST_PHRASE = 5
OPENING_CUES = frozenset({"whether", "lists", "opens"})  # these count only as the first words
MOODS = ("prefer", "tolerate")


class Token(NamedTuple):
    text: str
    start: int
    end: int


class Name(NamedTuple):
    """Characters of the question that may name these entities, which are of one type."""

    start: int
    end: int
    ids: tuple[str, ...]
    kind: str
    category: str = ""
    has_kinds: bool = False


class Lexeme(NamedTuple):
    start: int
    end: int
    label: str
    meaning: Meaning


@dataclass(frozen=True, slots=True)
class Sentence:
    tokens: tuple[Token, ...]
    lexemes: tuple[Lexeme, ...]
    cues: frozenset[str]
    optional: frozenset[int]  # the tokens that may be passed over

    @property
    def unknown(self) -> frozenset[int]:
        known = {at for lexeme in self.lexemes for at in range(lexeme.start, lexeme.end)}
        return frozenset(range(len(self.tokens))) - known - self.optional


def tokenise(text: str) -> tuple[Token, ...]:
    return tuple(Token(match[0].lower().replace("’", "'"), *match.span()) for match in TOKEN.finditer(text))


def _stem(word: str) -> str:
    return stem(word.removesuffix("'s"))


class Tagger:
    def __init__(self, phrasebook: Phrasebook, ontology: Ontology) -> None:
        self._ontology = ontology
        self._universals = phrasebook.lexicon.universals
        self._numbers = {word: float(value) for value, word in enumerate(phrasebook.lexicon.numbers, 1)}
        # A class matches only its plural, so "flowering" is not "flower"; other words match in any inflection.
        self._tables: dict[Callable[[str], str], dict[tuple[str, ...], list[tuple[str, Meaning | None]]]] = {
            word_key: defaultdict(list),
            _stem: defaultdict(list),
        }
        for entry in phrasebook.entries():
            key = _stem if entry.inflects else word_key
            known = self._tables[key][tuple(key(token.text) for token in tokenise(entry.phrase))]
            if all(label != entry.label for label, _ in known):
                known.append((entry.label, entry.meaning))

    def tag(self, text: str, names: Iterable[Name]) -> Sentence:
        tokens = tokenise(text)
        lexemes = list(self._names(tokens, names))
        marks = []
        for start, end, label, meaning in self._phrases(tokens):
            if meaning is None:
                marks.append((start, end, label))
            else:
                lexemes.append(Lexeme(start, end, label, meaning))
        amounts = list(self._amounts(text, tokens))
        # The "days" of "60 days" is a unit, and the "and" of "between 5 and 6" no conjunction.
        lexemes = [x for x in lexemes if not any(a.start <= x.start and x.end <= a.end for a in amounts)] + amounts
        spans = [(lexeme.start, lexeme.end) for lexeme in lexemes] + [(start, end) for start, end, _ in marks]
        cues = {
            (start, label)
            for start, end, label in marks
            if label != "filler"
            and (label not in OPENING_CUES or start == 0)
            and not (label == "opens" and SENTENCE_BREAK.search(text))
            and not any(a <= start and end <= b and b - a > end - start for a, b in spans)
        }
        moods = sorted(cue for cue in cues if cue[1] in MOODS)
        if len(amounts) == 1:  # "for which crops is pH 5 ideal?"
            moods = [cue for cue in moods if cue[1] == "prefer" and cue[0] >= amounts[0].end] or moods
        commas = [at for at, token in enumerate(tokens) if token.text == ","]
        lexemes += [Lexeme(at, at + 1, "comma", Operator("and")) for at in commas if _lists_names(at, lexemes)]
        optional = {at for start, end, _ in marks for at in range(start, end)}.union(commas)
        optional -= {at for at, token in enumerate(tokens) if token.text in self._universals and _is_inner(at, lexemes)}
        return Sentence(
            tokens,
            tuple(_in_mood(lexeme, moods) for lexeme in lexemes),
            frozenset(label for _, label in cues),
            frozenset(optional),
        )

    def _phrases(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int, str, Meaning | None]]:
        for key, table in self._tables.items():
            keys = tuple(key(token.text) for token in tokens)
            for start in range(len(keys)):
                for end in range(start + 1, min(start + LONGEST_PHRASE, len(keys)) + 1):
                    for label, meaning in table.get(keys[start:end], ()):
                        yield start, end, label, meaning

    def _names(self, tokens: Sequence[Token], names: Iterable[Name]) -> Iterator[Lexeme]:
        for name in names:
            start, end = _covering(tokens, name.start, name.end)
            named, types = Named(name.ids), self._ontology.type_of(name.kind, name.category)
            things = Things(named, types, "name", origin=(named, types), has_kinds=name.has_kinds)
            yield Lexeme(start, end, f"name {name.kind}", things)
            if name.has_kinds:
                kinds: Set = Kinds(named)
                yield Lexeme(start, end, "kinds", Things(kinds, self._ontology.classes[name.kind], "noun"))

    def _amounts(self, text: str, tokens: Sequence[Token]) -> Iterator[Lexeme]:
        taken: set[int] = set()
        for found in quantities(text):
            start, end = _covering(tokens, found.start, found.end)
            if start == end:
                continue
            taken.update(range(start, end))
            # A bound is read from its own words, which may mean more here than an open end.
            ends = [figure for figure in (found.low, found.high) if figure is not None]
            bound = "at_least" if "+" in text[found.start : found.end] and len(ends) == 1 else ""
            yield Lexeme(start, end, "amount", Amount(replace(found, low=ends[0], high=ends[-1]), bound=bound))
        for at, token in enumerate(tokens):
            if at not in taken and (value := self._numbers.get(token.text)):
                yield Lexeme(at, at + 1, "number", Amount(Quantity(value, value, "", "", 1, token.start, token.end)))


def _covering(tokens: Sequence[Token], start: int, end: int) -> tuple[int, int]:
    return sum(token.end <= start for token in tokens), sum(token.start < end for token in tokens)


def _lists_names(comma: int, lexemes: Sequence[Lexeme]) -> bool:
    things = [lexeme for lexeme in lexemes if isinstance(lexeme.meaning, Things)]
    return any(lexeme.end == comma for lexeme in things) and any(lexeme.start == comma + 1 for lexeme in things)


def _is_inner(at: int, lexemes: Sequence[Lexeme]) -> bool:
    """A join means "some", so the "every" of "attacks every cereal" is a condition that cannot be passed over."""
    follows = any(isinstance(x.meaning, Things | Relation) and x.end <= at for x in lexemes)
    nouns = [x for x in lexemes if isinstance(x.meaning, Things) and x.meaning.role == "noun"]
    heads_a_list = any(x.label.startswith("name") and x.start == at + 2 for x in lexemes) and any(
        x.label in ("and", "comma") and x.start > at for x in lexemes
    )
    return follows and not heads_a_list and any(0 < noun.start - at <= 3 for noun in nouns)


def _in_mood(lexeme: Lexeme, moods: Sequence[tuple[int, str]]) -> Lexeme:
    """The nearest cue before it governs a figure, or else the first after: "prefers pH 6 but stands 40 °C"."""
    before = [cue for cue in moods if cue[0] < lexeme.start]
    if not moods:
        return lexeme
    at, mood = before[-1] if before else moods[0]
    if (at - 1, "prefer") in moods or (at + 1, "prefer") in moods or (at - 2, "prefer") in moods:  # "best crops for"
        mood = "prefer"
    meaning = lexeme.meaning
    if isinstance(meaning, Amount | Dimension):
        meaning = replace(meaning, mood=mood)
    elif isinstance(meaning, Grade) and meaning.dimension:
        dimension = replace(meaning.dimension, mood=mood)
        meaning = replace(meaning, dimension=dimension, key=dimension.scale)
    return lexeme._replace(meaning=meaning)
