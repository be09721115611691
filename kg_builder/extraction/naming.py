"""The names of an article's subject: everyday, scientific and other."""

import re

from kg_builder.extraction.article import Paragraph
from kg_builder.extraction.chapters import defined_name
from kg_builder.extraction.cleaning.page import TITLE_PARTS
from kg_builder.extraction.gazetteer import everyday_case, gazetteer, problem_named, problems_in, realm_of, singular
from kg_builder.extraction.latin import BINOMIAL, latin_names, leading_name
from kg_builder.extraction.survey import Survey
from kg_builder.extraction.titles import BRACKETS, TitleName, names_in_title
from kg_builder.extraction.wording import pattern, word_groups, words
from kg_builder.records import Subject
from language.names import WORD, name_key
from language.sentences import split_sentences

MAX_NAMES = 40
TOP = 4000  # characters, within which a page names its subject
BRIEF = 1000  # a page this short need not repeat its title
VERB = re.compile(r",? (?:is|are) ")
NAME_BREAK = re.compile(r"[,;/] ?(?:or |and )?| or | and ")
DEFINED = re.compile(r"(?:The |An? )?([^,.(]{3,50}?)(?: \(.*?\))? is an? ")
AUTHORITY = re.compile(r"[ -]+(?:L\.|\(?[A-Z][A-Za-z]{0,7}\.\)?)(?: ?[A-Z][\w.]*)?")
BESIDE_NAME = re.compile(r"[^.(]{0,60}?(?:\(|, )([^)]{0,120})")


def title_name(survey: Survey) -> TitleName | None:
    """A name from the title that the page goes on to use; or else the one known name that the title mentions."""
    article, text = survey.article, survey.text.lower()
    if pattern("naming.not_a_subject").fullmatch(article.title):
        return None
    named = names_in_title(article.title) or names_in_title(TITLE_PARTS.split(article.window_title)[0])
    if article.window_title.startswith(article.title) and not any(_is_known(each.name) for each in named):
        # With no heading of its own, a page may be titled "Site - Subject".
        last = TITLE_PARTS.split(article.window_title)[-1]
        named = [TitleName(last)] if _is_known(last) and not _is_used(article.title, text) else named
    if named and len(several := [*filter(None, map(gazetteer().named, NAME_BREAK.split(named[0].name)))]) > 1:
        # "Slugs and snails" share their facts. "Onions and leeks" do not, and nothing shows which is whose.
        if realm_of(several[0].kind) == "problem":
            return TitleName(several[0].name, named[0].place)
        return named[0] if problem_named(named[0].name) else None  # "pea and bean weevil"
    for each in named:
        is_short = each.name.count(" ") < (7 if survey.boxed_realm else 5)
        if meant := _meant(each.name, survey):
            return TitleName(meant, each.place)
        if _is_known(each.name) or (is_short and _is_used(each.name, text)):
            return each
    is_brief = len(text) < TOP  # a fact box with a line or two need not repeat its title
    if named and is_brief and (named[0].name.count(" ") < 2 or (survey.boxed_realm and named[0].name == article.title)):
        return named[0]
    title = article.title
    mentions = problems_in(title) or list(gazetteer().mentions(title))
    names = {singular(title[mention.start : mention.end].lower()) for mention in mentions}
    # "The Toggenburg goat is a…" shows that the title's goat is not every goat.
    if mentions and (defined := DEFINED.match(survey.lead)) and defined[1].lower() in title.lower():
        return TitleName(defined[1], title[title.lower().index(defined[1].lower()) + len(defined[1]) :])
    if len(names) == 1 and text.count((name := names.pop()).removesuffix("y")) >= 2:
        return TitleName(name, title[mentions[0].end :])
    # Some pages are headed by the site or a stray line, and name their subject in the next heading.
    below = names_in_title(next((block.headings[0] for block in article.blocks[:3] if block.headings), ""))
    if below and gazetteer().named(below[0].name) and _is_used(below[0].name, text):
        return below[0]
    return named[0] if named and named[0].name.count(" ") < 5 and is_brief else None


