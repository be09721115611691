"""Carries a conversation on from the context that the asker sent back: "and potatoes?", "how do I treat it?"."""

from dataclasses import replace
from typing import get_args

from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import lexicon, words
from language.units import System, unit_named
from qa.answer import Context
from qa.knowledge.catalog import Catalog, Entity
from qa.pairing import Request
from qa.question import MAX_LENGTH
from qa.ranking import particulars
from qa.reply import Reply
from qa.understanding.mentions import Mention

OF_THE_HOST = frozenset({"pests", "diseases", "weeds"})
MAX_REMEMBERED = 8
CARRIED_PROBABILITY = 0.9
GAP = "{}"
SYSTEMS = get_args(System)


def remembered(context: Context, catalog: Catalog) -> list[Entity]:
    return [catalog.entities[key] for key in context.entity_ids[:MAX_REMEMBERED] if key in catalog.entities]


def completed_question(reply: Request, context: Context, catalog: Catalog) -> str:
    """The earlier question with this reply worked in, or "" if this is a new question."""
    if not context.pending:
        return _asked_again(reply, context)
    if _only_units(reply) and not any(mention.entity for mention in reply.mentions):
        return context.pending
    said, offered = words(reply.text), remembered(context, catalog)
    for option, ordinals in zip(offered, lexicon().ordinals, strict=False):
        if ordinals.intersection(said) and len(said) <= 3:
            return f"{context.pending} ({option.name})"[-MAX_LENGTH:]
    has_new_host = any(host not in offered for host in reply.entities("host"))
    if has_new_host and any(entity.role == "host" for entity in offered):
        return ""
    if _only_names(reply):
        return f"{context.pending.rstrip('?. ')} ({reply.text})"[-MAX_LENGTH:]
    if reply.intent.has_signs:
        return f"{context.pending} {reply.text}"[-MAX_LENGTH:]
    telling = set(said) - lexicon().connectives
    chosen = [option for option in offered if telling and telling < set(words(option.name))]  # "the early one"
    return f"{context.pending} ({chosen[0].name})"[-MAX_LENGTH:] if len(chosen) == 1 else ""


def carried_on(request: Request, context: Context, catalog: Catalog, vocabulary: Vocabulary) -> Request:
    """Fills in the topics or the subject that a follow-up leaves out."""
    earlier = remembered(context, catalog)
    problems = [entity for entity in earlier if entity.role == "problem"][:1]
    topics = tuple(label for label in context.labels if label in vocabulary.topics)
    if is_restated := _only_units(request):  # the tagger may take "imperial" for a name
        request = replace(request, mentions=tuple(m for m in request.mentions if m.text.lower() not in SYSTEMS))
    if topics and (is_restated or _only_names(request)):
        measures = tuple(label for label in context.labels if label in vocabulary.measures)
        probabilities = {**request.intent.probabilities, **dict.fromkeys((*topics, *measures), CARRIED_PROBABILITY)}
        intent = replace(
            request.intent,
            topics=topics,
            measures=measures,
            probabilities=probabilities,
            out_of_scope=False,
            selects=False,
        )
        kept = _still_meant(request, earlier, problems, topics) if request.mentions else earlier
        return replace(request, topics=topics, intent=intent, mentions=(*request.mentions, *map(_recalled, kept)))

    refers_back = not lexicon().pronouns.isdisjoint(words(request.text)) or len(particulars(request)) < 2
    has_subject = any(mention.role != "input" for mention in request.mentions)
    if has_subject or not refers_back or request.intent.out_of_scope:
        return request
    others = [
        entity for entity in earlier if entity.role == "host" or (entity.role == "input" and not request.mentions)
    ]
    subjects = others if others and not OF_THE_HOST.isdisjoint(request.topics) else [*problems, *others]
    return replace(request, mentions=(*request.mentions, *map(_recalled, subjects)))


def next_context(request: Request, reply: Reply, units: System | None) -> Context:
    named = [mention.entity for mention in request.mentions if mention.entity]
    waiting = reply.status == "clarify" or (reply.status == "answered" and bool(reply.choices))
    entities = [*reply.focus, *named] if reply.status in ("answered", "clarify") else named
    return Context(
        tuple(dict.fromkeys(entity.id for entity in entities))[:MAX_REMEMBERED],
        (*request.topics, *request.intent.measures),
        request.text if waiting else "",
        f"{reply.timeline.id}.{reply.timeline.focus}" if reply.timeline else "",
        _with_gap(request, reply.focus[0]) if reply.timeline and reply.focus else "",
        units,
    )


def _with_gap(request: Request, subject: Entity) -> str:
    for mention in request.mentions:
        if mention.text and mention.entity and subject in (*mention.entity.lineage(), *mention.entity.effects):
            return request.text[: mention.start] + GAP + request.text[mention.end :]
    return f"{request.text.rstrip('?. ')} ({GAP})"


def _asked_again(reply: Request, context: Context) -> str:
    """A plant is where the process happens ("and on pears?"), and a stage is part of it: neither is a new subject."""
    if GAP not in context.asked or len(reply.mentions) != 1 or not _only_names(reply):
        return ""
    [mention] = reply.mentions
    if not mention.entity or mention.entity.kind in ("crop", "plant") or mention.text.lower() in lexicon().life_stages:
        return ""
    return context.asked.replace(GAP, mention.text, 1)[-MAX_LENGTH:]


def _only_names(request: Request) -> bool:
    named = {word for mention in request.mentions for word in words(mention.text)}
    return bool(named) and set(words(request.text)) <= named | lexicon().connectives


def _only_units(request: Request) -> bool:
    """ "What is that in inches?", or "and potatoes in metric?"."""
    said = words(request.text)
    if said[-2:-1] != ["in"] or not (unit_named(said[-1]) or said[-1] in SYSTEMS):
        return False
    named = {word for mention in request.mentions for word in words(mention.text)}
    return set(said[:-1]) <= named | lexicon().connectives | lexicon().pronouns | {"is", "that"}


def _still_meant(
    request: Request, earlier: list[Entity], problems: list[Entity], topics: tuple[str, ...]
) -> list[Entity]:
    """A new name replaces the earlier one of its sort: another crop for the same pest, or animal for the plant."""
    new = [mention.entity for mention in request.mentions if mention.entity]
    if {"toxicity", "feed"}.intersection(topics) and len(earlier) == 2:
        is_animal = any(entity.kind == "livestock" for entity in new) or not new
        return [entity for entity in earlier if (entity.kind == "livestock") != is_animal]
    if all(entity.role == "problem" for entity in new):
        return [entity for entity in earlier if entity.role == "host"] if new else []
    return problems if "symptoms" not in topics else []


def _recalled(entity: Entity) -> Mention:
    return Mention("", 0, 0, entity.role, "exact", entity=entity)
