"""Step 2: sends each block of an article to the entry that it is about, to be read as a field or as prose."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from kg_builder.extraction.article import Article, Block, Pair, Paragraph
from kg_builder.extraction.case_notes import PROBLEM_KINDS, case_notes, topic_shown_by
from kg_builder.extraction.conditions import conditions_in
from kg_builder.extraction.drafts import Draft, Place
from kg_builder.extraction.fields import ITEM_BREAK, FieldReader, is_plain_name, topic_of_value
from kg_builder.extraction.gazetteer import (
    bare_name,
    everyday_case,
    gazetteer,
    problem_named,
    problems_in,
    realm_of,
    singular,
)
from kg_builder.extraction.headings import Headings, Meaning
from kg_builder.extraction.kinds import category_in
from kg_builder.extraction.latin import bracket_latin, latin_names
from kg_builder.extraction.prose import KEPT_WHOLE, ProseReader
from kg_builder.extraction.relations import host_link, on_host, pathogen_link, problem_link
from kg_builder.extraction.titles import names_in_title
from kg_builder.extraction.topics import TopicSorter
from kg_builder.extraction.wording import pattern, patterns, words
from kg_builder.records import Link, Statement, Subject
from language.names import name_key
from language.quantities import quantities
from language.sentences import is_prose, split_sentences

MAX_PROSE = 600_000  # characters of a page that are sorted into topics; the rest are only passages
MAX_FIELD = 400  # a longer value is prose
NO_MEANING = Meaning()
UNREAD = ("medicine", "background", "ignore")
NAME_FIRST = re.compile(r"(.{3,40}?) [-–—] (.+)")  # "Slugs - Pick them off at night."


class EntryBuilder:
    """Reads one article."""

    def __init__(
        self, subject: Subject, headings: Headings, fields: FieldReader, sorter: TopicSorter, article: Article
    ) -> None:
        self.place = Place()
        self.main = Draft(subject, self.place)
        self.named: dict[str, Draft] = {}  # by the heading or the cell that names its subject
        self.fields = fields
        self._headings, self._sorter = headings, sorter
        self._drafts = {subject.name: self.main}
        self._readers: dict[str, ProseReader] = {}
        self._all_problems = bool(pattern("naming.problem_titles").search(article.title))
        self._case_notes = case_notes(article, headings)
        self._prose_length = 0
        self._seen: set[str] = set()  # of the things that are taken only once
        self._own_name = _name_pattern(subject.name, *subject.aliases[:3])

    @property
    def drafts(self) -> list[Draft]:
        return list(self._drafts.values())

    def draft(self, subject: Subject) -> Draft:
        return self._drafts.setdefault(subject.name, Draft(subject, self.place))

    def is_known(self, label: str) -> bool:
        return self._headings.is_known(label) or self._headings.is_known(self._own_name.sub("", label))

    def retype(self, draft: Draft, told: str) -> None:
        """Takes a problem's category from words such as "Fungal diseases"."""
        draft.subject = replace(draft.subject, category=draft.subject.category or category_in(told, draft.subject.kind))

    def meaning(self, label: str, draft: Draft | None = None) -> Meaning | None:
        kind = (draft or self.main).subject.kind
        if self._headings.is_known(label):
            return self._headings.meaning(label, kind)
        return self._headings.meaning(self._own_name.sub("", label).strip() or "description", kind)

    def section(self, headings: tuple[str, ...], draft: Draft | None = None) -> Meaning:
        """The innermost heading's meaning, unless an outer one is surer or rules the whole section out."""
        meanings = [found for each in headings if (found := self.meaning(each, draft)) and found.role != "neutral"]
        if not meanings:
            return NO_MEANING
        meanings = [Meaning("varieties", exact=True) if each.role == "type" else each for each in meanings]  # "Types"
        inner = meanings[-1]
        for outer in meanings[:-1] if inner.topic != "toxicity" else ():
            is_surer = not inner.exact and outer.topic != "planting_method"
            if outer.exact and (outer.role in UNREAD or outer.topic == "varieties" or is_surer):
                return outer
        return inner

    def enter(self, block: Block) -> None:
        """Notes the page and the conditions of what is read next. A variety's heading is one."""
        below_known = ((above, name) for above, name in pairwise(block.headings) if self.is_known(above))
        varieties = (
            name
            for above, name in below_known
            if self._headings.topic_of(above) == "varieties" and not self.is_known(name)
        )
        self.place.page = block.page
        self.place.conditions = tuple(dict.fromkeys((*conditions_in(block.headings), *varieties)))

    def add_paragraph(self, paragraph: Paragraph) -> None:
        draft, headings = self._owner(paragraph.headings)
        text, section = paragraph.text, self.section(headings, draft)
        named = NAME_FIRST.fullmatch(text)
        if named and (section.topic in PROBLEM_KINDS or section.role == "problems") and problem_named(named[1]):
            self.add_pair(Pair(paragraph.headings, named[1], (named[2],)))
        elif headings and headings[-1].endswith("?"):
            self.add_prose(draft, paragraph.headings, text, section, bool(paragraph.items))
        elif section.exact and self.fields.gives_figure(section, text) and section == self.meaning(headings[-1], draft):
            self._add_section(draft, paragraph.headings, text, section)
        elif section.relation == "companion_of" and all(map(gazetteer().named, ITEM_BREAK.split(text))):
            self.add_field(draft, headings[-1], section, (text,))
        elif is_prose(text) or (text.count(" ") > 3 and pattern("cues.finite_verb").search(text)):
            self.add_prose(draft, paragraph.headings, text, section, bool(paragraph.items))
        elif not headings and (topic := topic_of_value(text, draft.subject.kind)):
            draft.add([Statement(topic, text)])

    def add_prose(
        self, draft: Draft, headings: tuple[str, ...], text: str, meaning: Meaning, whole: bool = False
    ) -> None:
        if meaning.role == "ignore":
            return
        self._prose_length += len(text)
        if self._prose_length > MAX_PROSE or meaning.role == "background":
            return
        reader = self._reader(draft)
        if meaning.role == "medicine":
            if "medicine" not in self._seen and realm_of(draft.subject.kind) == "plant":
                self._seen.add("medicine")
                draft.add([reader.medicinal_use(text)])
            return
        if (
            draft is self.main
            and "definition" not in self._seen
            and (definition := meaning.topic in ("", "description") and reader.definition(text))
        ):
            self._seen.add("definition")
            draft.define(definition)
            draft.add(reader.links_of(definition))
        heading = Meaning(
            meaning.topic or ("pests" if meaning.role == "problems" else ""), meaning.measure, exact=meaning.exact
        )
        answer = reader.answer(headings[-1], text) if headings and headings[-1].endswith("?") else ()
        found: list[Statement | Link] = list(answer or reader.read(text, heading, whole=whole))
        # A heading that means nothing to us, such as "Foggers", may be what its sentences are about.
        if headings and not (answer or meaning.exact or self._is_familiar(headings[-1], draft)):
            found = [each for each in found if not isinstance(each, Statement) or reader.is_sure(each, headings[-1])]
        draft.add_steps(headings, (self._on_host(each, draft) for each in found if _names_problem(each)))

    def _is_familiar(self, heading: str, draft: Draft) -> bool:
        return self.is_known(heading) or self.named.get(heading) is draft

    def add_pair(self, pair: Pair) -> None:
        path, text = (*pair.headings, pair.label), " ".join(pair.values)
        draft, headings = self._owner(path)
        if not headings:  # the label is a problem's name
            is_sentence = text.count(" ") > 3 or is_prose(text) or pattern("cues.instruction").match(text)
            if not self.add_causes(draft, "; ".join(pair.values)) and is_sentence:
                self.add_prose(draft, path, text[:1].upper() + text[1:], NO_MEANING)
            return
        if draft is not self.main and draft.subject != self.main.subject and self._is_of_host(pair.label):
            draft, headings = self.main, (pair.label,)
        section, meaning = self.section(headings[:-1], draft), self.meaning(pair.label, draft) or NO_MEANING
        if (section.role in UNREAD and meaning.topic != "toxicity") or section.topic == "varieties":
            meaning = replace(section, exact=False, plain=False)

        if draft is self.main and section.topic in PROBLEM_KINDS and meaning.topic in ("description", "symptoms"):
            return  # "Leaves: brown spots" is of a disease that we could not name
        is_answer = pair.label.endswith("?") and text.endswith(".") and (not meaning.exact or quantities(text))
        if section.topic == "varieties" and not self.is_known(pair.label) and quantities(text):
            self.place.conditions = (*self.place.conditions, pair.label)
        if is_answer and section.role not in UNREAD:
            self.add_prose(draft, path, text, section)
        elif is_prose(text) and (len(text) > MAX_FIELD or len(split_sentences(text)) > 1 or not meaning.topic):
            if meaning.exact:
                self._add_section(draft, path, text, self.section(headings, draft))
            elif section.exact and section.topic == "varieties" and pair.label.istitle() and len(text) <= MAX_FIELD:
                self.add_field(draft, pair.label, meaning, pair.values)
            else:
                labelled = f"{pair.label}: {text}" if any(map(str.isalpha, pair.label)) else text
                self.add_prose(draft, pair.headings, labelled, self.section(headings, draft))
        elif section.exact and section.measure and (not meaning.exact or meaning.topic == "varieties"):
            # "Hen" under "Weight", or "Varieties" and "Hybrids" under "Seed rate".
            if any(map(str.isnumeric, text)) or patterns("cues.topics")[section.topic].search(f"{pair.label} {text}"):
                self.add_field(draft, headings[-2], section, (f"{pair.label}: {text}",))
        elif (
            section.exact
            and section.topic in KEPT_WHOLE
            and meaning.topic not in ("toxicity", "symptoms")
            and not (meaning.exact and (meaning.measure or meaning.relation or meaning.role))
        ):
            # "At planting: 40 kg N/ha" is a step of this section, whatever its label would mean elsewhere.
            steps = self.fields.read(pair.label, Meaning(section.topic, exact=True), pair.values, draft.subject.kind)
            draft.add_steps(
                pair.headings, steps if not pattern("clutter.boilerplate").search(f"{pair.label} {text}") else ()
            )
        elif (
            not meaning.exact
            and section.topic != "varieties"
            and (not meaning.topic or text.count(" ") > 5)
            and meaning.role in ("", "neutral")
        ):
            # The label tells little, so the value must show its own topic.
            reader, labelled = self._reader(draft), f"{pair.label}: {text}"
            found = list(reader.read(labelled, NO_MEANING))
            draft.add_steps(pair.headings, found if found or not meaning.exact else reader.conditions(labelled))
        else:
            self.add_field(draft, pair.label, meaning, pair.values)

    def add_field(self, draft: Draft, label: str, meaning: Meaning, values: tuple[str, ...]) -> None:
        if meaning.measure != "scientific_name" and not pattern("clutter.boilerplate").search(
            " ".join((label, *values))
        ):
            found = self.fields.read(label, meaning, values, draft.subject.kind)
            draft.add(self._on_host(each, draft) for each in found if _names_problem(each))

    def _add_section(self, draft: Draft, headings: tuple[str, ...], text: str, meaning: Meaning) -> None:
        """Several sentences under a label. If they give nothing as prose, the label still vouches for them."""
        count = len(draft.statements)
        self.add_prose(draft, headings, text, meaning)
        if len(draft.statements) == count and len(text) <= MAX_FIELD:
            self.add_field(draft, headings[-1], meaning, (text,))

    def problem(self, label: str, section: Meaning) -> Draft | None:
        """The entry for a pest or disease that a heading or a row names, linked to the page's subject."""
        written, label = label, bracket_latin(label)
        name = bare_name(label)
        subject = problem_named(re.sub(r" ?\(.*?\)", "", label)) or problem_named(name)  # "black (Itersonilia) canker"
        if (
            subject is None
            and section.plain
            and section.topic in PROBLEM_KINDS
            and is_plain_name(name)
            and not self.is_known(name)
        ):
            subject = Subject(everyday_case(singular(name)), PROBLEM_KINDS[section.topic])
        known = subject and gazetteer().named(subject.name, aliases=False)
        taken = subject and self._drafts.get(subject.name)
        if subject is None or any(
            realm_of(each.kind) != "problem" for each in (known, taken and taken.subject) if each
        ):
            return None
        host = self.main.subject
        if realm_of(host.kind) not in ("plant", "animal"):
            return self.named.setdefault(written, self.draft(subject))
        draft = self.named[written] = self.draft(on_host(subject, host))
        if name_key(host.name) not in name_key(draft.subject.name):
            draft.host = host.name
        draft.add([replace(host_link(draft.subject.kind, host), other=replace(host, aliases=(), synonyms=()))])
        self.main.add([problem_link(draft.subject)])
        self.add_causes(draft, label.partition("(")[2])
        return draft

    def add_causes(self, draft: Draft, text: str) -> bool:
        """Takes text that opens with scientific names as a disease's pathogens, or as a pest's own name."""
        names = latin_names(text, trusted=True)
        if not names or not text.startswith(names[0]):
            return False
        if draft.subject.kind == "disease":
            # "= X" is a synonym, and "X [teleomorph]" another stage of the same fungus.
            accepted = [name for name in names if f"= {name}" not in text and f"{name} [" not in text]
            draft.add(map(pathogen_link, accepted))
        elif len(names) == 1:
            draft.add([Statement("taxonomy", names[0], "scientific_name")])
        return True

    def _reader(self, draft: Draft) -> ProseReader:
        if draft.subject.name not in self._readers:
            self._readers[draft.subject.name] = ProseReader(self._sorter, draft.subject)
        return self._readers[draft.subject.name]

    def _owner(self, headings: tuple[str, ...]) -> tuple[Draft, tuple[str, ...]]:
        """The entry that text under these headings is about, and the headings below its name."""
        among_problems = self._all_problems
        for index, heading in enumerate(headings if realm_of(self.main.subject.kind) in ("plant", "animal") else ()):
            if not self.is_known(heading):
                cause = self._case_notes.get(headings[: index + 1])
                shown = NO_MEANING if cause is None else Meaning(topic_shown_by(cause), plain=True)
                if (among_problems or cause is not None) and (draft := self.problem(heading, shown)):
                    self.retype(draft, " ".join((cause or "", *headings[:index])))
                    return draft, headings[index + 1 :]
                if cause is not None and (among_problems or shown.topic):
                    # Without the problem's name, its symptoms and cure would pass for the crop's own.
                    return Draft(self.main.subject), headings[index:]
                if self._names_another(heading) and not self.section(headings[:index]).topic:
                    self.named[heading] = Draft(Subject(""))
                    return Draft(self.main.subject), ("see also",)
            meaning = self.meaning(heading) or NO_MEANING
            lists_problems = meaning.topic in PROBLEM_KINDS or meaning.role == "problems"
            among_problems = (among_problems or lists_problems) and not pattern("cues.spared").search(heading)
        return self.main, headings

    def _is_of_host(self, label: str) -> bool:
        """Nothing may mark where the last pest's section ends, but no pest has a "Yield"."""
        meaning = self.meaning(label) or NO_MEANING
        return self.is_known(label) and meaning.topic in words("cues.host_topics")

    def _names_another(self, heading: str) -> bool:
        """ "How to grow tomatoes", on a page about leeks, heads a teaser."""
        subject = self.main.subject
        other = next((gazetteer().named(each.name, aliases=False) for each in names_in_title(heading)), None)
        return (
            other is not None
            and realm_of(other.kind) == realm_of(subject.kind)
            and other.name.lower() not in subject.name.lower()
        )

    def _on_host(self, found: Statement | Link, draft: Draft) -> Statement | Link:
        if isinstance(found, Link) and found.relation == "has_disease" and not found.inverse:
            return replace(found, other=on_host(found.other, draft.subject))
        return found


def _names_problem(found: Statement | Link) -> bool:
    """A heading on pests may have been left open over other matters, so it does not vouch for what is under it."""
    if isinstance(found, Link) or found.topic not in ("pests", "diseases"):
        return True
    return bool(
        any(patterns("cues.topics")[each].search(found.text) for each in ("pests", "diseases"))
        or problems_in(found.text)
    )


@lru_cache(maxsize=16)
def _name_pattern(*names: str) -> re.Pattern[str]:
    stems = "|".join(re.escape(name.removesuffix("y")) for name in names if name) or "(?!)"
    return re.compile(rf"(?:\b(?:of|for) )?\b(?:{stems})(?:y|ies|e?s)?\b(?: plants?| trees?)?", re.IGNORECASE)
