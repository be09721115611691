"""What the asker is handed to send back with the next question."""

from dataclasses import replace

from language.labels import DETAIL
from language.units import System
from qa.answer import Context
from qa.candidate import Candidate
from qa.question import MAX_LENGTH, Question
from qa.understanding.conversation import MOST_LISTED, MOST_REMEMBERED, amount_in, is_small_talk
from qa.understanding.place import only_says_where


def next_context(question: Question, found: Candidate, units: System | None) -> Context:
    """Small talk, or a decline of something else, does not end the thread."""
    place = question.place.name if question.place and question.place.said else question.context.place
    before = replace(question.context, units=units, place=place)
    amount = amount_in(question)
    is_aside = not question.mentions and (found.status == "out_of_scope" or DETAIL in question.intent.flags)
    if is_small_talk(question) or is_aside or only_says_where(question):
        return replace(before, amount=amount or before.amount)
    focus = found.focus if found.status in ("answered", "clarify") else ()
    named = [entity.id for entity in question.entities()]
    subjects = list(dict.fromkeys([*(entity.id for entity in focus[:1]), *named]))
    is_same_thread = not question.mentions or not set(named).isdisjoint((*before.entity_ids, *before.listed))
    has_list = len(focus) > 1 or (found.route == "logical_form" and bool(focus))
    listed = [entity.id for entity in focus[:MOST_LISTED]] if has_list else []
    if not listed and len(named) > 1 and len({entity.kind for entity in question.entities()}) == 1:
        listed = named  # "goats and rabbits", then "the first one"
    if not question.mentions and found.status != "answered":
        subjects = subjects or list(before.entity_ids)
    recalled = "".join(f" ({m.entity.name})" for m in question.mentions if m.entity and not m.text)
    return replace(
        before,
        entity_ids=tuple(subjects[:MOST_REMEMBERED]),
        last=(question.text.rstrip("?. ") + recalled if recalled else question.text)[-MAX_LENGTH:],
        is_waiting=found.status == "clarify" or bool(found.choices),
        listed=tuple(listed) or before.listed * is_same_thread,
        shown=found.shown,
        among=tuple(entity.id for entity in question.among),
        step=f"{found.timeline.id}.{found.timeline.focus}" if found.timeline else before.step * is_same_thread,
        amount=amount or before.amount * is_same_thread,
    )
