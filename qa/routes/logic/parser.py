"""A chart parser. It settles every phrase's meaning together, keeping the best-scored derivations of each span."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from heapq import nlargest
from math import exp
from typing import NamedTuple

from qa.knowledge.forms import Class, Count, Form, Join, Total, Values, Whether, all_of, conjuncts
from qa.routes.logic.grammar import Grammar
from qa.routes.logic.lexicon import Lexicon
from qa.routes.logic.meanings import Grade, Meaning, Readout, Things
from qa.routes.logic.ontology import Ontology
from qa.routes.logic.phrasebook import Phrasebook
from qa.routes.logic.tagging import Lexeme, Name, Sentence, Tagger

BEAM = 16
MAX_PHRASES = 16  # places where a meaning starts; the work grows with the cube of this
DROPPED_WORD = 50.0  # outweighs any features, so the reading that uses the most words wins


class Derivation(NamedTuple):
    meaning: Meaning | None
    score: float
    features: tuple[str, ...]
    children: tuple["Derivation", ...] = ()
    dropped: tuple[int, ...] = ()

    def all_features(self) -> Iterator[str]:
        yield from self.features
        for child in self.children:
            yield from child.all_features()


@dataclass(frozen=True, slots=True)
class Parse:
    form: Form
    things: Things  # the phrase that the question is about
    probability: float
    derivation: Derivation
    unread: frozenset[int]  # tokens that are not filler and have no part in the form


class Parser:
    def __init__(self, lexicon: Lexicon, ontology: Ontology, weights: Mapping[str, float], beam: int = BEAM) -> None:
        self.weights = weights
        self.ontology = ontology
        self.phrasebook = Phrasebook(lexicon, ontology)
        self.beam = beam
        self._tagger = Tagger(self.phrasebook, ontology)

    def tag(self, text: str, names: Iterable[Name]) -> Sentence:
        return self._tagger.tag(text, names)

    def parse(self, sentence: Sentence, *, partly: bool = False) -> list[Parse]:
        """The readings, likeliest first. With `partly`, known words may be left unread when no reading uses all."""
        if len({lexeme.start for lexeme in sentence.lexemes}) > MAX_PHRASES:
            return []
        return _Chart(self, sentence, False).parses() or (_Chart(self, sentence, True).parses() if partly else [])


class _Chart:
    def __init__(self, parser: Parser, sentence: Sentence, may_drop: bool) -> None:
        self._parser = parser
        self._sentence = sentence
        self._may_drop = may_drop
        self._words = [token.text for token in sentence.tokens]
        self._unknown = sentence.unknown
        self._meant = {at for lexeme in sentence.lexemes for at in range(lexeme.start, lexeme.end)}
        self._grammar = Grammar(parser.phrasebook, parser.ontology, sentence.cues)
        self._cells: dict[tuple[int, int], list[Derivation]] = {}

    def parses(self) -> list[Parse]:
        lexemes = self._sentence.lexemes
        starts, ends = sorted({x.start for x in lexemes}), sorted({x.end for x in lexemes})
        gaps = {(a, b): gap for a in ends for b in starts if a <= b and (gap := self._gap(a, b))}
        for start, end in sorted(((a, b) for a in starts for b in ends if a < b), key=lambda span: span[1] - span[0]):
            found = [self._leaf(lexeme) for lexeme in lexemes if (lexeme.start, lexeme.end) == (start, end)]
            for (a, b), gap in gaps.items():
                if (start, a) in self._cells and (b, end) in self._cells:
                    found += self._combinations(self._cells[start, a], gap, self._cells[b, end], self._words[a:b])
            found += [
                self._derive(meaning, [rule, rule.split()[0]], (child,))
                for child in found
                if child.meaning
                for rule, meaning in self._grammar.complete(child.meaning)
            ]
            if found:
                best = {derivation.meaning: derivation for derivation in sorted(found, key=lambda d: d.score)}
                self._cells[start, end] = nlargest(self._parser.beam, best.values(), key=lambda d: d.score)
        return self._ranked()

    def _ranked(self) -> list[Parse]:
        roots: dict[Form, tuple[Things, Derivation]] = {}
        for (start, end), cell in self._cells.items():
            before, after = self._gap(0, start), self._gap(end, len(self._words))
            for inner in cell if before and after else ():
                for form, things in self._questions(inner.meaning):
                    shape = f"ask {type(inner.meaning).__name__} {things.role}"
                    kind = f"{type(inner.meaning).__name__} {self._parser.ontology.kind_of(things.types)}"
                    openings = (" ".join(self._words[:length]) for length in (1, 2, 3))
                    features = [shape, *(f"ask {kind}|{opening}" for opening in openings)]
                    features += [f"{shape}|{cue}" for cue in self._sentence.cues]
                    root = self._derive(inner.meaning, features, tuple(filter(None, (before, inner, after))))
                    if form not in roots or root.score > roots[form][1].score:
                        roots[form] = things, root
        ranked = sorted(roots.items(), key=lambda item: -item[1][1].score)
        odds = [exp(root.score - ranked[0][1][1].score) for _, (_, root) in ranked]
        total = sum(odds)
        return [
            Parse(form, things, share / total, root, self._unknown.union(root.dropped))
            for (form, (things, root)), share in zip(ranked, odds, strict=True)
        ]

    def _questions(self, meaning: Meaning | None) -> Iterator[tuple[Form, Things]]:
        cues = self._sentence.cues
        if isinstance(meaning, Grade) and meaning.superlative and "opens" in cues:  # "what grows tallest?"
            meaning = Things(all_of(), meaning.types & self._parser.ontology.everything, "modifier", grade=meaning)
        things = meaning.things if isinstance(meaning, Readout) else meaning
        if not isinstance(things, Things) or things.marker or not things.types or (form := things.closed) is None:
            return
        is_one = things.role == "name" and not things.members
        if isinstance(meaning, Readout):
            yield (Total if "total" in cues else Values)(form, meaning.dimension.scale), things
        elif "count" in cues:
            yield Count(form), things
        elif (
            "whether" in cues
            and "which" not in cues
            and (is_one or (things.role != "name" and not cues.isdisjoint({"any", "both"})))
        ):
            yield Whether(form), things
        else:
            yield form, things

    def _leaf(self, lexeme: Lexeme) -> Derivation:
        words, label = ["^", *self._words, "$"], lexeme.label
        family = label.split()[0]
        features = [label, f"{family} of {lexeme.end - lexeme.start}", *["phrase"] * (lexeme.end - lexeme.start - 1)]
        features += [f"{label}|after {words[lexeme.start]}", f"{label}|before {words[lexeme.end + 1]}"]
        if family in ("name", "kinds"):
            features += [f"{family}|{cue}" for cue in self._sentence.cues]
        elif family != "amount":
            features.append(f"{label}|{' '.join(self._words[lexeme.start : lexeme.end])}")
        return self._derive(lexeme.meaning, features, ())

    def _gap(self, start: int, end: int) -> Derivation | None:
        """The cost of passing over these tokens, or None if that is not allowed."""
        passed = [at for at in range(start, end) if at in self._meant]
        dropped = tuple(at for at in passed if at not in self._sentence.optional)
        if dropped and not self._may_drop:
            return None
        features = [feature for at in passed for feature in ("pass", f"pass|{self._words[at]}")]
        gap = self._derive(None, features, ())
        return gap._replace(score=gap.score - DROPPED_WORD * len(dropped), dropped=dropped)

    def _combinations(
        self, lefts: list[Derivation], gap: Derivation, rights: list[Derivation], between: list[str]
    ) -> Iterator[Derivation]:
        for left in lefts:
            for right in rights:
                if left.meaning is None or right.meaning is None:
                    continue
                for rule, meaning in self._grammar.combine(left.meaning, right.meaning):
                    family, first, second = rule.split()[0], self._sort(left.meaning), self._sort(right.meaning)
                    features = [*family.split("-"), rule, f"{rule}|{first[1]}|{second[1]}"]
                    features.append(f"{family}|{first[0]}|{second[0]}")
                    features += _repeats(meaning, left.meaning, right.meaning)
                    features += [f"{name}|over {word}" for word in between or [""] for name in {family, rule}]
                    yield self._derive(meaning, features, (left, gap, right))

    def _sort(self, meaning: Meaning) -> tuple[str, str]:
        """What a feature knows of a meaning: its part in the sentence, and what it is about."""
        if isinstance(meaning, Things):
            state = f"{meaning.role}{'+grade' * bool(meaning.grade)}{'+link' * bool(meaning.link)}"
            return state, self._parser.ontology.kind_of(meaning.types)
        dimension = meaning.dimension if isinstance(meaning, Grade) else None
        return type(meaning).__name__, dimension.words.measures[0] if dimension else ""

    def _derive(self, meaning: Meaning | None, features: list[str], children: tuple[Derivation, ...]) -> Derivation:
        weights = self._parser.weights
        score, dropped = sum([weights.get(feature, 0.0) for feature in features]), list[int]()
        for child in children:
            score += child.score
            dropped += child.dropped
        return Derivation(meaning, score, tuple(features), children, tuple(dropped))


def _repeats(made: Meaning, left: Meaning, right: Meaning) -> list[str]:
    """Features for joins that are seldom meant: to a whole class, or by a link that the phrase has just used."""
    if not isinstance(made, Things):
        return []
    before = [conjuncts(side.form) for side in (left, right) if isinstance(side, Things)]
    joins = [part for part in conjuncts(made.form) if isinstance(part, Join)]
    features = ["to a class" for join in joins if isinstance(join.of, Class) and all(join not in old for old in before)]
    is_new = all(not old.issuperset(joins) for old in before)
    return features + ["same step twice"] * (is_new and len({join.step for join in joins}) < len(joins))
