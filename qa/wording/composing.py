"""The last step: the chosen candidates become an answer, with any warning first, in the asker's units."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from language.labels import SELF_HARM
from language.restating import restate, unit_system
from language.units import System
from qa.answer import Answer, Cause, Context, LinkedEntity, Query, Suggestion
from qa.candidate import Candidate
from qa.doses import has_dose
from qa.message import Button, Line, asking, say
from qa.places.place import Place
from qa.question import Question
from qa.safety import Screen, is_private
from qa.understanding.remembering import next_context
from qa.wording.facts import worded
from qa.wording.predictions import with_reason

NEXT_TOPICS = {
    "crop": ("planting_time", "spacing", "water", "harvest", "pests"),
    "plant": ("light", "water", "pruning", "size"),
    "livestock": ("feed", "housing", "diseases", "lifespan"),
    "pest": ("symptoms", "control", "hosts"),
    "disease": ("symptoms", "cause", "control"),
    "weed": ("description", "control"),
}


@dataclass(frozen=True, slots=True)
class Composer:
    help_contact: str = ""  # whom a declined asker is told to contact
    crisis_line: str = ""

    def compose(
        self,
        typed: str,
        question: Question,
        screen: Screen,
        found: Candidate,
        causes: tuple[Cause, ...],
        queries: Sequence[Query],
    ) -> Answer:
        warned = {name: hazard for name, hazard in screen.hazards.items() if hazard.says}
        referral = self._referral({name: hazard.says for name, hazard in warned.items()})
        if is_private(warned):
            return Answer(
                typed,
                found.status,
                referral,
                confidence=found.probability,
                referral=referral,
                hazards=(SELF_HARM,),
                context=Context(hazards=(SELF_HARM,)),
            )
        units = unit_system(typed) or question.context.units
        said: list[Line] = [*found.lines, *found.notes]
        if self.help_contact and found.status not in ("answered", "clarify"):
            said.append(say("decline.contact", contact=self.help_contact))
        lines = list(map(worded, said))
        shown = _usual(units, question.place) if found.route != "calculation" else None  # a sum chose its own
        if shown and found.facts and not any(map(has_dose, found.facts)):  # a dose stays verbatim
            lines = [restate(line, shown) for line in lines]
        context = next_context(question, found, units)
        return Answer(
            question=typed,
            status=found.status,
            text="\n".join(filter(None, (referral, *lines))),
            route=found.route,
            values=found.values,
            confidence=round(found.probability, 2) if found.status == "answered" else 0.0,
            confidence_parts={name: round(value, 3) for name, value in found.features.items()},
            entities=_linked(question, found),
            topics=question.topics,
            facts=found.facts,
            cypher=tuple(queries),
            logical_form=found.logical_form,
            program=found.program,
            compared=found.compared,
            timeline=found.timeline and replace(found.timeline, title=worded(found.timeline_title)),
            calendar=found.calendar,
            place=question.place.name if question.place and question.place.is_known else "",
            predictions=tuple(map(with_reason, found.predictions)),
            causes=causes,
            disagreements=found.disagreements,
            choices=_suggestions(found.choices),
            follow_ups=_suggestions(found.follow_ups or _follow_ups(question, found)),
            referral=referral,
            hazards=tuple(warned),
            context=replace(context, hazards=tuple(name for name, hazard in warned.items() if hazard.lasts)),
        )

    def _referral(self, warnings: dict[str, str]) -> str:
        if is_private(warnings) and self.crisis_line:
            return f"{warnings[SELF_HARM]} {worded(say('safety.crisis_line', contact=self.crisis_line))}"
        return " ".join(warnings.values())


def _usual(units: System | None, place: Place | None) -> System | None:
    """The place settles what the question leaves open."""
    if units in (None, "acres") and place and place.country:
        return place.units or (units and "kg_per_acre")
    return units


def _suggestions(buttons: Sequence[Button]) -> tuple[Suggestion, ...]:
    return tuple(Suggestion(worded(button.label), worded(button.question)) for button in buttons)


def _linked(question: Question, found: Candidate) -> tuple[LinkedEntity, ...]:
    """An input or practice counts only when the answer is about it."""
    cited = {fact.entity_id for fact in found.facts}
    linked: dict[str, LinkedEntity] = {}
    for mention in question.mentions:
        if (entity := mention.entity) and (entity.role != "input" or entity.id in cited):
            linked.setdefault(entity.id, LinkedEntity(entity.name, entity.kind, mention.text, entity.id))
    return tuple(linked.values())


def _follow_ups(question: Question, found: Candidate) -> list[Button]:
    subjects = sorted((e for e in question.entities() if e.is_everyday), key=lambda entity: entity.role != "problem")
    if not subjects or found.status not in ("answered", "no_data"):
        return []
    topics = [topic for topic in NEXT_TOPICS.get(subjects[0].kind, ()) if topic not in question.topics]
    return [asking(topic, subjects[0].name) for topic in topics[:3]]
