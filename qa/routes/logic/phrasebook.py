"""Joins a lexicon to the loaded graph. What the graph does not hold gets no phrase, and so is never assumed."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from qa.knowledge.forms import Class, Figure, Has, Not, Scale, Set, Stated, all_of, any_of
from qa.routes.logic.lexicon import ConditionWords, Lexicon, Phrases, ScaleWords
from qa.routes.logic.meanings import Dimension, Grade, Meaning, Operator, Relation, Things
from qa.routes.logic.ontology import Link, Ontology

DEGREES = {"most": (True, True), "least": (False, True), "more": (True, False), "less": (False, False)}


class Entry(NamedTuple):
    phrase: str
    label: str  # names the meaning in the ranker's features
    meaning: Meaning | None  # None for filler and cues
    inflects: bool = False


class Phrasebook:
    def __init__(self, lexicon: Lexicon, ontology: Ontology) -> None:
        self.lexicon = lexicon
        self._ontology = ontology
        self.links = {name: Link.of(name, words) for name, words in lexicon.links.items()}

    def entries(self) -> Iterator[Entry]:
        lexicon = self.lexicon
        yield from (Entry(phrase, "filler", None, True) for phrase in lexicon.filler)
        for cue, phrases in lexicon.cues.items():
            yield from (Entry(phrase, cue, None, True) for phrase in phrases)
        for name, phrases in lexicon.operators.items():
            meaning = Grade(*DEGREES[name]) if name in DEGREES else Operator(name)
            meaning = Grade(True, True, count=0) if name == "rank" else meaning
            yield from (Entry(phrase, name, meaning) for phrase in phrases)
        yield from self._classes()
        yield from self._relations()
        yield from self._scales()
        yield from self._conditions()

    def measured(self, scale: Scale) -> int:
        return self._ontology.having(*(f"{measure}_{end}" for measure in scale.measures for end in ("low", "high")))

    def _classes(self) -> Iterator[Entry]:
        held, given = self._ontology.classes, self.lexicon.classes
        for name, words in given.items():
            if name in held and name not in (words.names or (name,)):  # the graph has a category of that very name
                continue
            names = tuple(within for within in words.names or (name,) if within in held)
            types = reduce(or_, (held[within] for within in names), 0)
            forms: list[Set] = [Class(names)] if names else []
            if words.or_has and (other := words.or_has[0]) in held:
                forms.append(all_of(Class((other,)), Has(words.or_has[1])))
                types |= held[other]
            if forms:
                denied = [Not(Has(words.unless_denied, False))] if words.unless_denied else []
                things = Things(all_of(any_of(*forms), *denied), types, "noun")
                yield from (Entry(phrase, f"class {name}", things) for phrase in (name, *words.words))
        # A kind's name may be a wider word: "plants" takes in the crops.
        taken = {phrase for words in given.values() for phrase in words.words} & self._ontology.vocabulary.kinds.keys()
        for name in sorted(held.keys() - taken):
            if not name.endswith(":"):
                yield Entry(name, f"class {name}", Things(Class((name,)), held[name], "noun"))

    def _relations(self) -> Iterator[Entry]:
        for name, words in self.lexicon.links.items():
            forward, backward = self.links[name], self.links[name].reversed()
            relations = [self._ontology.vocabulary.relations[key] for step in forward.steps for key in step.relations]
            mutual = all(relation.label == relation.inverse_label for relation in relations)
            for link, nouns in ((forward, words.nouns), (backward, words.reverse_nouns))[: 2 - mutual]:
                yield from (Entry(phrase, f"verb {link}", Relation(link), True) for phrase in words.verbs)
                yield from (Entry(phrase, f"noun {link}", Relation(link, True)) for phrase in nouns)

    def _scales(self) -> Iterator[Entry]:
        given = self.lexicon.scales
        for name, words in given.items():
            dimension = Dimension(words)
            yield from (Entry(phrase, f"scale {name}", dimension, True) for phrase in words.words)
            yield from (Entry(phrase, f"scale -{name}", Dimension(words, True), True) for phrase in words.opposites)
            for degree, (most, superlative) in DEGREES.items():
                grade = Grade(most, superlative, dimension.scale, self.measured(dimension.scale), dimension=dimension)
                yield from (Entry(phrase, f"{degree} {name}", grade) for phrase in getattr(words, degree))
        taken = {phrase for words in given.values() for phrase in words.words}
        by_measure = {words.measures[0]: words for words in reversed(given.values())}
        preferred = {name for words in given.values() for name in words.preferred}
        for name, measure in self._ontology.vocabulary.measures.items():
            if measure.unit is not None:
                # A table's "soil pH" is the best range, but a question's is whatever its verb says.
                is_best = name in preferred
                own = ScaleWords((name,), tolerance=is_best)
                dimension = Dimension(own if is_best else by_measure.get(name, own))
                phrases = {measure.label.lower(), *(() if is_best else measure.headings)} - taken
                yield from (Entry(phrase, f"measure {name}", dimension) for phrase in sorted(phrases))

    def _conditions(self) -> Iterator[Entry]:
        conditions = dict(self.lexicon.conditions)
        for measure in self.lexicon.stated_measures:
            for text in self._ontology.values_of(measure):
                conditions[text] = ConditionWords(
                    Phrases([text, f"{text} {measure}", f"{measure} {text}"]), stated=(measure, text)
                )
        for text in self._ontology.labelled_values() if self.lexicon.class_labels else ():
            label, _, value = text.partition(": ")
            if label.lower() in self.lexicon.class_labels:
                conditions[text] = ConditionWords(Phrases([value]), stated=("", text))
        for name, words in conditions.items():
            if words.figure:
                scale_name, test, figure = words.figure
                scale = Dimension(self.lexicon.scales[scale_name]).scale
                things = Things(Figure(scale, test, figure, figure), self.measured(scale), "modifier")
            elif words.stated:
                things = Things(Stated(*words.stated), self._ontology.everything, "noun")
            else:
                things = Things(Has(words.has, words.holds), self._ontology.having(words.has), "modifier")
            yield from (Entry(phrase, f"condition {name}", things) for phrase in words.words)
