"""Runs a question's logical form, and makes a candidate of the result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kg_builder.vocabulary import Vocabulary
from qa.answer import Fact
from qa.candidate import Candidate
from qa.knowledge import forms
from qa.knowledge.catalog import Catalog, Entity
from qa.knowledge.facts import bare_value, given_figure, has_figure
from qa.knowledge.forms import Best, Beyond, Form, Named, Scale, Set, Tally, Values, notation, rewritten
from qa.message import Button, Line, Message, Paraphrase, say
from qa.routes.logic.caveats import Caveats
from qa.routes.logic.evidence import Evidence, Reasons, cited, columns, conditions
from qa.routes.logic.executor import Executor

SHOWN = 20
RUNNERS_UP = 3
FEW = 3  # a list that needs no count


@dataclass(frozen=True)
class Results:
    """Works for one question."""

    executor: Executor
    evidence: Evidence
    caveats: Caveats
    catalog: Catalog
    vocabulary: Vocabulary
    last_list: Named | None  # what "which of them" picks from

    def candidate(self, asked: Form, skip: int = 0) -> Candidate:
        """`skip` entries of a long list have been shown already."""
        form = self._like_for_like(asked) if isinstance(asked, Set) else rewritten(asked, self._like_for_like)
        subject = form if isinstance(form, Set) else form.of
        members = self._members(subject)
        page, shown = members[skip : skip + SHOWN], min(len(members), skip + SHOWN)
        found = Candidate(
            "answered", (), "logical_form", focus=tuple(members), shown=shown, logical_form=notation(form)
        )
        if members and not page:
            return replace(found, lines=(say("logic.no_more"),))
        rivals = self._rivals(subject)
        runners_up = [] if rivals else self._runners_up(subject, members)
        tested = [*([form.key] if isinstance(form, Values) else []), *conditions(subject)]
        reasons = self.evidence.reasons(tested, list(dict.fromkeys([*page, *rivals, *runners_up])))
        tallies = self._tallies(subject, list(reasons))
        figures = {entity: _figures(facts, tallies.get(entity.id)) for entity, facts in reasons.items()}
        found = replace(found, facts=cited(reasons), compared=columns(reasons))

        def listed(entities: Sequence[Entity]) -> tuple[Line, ...]:
            return tuple(
                say("logic.with_figures", name=e.name, figures=figures[e]) if figures[e] else e.name for e in entities
            )

        gaps, reading = self.caveats.gaps(form), say("logic.reading", form=self._paraphrase(form))
        unranked = tuple(entity.name for entity in rivals if not figures[entity])
        if unranked and (len(rivals) - len(unranked) < 2 or not members):
            return replace(found, status="no_data", lines=(say("logic.no_figure", names=unranked), reading), focus=())
        if not members and (blank := [label for label, lacking, total in gaps if lacking == total]):
            return replace(found, status="no_data", lines=(say("logic.no_data", label=blank[0]), reading))

        is_of_one = any(self._named(part) for part in conditions(subject) if isinstance(part, Named))
        lines = [_opening(form, is_of_one, listed(page), skip, len(members))]
        if not members and (ruled_out := self._all_ruled_out(subject)):
            lines, found = [ruled_out[0]], replace(found, facts=ruled_out[1])
        is_choice = bool(members) and not isinstance(form, forms.Whether)
        if others := [entity for entity in rivals if not (is_choice and entity in members)]:
            lines.append(say("logic.compared_with" if is_choice else "logic.recorded", others=listed(others)))
        lines += [say("logic.runners_up", others=listed(runners_up))] if runners_up else []
        notes = [say("logic.gap", label=label, lacking=lacking, total=total) for label, lacking, total in gaps]
        return replace(
            found,
            lines=(*lines, reading),
            values=_values(form, is_of_one, members[skip:], reasons, len(members)),
            notes=(*notes, *self.caveats.stand_ins(asked, form), *self.caveats.assumptions(form, reasons)),
            follow_ups=(Button(say("ask.rest"), say("ask.rest")),) if shown < len(members) else (),
        )

    def untestable(self, question: str, form: Form, unread: Sequence[tuple[int, int]]) -> Candidate:
        """Names what was not understood, and offers the rest as a question of its own."""
        line = say("logic.untestable", words=tuple(say("logic.quoted", words=question[a:b]) for a, b in unread))
        if not any(isinstance(part, forms.Figure | forms.Has | forms.Join | Best) for part in forms.walk(form)):
            return Candidate("no_data", (line, say("logic.testable")), "logical_form")
        for start, end in reversed(unread):
            question = question[:start] + question[end:]
        offer = Button(say("logic.answer_without"), " ".join(question.split()))
        lines = (line, say("logic.without_it", form=self._paraphrase(form)))
        return Candidate("no_data", lines, "logical_form", follow_ups=(offer,), logical_form=notation(form))

    def _paraphrase(self, form: Form) -> Paraphrase:
        names = tuple((entity.id, entity.name) for part in forms.walk(form) for entity in self._named(part))
        return Paraphrase(form, names, self.last_list)

    def _named(self, form: Form | Tally) -> list[Entity]:
        ids = form.ids if isinstance(form, Named) and form != self.last_list else ()
        return [self.catalog.entities[key] for key in ids]

    def _all_ruled_out(self, form: Set) -> tuple[Message, tuple[Fact, ...]] | None:
        """Why nothing is free of a problem: every candidate has it."""
        parts = forms.conjuncts(form)
        negated = [part for part in parts if isinstance(part, forms.Not) and isinstance(part.of, forms.Join)]
        if len(negated) != 1 or not (candidates := self._members(forms.all_of(*(parts - {negated[0]})))):
            return None
        reasons = self.evidence.reasons([negated[0].of], candidates[:SHOWN])
        return say("logic.none_spared", count=len(candidates), having=self._paraphrase(negated[0].of)), cited(reasons)

    def _members(self, form: Set) -> list[Entity]:
        """Unless they are ranked, the best known come first: those with the most pests, diseases or hosts."""
        known = self.catalog.entities
        members = [known[key] for key in self.executor.members(form) if key in known]
        if isinstance(form, Best | Beyond):
            return members
        return sorted(members, key=lambda e: (not e.is_everyday, -len(e.problems) - len(e.hosts), e.name))

    def _rivals(self, form: Set) -> list[Entity]:
        """The entities that a comparison names."""
        sides: list[Set] = []
        for part in forms.conjuncts(form):
            if isinstance(part, Best | Beyond):
                sides += [*forms.conjuncts(form), *forms.conjuncts(part.of)]
                sides += [part.standard] if isinstance(part, Beyond) else []
        return [entity for side in sides for entity in self._named(side)]

    def _runners_up(self, form: Set, members: list[Entity]) -> list[Entity]:
        if not isinstance(form, Best) or form.count != 1:
            return []
        figures = self.executor.values(Values(form.of, form.key, form.most))
        rest = self._members(replace(form, count=0))[len(members) :]
        # A variety with its species' figure would only repeat it.
        return [e for e in rest if all(figures.get(kind.id) != figures[e.id] for kind in e.parents)][:RUNNERS_UP]

    def _tallies(self, form: Set, entities: list[Entity]) -> dict[str, float]:
        tally = next((key for key in conditions(form) if isinstance(key, Tally)), None)
        return self.executor.values(Values(Named(tuple(e.id for e in entities)), tally)) if tally else {}

    def _like_for_like(self, form: Set) -> Set:
        """Named entities are compared on one measure that all have, and nothing is ranked across units."""
        form = rewritten(_regrouped(form), self._like_for_like)
        if not isinstance(form, Best | Beyond) or not isinstance(form.key, Scale) or len(form.key.measures) == 1:
            return form
        everyone = forms.any_of(form.of, form.standard) if isinstance(form, Beyond) else form.of
        scales = [Scale((measure,), form.key.end) for measure in form.key.measures]
        is_mixed = len({self.vocabulary.measures[measure].unit for measure in form.key.measures}) > 1
        if not is_mixed and not isinstance(everyone, Named):
            return form
        figures = {scale: self.executor.values(Values(everyone, scale, form.most)) for scale in scales}
        needed = self.executor.members(form.standard) if isinstance(form, Beyond) else []
        usable = [scale for scale in scales if all(key in figures[scale] for key in needed)] or scales
        widest = max(len(figures[scale]) for scale in usable)
        enough = widest if isinstance(everyone, Named) else widest * 0.6
        if not is_mixed and widest < len(self.executor.members(everyone)):
            return form
        return replace(form, key=next(scale for scale in usable if len(figures[scale]) >= enough))


def _regrouped(form: Set) -> Set:
    """ "Fruits that are (taller than wheat)" compares only the fruits, which is the same set and reads better."""
    parts = forms.conjuncts(form)
    beyond = next((part for part in forms.ordered(parts) if isinstance(part, Beyond)), None)
    if beyond is None or any(isinstance(part, Named | Best | Beyond) for part in parts - {beyond}):
        return form
    return replace(beyond, of=forms.all_of(beyond.of, *(parts - {beyond})))


def _opening(form: Form, is_of_one: bool, names: tuple[Line, ...], skip: int, count: int) -> Message:
    if isinstance(form, forms.Whether) and is_of_one:
        return say("logic.yes" if count else "logic.no")
    if not count:
        return say("logic.none")
    last = skip + len(names)
    names += (say("facts.more", count=count - last),) if last < count else ()
    if skip:
        return say("logic.part", first=skip + 1, last=last, count=count, names=names)
    if isinstance(form, forms.Whether):
        return say("logic.yes_these", names=names)
    return say("logic.many" if count > FEW or isinstance(form, forms.Count) else "logic.few", count=count, names=names)


def _values(form: Form, is_of_one: bool, members: Sequence[Entity], reasons: Reasons, count: int) -> tuple[str, ...]:
    """Only a named entity gets a "no": of a class, there is just none recorded."""
    if isinstance(form, forms.Whether):
        return ("yes",) if count else ("no",) * is_of_one
    if isinstance(form, forms.Count):
        return (str(count),)
    if isinstance(form, Values) and isinstance(form.key, Scale):
        facts = [fact for member in members[:SHOWN] for fact in reasons[member] if fact.measure in form.key.measures]
        return tuple(dict.fromkeys(map(bare_value, facts)))
    return tuple(member.name for member in members)


def _figures(facts: Sequence[Fact], tally: float | None) -> tuple[Line, ...]:
    given = [(given_figure(fact), fact.unit) for fact in facts if has_figure(fact)]
    figures: list[Line] = [say("logic.ph", figure=text) if unit == "pH" else text for text, unit in given]
    return tuple(figures if tally is None else [*figures, f"{tally:g}"])
