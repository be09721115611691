"""Takes from a paragraph the sentences that are about the subject and make sense alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from kg_builder.extraction.gazetteer import gazetteer, realm_of, topic_realm
from kg_builder.extraction.headings import Meaning
from kg_builder.extraction.latin import latin_names
from kg_builder.extraction.relations import links_in
from kg_builder.extraction.topics import LOOSE, UNDER_HEADING, TopicSorter
from kg_builder.extraction.wording import pattern, patterns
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
DETERMINER = re.compile(r"^(?:The|An?|Most|Many|Some) ")
QUOTED_NAME = re.compile(r"['‘][A-Z][\w .-]{2,30}['’]")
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
        self._realm, self._topic_realm = realm_of(subject.kind), topic_realm(subject.kind)
        own = (subject.name, subject.name.rpartition(" ")[2], *subject.aliases, subject.scientific_name)
        stem = subject.name.rpartition(" ")[0] if subject.kind == "livestock" else ""  # "the Jacob", of Jacob sheep
        self._names = {name_key(name) for name in (*own, stem)} - {""}
        self._latin = " ".join((subject.scientific_name, *subject.synonyms))

    def read(self, text: str, heading: Meaning, *, whole: bool = False) -> Iterator[Statement | Link]:
        """`whole` is for a list with its introduction."""
        fits = heading.exact and len(text) <= MAX_STATEMENT
        # A hazard keeps all its qualifications, and a cycle all its steps.
        is_indivisible = heading.topic == "toxicity" or (heading.measure, self._realm) == ("life_cycle", "problem")
        if fits and is_indivisible and not pattern("clutter.boilerplate").search(text):
            yield Statement(heading.topic, text, heading.measure, proximity=UNDER_HEADING)
        elif fits and whole and heading.topic and self._realm != "other":
            found = self._sorter.statements(text, self._topic_realm, heading, True)
            yield from found or [Statement(heading.topic, text, proximity=UNDER_HEADING)]
            yield from self._links(text, found)
        else:
            yield from self._read_sentences([text] if whole else split_sentences(text), heading)

    def _read_sentences(self, sentences: list[str], heading: Meaning) -> Iterator[Statement | Link]:
        held: list[Statement] = []  # the last sentence's, which the next may complete
        on_subject = True
        for sentence in sentences:
            form = _form(sentence)
            if not (form.pronoun or form.dependent):
                on_subject = not self._is_about_another(sentence, form)
            follows_up = self._realm == "problem" and bool(pattern("cues.follows_up").match(sentence))
            leans = form.dependent or (form.pronoun and not on_subject) or (follows_up and bool(held))
            wanted = form.usable and (bool(held) if leans else on_subject)
            found: tuple[Statement, ...] = ()
            if wanted:
                # On a problem's page, whatever the reader is told to do is its control.
                is_advice = (
                    self._realm == "problem" and not heading.topic and pattern("cues.instruction").match(sentence)
                )
                context = Meaning("control", exact=True) if is_advice else heading
                found = self._sorter.statements(sentence, self._topic_realm, context, self._is_tied(sentence, form))
                if not found and (topic := _plain_topic(sentence)) and self._realm == "plant":
                    found = (Statement(topic, sentence, proximity=UNDER_HEADING),)
                if not found and heading.exact and _heading_vouches(heading.topic, sentence, self._realm):
                    found = (Statement(heading.topic, sentence, proximity=UNDER_HEADING),)
            yield from self._links(sentence, found if on_subject else ())
            if held and wanted and _continues(held[0], sentence, leans, found):
                topic, text = held[0].topic, f"{held[0].text} {sentence}"
                held = [replace(each, text=text) if each.topic == topic else each for each in held]
                held += [replace(each, text=text) for each in found if _adds_range(each, held)]
                continue
            yield from held
            held = [] if leans else list(found)
            on_subject = on_subject and (form.pronoun or self._opens_with_subject(sentence))
        yield from held

    def answer(self, question: str, text: str) -> tuple[Statement, ...]:
        """A brief answer, such as "No." or "About two weeks.", makes sense only with its question."""
        is_direct = pattern("cues.open_question").match(question) or pattern("cues.yes_or_no").match(text)
        is_fragment = len(text) < MAX_PLAIN_SENTENCE and not self._is_tied(text, _form(text))
        is_ours = self._is_named_in(question) or not any(gazetteer().mentions(question))
        if not (is_direct and is_fragment and is_ours):
            return ()
        return self._sorter.statements(f"{question} {text}", self._topic_realm, Meaning(), True)

    def conditions(self, text: str) -> Iterator[Statement]:
        """What a plant's "Site: sunny, sheltered" gives, which is too brief for the classifier."""
        for topic, cue in patterns("cues.conditions").items() if self._realm == "plant" else ():
            if cue.search(text):
                yield Statement(topic, text)

    def definition(self, text: str) -> Statement | None:
        """One of a paragraph's first sentences that says what the subject is."""
        for sentence in split_sentences(text)[:3]:
            verb = pattern("cues.defines").search(sentence)
            is_plain = len(sentence) <= MAX_SENTENCE and not pattern("clutter.boilerplate").search(sentence)
            if verb and is_plain and self._is_named_in(sentence[: min(verb.start(), OPENING // 2)]):
                return Statement("description", sentence)
        return None

    def is_sure(self, statement: Statement, heading: str) -> bool:
        """Whether it is plainly on the subject, though it stands under an unfamiliar heading."""
        is_measured = statement.low is not None or statement.high is not None
        is_announced = bool(patterns("cues.topics")[statement.topic].search(heading)) and _form(statement.text).tied
        return is_measured or is_announced or self._opens_with_subject(statement.text) or _form(statement.text).pronoun

    def links_of(self, definition: Statement) -> Iterator[Link]:
        """A problem's definition names its host and its cause."""
        return self._links(definition.text, (definition,) if self._realm == "problem" else ())

    def medicinal_use(self, text: str) -> Statement | None:
        """Folk medicine is a use and nothing else, and is marked as what it is."""
        sentence = split_sentences(text)[0]
        form = _form(sentence)
        if form.usable and not form.dependent and not self._is_about_another(sentence, form):
            return Statement("uses", f"Reported medicinal use: {sentence}", proximity=LOOSE)
        return None

    def _links(self, sentence: str, found: tuple[Statement, ...]) -> Iterator[Link]:
        for main in found[:1]:
            for link in links_in(sentence, self._subject.kind, main.topic, main.proximity >= UNDER_HEADING):
                if name_key(link.other.name) != name_key(self._subject.name):
                    yield replace(link, proximity=main.proximity)

    def _is_named_in(self, text: str) -> bool:
        key = name_key(text)
        return any(name in key for name in self._names)

    def _is_tied(self, sentence: str, form: _Form) -> bool:
        return len(sentence) < MAX_PLAIN_SENTENCE and (form.tied or self._is_named_in(sentence[:OPENING]))

    def _is_about_another(self, sentence: str, form: _Form) -> bool:
        if self._realm != "problem" and any(epithet not in self._latin for epithet in form.epithets):
            return not self._is_named_in(sentence[:OPENING])
        other = form.opener
        # "Hens" and "lambs" are known names too, and open sentences about a breed.
        if other is None or self._realm == "animal" or realm_of(other.kind) != self._realm:
            return False
        is_same_species = bool(other.scientific_name) and other.scientific_name in self._latin
        return not (is_same_species or self._is_named_in(f"{other.name} {sentence}"))

    def _opens_with_subject(self, sentence: str) -> bool:
        """Whether an "it" in the next sentence would mean the subject, and not its seed or the soil."""
        if pattern("cues.self_reference").match(sentence) or pattern("cues.subjectless").match(sentence):
            return True
        return self._is_named_in(" ".join(sentence.split(maxsplit=5)[:5]))


@lru_cache(maxsize=1 << 16)
def _form(sentence: str) -> _Form:
    dependent = bool(pattern("cues.dependent").match(sentence))
    if not _is_statement(sentence) or any(
        pattern(key).search(sentence) for key in ("cues.aside", "clutter.boilerplate")
    ):
        return _Form(False, dependent)
    first = next(gazetteer().mentions(DETERMINER.sub("", sentence)[:OPENING]), None)
    species = (name.split()[1] for name in latin_names(sentence[: OPENING // 2]))
    return _Form(
        True,
        dependent,
        bool(pattern("cues.pronoun").match(sentence)),
        any(pattern(f"cues.{cue}").match(sentence) for cue in TIES),
        first.subject if first and first.start == 0 else None,
        (*ABBREVIATED_SPECIES.findall(sentence[:OPENING]), *species),
    )


def _is_statement(sentence: str) -> bool:
    """Not a fragment, a question or a title."""
    parts = sentence.split()
    if len(parts) < 3 or len(sentence) > MAX_SENTENCE or sentence.endswith(("?", ":", "…", "...")):
        return False
    if sentence[0].islower() or sentence[0] in "([" or sentence.count("(") != sentence.count(")"):
        return False
    return "," in sentence or sum(word[0].isupper() for word in parts) <= max(5, 0.6 * len(parts))


def _plain_topic(sentence: str) -> str:
    return next((topic for topic, form in patterns("cues.plain_forms").items() if form.match(sentence)), "")


def _heading_vouches(topic: str, sentence: str, realm: str) -> bool:
    """For a sentence that opens with a cultivar's name, or orders a rate, the heading is enough."""
    if topic == "varieties":
        return bool(QUOTED_NAME.match(sentence))
    is_order = topic in KEPT_WHOLE and bool(pattern("cues.instruction").match(sentence))
    return is_order and ((topic, realm) == ("control", "problem") or any(each.unit for each in quantities(sentence)))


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
