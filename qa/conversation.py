"""Carries a conversation on from the context that the asker sent back: "and potatoes?", "how do I treat it?"."""

from dataclasses import replace

from kg_builder.vocabulary import Vocabulary
from qa.answer import Context
from qa.catalog import Catalog, Entity
from qa.lexicon import lexicon, words
from qa.pairing import Request
from qa.question import MAX_LENGTH
from qa.recognition import Mention
from qa.reply import Reply
from qa.selection import particulars

CARRY_ON = frozenset({"and", "about", "also", "for", "in", "on"})
OF_THE_HOST = frozenset({"pests", "diseases", "weeds"})
MAX_REMEMBERED = 8


def remembered(context: Context, catalog: Catalog) -> list[Entity]:
    return [catalog.entities[key] for key in context.entity_ids[:MAX_REMEMBERED] if key in catalog.entities]


def completed_question(reply: Request, context: Context, catalog: Catalog) -> str:
    """The waiting question with this reply worked in, or "" if this is a new question."""
    if not context.pending:
        return ""
    said, offered = words(reply.text), remembered(context, catalog)
    for option, ordinals in zip(offered, lexicon().ordinals, strict=False):
        if ordinals.intersection(said) and len(said) <= 3:
            return f"{context.pending} ({option.name})"[-MAX_LENGTH:]
    new_hosts = [host for host in reply.entities("host") if host not in offered]
    has_other_host = new_hosts and any(entity.role == "host" for entity in offered)
    if reply.intent.has_signs and not has_other_host:
        return f"{context.pending} {reply.text}"[-MAX_LENGTH:]
    if _only_names(reply) and not (said[0] in ("and", "what") and has_other_host):
        return f"{context.pending} ({reply.text})"[-MAX_LENGTH:]
    return ""


def carried_on(request: Request, context: Context, catalog: Catalog, vocabulary: Vocabulary) -> Request:
    """Fills in the topics or the subject that a follow-up leaves out."""
    earlier, said = remembered(context, catalog), words(request.text)
    topics = tuple(label for label in context.labels if label in vocabulary.topics)
    if (
        topics
        and _only_names(request)
        and (CARRY_ON.intersection(said[:2]) or (len(request.text) < 25 and said[0] not in ("what", "tell")))
    ):
        measures = tuple(label for label in context.labels if label in vocabulary.measures)
        sure = {**request.intent.probabilities, **dict.fromkeys((*topics, *measures), 0.9)}
        intent = replace(request.intent, topics=topics, measures=measures, probabilities=sure, out_of_scope=False)
        roles = {mention.role for mention in request.mentions}
        kept = [entity for entity in earlier if entity.role == "problem" and roles == {"host"}][:1]
        return replace(request, topics=topics, intent=intent, mentions=(*request.mentions, *map(_recalled, kept)))
    refers_back = not lexicon().pronouns.isdisjoint(said) or len(particulars(request)) < 2
    if (
        earlier
        and refers_back
        and not request.intent.out_of_scope
        and not any(m.role != "input" for m in request.mentions)
    ):
        problems = [entity for entity in earlier if entity.role == "problem"][:1]
        others = [entity for entity in earlier if entity.role != "problem"]
        is_about_host = others and not OF_THE_HOST.isdisjoint(request.topics)
        subjects = others if is_about_host else [*problems, *others]
        return replace(request, mentions=(*request.mentions, *map(_recalled, subjects)))
    return request


def next_context(request: Request, reply: Reply) -> Context:
    named = [mention.entity for mention in request.mentions if mention.entity]
    waiting = reply.status == "clarify" or (reply.status == "answered" and bool(reply.choices))
    entities = [*reply.focus, *named] if reply.status in ("answered", "clarify") else named
    return Context(
        tuple(dict.fromkeys(entity.id for entity in entities))[:MAX_REMEMBERED],
        (*request.topics, *request.intent.measures),
        request.text if waiting else "",
    )


def _only_names(request: Request) -> bool:
    return (
        bool(request.mentions)
        and not particulars(replace(request, topics=(), intent=replace(request.intent, measures=())))
        and set(request.topics) <= {"description", "control"}
    )


def _recalled(entity: Entity) -> Mention:
    return Mention("", 0, 0, entity.role, "exact", entity=entity)
