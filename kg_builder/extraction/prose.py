"""Takes from a paragraph the sentences that are about the subject and make sense alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from kg_builder.extraction.gazetteer import gazetteer, realm_of
from kg_builder.extraction.headings import Meaning
from kg_builder.extraction.latin import latin_names
from kg_builder.extraction.relations import links_in
from kg_builder.extraction.topics import LOOSE, UNDER_HEADING, TopicSorter
from kg_builder.extraction.wording import pattern
from kg_builder.records import Link, Statement, Subject
from language.names import name_key
from language.quantities import quantities
from language.sentences import split_sentences

MAX_SENTENCE = 500
MAX_PLAIN_SENTENCE = 260  # a longer one tends to wander
OPENING = 80  # characters, within which a sentence names what it is about
TIES = ("pronoun", "self_reference", "subjectless", "instruction", "part")
MAX_STATEMENT = 1500
KEPT_WHOLE = ("fertilizer", "control", "feed")  # a rate is unsafe without the sentences that qualify it
ABBREVIATED_SPECIES = re.compile(r"\b[A-Z]\. ?([a-z]{4,})")


@dataclass(frozen=True, slots=True)
class _Form:
    """What a sentence's wording shows, whichever page it is on."""

    usable: bool
    dependent: bool = False
    pronoun: bool = False
    tied: bool = False  # an instruction, or opens with a part of the subject or a word that stands for it
    opener: Subject | None = None  # a known name that it starts with
    epithets: tuple[str, ...] = ()  # of the species that it names


class ProseReader:
    def __init__(self, sorter: TopicSorter, subject: Subject) -> None:
        self._sorter, self._subject = sorter, subject
        self._realm = realm_of(subject.kind)
        own = (subject.name, subject.name.rpartition(" ")[2], *subject.aliases, subject.scientific_name)
        stem = subject.name.rpartition(" ")[0] if subject.kind == "livestock" else ""  # "the Jacob", of Jacob sheep
        self._names = {name_key(name) for name in (*own, stem)} - {""}
        self._latin = " ".join((subject.scientific_name, *subject.synonyms))

    def read(self, text: str, heading: Meaning, *, whole: bool = False) -> Iterator[Statement | Link]:
        if heading.exact and (
            heading.topic == "toxicity" or (heading.measure == "life_cycle" and self._realm == "problem")
        ):
            # A hazard keeps all its qualifications, and a cycle all its steps.
            if len(text) <= MAX_STATEMENT and not pattern("clutter.boilerplate").search(text):
                yield Statement(heading.topic, text, heading.measure, proximity=UNDER_HEADING)
                return
        if whole and heading.exact and heading.topic and self._realm != "other" and len(text) <= MAX_STATEMENT:
            sorted_as = self._sorter.statements(text, self._realm, heading, True)
            yield Statement(sorted_as[0].topic if sorted_as else heading.topic, text, proximity=UNDER_HEADING)
            yield from self._links(text, sorted_as[:1])
            return
        held: list[Statement] = []  # the last sentence's, which the next may complete
        on_subject = True
        for sentence in [text] if whole else split_sentences(text):
            form = _form(sentence)
            if not (form.pronoun or form.dependent):
                on_subject = not self._is_about_another(sentence, form)
            leans = form.dependent or (form.pronoun and not on_subject)
            wanted = form.usable and (bool(held) if leans else on_subject)
            found = (
                self._sorter.statements(sentence, self._realm, heading, self._is_tied(sentence, form)) if wanted else ()
            )
            yield from self._links(sentence, found if on_subject else ())
            if held and wanted and _continues(held[0], sentence, leans, found):
                held = [
                    replace(each, text=f"{each.text} {sentence}") if each.topic == held[0].topic else each
                    for each in held
                ]
                held += [replace(each, text=held[0].text) for each in found if _adds_range(each, held)]
                continue
            yield from held
            held = [] if leans else list(found)
            on_subject = on_subject and (form.pronoun or self._opens_with_subject(sentence, form))
        yield from held

    def definition(self, text: str) -> Statement | None:
        """The page's first sentence, if it says what the subject is."""
        sentence = split_sentences(text)[0]
        opening, verb, _ = re.sub(r" are | refers to ", " is ", sentence, count=1).partition(" is ")
        named = any(name in name_key(opening) for name in self._names)
        defines = re.search(r" (?:is|are) (?:an?|the|one|any|among) ", sentence)
        if (
            verb
            and named
            and defines
            and len(sentence) <= MAX_SENTENCE
            and not pattern("clutter.boilerplate").search(sentence)
        ):
            return Statement("description", sentence)
        return None

    def medicinal_use(self, text: str) -> Statement | None:
        """Folk medicine is a use and nothing else, and is marked as what it is."""
        sentence = split_sentences(text)[0]
        form = _form(sentence)
        if form.usable and not form.dependent and not self._is_about_another(sentence, form):
            return Statement("uses", f"Reported medicinal use: {sentence}", proximity=LOOSE)
        return None

    def _links(self, sentence: str, found: tuple[Statement, ...]) -> Iterator[Link]:
        for link in (
            links_in(sentence, self._subject.kind, found[0].topic, found[0].proximity >= UNDER_HEADING) if found else ()
        ):
            if name_key(link.other.name) != name_key(self._subject.name):
                yield replace(link, proximity=found[0].proximity)

    def _is_tied(self, sentence: str, form: _Form) -> bool:
        if form.tied:
            return True
        key = name_key(sentence[:OPENING])
        return len(sentence) < MAX_PLAIN_SENTENCE and any(name in key for name in self._names)

    def _is_about_another(self, sentence: str, form: _Form) -> bool:
        if self._realm != "problem" and any(epithet not in self._latin for epithet in form.epithets):
            return not any(name in name_key(sentence[:60]) for name in self._names if len(name) > 3)
        other = form.opener
        if other is None or realm_of(other.kind) != self._realm:
            return False
        return not any(name in name_key(sentence) for name in self._names) and not self._is_subject(other)

    def _is_subject(self, known: Subject) -> bool:
        same_species = bool(known.scientific_name) and known.scientific_name in self._latin
        return same_species or self._realm == "animal" or name_key(known.name) in self._names

    def _opens_with_subject(self, sentence: str, form: _Form) -> bool:
        """Whether an "it" in the next sentence would mean the subject, and not its seed or the soil."""
        opening = " ".join(sentence.split(maxsplit=5)[:5])
        if pattern("cues.self_reference").match(sentence) or pattern("cues.subjectless").match(sentence):
            return True
        key = name_key(opening)
        return any(name in key for name in self._names) or opening.split()[0] in self._latin.split()


