"""What an article is about, if that is a farm subject, with the species, hosts or pathogen that its top gives."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

from kg_builder.extraction.chapters import defined_name, organism_named
from kg_builder.extraction.gazetteer import gazetteer, problem_named, problems_in, realm_of, singular
from kg_builder.extraction.kinds import (
    NOT_FARMING,
    category_in,
    classify,
    group_named,
    kind_chances,
    known_as,
    likeliest_farm_kind,
)
from kg_builder.extraction.naming import cultivar_in, is_borne_out, named_subject, title_name
from kg_builder.extraction.profile import SiteProfile
from kg_builder.extraction.relations import host_link, on_host, pathogen_link
from kg_builder.extraction.survey import Survey
from kg_builder.extraction.titles import names_in_title
from kg_builder.extraction.wording import pattern, words
from kg_builder.records import Link, Subject
from language.names import latin_key, name_key

# The share of farming words that settles it for a known name, that bears out the classifier, and that is enough alone.
KNOWN_DENSITY, LIKELY_DENSITY, SURE_DENSITY = 0.01, 0.003, 0.03
CULTIVAR_NAME = re.compile(r" ['‘]([A-Z].*)['’]")

Found = tuple[Subject, list[Link]]


def given_subject(name: str, survey: Survey) -> Found:
    """The subject of this name, which is taken on trust."""
    known = gazetteer().named(name)
    if known and realm_of(known.kind) != "problem":
        return known, []
    subject = classify(named_subject(survey, name), survey.evidence)
    subject = replace(subject, kind=subject.kind or likeliest_farm_kind(name, survey.evidence))
    return _as_problem(subject, "", survey) if realm_of(subject.kind) == "problem" else (subject, [])


def chapter_subject(survey: Survey) -> Found | None:
    """A chapter's heading is known to name a subject, so a brief one needs no more evidence."""
    title = survey.article.title
    found, known = find_subject(survey, SiteProfile()), organism_named(title)
    if found and realm_of(found[0].kind) in ((realm_of(known.kind),) if known else ("plant", "animal", "problem")):
        return found
    name = next((each.name for each in names_in_title(title)), "")
    is_crop = len(survey.topics & words("layout.crop_topics")) > 1 and name.lower() in survey.text.lower()
    return given_subject(name, survey) if name and (known or problem_named(name) or is_crop) else None


def find_subject(survey: Survey, profile: SiteProfile) -> Found | None:
    titled = title_name(survey)
    if titled is None or pattern("naming.disambiguation").search(survey.text[: len(titled.name) + 30]):
        return None
    given = replace(named_subject(survey, titled.name), kind=profile.kind, category=profile.category)
    subject = classify(given, survey.evidence)
    is_defined = bool(defined_name(titled.name, survey.lead) and pattern("naming.farm_use").search(survey.lead))
    if is_defined and not subject.kind:
        subject = classify(replace(given, kind=likeliest_farm_kind(given.name, survey.evidence)), survey.evidence)
    if not subject.kind or not (profile.kind or is_defined or _is_about_farming(subject, survey)):
        return None
    if realm_of(subject.kind) == "other" and pattern("layout.letterhead").search(titled.name):
        return None
    if not (profile.kind or is_attested(subject, survey) or is_borne_out(titled.name, survey)):
        return None
    if (cultivar := cultivar_in(titled.name)) and realm_of(subject.kind) == "plant":
        return _as_cultivar(cultivar, subject)
    box = " ".join(survey.values("description", "family", "life_cycle", "rank"))
    subject = replace(subject, category=subject.category or category_in(box, subject.kind))
    if subject.kind == "practice" and titled.place and not known_as(subject):
        return (
            (replace(subject, name=f"{subject.name} {titled.place}"), [])
            if profile.kind or titled.place.count(" ") < 2
            else None
        )
    if realm_of(subject.kind) == "problem":
        return _as_problem(subject, titled.place, survey)
    given_parent = gazetteer().named(profile.is_a) or Subject(profile.is_a, subject.kind, subject.category)
    parent = given_parent if profile.is_a else _species_above(subject, survey)
    if parent is None:
        return subject, []
    return _as_variety(subject, titled.name, parent), [Link("is_a", Subject(parent.name, parent.kind))]


def is_attested(subject: Subject, survey: Survey) -> bool:
    """Whether more than a title speaks for it."""
    is_named = subject.scientific_name or known_as(subject) or problem_named(subject.name)
    return bool(is_named or defined_name(subject.name, survey.lead) or pattern("cues.is_a").search(survey.lead))


def _is_about_farming(subject: Subject, survey: Survey) -> bool:
    """A known name is not enough: there is a country called Turkey, and a firm called Apple."""
    if survey.boxed_realm in ("plant", realm_of(subject.kind)):
        return True
    if problem_named(subject.name) and any(each.subject.kind == "crop" for each in gazetteer().mentions(subject.name)):
        return True
    known, has_taxobox = known_as(subject), bool(survey.evidence.kingdom)
    if has_taxobox and not survey.rank("Genus"):  # a whole family or order
        return bool(known or problem_named(subject.name))
    if has_taxobox and realm_of(subject.kind) == "plant":
        return True
    hits = _farm_words().findall(survey.text.lower())
    density = len(hits) / (survey.text.count(" ") + 1)
    is_likely = kind_chances(subject.name, survey.evidence)[NOT_FARMING] < (
        0.5 if known or realm_of(subject.kind) != "other" else 0.2
    )
    if known or has_taxobox or pattern("cues.is_a").search(survey.lead):
        return is_likely or density > KNOWN_DENSITY
    return len(set(hits)) > 1 and density > (LIKELY_DENSITY if is_likely else SURE_DENSITY)


