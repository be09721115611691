"""Carries a conversation on from the context that the asker sent back: "and potatoes?", "how do I treat it?".

A turn that is no whole question is worked into the last one, which is then read again.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import get_args

from language.en.amounts import only_gives_figures
from language.en.lexicon import asking_terms, lexicon, terms, topic_plans, words
from language.labels import DETAIL, GREETING, THANKS
from language.units import System, unit_named
from qa.answer import Context
from qa.knowledge.catalog import Catalog, Entity
from qa.question import MAX_LENGTH, Question
from qa.understanding.mentions import Mention

OF_THE_HOST = frozenset({"pests", "diseases", "weeds"})
OF_TWO = frozenset({"toxicity", "feed", "hosts", "companions", "control", "cause"})  # "is it poisonous to goats?"
WITH_AN_INPUT = frozenset({"fertilizer", "control", "feed", "toxicity"})  # "how much urea?" is still about the crop
BY_AMOUNT = frozenset({"fertilizer", "yield", "spacing", "feed", "daily_water", "floor_space", "seed_rate"})
BY_HEAD = frozenset({"water", "housing"})
MOST_REMEMBERED, MOST_LISTED = 8, 300
FEW_PARTICULARS = 3
SYSTEMS = get_args(System)

Read = Callable[[str], Question]


def remembered(context: Context, catalog: Catalog) -> list[Entity]:
    return _entities(context.entity_ids[:MOST_REMEMBERED], catalog)


def is_small_talk(question: Question) -> bool:
    return not question.entities() and not question.intent.flags.isdisjoint((GREETING, THANKS))


def continued(turn: Question, context: Context, catalog: Catalog, read: Read) -> Question:
    """The whole question that this turn asks."""
    if not (context.last or context.entity_ids) or is_small_talk(turn):
        return turn
    listed, last = _entities(context.listed[:MOST_LISTED], catalog), context.last[-MAX_LENGTH:]
    patterns = lexicon().conversation
    if listed and last and patterns.the_rest.fullmatch(" ".join(words(turn.text))):
        among = tuple(_entities(context.among[:MOST_LISTED], catalog))
        return replace(read(last), skip=max(0, context.shown), among=among)
    if listed and patterns.of_them.search(turn.text):
        noun = patterns.nouns.get(listed[0].kind, patterns.nouns["plant"])
        return replace(read(patterns.of_them.sub(noun, turn.text, count=1)), among=tuple(listed))
    if text := _with_item_named(turn.text, listed):
        turn = read(text)
    earlier = remembered(context, catalog)
    if last and (whole := _completed(turn, read(last), context, earlier, listed)):
        return read(whole[-MAX_LENGTH:])
    recalled = _left_unsaid(turn, earlier)
    is_by_amount = not BY_AMOUNT.isdisjoint((*turn.topics, *turn.intent.measures)) and len(turn.particulars) < 2
    is_by_amount |= (
        bool(BY_HEAD.intersection(turn.topics)) and not turn.particulars and "animal" in map(_sort, recalled)
    )
    if recalled and context.amount and is_by_amount and not amount_in(turn):
        turn = read(patterns.for_amount.format(question=turn.text.rstrip("?. "), amount=context.amount[:80]))
    return replace(turn, mentions=(*turn.mentions, *(Mention("", 0, 0, e.role, "exact", entity=e) for e in recalled)))


def amount_in(question: Question) -> str:
    """The asker's own area or number of animals, as it was said."""
    found = lexicon().conversation.area.search(question.text)
    for mention in question.mentions if not found else ():
        if mention.entity and mention.entity.kind == "livestock":
            count = words(question.text[: mention.start])[-1:]
            if count and count[0].isdecimal():
                return f"{count[0]} {mention.text}"
    return found[0] if found else ""


def _entities(ids: Sequence[str], catalog: Catalog) -> list[Entity]:
    return [catalog.entities[key] for key in ids if key in catalog.entities]


def _with_item_named(text: str, listed: Sequence[Entity]) -> str:
    """ "How do I treat the second one?" with that one's name, or "" if the text points to none."""
    found = lexicon().conversation.item.search(text) if listed else None
    if not found:
        return ""
    said = (found["ordinal"] or found["number"]).lower()
    by_word = [entity for entity, ordinals in zip(listed, lexicon().ordinals, strict=False) if said in ordinals]
    meant = listed[-1:] if said in lexicon().conversation.last else by_word
    return f"{text[: found.start()]}{meant[0].name}{text[found.end() :]}" if meant else ""


