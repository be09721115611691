"""What an article is about: its names, its kind, and the species, hosts or pathogen that its title and top give."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from kg_builder.extraction.article import Article, Pair, Paragraph, Table
from kg_builder.extraction.gazetteer import everyday_case, gazetteer, problem_named, problems_in, realm_of, singular
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.kinds import (
    NOT_FARMING,
    Evidence,
    category_in,
    classify,
    kind_chances,
    known_as,
    realm_shown_by,
)
from kg_builder.extraction.latin import latin_names, leading_name
from kg_builder.extraction.profile import SiteProfile
from kg_builder.extraction.relations import host_link, on_host
from kg_builder.extraction.titles import BRACKETS, TitleName, names_in_title
from kg_builder.extraction.wording import pattern, words
from kg_builder.records import Link, Subject
from language.names import name_key
from language.sentences import is_prose, split_sentences

MAX_TEXT = 30_000  # of an article, for judging what it is about
MAX_NAMES = 20
VERB = re.compile(r",? (?:is|are) ")
NAME_BREAK = re.compile(r"[,;/] ?(?:or |and )?| or | and ")


class SubjectFinder:
    """Reads one article."""

    def __init__(self, article: Article, headings: Headings, profile: SiteProfile) -> None:
        self._article, self._profile = article, profile
        self._fields: dict[str, list[Pair]] = defaultdict(list)
        for block in article.blocks:
            if (
                isinstance(block, Pair)
                and headings.is_known(block.label)
                and (meaning := headings.meaning(block.label))
            ):
                self._fields[meaning.role or meaning.measure or meaning.relation or meaning.topic].append(block)
        paragraphs = [block for block in article.blocks if isinstance(block, Paragraph)]
        prose = [
            each
            for each in paragraphs[:8]
            if is_prose(each.text) and not pattern("clutter.boilerplate").search(each.text)
        ]
        opening = [each.text for each in prose if _opens(each, prose[0], headings)]
        self._lead = " ".join(split_sentences(" ".join(opening)[:1500])[:2])
        self._subtitle = " ".join(each.text for each in paragraphs[:3] if not each.headings and not is_prose(each.text))
        self._text = " ".join(_texts(article))[:MAX_TEXT]
        sections = {heading for block in article.blocks for heading in block.headings if headings.is_known(heading)}
        topics = {meaning.measure or meaning.topic for meaning in map(headings.meaning, sections) if meaning}
        typed = " ".join(f"{pair.label}: {', '.join(pair.values)}." for pair in self._fields.get("type", ()))
        kingdom = next((pair.values[0].lower() for pair in self._fields.get("rank", ()) if pair.label == "Kingdom"), "")
        self._evidence = Evidence(f"{typed} {self._lead}".strip(), {*self._fields, *topics}, self._text, kingdom)

    def find(self) -> tuple[Subject, list[Link]] | None:
        article = self._article
        titled = None if pattern("naming.not_a_subject").fullmatch(article.title) else self._title_name()
        if titled is None:
            return None
        subject = self._classified(self._named(titled.name))
        if subject.kind == "practice" and titled.place and not known_as(subject):
            subject = replace(subject, name=f"{subject.name} {titled.place}")
        if not subject.kind or not (self._profile.kind or self._is_about_farming(subject)):
            return None
        if realm_of(subject.kind) == "problem":
            return self._as_problem(subject, titled)
        if parent := self._parent(subject):
            return self._as_variety(subject, titled.name, parent), [Link("is_a", Subject(parent.name, parent.kind))]
        return subject, []

    def _values(self, field: str) -> list[str]:
        return [value for pair in self._fields.get(field, ()) for value in pair.values]

    def _title_name(self) -> TitleName | None:
        """A name from the title that the page goes on to use; or else the one known name that the title mentions."""
        article, text = self._article, self._text.lower()
        named = names_in_title(article.title) or names_in_title(article.window_title)[:1]
        has_box = bool(realm_shown_by(self._fields))
        for each in named:
            is_short = each.name.count(" ") < (7 if has_box else 3)
            is_used = all(singular(word).removesuffix("y") in text for word in each.name.lower().split())
            is_whole = each.name == article.title and has_box
            if gazetteer().named(each.name) or problem_named(each.name) or (is_short and (is_used or is_whole)):
                return each
        if named and named[0].name.count(" ") < 2:
            return named[0]
        title = f"{article.title}. {self._subtitle}"
        mentions = problems_in(title) or list(gazetteer().mentions(title))
        names = {singular(title[mention.start : mention.end].lower()) for mention in mentions}
        if len(names) == 1 and text.count((name := names.pop()).removesuffix("y")) >= 2:
            return TitleName(name, title[mentions[0].end :])
        return named[0] if named and named[0].name.count(" ") < 5 else None

    def _named(self, title_name: str) -> Subject:
        article = self._article
        bracketed = [each for title in (article.title, article.window_title) for each in BRACKETS.findall(title)]
        beside_name = re.search(r"^[^.(]{0,60}?(?:\(|, )([^)]{0,120})", VERB.split(self._lead)[0])
        labelled = [
            leading_name(pair.values[0]) for pair in self._fields.get("scientific_name", ()) if len(pair.values) < 3
        ]
        latin = [
            *(name for name in labelled if " " in name),
            *latin_names(title_name, article.italics),
            *latin_names("; ".join(bracketed), article.italics, trusted=True),
            *latin_names(self._subtitle, article.italics),
            *latin_names(beside_name[1] if beside_name else "", article.italics, trusted=True),
            *(name for name in labelled if len(name) > 2),
            *(
                title_name
                for pair in self._fields.get("rank", ())
                if pair.label == "Genus" and pair.values[0].split()[0] == title_name
            ),
        ]
        scientific_name = latin[0] if latin else ""
        common = [name for value in self._values("aliases") for name in NAME_BREAK.split(BRACKETS.sub("", value))]
        in_latin = bool(latin) and title_name.split()[:2] == scientific_name.split()[:2]
        if in_latin:
            scientific_name = max(scientific_name, title_name, key=len)
            common = [name for each in bracketed for name in NAME_BREAK.split(each)] + common
        common = [name.strip(" .\"'“”") for name in (*common, *self._other_names(title_name))]
        common = [
            everyday_case(name)
            for name in common
            if 0 < len(name.split()) <= 5 and not _is_latin(name, latin) and "?" not in name
        ]
        name = (common[0] if common else title_name) if in_latin else self._everyday(title_name)
        synonyms = (name for value in self._values("synonyms") for name in latin_names(value, trusted=True))
        return Subject(
            name,
            scientific_name=scientific_name,
            synonyms=tuple(dict.fromkeys(each for each in synonyms if each != scientific_name))[: 2 * MAX_NAMES],
            aliases=tuple(dict.fromkeys(each for each in common if name_key(each) != name_key(name)))[:MAX_NAMES],
        )

    def _other_names(self, title_name: str) -> list[str]:
        """Those that the first sentence lists before it comes to its verb."""
        opening, *rest = VERB.split(split_sentences(self._lead or ".")[0], maxsplit=1)
        if cue := pattern("naming.known_as").search(opening):
            listed = re.split(r"\)|,? from ", BRACKETS.sub("", opening[cue.end() :]))[0]
        else:
            listed = re.sub(r"^(?:The|An?) ", "", BRACKETS.sub("", opening))
            if name_key(NAME_BREAK.split(listed)[0]) != name_key(title_name) or " and " in listed:
                return []
        names = (re.sub(r"^(?:(?:the|or|simply|as|just) )+", "", name.strip()) for name in NAME_BREAK.split(listed))
        return [
            name
            for name in names
            if rest and not re.search(r"[:(\d]", name) and words("naming.not_modifiers").isdisjoint(name.split())
        ]

    def _everyday(self, name: str) -> str:
        known = gazetteer().named(name, aliases=False)
        return known.name if known else everyday_case(singular(name))

    def _classified(self, subject: Subject) -> Subject:
        found = classify(replace(subject, kind=self._profile.kind, category=self._profile.category), self._evidence)
        box = " ".join(
            value for field in ("description", "family", "life_cycle", "rank") for value in self._values(field)
        )
        return replace(found, category=found.category or category_in(box, found.kind))

    def _is_about_farming(self, subject: Subject) -> bool:
        """A known name is not enough: there is a country called Turkey, and a firm called Apple."""
        if realm_shown_by(self._fields) in ("plant", realm_of(subject.kind)):
            return True
        known = known_as(subject)
        if self._evidence.kingdom:
            is_higher_group = all(pair.label != "Genus" for pair in self._fields["rank"])
            if is_higher_group or realm_of(subject.kind) == "plant":
                return bool(known or problem_named(subject.name)) or not is_higher_group
        hits = _farm_words().findall(self._text.lower())
        density = len(hits) / (self._text.count(" ") + 1)
        is_likely = kind_chances(subject.name, self._evidence)[NOT_FARMING] < 0.5
        if known or self._evidence.kingdom:
            return is_likely or density > 0.01
        return (is_likely and density > 0.003 and len(set(hits)) > 1) or density > 0.03

    def _as_problem(self, subject: Subject, titled: TitleName) -> tuple[Subject, list[Link]]:
        article, links = self._article, []
        if subject.kind == "disease" and (latin := subject.scientific_name):
            cue = pattern("naming.causes").search(self._lead)
            caused = problems_in(self._lead[cue.end() :]) if cue and not problem_named(subject.name) else []
            if caused or subject.name != latin:
                links.append(Link("caused_by", Subject(latin, "pest", "pathogen", latin, subject.synonyms)))
                subject = Subject(
                    caused[0].subject.name if caused else subject.name,
                    "disease",
                    subject.category,
                    aliases=subject.aliases,
                )
        places = (*article.trail[-2:], *re.split(r" [-–/|] ", article.window_title)[1:-1])
        named = [mention.subject for mention in gazetteer().mentions(titled.place)] + [
            *filter(None, map(gazetteer().named, places))
        ]
        hosts = [host for host in dict.fromkeys(named) if realm_of(host.kind) in ("plant", "animal")]
        if hosts:
            subject = classify(on_host(subject, hosts[0]), self._evidence)
        return subject, links + [host_link(subject.kind, host) for host in hosts]

    def _parent(self, subject: Subject) -> Subject | None:
        """The species of a breed or cultivar."""
        if self._profile.is_a:
            return gazetteer().named(self._profile.is_a) or Subject(self._profile.is_a, subject.kind)
        known = gazetteer().named(subject.name)
        if known and known.scientific_name:
            return None
        article, realm = self._article, realm_of(subject.kind)
        if cue := pattern("cues.is_a").search(self._lead):
            places = [self._lead[cue.end() :][:60], article.title]
        elif self._fields.get("cultivar") or re.search(r" ['‘][A-Z].*['’]", article.title):
            return gazetteer().of_species(" ".join(subject.scientific_name.split()[:2])) or next(
                _species(f"{article.title} {self._lead}", realm), None
            )
        elif (
            realm == "animal"
            and not self._fields.get("rank")
            and (len(self._fields) > 3 or re.search(r"\bbreed\b", self._text, re.IGNORECASE))
        ):
            places = [article.title, article.window_title, " ".join(article.trail), self._text[:3000]]
        else:
            return None
        counts = next(filter(None, (Counter(_species(place, realm)) for place in places)), None)
        parent = counts.most_common(1)[0][0] if counts else None
        return None if parent is known else parent

    def _as_variety(self, subject: Subject, title_name: str, parent: Subject) -> Subject:
        stem, _, last = title_name.rpartition(" ")
        ends_in_species = bool(stem) and name_key(last) == name_key(parent.name)
        name = f"{stem} {parent.name}" if ends_in_species else title_name
        if quoted := re.search(r"['‘]([A-Z].*)['’]", title_name):
            name = quoted[1]
        spellings = (name, stem if ends_in_species else f"{name} {parent.name}")
        known = next(filter(None, (gazetteer().named(each, aliases=False) for each in spellings)), None)
        if known and not known.scientific_name:
            name = known.name
        elif parent.kind == "livestock" or not name[1:].islower() or " " not in name:
            name = singular(name) if parent.kind == "livestock" else name
        else:
            name = subject.name
        aliases = (*subject.aliases, *([f"{name} {parent.name}"] if parent.name not in name else []))
        return Subject(name, parent.kind, self._profile.category or parent.category, aliases=aliases)


def _is_latin(name: str, latin: list[str]) -> bool:
    return any(
        name == each or name.startswith(f"{each.split()[0]} ") and " " in each and name.split()[1].islower()
        for each in latin
    )


def _species(text: str, realm: str) -> Iterator[Subject]:
    for mention in gazetteer().mentions(text):
        if realm_of(mention.subject.kind) == realm and mention.subject.scientific_name:
            yield mention.subject


def _opens(paragraph: Paragraph, first: Paragraph, headings: Headings) -> bool:
    """Whether a paragraph introduces the subject, and is not already on some topic of it."""
    meaning = headings.meaning(paragraph.headings[0]) if paragraph.headings else None
    return paragraph.headings == first.headings and (not meaning or meaning.topic in ("", "description", "symptoms"))


def _texts(article: Article) -> Iterator[str]:
    for block in article.blocks:
        if isinstance(block, Table):
            yield from (" ".join(row) for row in (block.header, *block.rows))
        else:
            yield block.text if isinstance(block, Paragraph) else f"{block.label}: {', '.join(block.values)}."


@cache
def _farm_words() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(words('naming.farm_words')))})")
