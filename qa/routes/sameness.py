"""However alike its words, a stored question is never taken for one on another crop, product, place or action."""

from functools import cache

from language.en.lexicon import Words, asking_terms, lexicon, load_table, stem, stems, terms, topic_plans, words
from language.labels import NEGATED
from qa.doses import medicines_in
from qa.question import Question

# A question on one of these is often read as on another.
ON_PROBLEMS = frozenset({"control", "pests", "diseases", "weeds", "symptoms", "cause"})


def is_on_the_same(asked: Question, theirs: Question) -> bool:
    return (
        subjects(asked) == subjects(theirs)
        and (NEGATED in asked.intent.flags) == (NEGATED in theirs.intent.flags)
        and not any(_differ(part(asked), part(theirs)) for part in (_products, _actions, _topics))
        and not _is_elsewhere(asked, theirs)
    )


def subjects(question: Question, sort: str = "") -> set[str]:
    """Its crops, animals, problems and drugs, or those of one sort."""
    mentions = [m for m in question.mentions if (m.sort == sort if sort else m.role != "input")]
    named = {m.entity.id if m.entity else " ".join(terms(m.text)) for m in mentions}
    if not sort and (medicines := set(medicines_in(question.query)) - lexicon().classes_of_product):
        # A dose for a calf is not one for a bull, though both are cattle.
        animals = {" ".join(terms(m.text)) for m in question.mentions if m.entity and m.entity.kind == "livestock"}
        return named | animals | medicines
    return named


def _differ(ours: set[str], theirs: set[str]) -> bool:
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _products(question: Question) -> set[str]:
    general = asking_terms(tuple(topic_plans()), ())
    named = [m for m in question.mentions if m.role == "input" and not general.issuperset(terms(m.text))]
    return {name for m in named for name in (*terms(m.text), *([m.entity.id] if m.entity else []))}


def _actions(question: Question) -> set[str]:
    said = set(map(stem, words(question.text)))
    return {min(action) for action in _action_words() if not said.isdisjoint(stems(action))}


def _topics(question: Question) -> set[str]:
    return {"control" if topic in ON_PROBLEMS else topic for topic in question.topics}


def _is_elsewhere(asked: Question, theirs: Question) -> bool:
    here, there = asked.place, theirs.place
    if not (here and there):
        return False
    if there.is_known and here.is_within(there) is False:
        return True
    if not here.said or terms(here.said) == terms(there.said):
        return False
    # Two towns or districts of one state, or two names that the gazetteer lacks.
    is_same_name = here.name == there.name and here.said.lower() in here.name.lower()
    is_wider = there.is_rough and not there.state and there.said.lower() in there.name.lower()
    return not (is_same_name or (is_wider and here.is_known) or there.said.lower() in here.name.lower())


@cache
def _action_words() -> list[Words]:
    return load_table("actions.yaml", list[Words])
