"""How two neighbouring meanings make one. The rules name no word and no relation: types decide what fits."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from qa.knowledge.forms import Beyond, Named, Tally, all_of
from qa.routes.logic.amounts import figure_of
from qa.routes.logic.meanings import Amount, Dimension, Grade, Meaning, Operator, Readout, Relation, Things
from qa.routes.logic.ontology import Ontology
from qa.routes.logic.phrasebook import Phrasebook
from qa.routes.logic.sets import SetRules, negation

Made = Iterator[tuple[str, Meaning]]  # each with the rule that made it: "family detail"

BOUNDS = frozenset({"under", "over", "at_most", "at_least", "up_to", "down_to", "than"})
BOUNDS_AFTER = {"or_less": "at_most", "or_more": "at_least"}
MOST_RANKED = 50


class Grammar:
    """For one question, since its cues bear on the rules."""

    def __init__(self, phrasebook: Phrasebook, ontology: Ontology, cues: frozenset[str]) -> None:
        self._phrasebook = phrasebook
        self._ontology = ontology
        self._sets = sets = SetRules(phrasebook, ontology, cues)
        in_order: dict[tuple[type, type], Callable[[Any, Any], Made]] = {
            (Operator, Things): self._mark,
            (Operator, Relation): self._negate_relation,
            (Operator, Amount): self._bound,
            (Amount, Operator): self._bound_after,
            (Things, Things): sets.combine,
            (Dimension, Dimension): self._repeat,
            (Grade, Grade): self._refine,
        }
        either_order: dict[tuple[type, type], Callable[[Any, Any], Made]] = {
            (Relation, Things): sets.join,
            (Dimension, Amount): self._measure,
            (Dimension, Things): self._read_out,
            (Grade, Dimension): self._grade_on,
            (Grade, Amount): self._grade_amount,
            (Grade, Relation): self._tally_by,
            (Grade, Things): self._grade,
        }
        self._rules = {(second, first): (rule, True) for (first, second), rule in either_order.items()}
        self._rules |= {pair: (rule, False) for pair, rule in (in_order | either_order).items()}

    def combine(self, left: Meaning, right: Meaning) -> Made:
        if found := self._rules.get((type(left), type(right))):
            rule, swapped = found
            if swapped:
                yield from ((f"<{name}", meaning) for name, meaning in rule(right, left))
            else:
                yield from rule(left, right)

    def complete(self, meaning: Meaning) -> Made:
        """An amount is a condition once its scale is known, from a word or from its unit."""
        if not isinstance(meaning, Amount):
            return
        scales = self._phrasebook.lexicon.scales.values()
        implied = [Dimension(words) for words in scales if meaning.quantity.unit in words.units]
        for dimension in [meaning.dimension] if meaning.dimension else implied:
            if figure := figure_of(meaning, dimension, self._ontology.vocabulary):
                rule = f"{'figure' if meaning.dimension else 'unit'} {dimension.words.measures[0]}"
                yield rule, Things(figure, self._phrasebook.measured(figure.scale), "modifier")

    def _mark(self, operator: Operator, things: Things) -> Made:
        if things.marker or operator.name not in ("not", "and", "or", "than"):
            return
        if operator.name == "than" and things.role == "modifier":
            return
        if operator.name != "than" and things.role == "name" and not isinstance(things.form, Named):
            return  # in "other than rice that stands pH 5", the clause is not about rice
        if operator.name != "not" or things.role != "modifier":
            yield f"mark {operator.name}", replace(things, marker=operator.name)
        elif not things.grade:
            yield "negate", replace(things, form=negation(things.form))

    def _negate_relation(self, operator: Operator, relation: Relation) -> Made:
        if operator.name == "not" and not relation.negated:
            yield "negate-relation", replace(relation, negated=True)

    def _bound(self, operator: Operator, amount: Amount) -> Made:
        if operator.name == "merely":
            yield "merely", amount
        elif operator.name in BOUNDS and not amount.bound:
            yield "bound", replace(amount, bound=operator.name)

    def _bound_after(self, amount: Amount, operator: Operator) -> Made:
        if operator.name in BOUNDS_AFTER and not amount.bound:
            yield "bound-after", replace(amount, bound=BOUNDS_AFTER[operator.name])

    def _repeat(self, first: Dimension, second: Dimension) -> Made:
        if first.words is second.words:
            yield "repeat", second if second.opposite else first

    def _measure(self, dimension: Dimension, amount: Amount) -> Made:
        if amount.dimension is None or amount.dimension.words is dimension.words:
            yield "measure", replace(amount, dimension=dimension)

    def _read_out(self, dimension: Dimension, things: Things) -> Made:
        if things.marker:
            return
        if things.grade:
            for _, grade in self._grade_on(things.grade, dimension):
                if isinstance(grade, Grade) and (types := grade.types & things.types):
                    yield "rank-by", replace(things, grade=grade, types=types)
        if things.closed and things.types & self._phrasebook.measured(dimension.scale):
            yield "read-out", Readout(dimension, things)

    def _grade_on(self, grade: Grade, dimension: Dimension) -> Made:
        if grade.key is None:
            scale, most = dimension.scale, grade.most != dimension.opposite
            types = self._phrasebook.measured(scale)
            yield "grade-on", replace(grade, key=scale, most=most, types=types, dimension=dimension)
        elif grade.dimension and grade.dimension.words is dimension.words:
            yield "repeat", grade

    def _refine(self, first: Grade, second: Grade) -> Made:
        """ "Top five" and "tallest"."""
        if first.key is None and first.count != 1 and second.superlative:
            yield "refine", replace(second, count=first.count)

    def _grade_amount(self, grade: Grade, amount: Amount) -> Made:
        figure = amount.quantity
        if grade.superlative:
            is_count = not (figure.unit or amount.bound or amount.dimension) and figure.low == figure.high
            if is_count and grade.count == 1 and figure.low in range(2, MOST_RANKED + 1):
                yield "first", replace(grade, count=int(figure.low or 0))
        elif amount.bound == "than" and not grade.tallied and not grade.standard:
            dimension = grade.dimension or amount.dimension
            if amount.dimension is None or (dimension and dimension.words is amount.dimension.words):
                yield "bound", replace(amount, bound="over" if grade.most else "under", dimension=dimension)

    def _tally_by(self, grade: Grade, relation: Relation) -> Made:
        """ "Spreads the most diseases", "the most companions"."""
        link = relation.link
        if relation.negated or len(link.steps) > 1:
            return
        if grade.tallied and (types := self._ontology.follow(link, grade.tallied.types)[0]):
            key = Tally(link.reversed().steps[0], grade.tallied.form)
            yield f"tally {link}", replace(grade, key=key, types=types)
        elif grade.key is None and relation.is_noun:
            types = self._ontology.follow(link.reversed(), self._ontology.everything)[0]
            yield "tally", replace(grade, key=Tally(link.steps[0], all_of()), types=types)

    def _grade(self, grade: Grade, things: Things) -> Made:
        if things.marker == "than" and not (grade.superlative or grade.standard) and things.closed:
            yield "standard", replace(grade, standard=things)
        if things.marker or things.grade:
            return
        if grade.key is None and things.role == "noun" and grade.count == 1:
            for link in self._sets.implicit:
                for rule, tally in self._tally_by(replace(grade, tallied=things), Relation(link)):
                    yield f"implicit-{rule}", tally
        if not (types := grade.types & things.types):
            return
        if grade.standard:
            if grade.key and (standard := grade.standard.closed) and grade.standard.types & grade.types:
                yield "exceed", replace(things, form=Beyond(things.form, grade.key, grade.most, standard), types=types)
        elif things.members or (grade.superlative and things.role != "name"):
            yield f"rank {things.role}", replace(things, grade=grade, types=types)