def _meant(name: str, survey: Survey) -> str:
    """The known name within a longer one that the text does not keep to: "goat" in "Village Goat Manual"."""
    for known, others in word_groups("naming.title_names").items():
        if name_key(name) in map(name_key, others):
            return known
    if _is_known(name) or survey.boxed_realm or survey.pairs("scientific_name") or latin_title(name):
        return ""
    mentions = list(gazetteer().mentions(name))
    if len({mention.subject for mention in mentions}) != 1 or defined_name(name, survey.lead):
        return ""
    if pattern("naming.variety_titles").search(survey.article.title) or pattern("cues.is_a").search(survey.lead):
        return ""
    part, text = name[mentions[0].start : mentions[0].end], survey.text.lower()
    whole, alone = (text.count(singular(each).lower().removesuffix("y")) for each in (name, part))
    return part if alone > 1 and whole < alone / 4 else ""


def is_borne_out(name: str, survey: Survey) -> bool:
    """Whether a new name is one that the page uses as a name, and is not just what its title happens to say."""
    uses = survey.text.lower().count(singular(name).lower().removesuffix("y"))
    is_vague = words("naming.vague_words").issuperset(map(singular, name.lower().split()))
    is_brief = len(survey.text) < BRIEF and len(list(gazetteer().mentions(survey.text))) < 3
    return not is_vague and (bool(survey.boxed_realm) or is_brief or uses > len(survey.text) // TOP)


def latin_title(title: str) -> re.Match[str] | None:
    """The scientific name that a title starts with."""
    found = BINOMIAL.match(title)
    if not found or (_is_known(found[0]) and not latin_names(found[0])):
        return None
    is_latin = all(pattern(f"naming.latin_{part}").fullmatch(found[part]) for part in ("genus", "epithet"))
    return found if latin_names(found[0], trusted=is_latin) else None


def cultivar_in(title: str) -> str:
    """What follows a scientific name in "Betula nigra 'Heritage' PP123", unless it is the botanist's name."""
    found = latin_title(title)
    rest = title[found.end() :] if found else ""
    if quoted := re.search(r"['‘]([A-Z].*)['’]", rest):
        return quoted[1]
    return rest.strip() if re.fullmatch(r"(?: [A-Z][A-Za-z-]{3,})+", rest) else ""


def _names_below(survey: Survey) -> list[str]:
    """The everyday names that stand on a line of their own below a title in Latin."""
    text = f"{survey.article.window_title} {survey.text}".lower()
    for block in survey.article.blocks[:8]:
        line = block.text if isinstance(block, Paragraph) and not block.headings else ""
        is_list = 0 < len(line) < 200 and not re.search(r"[.:(\d]", line) and not BINOMIAL.match(line)
        names = [name for part in NAME_BREAK.split(line) for name in part.split(" - ")] if is_list else []
        is_credit = re.fullmatch(r"\w+, \w+", line) or not all(map(str.strip, names))  # "Surname, Name"
        is_title = line.istitle() and not is_credit and (" " in line or line in survey.article.window_title)
        is_used = is_title and any(text.count(name.split()[-1].lower()) > 1 for name in names)
        if is_used or any(realm_of(known.kind) != "other" for known in map(gazetteer().named, names) if known):
            return names
    return []


def _is_known(name: str) -> bool:
    return bool(gazetteer().named(name) or problem_named(name))


def _is_used(name: str, text: str) -> bool:
    stems = [singular(word).removesuffix("y") for word in WORD.findall(name.lower())]
    return all(stem in text[:TOP] or text.count(stem) > 2 for stem in stems)


def named_subject(survey: Survey, titled: str) -> Subject:
    """Under its everyday name where the page gives one, though the title be in Latin."""
    bracketed = BRACKETS.findall(f"{survey.article.title} {survey.article.window_title}")
    latin = _scientific_names(survey, titled, bracketed)
    scientific_name = latin[0] if latin else ""
    is_latin_title = titled.split()[:2] == scientific_name.split()[:2]

    listed = (
        *((*bracketed, *_names_below(survey)) if is_latin_title else ()),
        *(BRACKETS.sub("", each) for each in survey.values("aliases")),
    )
    given = (*(name for each in listed for name in NAME_BREAK.split(each)), *_names_in_lead(survey.lead, titled))
    common = [everyday_case(name) for each in given if _is_common_name(name := each.strip(" .\"'“”"), latin)]
    if is_latin_title:
        is_cultivar = bool(cultivar_in(titled))
        scientific_name = scientific_name if is_cultivar else max(scientific_name, titled, key=len)
        name = next(iter(common), scientific_name)
    else:
        known = gazetteer().named(titled, aliases=False)
        name = known.name if known else everyday_case(singular(titled))
    synonyms = (each for value in survey.values("synonyms") for each in latin_names(value, trusted=True))
    return Subject(
        name,
        scientific_name=scientific_name,
        synonyms=tuple(dict.fromkeys(each for each in synonyms if each != scientific_name))[:MAX_NAMES],
        aliases=tuple(dict.fromkeys(each for each in common if name_key(each) != name_key(name)))[:MAX_NAMES],
    )


def _scientific_names(survey: Survey, titled: str, bracketed: list[str]) -> list[str]:
    """The surest first. A long list under "Species" is a genus's members, and none of them is the subject."""
    italics = survey.article.italics
    boxed = [pair.values for pair in survey.pairs("scientific_name") if len(pair.values) < 3]
    labelled = [
        leading_name(each[0])
        for each in boxed
        if len(latin_names("; ".join(each), trusted=True)) < 2 or "syn" in each[0]
    ]
    labelled = [name for name in labelled if not pattern("naming.not_latin").search(name)]
    beside_name = BESIDE_NAME.match(VERB.split(survey.lead)[0])
    in_brackets = re.search(rf"\b{re.escape(singular(titled))}e?s? \(([^)]{{0,120}})", survey.text[:TOP], re.IGNORECASE)
    return [
        *(name for name in labelled if " " in name),
        *latin_names(titled, italics, trusted=bool(AUTHORITY.fullmatch(survey.article.title.removeprefix(titled)))),
        *([found[0]] if (found := latin_title(titled)) else []),
        *latin_names("; ".join(bracketed), italics, trusted=True),
        *latin_names(survey.subtitle, italics),
        *latin_names(beside_name[1] if beside_name else "", italics, trusted=True),
        *latin_names(in_brackets[1] if in_brackets else "", italics, trusted=True),
        *(name for name in labelled if len(name) > 2),
        *([titled] if survey.rank("Genus") == titled else []),
    ]


def _names_in_lead(lead: str, titled: str) -> list[str]:
    """Those that the first sentence lists before it comes to its verb."""
    opening, *rest = VERB.split(split_sentences(lead or ".")[0], maxsplit=1)
    if not rest:
        return []
    if cue := pattern("naming.known_as").search(opening):
        listed = re.split(r"\)|,? from ", BRACKETS.sub("", opening[cue.end() :]))[0]
    else:
        listed = re.sub(r"^(?:The|An?) ", "", BRACKETS.sub("", opening))
        if name_key(NAME_BREAK.split(listed)[0]) != name_key(titled) or " and " in listed:
            return []
    names = (re.sub(r"^(?:(?:the|or|simply|as|just) )+", "", name.strip()) for name in NAME_BREAK.split(listed))
    idle = words("naming.not_modifiers") - {"common", "tree", "plant"}
    return [name for name in names if idle.isdisjoint(name.split()) and not re.match(r"\w+(?:ing|ed) ", name)]


def _is_common_name(name: str, latin: list[str]) -> bool:
    parts = name.split()
    if not 0 < len(parts) <= 5 or re.search(r"[:(?\d]", name) or name in latin:
        return False
    is_binomial = len(parts) > 1 and parts[1].islower() and any(each.startswith(f"{parts[0]} ") for each in latin)
    return not is_binomial