@lru_cache(maxsize=1 << 16)
def _form(sentence: str) -> _Form:
    is_sentence = (
        2 <= sentence.count(" ") and len(sentence) <= MAX_SENTENCE and not sentence.endswith(("?", ":", "…", "..."))
    )
    unusable = (
        not is_sentence or sentence[0].islower() or sentence[0] in "([" or sentence.count("(") != sentence.count(")")
    )
    if unusable or pattern("cues.aside").search(sentence) or pattern("clutter.boilerplate").search(sentence):
        return _Form(False, bool(pattern("cues.dependent").match(sentence)))
    opening = re.sub(r"^(?:The|An?|Most|Many|Some|Unlike) ", "", sentence)[:50]
    first = next(gazetteer().mentions(opening), None)
    epithets = (*ABBREVIATED_SPECIES.findall(sentence), *(name.split()[1] for name in latin_names(sentence[:40])))
    return _Form(
        True,
        bool(pattern("cues.dependent").match(sentence)),
        bool(pattern("cues.pronoun").match(sentence)),
        len(sentence) < MAX_PLAIN_SENTENCE and any(pattern(f"cues.{cue}").match(sentence) for cue in TIES),
        first.subject if first and first.start == 0 else None,
        epithets if ABBREVIATED_SPECIES.search(sentence[:60]) or latin_names(sentence[:40]) else (),
    )


def _continues(held: Statement, sentence: str, leans: bool, found: tuple[Statement, ...]) -> bool:
    if len(held.text) + len(sentence) > MAX_STATEMENT:
        return False
    same_topic = any(statement.topic == held.topic for statement in found)
    if held.topic in KEPT_WHOLE and any(figure.unit for figure in quantities(held.text)):
        return same_topic or leans or not found
    return leans and same_topic and len(held.text) + len(sentence) < MAX_SENTENCE


def _adds_range(statement: Statement, held: list[Statement]) -> bool:
    has_range = statement.low is not None or statement.high is not None
    return has_range and all(statement.measure != each.measure for each in held)
