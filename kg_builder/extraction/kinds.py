"""A subject's kind and category: from the starter guide, from its name, or from how it is described."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from kg_builder.extraction.gazetteer import gazetteer, problem_named, realm_of
from kg_builder.extraction.models import head
from kg_builder.extraction.wording import pattern, patterns, patterns_by_group, word_groups
from kg_builder.records import Subject
from language.names import latin_key

NOT_FARMING = "other"
NAME_ODDS = 30  # for the kind that a name such as "leek moth" shows
SIGN_ODDS, MAX_SIGNS = 2, 6  # for each of a kind's telltale words
SIGN_REACH = 4000  # characters from the top
ORGANISMS = ("crop", "plant", "livestock", "weed")


@dataclass(frozen=True)
class Evidence:
    """What a page or a row offers on what its subject is."""

    description: str = ""  # its first sentences
    fields: Collection[str] = ()  # the topics, measures and relations that it has labels or headings for
    text: str = ""  # all of it, if it is a page
    kingdom: str = ""


def classify(subject: Subject, evidence: Evidence) -> Subject:
    """Fills in a missing kind and category. Either stays empty if nothing shows it, as for no farm subject."""
    known = known_as(subject)
    kind = subject.kind or (known.kind if known else _kind(subject, evidence))
    description = f"{subject.name}. {evidence.description}"
    is_open = kind == "plant" and not (known or subject.kind)
    if is_open and (said := pattern("naming.crop").search(f"{description} {evidence.text}")):
        kind, description = "crop", f"{description} {said.string[said.start() : said.end() + 12]}"
    named = known or problem_named(subject.name)
    category = subject.category or (named.category if named and named.kind == kind else "")
    return replace(subject, kind=kind, category=category or category_in(description, kind))


def known_as(subject: Subject) -> Subject | None:
    """The starter guide's entry for the subject. A namesake of another genus is not it."""
    by_name = gazetteer().named(subject.name)
    if not subject.scientific_name:
        return by_name
    ours = latin_key(subject.scientific_name).split()
    theirs = latin_key(by_name.scientific_name).split() if by_name else []
    if by_name and (not theirs or ours[:1] == theirs[:1]):
        return by_name
    return gazetteer().of_species(subject.scientific_name) if len(ours) > 1 else None


def group_named(name: str) -> Subject | None:
    """The known crop or animal that a longer name ends in: goat for "pygmy goat"."""
    last = gazetteer().named(name.rpartition(" ")[2], aliases=False) if " " in name else None
    return last if last and last.kind in ("crop", "livestock") else None


def kind_chances(name: str, evidence: Evidence) -> dict[str, float]:
    odds = head("kinds").chances(f"{name}. {evidence.description or evidence.text}")
    top = evidence.text[:SIGN_REACH] or evidence.description
    for kind, sign in patterns("naming.kind_signs").items():
        odds[kind] *= 1 + SIGN_ODDS * min(len(sign.findall(top)), MAX_SIGNS)
    total = sum(odds.values())
    return {kind: each / total for kind, each in odds.items()}


def likeliest_farm_kind(name: str, evidence: Evidence) -> str:
    """For a subject that must have one. A name alone tells nothing, so one field decides, or else it is a plant."""
    chances, realm = kind_chances(name, evidence), realm_shown_by(evidence.fields, least=1)
    if realm in ("", "plant") and not evidence.description:
        return "plant"
    possible = [kind for kind in chances if kind != NOT_FARMING and realm in ("", realm_of(kind))]
    return max(possible, key=chances.__getitem__)


def realm_shown_by(fields: Collection[str], least: int = 2) -> str:
    """The realm that most of the fields, and at least so many, belong to."""
    counts = {realm: len(set(own) & set(fields)) for realm, own in word_groups("naming.realm_fields").items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] >= least else ""


def category_in(text: str, kind: str) -> str:
    cues = patterns_by_group("naming.categories").get(kind, {})
    return next((category for category, cue in cues.items() if cue.search(text)), "")


def _kind(subject: Subject, evidence: Evidence) -> str:
    realm, problem = realm_shown_by(evidence.fields), problem_named(subject.name)
    if problem and realm in ("", "problem") and not evidence.kingdom:
        return problem.kind
    if (
        not evidence.kingdom
        and (group := group_named(subject.name))
        and not (subject.scientific_name and group.kind == "crop")
    ):
        return group.kind
    if variety := pattern("cues.is_a").search(evidence.description):
        species = next(gazetteer().mentions(evidence.description[variety.end() :][:30]), None)
        if species and species.subject.kind in ORGANISMS:
            return species.subject.kind
    if realm == "plant" and not evidence.description:
        return "plant"
    odds = kind_chances(subject.name, evidence)
    is_called_weed = patterns("naming.kind_signs")["weed"].search(evidence.description)
    if problem:
        odds[problem.kind] *= NAME_ODDS
    if evidence.kingdom in (kingdoms := word_groups("naming.kingdoms")):
        possible = kingdoms[evidence.kingdom]
    elif realm:
        possible = [kind for kind in odds if realm_of(kind) == realm or (kind == "weed" and is_called_weed)]
    else:
        # A page on barns is all about animals too. One on an organism shows itself by a Latin name or a telling word.
        is_organism = (
            subject.scientific_name or not evidence.text or pattern("naming.organism").search(evidence.description)
        )
        possible = [kind for kind in odds if is_organism or kind not in ORGANISMS]
        if not (is_organism or problem or category_in(evidence.description, "pest")):
            possible.remove("pest")
        if subject.scientific_name and not problem and not pattern("naming.harm").search(evidence.description):
            possible.remove("disease")
    if evidence.kingdom == "animalia" and not patterns("naming.kind_signs")["livestock"].search(evidence.text):
        possible = [kind for kind in possible if kind != "livestock"]
    best = max(possible, key=odds.__getitem__)
    return "" if best == NOT_FARMING else best
