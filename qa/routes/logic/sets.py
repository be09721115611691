"""The grammar's rules for phrases that denote entities: joining, narrowing and listing them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import or_

from qa.knowledge.forms import Class, Figure, Has, Join, Kinds, Measured, Named, Not, Or, Set, all_of, any_of, conjuncts
from qa.routes.logic.meanings import Relation, Things
from qa.routes.logic.ontology import Link, Ontology
from qa.routes.logic.phrasebook import Phrasebook

Made = Iterator[tuple[str, Things]]

OPPOSITE_TESTS = {"over": "at_most", "at_least": "under", "under": "at_least", "at_most": "over"}


def negation(form: Set) -> Set:
    """A missing figure or quality is not a no. A missing relation is, and the answer says "none recorded"."""
    match form:
        case Has(quality, holds):
            return Has(quality, not holds)
        case Figure(test=test) if test in OPPOSITE_TESTS:  # "not over 2 m" holds of the whole range too
            return replace(form, test=OPPOSITE_TESTS[test])
        case Figure(scale):
            return all_of(Measured(scale), Not(form))
        case Or(parts):
            return all_of(*map(negation, parts))
    parts = conjuncts(form)
    return any_of(*map(negation, parts)) if len(parts) > 1 else Not(form)


class SetRules:
    def __init__(self, phrasebook: Phrasebook, ontology: Ontology, cues: frozenset[str]) -> None:
        self._ontology = ontology
        self._cues = cues
        links = [phrasebook.links[name] for name, words in phrasebook.lexicon.links.items() if words.implicit]
        self.implicit = [*links, *(link.reversed() for link in links)]

    def join(self, relation: Relation, things: Things) -> Made:
        if things.link == relation.link and not (relation.negated or things.marker):  # "hosts that it attacks"
            yield "repeat-link", things
        if things.marker in ("", "not"):
            echo = "-back" if things.link == relation.link.reversed() else ""
            for rule, joined in self._follow(relation.link, things, relation.negated):
                is_noun = relation.is_noun and not relation.negated
                yield f"join{echo}{rule}", replace(joined, role="noun" if is_noun else "modifier")

    def combine(self, left: Things, right: Things) -> Made:
        if left.marker in ("", "not") and right.marker in ("and", "or"):
            yield from self._coordinate(left, right)
        for side, head, other in (("", left, right), ("<", right, left)):
            if head.marker or other.marker not in ("", "not"):
                continue
            if not side or other.marker:
                yield from self._narrow(head, other)
            if head.role == "modifier" or other.role == "modifier":
                continue
            # "…attacks tomato but not potato" repeats its verb, and "shares pests with" turns one round.
            echoes = [link for link in (head.link, other.link and other.link.reversed()) if link]
            for link in dict.fromkeys([*self.implicit, *echoes]):
                if link not in self.implicit and not (other.marker if link == head.link else "other" in self._cues):
                    continue
                echo = "-again" if link == head.link else "-back" if link in echoes else ""
                for rule, modifier in self._follow(link, other):
                    for _, narrowed in self._narrow(head, modifier):
                        yield f"{side}bridge{echo}{rule}", narrowed

    def _follow(self, link: Link, things: Things, negated: bool = False) -> Made:
        types, recorded = self._ontology.follow(link, things.types)
        if not types or (closed := things.closed) is None or (negated and things.marker):
            return
        negated = negated or things.marker == "not"
        detail = f"{'' if recorded else '-unseen'} {link}"
        is_list = bool(things.members) and closed == any_of(*(member.form for member in things.members))
        each = [_joined(link, member.form, member.has_kinds) for member in things.members] if is_list else []
        options = {"": any_of(*each) if each else _joined(link, closed, things.has_kinds)}
        if each and things.joint == "and":
            options = {"-each": all_of(*each)} | ({} if "both" in self._cues else {"-any": options[""]})
            if negated and "both" not in self._cues:
                del options["-each"]
        for how, form in options.items():
            made = Things(Not(form) if negated else form, types, "modifier", link=link, origin=things.origin)
            returns = things.origin and (things.link or link.steps[1:]) and things.origin[1] & types and not negated
            if returns and things.origin:  # back among the kind of thing that the chain began at
                yield f"{how}-apart{detail}", replace(made, form=all_of(form, Not(things.origin[0])), origin=None)
            if not (returns and "other" in self._cues):
                yield f"{how}{detail}", made

    def _narrow(self, first: Things, second: Things) -> Made:
        types = first.types & second.types
        if not types or (first.grade and second.grade):
            return
        if second.marker:
            if excluded := second.closed:
                yield "exclude", replace(first, form=all_of(first.form, Not(excluded)))
            return
        if _is_proper(first) and _is_proper(second):
            return
        head, other = sorted((first, second), key=lambda things: ("name", "noun", "modifier").index(things.role))
        form, grade = other.form, head.grade or other.grade
        if head.role == "name" and not head.members:  # "is rye the tallest cereal?" ranks the cereals
            if (closed := other.closed) is None:
                return
            form, grade = closed, None
        yield (
            f"narrow {first.role}-{second.role}",
            replace(
                head,
                form=self._simplified(all_of(head.form, form)),
                types=types,
                grade=grade,
                link=second.link or first.link,
                origin=head.origin or other.origin,
            ),
        )

    def _coordinate(self, left: Things, right: Things) -> Made:
        if left.role != right.role or left.grade or right.grade or left.members or left.marker:
            return
        joint = right.joint if right.joint == "or" else right.marker
        both = Things(any_of(left.form, right.form), left.types | right.types, left.role)
        if left.role == "name":
            if not isinstance(both.form, Named):  # a modifier belongs to the whole list
                return
            members = (left, *(right.members or (replace(right, marker=""),)))
            yield "list", replace(both, members=members, joint=joint, has_kinds=left.has_kinds or right.has_kinds)
        elif left.role == "noun" or joint == "or":
            is_even = len(conjuncts(left.form)) == len(conjuncts(right.form))
            yield f"union{'' if is_even else '-uneven'} {left.role}", both

    def _simplified(self, form: Set) -> Set:
        """Drops a class that another implies: a legume is already a crop."""
        parts, held = conjuncts(form), self._ontology.classes
        types = {part: reduce(or_, (held[name] for name in part.names)) for part in parts if isinstance(part, Class)}
        kinds = self._ontology.vocabulary.kinds.keys()
        implied = {
            wide
            for wide in types
            if kinds >= {name.rstrip(":") for name in wide.names}
            and any(types[part] != types[wide] == types[part] | types[wide] for part in types)
        }
        return all_of(*(parts - implied)) if implied else form


def _is_proper(things: Things) -> bool:
    return things.role == "name" or any(isinstance(part, Kinds) for part in conjuncts(things.form))


def _joined(link: Link, form: Set, has_kinds: bool) -> Set:
    """What a kind of caterpillar attacks, a caterpillar attacks."""
    if has_kinds and link.steps[0].reverse:
        form = Kinds(form, itself=True)
    return reduce(lambda inner, step: Join(step, inner), link.steps, form)
