"""Which readings are this route's to answer. One entity's topic, however it is worded, is the attribute route's."""

from collections.abc import Collection

from qa.knowledge import forms
from qa.knowledge.forms import Best, Beyond, Class, Figure, Has, Join, Kinds, Named, Set, conjuncts, walk
from qa.routes.logic.parser import Parse


def selects(parse: Parse, cues: Collection[str], flagged: bool, kinds: Collection[str]) -> bool:
    """`flagged` is the question model's opinion. It settles only the forms that could go either way."""
    form, things = parse.form, parse.things
    subject = form if isinstance(form, Set) else form.of
    ranks = any(isinstance(part, Best | Beyond) for part in walk(subject))
    tests = _tests(subject)
    if isinstance(form, forms.Values):
        return ranks
    if "how" in cues and not flagged:
        return False
    if things.role == "name":
        # "Are rye and oats taller than barley?" wants a verdict on each, which a list would not give.
        is_choice = bool(things.members) and (things.joint == "or" or "whether" not in cues)
        return (ranks and (is_choice or not things.members)) or (is_choice and tests and "asks" in cues)
    is_of_kinds = any(isinstance(part, Kinds) for part in conjuncts(subject))
    if is_of_kinds and not ranks:
        if is_bare(subject):
            return isinstance(form, forms.Count) and "kinds" in cues
        return (flagged or "lists" in cues or ("kinds" in cues and (tests or "asks" in cues))) and (
            "whether" not in cues or "any" in cues
        )
    if isinstance(form, forms.Count):
        return True
    if is_bare(subject):
        return not is_broad(subject, kinds) and (flagged or "lists" in cues)
    if "whether" in cues and not (flagged or isinstance(form, forms.Whether) or "asks" in cues):
        return False
    if ranks or tests:
        return flagged or "asks" in cues or things.role == "noun"
    if _is_one_hop(subject, kinds):
        return False
    is_negated = any(isinstance(part, forms.Not) for part in conjuncts(subject)) and things.role == "noun"
    return flagged or is_negated or "opens" in cues or "both" in cues


def is_membership(parse: Parse, kinds: Collection[str]) -> bool:
    """ "Is durum wheat a cereal?"."""
    if not isinstance(parse.form, forms.Whether) or parse.things.role != "name":
        return False
    classes = [part for part in conjuncts(parse.form.of) if not isinstance(part, Named)]
    return bool(classes) and all(isinstance(part, Class) and not is_broad(part, kinds) for part in classes)


def is_bare(form: Set) -> bool:
    """Nothing but nouns."""
    if isinstance(form, forms.Or):  # a tree is one by its category, or a crop described as one
        return any(map(is_bare, form.parts)) and not any(isinstance(part, Figure | Join) for part in walk(form))
    if isinstance(form, forms.And):
        return all(is_bare(part) or (isinstance(part, forms.Not) and isinstance(part.of, Has)) for part in form.parts)
    return isinstance(form, Class | Kinds | Named)


def _tests(form: Set) -> bool:
    """Whether there is a condition on figures or qualities, besides any that only says what a tree is."""
    if isinstance(form, Figure | Has | forms.Stated):
        return True
    if is_bare(form):
        return False
    if isinstance(form, forms.And | forms.Or):
        return any(map(_tests, form.parts))
    return isinstance(form, Join | forms.Not | Best | Beyond) and _tests(form.of)


def is_broad(form: Set, kinds: Collection[str]) -> bool:
    if isinstance(form, forms.And | forms.Or):
        return all(is_broad(part, kinds) for part in form.parts)
    return isinstance(form, Class) and all(name.rstrip(":") in kinds for name in form.names)


def _is_one_hop(form: Set, kinds: Collection[str]) -> bool:
    """ "The pests of cabbage", or of cabbage or kale: a list that an entity's own facts give."""
    rest = [part for part in conjuncts(form) if not is_broad(part, kinds)]
    joins = rest[0].parts if len(rest) == 1 and isinstance(rest[0], forms.Or) else rest
    return len(rest) == 1 and all(isinstance(join, Join) and _hops(join) == 1 for join in joins)


def _hops(form: Set) -> int:
    """How far it is from a name. "Aphids on cabbage" is still a name."""
    if isinstance(form, Join):
        return 1 + _hops(form.of)
    if isinstance(form, forms.And | forms.Or) and not any(isinstance(part, Named | Kinds) for part in form.parts):
        return max(map(_hops, form.parts), default=0)
    return 0
