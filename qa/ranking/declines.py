"""What to say when no candidate answers: ask back, or decline with the reason and the nearest things that are known."""

from collections.abc import Sequence
from dataclasses import replace

from language.labels import DETAIL, GREETING, THANKS
from qa.candidate import Candidate, combine
from qa.knowledge.catalog import Entity
from qa.message import Button, asking, say
from qa.question import Question
from qa.routes.diagnosis import patient
from qa.understanding.conversation import is_small_talk
from qa.understanding.mentions import Mention
from qa.understanding.place import only_says_where

MOST_OFFERS = 3
ANSWERED_TOGETHER = frozenset(
    {"control", "cause", "symptoms", "pests", "diseases", "weeds"}
)  # one answer meets them all


def small_talk(question: Question) -> Candidate | None:
    """A greeting, thanks, or a detail that comes before any question."""
    if question.place and only_says_where(question):
        key = "noted" if question.place.is_known else "not_found"
        return Candidate("clarify", (say(f"place.{key}", place=question.place.name),))
    flags = [flag for flag in (THANKS, GREETING, DETAIL) if flag in question.intent.flags]
    is_bare = not question.entities() and not question.intent.has_signs and not question.context.last
    if flags and (is_small_talk(question) or is_bare):
        return Candidate("clarify", (say(f"decline.{flags[0]}"),))
    return None


def ask_which(question: Question, chosen: Sequence[Candidate]) -> Candidate | None:
    """Asks back when the answer would rest on one meaning of an ambiguous name, and nothing tells which."""
    cited = {fact.entity_id for each in chosen[:1] for fact in each.facts}
    for mention in question.mentions:
        rests_on_it = not chosen or any(e.id in cited for option in mention.options for e in option.lineage())
        if (
            mention.ambiguous
            and rests_on_it
            and not (chosen and (question.entities("host") or question.intent.has_signs))
        ):
            names, choices = _options(question, mention)
            line = say("decline.ambiguous", name=mention.text, options=names)
            return Candidate("clarify", (line,), choices=choices, focus=mention.options)
    return None


def other_meanings(question: Question) -> tuple[Button, ...]:
    return tuple(choice for m in question.mentions if m.ambiguous for choice in _options(question, m)[1])


def decline(question: Question, reasons: Sequence[Candidate], ranked: Sequence[Candidate], in_text: bool) -> Candidate:
    """`reasons` are the routes' own, and `ranked` the candidates that fell short."""
    telling = [reason for reason in reasons if not is_lack(reason)]
    if in_text:
        return telling[0] if telling else Candidate("no_data", (say("decline.not_in_text"),))
    if question.intent.out_of_scope and not any(reason.timeline for reason in telling):  # it is on a known process
        return Candidate("out_of_scope", (say("decline.out_of_scope"),))
    alike = [reason for reason in telling if reason.lines == telling[0].lines]  # one may add a note
    found = combine(alike) if alike else _about_names(question, reasons)
    offers = dict.fromkeys((f.topic, f.entity) for each in ranked for f in each.facts[:1] if f.topic and f.entity)
    if found.status == "no_data" and not found.follow_ups:
        return replace(found, follow_ups=tuple(asking(*offer) for offer in list(offers)[:MOST_OFFERS]))
    return found


def unanswered_parts(question: Question, chosen: Sequence[Candidate], reasons: Sequence[Candidate]) -> list[Candidate]:
    """What a plain question on several topics also asked for, and is not recorded."""
    told = {fact.topic for each in chosen for fact in each.facts}
    if question.particulars or len(question.entities()) > 1 or told.isdisjoint(question.topics):
        return []
    missing = [topic for topic in question.topics if topic not in told and topic not in ANSWERED_TOGETHER]
    return [reason for reason in reasons for topic in missing if f"lacks {topic}" in reason.features]


def is_lack(reason: Candidate) -> bool:
    return any(name.startswith("lacks") for name in reason.features)


def _about_names(question: Question, lacks: Sequence[Candidate]) -> Candidate:
    entities, host = question.entities(), patient(question)
    unknown = [m for m in question.mentions if not m.entity and (m.role != "input" or not entities)]
    if "symptoms" in question.topics and not question.entities("problem") and (host or not unknown):
        key = "whose_signs" if question.intent.has_signs else "describe"
        if host:
            key = "describe_animal" if host.kind == "livestock" else "describe_plant"
        return Candidate("clarify", (say(f"diagnosis.{key}", host=host.name if host else ""),), "diagnosis")
    if unknown:
        return _unknown(question, unknown[0], host)
    if lacks and not question.particulars:
        return combine(lacks)
    if entities:
        return Candidate("no_data", (say("decline.about", names=tuple(entity.name for entity in entities)),))
    if question.topics and len(question.particulars) < 2:
        return Candidate("clarify", (say("decline.which_subject"),))
    return Candidate("no_data", (say("decline.nothing"),))


def _unknown(question: Question, mention: Mention, host: Entity | None) -> Candidate:
    names, choices = _options(question, mention)
    host = host if mention.role == "problem" else None
    key = "near_names" if names else "unknown_on_host" if host else "unknown"
    lines = [say(f"decline.{key}", name=mention.text, options=names, host=host.name if host else "")]
    lines += [say("toxicity.unknown", name=mention.text)] if "toxicity" in question.topics else []
    follow_ups = tuple(asking(topic, host.name) for topic in ("pests", "diseases")) if host else ()
    return Candidate("unknown_entity", tuple(lines), choices=choices, follow_ups=follow_ups, focus=mention.options)


def _options(question: Question, mention: Mention) -> tuple[tuple[str, ...], tuple[Button, ...]]:
    """Each meaning's name, with namesakes told apart, and a button that asks again with it."""
    choices = []
    for option in mention.options:
        name = label = option.name
        if option.variety_of and not name.lower().endswith(option.variety_of.lower()):
            name = label = f"{name} {option.variety_of}"
        elif any(other is not option and other.name.lower() == name.lower() for other in mention.options):
            name, label = option.scientific_name or name, f"{name} ({option.scientific_name or option.kind})"
        choices.append((label, question.text.replace(mention.text, name, 1)))
    return tuple(label for label, _ in choices), tuple(Button(*choice) for choice in choices)
