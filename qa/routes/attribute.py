"""The attribute route: one topic of one entity, or a yes or no."""

from collections.abc import Sequence

from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import terms
from qa.answer import Fact
from qa.knowledge.catalog import Entity
from qa.knowledge.facts import FactReader
from qa.pairing import Request
from qa.ranking import Ranker
from qa.reply import Reply
from qa.routes.toxicity import UNKNOWN
from qa.routes.yes_or_no import NOT_RECORDED, Judge
from qa.safety import DOSE_WITHHELD
from qa.selection import Selection, Selector
from qa.wording.facts import Wording, asking, bare_value, capital

GENERAL_FIT = 0.7
SEARCHED_FIT = 0.8
MAX_CHOICES = 6


class Attributes:
    def __init__(self, reader: FactReader, ranker: Ranker, vocabulary: Vocabulary) -> None:
        self._reader = reader
        self._ranker = ranker
        self._selector = Selector(reader, ranker, vocabulary)
        self._judge = Judge(reader, vocabulary)
        self._wording = Wording(vocabulary)

    def answer(self, request: Request, entity: Entity, topic: str) -> Reply:
        selection = self._selector.select(request, entity, topic)
        if not selection.facts:
            return self._lacking(selection, entity, topic)
        return self._present(selection, entity, GENERAL_FIT if selection.general or selection.missing else 1.0)

    def search(self, request: Request, entity: Entity, wanted: set[str]) -> Reply | None:
        """Whatever the entity's facts say that closely fits the question, on any topic."""
        found = self._selector.search(request, entity, wanted)
        return self._present(Selection(found), entity, SEARCHED_FIT) if found else None

    def search_for(self, request: Request, entity: Entity, other: Entity) -> Reply | None:
        """The same, among the facts that name the other entity."""
        found = self._selector.search(request, entity, set(terms(other.name)), share=0.99)
        return self._present(Selection(found), entity, SEARCHED_FIT) if found else None

    def search_practices(self, request: Request, wanted: set[str]) -> Reply | None:
        """The same among all inputs and practices, for a question that names nothing."""
        facts = [*self._reader.of_kind("practice"), *self._reader.of_kind("input")]
        if not (found := self._ranker.closest(request.embedding, wanted, facts)):
            return None
        lines = tuple(self._wording.sentences(found))
        return Reply("answered", lines, "attribute", (found[0].text,), found, fit=GENERAL_FIT)

    def fit(self, request: Request, reply: Reply) -> float:
        return max(self._ranker.fit(request.embedding, (), reply.facts[:2]), default=0.0)

    def yes_or_no(self, request: Request) -> Reply | None:
        verdict = self._judge.judge(request)
        if verdict is None:
            return None
        told = capital(verdict.reason) or " ".join(self._wording.sentences(verdict.facts))
        lines = (f"{capital(verdict.word)}. {told}".strip(),)
        notes = () if verdict.reason else _inheritance(verdict.facts, request.entities("host")[0])
        if verdict.word == NOT_RECORDED:
            return Reply("no_data", lines, "attribute", (), verdict.facts, notes=notes)
        return Reply("answered", lines, "attribute", (verdict.word,), verdict.facts, notes=notes)

    def _present(self, selection: Selection, entity: Entity, fit: float) -> Reply:
        rival_ids = {found.fact_ids[1] for found in selection.disagreements}
        facts = [fact for fact in selection.facts if fact.id not in rival_ids]
        opening = "I have nothing on your exact case. In general: " if selection.general else ""
        if selection.missing:
            opening = f"I have nothing on {self._wording.label(selection.missing)} as such. In general: "
        lines = [opening + self._wording.paragraph(facts, entity)]
        by_id = {fact.id: fact for fact in selection.facts}
        for found in selection.disagreements:
            ours, theirs = (by_id[fact_id] for fact_id in found.fact_ids)
            lines.append(
                f"Sources disagree on the {self._wording.label(found.measure)}: {ours.source.title} gives"
                f" {bare_value(ours)}, and {theirs.source.title} gives {bare_value(theirs)}."
            )
        named = [fact for fact in selection.facts if fact.other_id and fact.topic not in ("control", "taxonomy")]
        values = tuple(dict.fromkeys(map(bare_value, named or selection.facts)))
        notes = (*_inheritance(facts, entity), *([DOSE_WITHHELD] if selection.withheld else []))
        return Reply(
            "answered",
            tuple(lines),
            "attribute",
            values,
            selection.facts,
            selection.disagreements,
            fit=fit,
            notes=notes,
        )

    def _lacking(self, selection: Selection, entity: Entity, topic: str) -> Reply:
        if topic == "toxicity":
            return Reply("no_data", (f"The toxicity of {entity.name} is {UNKNOWN}.",), "attribute")
        line = f"I have no data on {self._wording.label(selection.missing or topic)} for {entity.name}."
        members = [member for member in entity.children[: 3 * MAX_CHOICES] if self._reader.on_topic(member, topic)]
        if members:
            line += " Try naming the kind that you mean."
        choices = tuple(asking(topic, member, member.name) for member in members[:MAX_CHOICES])
        notes = (DOSE_WITHHELD,) if selection.withheld else ()
        known = dict.fromkeys(fact.topic for fact in self._reader.all_statements(entity) if fact.topic != topic)
        follow_ups = tuple(asking(other, entity) for other in list(known)[:3])
        return Reply("no_data", (line,), "attribute", choices=choices, follow_ups=follow_ups, notes=notes)


def _inheritance(facts: Sequence[Fact], entity: Entity) -> tuple[str, ...]:
    cited = {fact.entity_id for fact in facts}
    owners = [owner.name for owner in entity.lineage()[1:] if owner.id in cited]
    return tuple(
        f"({capital(entity.name)} is a kind of {name}, so it inherits this from {name}.)" for name in owners[:1]
    )
