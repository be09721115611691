"""Turns a route's reply into the answer, with its referral, the asker's units and what may be asked next."""

from collections.abc import Sequence

from language.labels import URGENT
from language.quantities import restate, unit_system
from language.units import System
from qa import safety
from qa.answer import Answer, Context, LinkedEntity, Query, Suggestion
from qa.pairing import Request
from qa.reply import Reply
from qa.understanding import conversation
from qa.wording.facts import asking

SURE_EMERGENCY = 0.8
NEXT_TOPICS = {
    "crop": ("planting_time", "spacing", "water", "harvest", "pests"),
    "plant": ("light", "water", "pruning", "size"),
    "livestock": ("feed", "housing", "diseases", "lifespan"),
    "pest": ("symptoms", "control", "hosts"),
    "disease": ("symptoms", "cause", "control"),
    "weed": ("description", "control"),
}


def compose(
    question: str, context: Context, request: Request, reply: Reply, queries: Sequence[Query], help_contact: str
) -> Answer:
    referral = safety.referral(question, request.intent.urgent and _may_be_creature(request))
    units = unit_system(question) or context.units
    return Answer(
        question=question,
        status=reply.status,
        text="\n".join(filter(None, (referral, *_lines(reply, units, help_contact)))),
        route=reply.route,
        values=reply.values,
        confidence=round(reply.fit, 2) if reply.status == "answered" else 0.0,
        confidence_parts=dict(reply.signals),
        entities=_linked(request, reply),
        topics=request.topics,
        facts=reply.facts,
        cypher=tuple(queries),
        logical_form=reply.logical_form,
        program=reply.program,
        timeline=reply.timeline,
        predictions=reply.predictions,
        disagreements=reply.disagreements,
        choices=reply.choices,
        follow_ups=reply.follow_ups or _follow_ups(request, reply),
        referral=referral,
        context=conversation.next_context(request, reply, units),
    )


def _lines(reply: Reply, units: System | None, help_contact: str) -> list[str]:
    lines = [*reply.lines, *reply.notes]
    doses = [fact for fact in reply.facts if safety.is_dose(fact.topic, fact.text, fact.entity)]
    if doses:  # a dose stays verbatim
        lines.append(f"The dose is quoted from {doses[0].source.title}. {safety.LABEL_POINTER}")
    elif reply.facts and units:
        lines = [restate(line, units) for line in lines]
    if help_contact and reply.status not in ("answered", "clarify"):
        lines.append(f"For more help, contact {help_contact}")
    return lines


def _linked(request: Request, reply: Reply) -> tuple[LinkedEntity, ...]:
    """An input or practice counts only when the answer is about it."""
    cited = {fact.entity_id for fact in reply.facts}
    linked: dict[str, LinkedEntity] = {}
    for mention in request.mentions:
        if (entity := mention.entity) and (entity.role != "input" or entity.id in cited):
            linked.setdefault(entity.id, LinkedEntity(entity.name, entity.kind, mention.text, entity.id))
    return tuple(linked.values())


def _may_be_creature(request: Request) -> bool:
    """A faint alarm about plants alone ("blast in paddy") is no emergency."""
    named = [mention.entity for mention in request.mentions if mention.entity]
    if request.intent.probabilities[URGENT] >= SURE_EMERGENCY or not any(e.kind in ("crop", "plant") for e in named):
        return True
    return (
        "toxicity" in request.topics or any(e.kind == "livestock" for e in named) or safety.names_victim(request.text)
    )


def _follow_ups(request: Request, reply: Reply) -> tuple[Suggestion, ...]:
    subjects = [m.entity for m in request.mentions if m.entity and m.entity.is_everyday]
    subjects.sort(key=lambda entity: entity.role != "problem")
    topics = [
        topic for entity in subjects[:1] for topic in NEXT_TOPICS.get(entity.kind, ()) if topic not in request.topics
    ]
    return tuple(asking(topic, subjects[0]) for topic in topics[:3] if reply.status in ("answered", "no_data"))
