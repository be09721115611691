"""What a result leaves out or assumes: entities with no data, stand-in measures, inheritance and silence."""

from collections.abc import Callable, Iterator

from kg_builder.vocabulary import Vocabulary
from qa.knowledge import forms
from qa.knowledge.facts import has_figure
from qa.knowledge.forms import Form, Scale, Set, Tally, all_of, conjuncts, ordered, walk
from qa.message import Line, Message, say
from qa.routes.logic.evidence import Reasons, conditions

Ranking = forms.Best | forms.Beyond


class Caveats:
    def __init__(self, count: Callable[[Set], int], vocabulary: Vocabulary) -> None:
        self._count = count
        self._vocabulary = vocabulary

    def gaps(self, form: Form) -> list[tuple[Line, int, int]]:
        """For each condition: what it needs, how many of the candidates lack that, and how many there are."""
        found = []
        for candidates, condition in dict.fromkeys(_needs(form)):
            if isinstance(condition, forms.Has):
                label: Line = say("logic.being", quality=self._vocabulary.qualities[condition.quality].label)
                known: Set = forms.any_of(forms.Has(condition.quality), forms.Has(condition.quality, False))
            elif isinstance(condition, Tally):
                label = say("logic.counted")
                known = forms.Join(forms.Step(condition.step.relations, not condition.step.reverse), condition.among)
            else:
                label, known = self._vocabulary.measures[condition.measures[0]].label, forms.Measured(condition)
            total = self._count(candidates)
            if lacking := total - self._count(all_of(candidates, known)):
                found.append((label, lacking, total))
        return found

    def stand_ins(self, asked: Form, run: Form) -> Iterator[Message]:
        """A comparison may have gone by another measure than the first that its words mean."""
        meant, used = (
            {part.key.measures[0] for part in walk(form) if isinstance(part, Ranking) and isinstance(part.key, Scale)}
            for form in (asked, run)
        )
        for first, other in zip(sorted(meant - used), sorted(used - meant), strict=False):
            lacking, instead = (self._vocabulary.measures[name].label for name in (first, other))
            yield say("logic.went_by", lacking=lacking, instead=instead)

    def assumptions(self, form: Form, reasons: Reasons) -> Iterator[Message]:
        measures, inside = self._vocabulary.measures, list(walk(form))
        used = {fact.measure for facts in reasons.values() for fact in facts if has_figure(fact)}
        scales = [part.scale for part in inside if isinstance(part, forms.Figure)]
        ranked = [part for part in inside if isinstance(part, Ranking)]
        for scale in dict.fromkeys([*scales, *(part.key for part in ranked if isinstance(part.key, Scale))]):
            first, *others = scale.measures
            if others and (scale in scales or used.intersection(others)):
                yield say("logic.stand_in", lacking=measures[first].label, instead=measures[others[0]].label)
        for part in ranked[:1]:
            if isinstance(part.key, Scale):
                end = part.key.end or ("high" if part.most else "low")
                yield say(f"logic.by_{end}")
        if any(
            isinstance(part, forms.Not) and isinstance(part.of, forms.Join | forms.Or | forms.And) for part in inside
        ):
            yield say("logic.not_means")
        heirs = [
            say("logic.heir", name=member.name, parent=owners[0])
            for member, facts in reasons.items()
            if (owners := [fact.entity for fact in facts if fact.entity_id != member.id])
        ]
        if heirs:
            yield say("logic.inherited", heirs=tuple(heirs))


def _needs(form: Form) -> Iterator[tuple[Set, Scale | Tally | forms.Has]]:
    """Each condition that needs data, with the entities that it was put to."""
    if not isinstance(form, Set):
        yield from _needs(form.of)
        return
    base = form
    while isinstance(base, Ranking):
        base = base.of
    parts = ordered(conjuncts(base))
    candidates = all_of(*(part for part in parts if not _tests_data(part)))
    for part in parts:
        if isinstance(part, forms.Join | Ranking):
            yield from _needs(part.of if isinstance(part, forms.Join) else part)
    tested = [condition for part in parts if _tests_data(part) for condition in conditions(part)]
    while isinstance(form, Ranking):
        tested.append(form.key)
        form = form.of
    yield from ((candidates, need) for need in tested if isinstance(need, Scale | Tally | forms.Has))


def _tests_data(form: Set) -> bool:
    if isinstance(form, forms.Or | forms.And):
        return all(map(_tests_data, form.parts))
    is_negated_figure = isinstance(form, forms.Not) and isinstance(form.of, forms.Figure)
    return is_negated_figure or isinstance(form, forms.Figure | forms.Measured | forms.Has)
