"""The attribute route: one topic of one entity, or a yes or no."""

from kg_builder.vocabulary import Vocabulary
from qa.answer import Fact
from qa.catalog import Entity
from qa.facts import FactReader
from qa.pairing import Request
from qa.ranking import Ranker
from qa.reply import Reply
from qa.safety import DOSE_WITHHELD
from qa.selection import Selection, Selector
from qa.toxicity import UNKNOWN
from qa.verdicts import NOT_RECORDED, Judge
from qa.wording import Wording, asking, bare_value, capital

GENERAL_FIT = 0.7


class Attributes:
    def __init__(self, reader: FactReader, ranker: Ranker, vocabulary: Vocabulary) -> None:
        self.selector = Selector(reader, ranker, vocabulary)
        self._judge = Judge(reader, vocabulary)
        self._wording = Wording(vocabulary)

    def answer(self, request: Request, entity: Entity, topic: str) -> Reply:
        selection = self.selector.select(request, entity, topic)
        return self.present(selection, entity) if selection.facts else self._lacking(selection, entity, topic)

    def present(self, selection: Selection, entity: Entity) -> Reply:
        rival_ids = {found.fact_ids[1] for found in selection.disagreements}
        facts = [fact for fact in selection.facts if fact.id not in rival_ids]
        opening = "I have nothing on your exact case. In general: " if selection.general else ""
        lines = [opening + self._wording.paragraph(facts, entity) + _inheritance(facts, entity)]
        by_id = {fact.id: fact for fact in selection.facts}
        for found in selection.disagreements:
            ours, theirs = (by_id[fact_id] for fact_id in found.fact_ids)
            lines.append(
                f"Sources disagree on the {self._wording.label(found.measure)}: {ours.source.title} gives"
                f" {bare_value(ours)}, and {theirs.source.title} gives {bare_value(theirs)}."
            )
        if selection.withheld:
            lines.append(DOSE_WITHHELD)
        named = [fact for fact in selection.facts if fact.other_id and fact.topic != "control"]
        values = dict.fromkeys(map(bare_value, named if named and facts[0].topic != "taxonomy" else selection.facts))
        fit = GENERAL_FIT if selection.general else 1.0
        return Reply(
            "answered", tuple(lines), "attribute", tuple(values), selection.facts, selection.disagreements, fit=fit
        )

    def yes_or_no(self, request: Request) -> Reply | None:
        verdict = self._judge.judge(request)
        if verdict is None:
            return None
        told = capital(verdict.reason) or " ".join(self._wording.sentences(verdict.facts))
        inherited = "" if verdict.reason else _inheritance(list(verdict.facts), request.entities("host")[0])
        line = f"{capital(verdict.word)}. {told}{inherited}".strip()
        if verdict.word == NOT_RECORDED:
            return Reply("no_data", (line,), "attribute", (), verdict.facts)
        return Reply("answered", (line,), "attribute", (verdict.word,), verdict.facts)

    def _lacking(self, selection: Selection, entity: Entity, topic: str) -> Reply:
        if topic == "toxicity":
            return Reply("no_data", (f"The toxicity of {entity.name} is {UNKNOWN}.",), "attribute")
        lines = [f"I have no data on {self._wording.label(selection.missing or topic)} for {entity.name}."]
        if selection.withheld:
            lines.append(DOSE_WITHHELD)
        members = (
            sorted(entity.children, key=lambda member: -member.prominence)[:6] if entity.kind != "livestock" else []
        )
        if members:
            lines.append("It may be recorded for one kind of it.")
        choices = tuple(asking(topic, member, member.name) for member in members)
        return Reply("no_data", tuple(lines), "attribute", choices=choices)


def _inheritance(facts: list[Fact], entity: Entity) -> str:
    owners = [fact.entity for fact in facts if fact.entity_id != entity.id]
    is_above = owners and owners[0] in {other.name for other in entity.lineage()}
    return f" (Inherited from {owners[0]}: {entity.name} is a kind of {owners[0]}.)" if is_above else ""