def _completed(turn: Question, last: Question, context: Context, earlier: list[Entity], listed: list[Entity]) -> str:
    """The last question with this turn worked in, or "" if the turn is a question of its own."""
    if _is_only_units(turn):
        named = [mention for mention in turn.mentions if mention.entity]
        return _with_names(last, named) if named else last.text
    if _is_only_names(turn):
        is_stage = any(mention.text.lower() in lexicon().life_stages for mention in turn.mentions)
        return "" if is_stage and context.step else _with_names(last, turn.mentions)
    telling = set(words(turn.text)) - lexicon().connectives
    picked = [option for option in listed if telling and telling < set(words(option.name))]  # "the early one"
    if context.is_waiting and len(picked) == 1:
        return _with_names(last, [Mention(picked[0].name, 0, 0, picked[0].role, "exact", entity=picked[0])])
    if any(host not in earlier for host in turn.entities("host")):
        return ""
    adds_signs = turn.intent.has_signs and "symptoms" in last.topics
    adds_detail = DETAIL in turn.intent.flags or (context.is_waiting and bool(amount_in(turn)) and "?" not in turn.text)
    adds_detail = adds_detail or (not context.step and only_gives_figures(turn.text))
    return f"{last.text.rstrip('. ')}. {turn.text}" if adds_signs or adds_detail else ""


def _with_names(last: Question, names: Sequence[Mention]) -> str:
    """A new name replaces the earlier one of its sort: another crop for the same pest, or animal for the plant."""
    new, text = " and ".join(mention.text for mention in names), last.text
    alike = [mention for mention in last.mentions if _sort_of(mention) == _sort_of(names[0])]
    if not alike and len(last.mentions) == 1 and last.mentions[0].role == names[0].role:
        alike = list(last.mentions)
    if not alike:
        return f"{text.rstrip('?. ')} ({new})"
    old = alike[-1] if "companions" in last.topics else alike[0]
    start = alike[0].start if "companions" not in last.topics else old.start
    end = alike[-1].end if len(words(text[alike[0].end : alike[-1].start])) <= 1 else old.end  # "onions and leeks"
    return f"{text[:start]}{new}{text[end:]}"


def _left_unsaid(turn: Question, earlier: list[Entity]) -> list[Entity]:
    """The subject is kept until a new one is named."""
    has_pronoun = not lexicon().pronouns.isdisjoint(words(turn.text))
    is_brief = len(turn.particulars) < FEW_PARTICULARS
    if turn.intent.out_of_scope or turn.intent.selects or not (has_pronoun or is_brief):
        return []
    hosts, problems = ([entity for entity in earlier if entity.role == role] for role in ("host", "problem"))
    if any(mention.role != "input" for mention in turn.mentions):
        named = set(map(_sort_of, turn.mentions))
        if not (has_pronoun and is_brief and len(named) == 1 and OF_TWO.intersection(turn.topics)):
            return []
        others = [entity for entity in (*problems[:1], *earlier) if _sort(entity) not in named]
        return (hosts if "companions" in turn.topics else others)[:1]
    if turn.mentions and not (has_pronoun or WITH_AN_INPUT.intersection(turn.topics)):
        return []
    if hosts and not OF_THE_HOST.isdisjoint(turn.topics):
        return hosts
    inputs = [] if turn.mentions or hosts else [entity for entity in earlier if entity.role == "input"]
    is_of_problem = (
        not hosts
        or not turn.topics
        or not {"control", "cause", "symptoms", "hosts", "reproduction", "description"}.isdisjoint(turn.topics)
    )
    return [*problems[: int(is_of_problem)], *hosts, *inputs]


def _sort(entity: Entity) -> str:
    return "animal" if entity.kind == "livestock" else entity.role


def _sort_of(mention: Mention) -> str:
    return _sort(mention.entity) if mention.entity else mention.role


def _is_only_names(turn: Question) -> bool:
    named = {word for mention in turn.mentions for word in words(mention.text)}
    is_topic = all(m.role == "input" for m in turn.mentions) and not turn.particulars and _is_topic_word(turn)
    return bool(named) and not is_topic and set(words(turn.text)) <= named | lexicon().connectives


def _is_topic_word(turn: Question) -> bool:
    """ "And fertiliser?" asks a new topic, though the graph has an entity of that name."""
    return all(set(terms(mention.text)) <= asking_terms(tuple(topic_plans()), ()) for mention in turn.mentions)


def _is_only_units(turn: Question) -> bool:
    """ "What is that in inches?", or "and potatoes in metric?"."""
    said = words(turn.text)
    if said[-2:-1] not in (["in"], ["per"]) or not (unit_named(said[-1]) or said[-1] in SYSTEMS):
        return False
    named = {word for mention in turn.mentions for word in words(mention.text)}
    rest = {word for word in said[:-2] if not unit_named(word)}
    return rest <= named | lexicon().connectives | lexicon().pronouns | {"is", "that"}
