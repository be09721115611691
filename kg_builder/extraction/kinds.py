"""A subject's kind and category: from the starter guide, from its name, or from how it is described."""

from collections.abc import Collection
from dataclasses import replace

from kg_builder.extraction.gazetteer import gazetteer, problem_named, realm_of
from kg_builder.extraction.models import head
from kg_builder.extraction.wording import pattern, patterns_by_group, word_groups
from kg_builder.records import Subject
from language.names import latin_key

NOT_FARMING = "other"


def classify(subject: Subject, description: str = "", fields: Collection[str] = (), kingdom: str = "") -> Subject:
    """Fills in a missing kind and category. `fields` are the topics, measures and relations stated for the subject.

    The kind stays empty when nothing shows that this is a farm subject, and the category when nothing shows which.
    """
    known = known_as(subject)
    kind = subject.kind or (known.kind if known else _kind(subject, description, fields, kingdom))
    named = known or problem_named(subject.name)
    category = subject.category or (named.category if named and named.kind == kind else "")
    return replace(subject, kind=kind, category=category or category_in(f"{subject.name}. {description}", kind))


def known_as(subject: Subject) -> Subject | None:
    """The starter guide's entry for the subject. A namesake of another species is not it."""
    by_name = gazetteer().named(subject.name)
    if not subject.scientific_name:
        return by_name
    ours = latin_key(subject.scientific_name).split()
    theirs = latin_key(by_name.scientific_name).split() if by_name else []
    if by_name and (not theirs or ours[:1] == theirs[:1]):
        return by_name
    return gazetteer().of_species(subject.scientific_name) if len(ours) > 1 else None


def kind_chances(name: str, description: str) -> dict[str, float]:
    classifier = head("kinds")
    return dict(zip(classifier.labels, classifier.probabilities(f"{name}. {description}").tolist(), strict=True))


def realm_shown_by(fields: Collection[str]) -> str:
    """The realm that at least two of a fact box's fields belong to."""
    counts = {realm: len(set(own) & set(fields)) for realm, own in word_groups("naming.realm_fields").items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] >= 2 else ""


def category_in(text: str, kind: str) -> str:
    found = {name: cue.search(text) for name, cue in patterns_by_group("naming.categories").get(kind, {}).items()}
    return next((name for name, match in found.items() if match), "")


def _kind(subject: Subject, description: str, fields: Collection[str], kingdom: str) -> str:
    realm = realm_shown_by(fields)
    possible = word_groups("naming.kingdoms").get(kingdom.lower())
    problem = problem_named(subject.name)
    if (
        problem
        and realm in ("", "problem")
        and (not possible or problem.kind in possible)
        and not (description and kingdom)
    ):
        return problem.kind
    if realm == "plant" and not description:
        return "plant"
    chances = kind_chances(subject.name, description)
    candidates = [
        kind
        for kind in chances
        if (realm_of(kind) == realm or (kind, realm) == ("weed", "plant") or not realm)
        and (not possible or kind in possible or (kind == NOT_FARMING and "plant" not in possible))
    ]
    best = max(candidates or chances, key=chances.__getitem__)
    if best == "plant" and pattern("naming.crop").search(description):
        return "crop"
    return "" if best == NOT_FARMING else best
