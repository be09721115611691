"""Runs a question's logical form and words the result."""

from collections.abc import Sequence
from dataclasses import replace

from kg_builder.vocabulary import Vocabulary
from qa.answer import Fact
from qa.candidate import Candidate
from qa.knowledge import forms
from qa.knowledge.catalog import Catalog, Entity
from qa.knowledge.facts import bare_value, has_figure
from qa.knowledge.forms import Best, Beyond, Form, Named, Scale, Set, Tally, Values, notation, rewritten
from qa.message import Button, say
from qa.routes.logic.caveats import Caveats
from qa.routes.logic.evidence import Evidence, Reasons, cited, conditions
from qa.routes.logic.executor import Executor
from qa.routes.logic.reading import Reading
from qa.wording.messages import capital, listed

SHOWN = 20
RUNNERS_UP = 3
CANNOT_SELECT = (
    "I cannot test that condition. I can list, count and rank by recorded figures such as pH, temperature, rainfall,"
    " height and time to harvest; by shade, drought and frost tolerance; and by pests, diseases and their controls."
)


class Replies:
    """Works for one question."""

    def __init__(
        self,
        executor: Executor,
        evidence: Evidence,
        reading: Reading,
        caveats: Caveats,
        catalog: Catalog,
        vocabulary: Vocabulary,
    ) -> None:
        self._executor = executor
        self._evidence = evidence
        self._reading = reading
        self._entities = catalog.entities
        self._vocabulary = vocabulary
        self._caveats = caveats

    def answer(self, form: Form, skip: int = 0) -> Candidate:
        """`skip` entries of a long list have been shown already."""
        asked, form = form, self._like_for_like(form) if isinstance(form, Set) else rewritten(form, self._like_for_like)
        subject = form if isinstance(form, Set) else form.of
        everyone = self._members(subject)
        members = everyone[skip:] or everyone
        shown = len(everyone) - len(members) + len(members[:SHOWN])
        rivals = self._rivals(subject)
        runners_up = [] if rivals else self._runners_up(subject, members)
        tested = [*([form.key] if isinstance(form, Values) else []), *conditions(subject)]
        reasons = self._evidence.reasons(tested, list(dict.fromkeys([*members[:SHOWN], *rivals, *runners_up])))
        tallies = self._tallies(subject, list(reasons))
        told = {entity: _with_figures(entity, facts, tallies.get(entity.id)) for entity, facts in reasons.items()}

        gaps = self._caveats.gaps(form)
        unranked = [entity.name for entity in rivals if told[entity] == entity.name]
        reply = Candidate(
            "answered",
            (),
            "logical_form",
            facts=cited(reasons),
            focus=tuple(everyone),
            shown=shown,
            follow_ups=(Button(say("ask.rest"), say("ask.rest")),) if shown < len(everyone) else (),
            logical_form=notation(form),
        )
        reading = f"I read this as: {self._reading.question(form)}."
        if unranked and (len(rivals) - len(unranked) < 2 or not members):
            lacking = f"I cannot compare them: I have no figure for {listed(unranked)}."
            return replace(reply, status="no_data", lines=(lacking, reading), focus=())
        if not members and (blank := [label for label, lacking, total in gaps if lacking == total]):
            return replace(reply, status="no_data", lines=(f"I have no data on {blank[0]} for these.", reading))

        values, result = self._result(form, members, reasons, told)
        if not members and (ruled_out := self._all_ruled_out(subject)):
            result, reply = ruled_out[0], replace(reply, facts=ruled_out[1])
        if others := [told[entity] for entity in rivals if entity not in members or isinstance(form, forms.Whether)]:
            is_choice = members and not isinstance(form, forms.Whether)
            result += f" {'Compared with' if is_choice else 'Recorded'}: {'; '.join(others)}."
        if runners_up:
            result += f" Next: {listed([told[entity] for entity in runners_up])}."
        notes = [
            f"{lacking} of the {total} had no data on {label}, and so could not qualify."
            for label, lacking, total in gaps
        ]
        notes += [*self._caveats.stand_ins(asked, form), *self._caveats.assumptions(form, reasons)]
        return replace(reply, lines=(result, reading, *([" ".join(notes)] if notes else [])), values=values)

    def decline(self, question: str, form: Form, unread: Sequence[tuple[int, int]]) -> Candidate:
        """Names what was not understood, and offers the rest as a question of its own."""
        quoted = listed([f"“{question[start:end]}”" for start, end in unread], 4)
        line = f"I cannot test {quoted}, and an answer that ignored it could mislead you."
        rest = question
        for start, end in reversed(unread):
            rest = rest[:start] + rest[end:]
        if not any(isinstance(part, forms.Figure | forms.Has | forms.Join | Best) for part in forms.walk(form)):
            return Candidate("no_data", (line, CANNOT_SELECT.partition(". ")[2]), "logical_form")
        offer = Button("Answer without it", " ".join(rest.split()))
        understood = f"Without it, I would read this as: {self._reading.question(form)}."
        return Candidate(
            "no_data", (line, understood), "logical_form", follow_ups=(offer,), logical_form=notation(form)
        )

    def _result(
        self, form: Form, members: list[Entity], reasons: Reasons, told: dict[Entity, str]
    ) -> tuple[tuple[str, ...], str]:
        shown = [told[member] for member in members[:SHOWN]]
        names = listed([*shown, *([f"{len(members) - SHOWN:,} more"] if len(members) > SHOWN else [])], SHOWN)
        if isinstance(form, forms.Whether):
            is_of_one = any(isinstance(part, Named) for part in conditions(form.of))
            if members:
                return ("yes",), "Yes." if is_of_one else f"Yes: {names}."
            return (("no",), "No.") if is_of_one else ((), "None recorded.")
        if isinstance(form, forms.Count):
            return (str(len(members)),), f"{len(members):,} recorded: {names}." if members else "None recorded."
        if not members:
            return (), "None recorded."
        values = tuple(member.name for member in members)
        if isinstance(form, Values) and isinstance(form.key, Scale):
            facts = [
                fact for member in members[:SHOWN] for fact in reasons[member] if fact.measure in form.key.measures
            ]
            values = tuple(dict.fromkeys(map(bare_value, facts)))
        return values, f"{len(members):,} recorded: {names}." if len(members) > 3 else f"{capital(names)}."

    def _all_ruled_out(self, form: Set) -> tuple[str, tuple[Fact, ...]] | None:
        """Why nothing is free of a problem: every candidate has it."""
        parts = forms.conjuncts(form)
        negated = [part for part in parts if isinstance(part, forms.Not) and isinstance(part.of, forms.Join)]
        if len(negated) != 1 or not (candidates := self._members(forms.all_of(*(parts - {negated[0]})))):
            return None
        reasons = self._evidence.reasons([negated[0].of], candidates[:SHOWN])
        line = f"None: all {len(candidates):,} are {self._reading.things(negated[0].of)}."
        return line, cited(reasons)

    def _members(self, form: Set) -> list[Entity]:
        members = [self._entities[key] for key in self._executor.members(form) if key in self._entities]
        return (
            members if isinstance(form, Best | Beyond) else sorted(members, key=lambda e: (not e.is_everyday, e.name))
        )

    def _rivals(self, form: Set) -> list[Entity]:
        """The entities that a comparison names."""
        sides: list[Set] = []
        for part in forms.conjuncts(form):
            if isinstance(part, Best | Beyond):
                sides += [*forms.conjuncts(form), *forms.conjuncts(part.of)]
                sides += [part.standard] if isinstance(part, Beyond) else []
        return [self._entities[key] for side in sides if isinstance(side, Named) for key in side.ids]

    def _runners_up(self, form: Set, members: list[Entity]) -> list[Entity]:
        if not isinstance(form, Best) or form.count != 1:
            return []
        return self._members(replace(form, count=0))[len(members) :][:RUNNERS_UP]

    def _tallies(self, form: Set, entities: list[Entity]) -> dict[str, float]:
        tally = next((key for key in conditions(form) if isinstance(key, Tally)), None)
        return self._executor.values(Values(Named(tuple(e.id for e in entities)), tally)) if tally else {}

    def _like_for_like(self, form: Set) -> Set:
        """Named entities are compared on one measure that all have, and nothing is ranked across units."""
        form = rewritten(form, self._like_for_like)
        if not isinstance(form, Best | Beyond) or not isinstance(form.key, Scale) or len(form.key.measures) == 1:
            return form
        everyone = forms.any_of(form.of, form.standard) if isinstance(form, Beyond) else form.of
        scales = [Scale((measure,), form.key.end) for measure in form.key.measures]
        is_mixed = len({self._vocabulary.measures[measure].unit for measure in form.key.measures}) > 1
        if not is_mixed and not isinstance(everyone, Named):
            return form
        figures = {scale: self._executor.values(Values(everyone, scale, form.most)) for scale in scales}
        needed = self._executor.members(form.standard) if isinstance(form, Beyond) else []
        usable = [scale for scale in scales if all(key in figures[scale] for key in needed)] or scales
        widest = max(len(figures[scale]) for scale in usable)
        enough = widest if isinstance(everyone, Named) else widest * 0.6
        if not is_mixed and widest < len(self._executor.members(everyone)):
            return form
        return replace(form, key=next(scale for scale in usable if len(figures[scale]) >= enough))


def _with_figures(entity: Entity, facts: Sequence[Fact], tally: float | None) -> str:
    figures = [f"{'pH ' * (fact.unit == 'pH')}{_range(fact)}" for fact in facts if has_figure(fact)]
    figures += [] if tally is None else [f"{tally:g}"]
    return f"{entity.name} ({'; '.join(figures)})" if figures else entity.name


def _range(fact: Fact) -> str:
    ends = [f"{round(end, 2):g}" for end in (fact.low, fact.high) if end is not None]
    bound = "up to " if fact.low is None else "at least " if fact.high is None else ""
    span = (" to " if ends[0][0] == "-" else "–").join(dict.fromkeys(ends))
    return f"{bound}{span} {'' if fact.unit in (None, 'pH') else fact.unit}".strip()