def _as_problem(subject: Subject, place: str, survey: Survey) -> tuple[Subject, list[Link]]:
    """On a disease's page the scientific name is the pathogen's. Its host is in the title or the breadcrumbs."""
    links = []
    if subject.kind == "disease" and (latin := subject.scientific_name):
        cue = pattern("naming.causes").search(survey.lead)
        caused = problems_in(survey.lead[cue.end() :]) if cue and survey.article.title in latin else []
        if caused or subject.name != latin:
            links.append(pathogen_link(latin, subject.synonyms))
            name = caused[0].subject.name if caused else subject.name
            subject = replace(subject, name=name, scientific_name="", synonyms=())
    above = (*survey.article.trail[-2:], *re.split(r" [-–/|] ", survey.article.window_title)[1:-1])
    named = (*(mention.subject for mention in gazetteer().mentions(place)), *map(gazetteer().named, above))
    hosts = [host for host in dict.fromkeys(named) if host and realm_of(host.kind) in ("plant", "animal")]
    if hosts:
        subject = classify(on_host(subject, hosts[0]), survey.evidence)
    return subject, links + [host_link(subject.kind, host) for host in hosts]


def _species_above(subject: Subject, survey: Survey) -> Subject | None:
    """The species of a breed or cultivar."""
    known, article, realm = gazetteer().named(subject.name), survey.article, realm_of(subject.kind)
    if known and known.scientific_name:
        return None
    is_unranked_animal = realm == "animal" and not survey.pairs("rank")
    if cue := pattern("cues.is_a").search(survey.lead):
        places = [survey.lead[cue.end() :][:60], article.title]
    elif survey.pairs("cultivar") or CULTIVAR_NAME.search(article.title):
        if species := gazetteer().of_species(" ".join(subject.scientific_name.split()[:2])):
            return species
        places = [article.title, survey.lead]
    elif (group := group_named(subject.name)) and _is_of(subject, group, survey):
        return group
    elif is_unranked_animal and (survey.label_count > 3 or re.search(r"\bbreed\b", survey.text, re.IGNORECASE)):
        places = [" / ".join((article.title, article.window_title, *article.trail)), survey.text[:3000]]
    else:
        return None
    for place in places:
        named = (mention.subject for mention in gazetteer().mentions(place))
        if counts := Counter(each for each in named if realm_of(each.kind) == realm and each.scientific_name):
            return counts.most_common(1)[0][0]
    return None


def _is_of(subject: Subject, group: Subject, survey: Survey) -> bool:
    """ "Red Ace Beet Seeds" sells a variety of the beet, whereas the water chestnut is no chestnut."""
    if group.kind == "livestock":
        return subject.kind == group.kind and not survey.evidence.kingdom
    same_species = latin_key(subject.scientific_name).split()[:2] == latin_key(group.scientific_name).split()[:2]
    return bool(pattern("naming.variety_titles").search(survey.article.title)) and (
        same_species if subject.scientific_name else not known_as(subject)
    )


def _as_cultivar(cultivar: str, species: Subject) -> Found:
    names = (species.name, *species.aliases, species.scientific_name)
    first, *others = dict.fromkeys(name if cultivar.lower() in name.lower() else f"{cultivar} {name}" for name in names)
    return Subject(first, species.kind, species.category, aliases=tuple(others)), [Link("is_a", species)]


def _as_variety(subject: Subject, titled: str, species: Subject) -> Subject:
    """A breed keeps its capitals, and gives up the scientific name, which is the whole species'."""
    stem, _, last = titled.rpartition(" ")
    ends_in_species = bool(stem) and name_key(last) == name_key(species.name)
    name = f"{stem} {species.name}" if ends_in_species else titled
    if quoted := CULTIVAR_NAME.search(titled):
        name = quoted[1]
    spellings = (name, stem if ends_in_species else f"{name} {species.name}")
    known = next(filter(None, (gazetteer().named(each, aliases=False) for each in spellings)), None)
    if known and known.kind == species.kind and not known.scientific_name:
        name = known.name
    elif species.kind == "livestock":
        name = singular(name)
    elif " " in name and name[1:].islower():  # "Blood orange" is no proper name
        name = subject.name
    if (namesake := gazetteer().named(name, aliases=False)) and namesake.kind != species.kind:
        name = f"{name} {species.name}"
    other = stem if ends_in_species and " " in stem else "" if species.name in name else f"{name} {species.name}"
    everyday = re.sub(r" (?:F1|Hybrid)\b", "", name)  # as a grower would say it
    aliases = (each for each in (*subject.aliases, other, everyday) if each not in ("", name))
    return Subject(name, species.kind, species.category, aliases=tuple(dict.fromkeys(aliases)))


@cache
def _farm_words() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(words('naming.farm_words')))})")
