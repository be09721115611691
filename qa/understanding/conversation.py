"""Carries a conversation on from the context that the asker sent back: "and potatoes?", "how do I treat it?"."""

from dataclasses import replace
from typing import get_args

from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import lexicon, words
from language.labels import OUT_OF_SCOPE, SELECT
from language.units import System, unit_named
from qa.answer import Context
from qa.candidate import Candidate
from qa.knowledge.catalog import Catalog, Entity
from qa.question import MAX_LENGTH, Question
from qa.understanding.mentions import Mention

OF_THE_HOST = frozenset({"pests", "diseases", "weeds"})
MAX_REMEMBERED = 8
CARRIED_PROBABILITY = 0.9
GAP = "{}"
SYSTEMS = get_args(System)


def remembered(context: Context, catalog: Catalog) -> list[Entity]:
    return [catalog.entities[key] for key in context.entity_ids[:MAX_REMEMBERED] if key in catalog.entities]


def completed_question(reply: Question, context: Context, catalog: Catalog) -> str:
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


def carried_on(question: Question, context: Context, catalog: Catalog, vocabulary: Vocabulary) -> Question:
    """Fills in the topics or the subject that a follow-up leaves out."""
    earlier = remembered(context, catalog)
    problems = [entity for entity in earlier if entity.role == "problem"][:1]
    topics = tuple(label for label in context.labels if label in vocabulary.topics)
    if is_restated := _only_units(question):  # the tagger may take "imperial" for a name
        question = replace(question, mentions=tuple(m for m in question.mentions if m.text.lower() not in SYSTEMS))
    if topics and (is_restated or _only_names(question)):
        measures = tuple(label for label in context.labels if label in vocabulary.measures)
        probabilities = {**question.intent.probabilities, **dict.fromkeys((*topics, *measures), CARRIED_PROBABILITY)}
        intent = replace(
            question.intent,
            topics=topics,
            measures=measures,
            probabilities=probabilities,
            flags=question.intent.flags - {OUT_OF_SCOPE, SELECT},
        )
        kept = _still_meant(question, earlier, problems, topics) if question.mentions else earlier
        return replace(question, topics=topics, intent=intent, mentions=(*question.mentions, *map(_recalled, kept)))

    refers_back = not lexicon().pronouns.isdisjoint(words(question.text)) or len(question.particulars) < 2
    has_subject = any(mention.role != "input" for mention in question.mentions)
    if has_subject or not refers_back or question.intent.out_of_scope:
        return question
    others = [
        entity for entity in earlier if entity.role == "host" or (entity.role == "input" and not question.mentions)
    ]
    subjects = others if others and not OF_THE_HOST.isdisjoint(question.topics) else [*problems, *others]
    return replace(question, mentions=(*question.mentions, *map(_recalled, subjects)))


def next_context(question: Question, reply: Candidate, units: System | None) -> Context:
    named = [mention.entity for mention in question.mentions if mention.entity]
    waiting = reply.status == "clarify" or (reply.status == "answered" and bool(reply.choices))
    entities = [*reply.focus, *named] if reply.status in ("answered", "clarify") else named
    return Context(
        tuple(dict.fromkeys(entity.id for entity in entities))[:MAX_REMEMBERED],
        (*question.topics, *question.intent.measures),
        question.text if waiting else "",
        f"{reply.timeline.id}.{reply.timeline.focus}" if reply.timeline else "",
        _with_gap(question, reply.focus[0]) if reply.timeline and reply.focus else "",
        units,
    )


def _with_gap(question: Question, subject: Entity) -> str:
    for mention in question.mentions:
        if mention.text and mention.entity and subject in (*mention.entity.lineage(), *mention.entity.effects):
            return question.text[: mention.start] + GAP + question.text[mention.end :]
    return f"{question.text.rstrip('?. ')} ({GAP})"


def _asked_again(reply: Question, context: Context) -> str:
    """A plant is where the process happens ("and on pears?"), and a stage is part of it: neither is a new subject."""
    if GAP not in context.asked or len(reply.mentions) != 1 or not _only_names(reply):
        return ""
    [mention] = reply.mentions
    if not mention.entity or mention.entity.kind in ("crop", "plant") or mention.text.lower() in lexicon().life_stages:
        return ""
    return context.asked.replace(GAP, mention.text, 1)[-MAX_LENGTH:]


def _only_names(question: Question) -> bool:
    named = {word for mention in question.mentions for word in words(mention.text)}
    return bool(named) and set(words(question.text)) <= named | lexicon().connectives


def _only_units(question: Question) -> bool:
    """ "What is that in inches?", or "and potatoes in metric?"."""
    said = words(question.text)
    if said[-2:-1] != ["in"] or not (unit_named(said[-1]) or said[-1] in SYSTEMS):
        return False
    named = {word for mention in question.mentions for word in words(mention.text)}
    return set(said[:-1]) <= named | lexicon().connectives | lexicon().pronouns | {"is", "that"}


def _still_meant(
    question: Question, earlier: list[Entity], problems: list[Entity], topics: tuple[str, ...]
) -> list[Entity]:
    """A new name replaces the earlier one of its sort: another crop for the same pest, or animal for the plant."""
    new = [mention.entity for mention in question.mentions if mention.entity]
    if {"toxicity", "feed"}.intersection(topics) and len(earlier) == 2:
        is_animal = any(entity.kind == "livestock" for entity in new) or not new
        return [entity for entity in earlier if (entity.kind == "livestock") != is_animal]
    if all(entity.role == "problem" for entity in new):
        return [entity for entity in earlier if entity.role == "host"] if new else []
    return problems if "symptoms" not in topics else []


def _recalled(entity: Entity) -> Mention:
    return Mention("", 0, 0, entity.role, "exact", entity=entity)
