"""One sum as it was set: the asker's figures, the graph's, and the candidates that a sum can end in."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from language.en.amounts import Amounts, Land, read_amounts
from language.en.lexicon import terms, words
from language.en.sums import says, sum_words
from language.names import name_key
from language.quantities import quantities
from language.spans import Span
from qa.answer import Fact
from qa.candidate import ASKS_AFTER, ASKS_FIRST, Candidate
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import bare_value, is_sentence
from qa.message import Line, Message, Value, say
from qa.question import Question
from qa.routes.calculation.display import Display
from qa.routes.calculation.tables import tables
from qa.routes.crops import crops_in

SURE = 0.97
LONG_VALUE = 70  # characters, from which a value holds several figures
UNTELLING = frozenset(terms("seed crop plant kg ha acre cow day per"))
SHARE = r"(\d{1,3}(?:\.\d)?)"
GRADE = re.compile(rf"(?<![\d.:/-]){SHARE}([-:.]){SHARE}\2{SHARE}(?:[-:]\d\d?)?(?![\d:-])(?: ?\((\d\d)\))?")


@dataclass(frozen=True)
class Problem:
    question: Question
    corpus: Corpus
    text: str  # with its numbers in digits
    today: date

    @cached_property
    def given(self) -> Amounts:
        return read_amounts(GRADE.sub(lambda grade: "npk".ljust(len(grade[0]), "k"), self.text))

    @cached_property
    def show(self) -> Display:
        return Display(self.text, self.given, self.question.place, self.question.context.units)

    def says(self, name: str) -> bool:
        return says(name, self.text)

    @property
    def land(self) -> Land | None:
        return self.given.land or self.given.basis

    @cached_property
    def crops(self) -> list[Entity]:
        named = crops_in(self.question, self.text, self.corpus.catalog)
        return [crop for crop in named if crop.name != "lime" or self.says("plants")]

    @cached_property
    def animal(self) -> Entity | None:
        said = set(words(self.text))
        named = [
            m.entity
            for m in self.question.mentions
            if m.entity and m.entity.kind == "livestock" and not m.text.lower().startswith("weaner")
        ]
        implied = (self.entity(name) for name, signs in sum_words().implied.items() if not said.isdisjoint(signs))
        if not named:
            return None if self.crops and not self.says("feed") else next(implied, None)
        # A breed or a broiler says more than "chicks" does.
        return max((each for each in named if named[0] in each.lineage()), key=lambda each: len(each.lineage()))

    def entity(self, name: str) -> Entity | None:
        found = self.corpus.catalog.names.get(name_key(name), [])
        return max(found, key=lambda each: (each.standing, each.entity.prominence)).entity if found else None

    def kin(self, entity: Entity) -> list[Entity]:
        """Those whose figures serve for it, the nearest first."""
        line = entity.lineage()
        stand_in = self.entity(tables().stand_ins.get(entity.name, ""))
        return [entity, stand_in, *line[1:]] if stand_in else line

    def figures(self, entity: Entity, topic: str, measure: str, hint: str = "") -> list[Fact]:
        """The best source's ranges: the one whose words the question shares, or else each that it gives."""
        for owner in self.kin(entity):
            if found := [
                f for f in self.corpus.facts.on_topic(owner, topic) if f.measure == measure and f.low and f.high
            ]:
                found = [fact for fact in found if fact.source.id == found[0].source.id]
                found = [fact for fact in found if not is_sentence(fact) and len(fact.text) < LONG_VALUE] or found[:1]
                held = [set(terms(" ".join((fact.text, *fact.conditions)))) for fact in found]
                said = {term for term in terms(f"{self.text} {hint}") if term.isalpha()} - set(terms(owner.name))
                met = [len((said & each) - set.intersection(*held) - UNTELLING) for each in held]
                return [found[met.index(max(met))]] if max(met) else found
        return []

    def answer(
        self,
        lines: Sequence[Line],
        working: Iterable[Line],
        values: Iterable[str],
        facts: Iterable[Fact] = (),
        notes: Iterable[Line] = (),
    ) -> Candidate:
        steps = tuple(filter(None, working))
        shown = (*lines, say("sums.working", steps=steps)) if steps else tuple(lines)
        return Candidate("answered", shown, "calculation", tuple(values), tuple(facts), prior=SURE, notes=tuple(notes))

    def ask(
        self, key: str, *told: Line, facts: Iterable[Fact] = (), is_first: bool = True, **values: Value
    ) -> Candidate:
        features = {ASKS_FIRST if is_first else ASKS_AFTER: 1.0}
        return Candidate(
            "clarify", (say(f"sums.{key}", **values), *told), "calculation", facts=tuple(facts), features=features
        )

    def ask_for_land(self, *told: Line, facts: Iterable[Fact] = ()) -> Candidate | None:
        """None when nothing shows that the asker has a piece of land in mind."""
        if self.given.unsized:
            return self.ask("which_size", *told, facts=facts, unit=self.given.unsized)
        if self.given.lacks_unit:
            return self.ask("which_unit")
        if self.says("own_land") or (self.says("bags") and self.says("how_many")):
            return self.ask("which_area", *told, facts=facts)
        return self.ask("area_too", is_first=False) if self.says("to_buy") else None


def span_of_fact(fact: Fact) -> Span:
    return Span(fact.low or 0, fact.high or 0)


def as_cited(fact: Fact) -> Message:
    """A figure in its source's words, with what it is for."""
    text = bare_value(fact).rstrip(".")
    end = next((quantity.end for quantity in quantities(text)), len(text))
    rest = re.split(r", (?:or|and|rising) |;", re.sub(r"\(.*?\)", "", text[end:]))[0].strip(" ,")
    notes = [rest] * bool(rest) + [each for each in fact.conditions if each.lower() not in rest.lower()]
    return (
        say("facts.condition", text=text[:end], conditions=", ".join(notes))
        if notes
        else say("sums.plain", text=text[:end])
    )
