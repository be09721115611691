"""What a citation opens: the quoted words, marked in their section. Doses are withheld as they are in an answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request, url_for

from language.sentences import split_sentences
from qa.answer import Citation, Fact
from qa.doses import free_of_doses
from qa.knowledge.browse import Browser
from qa.knowledge.catalog import Entity
from qa.knowledge.retrieval.passages import Passage
from qa.safety import DOSE_WITHHELD
from web.entities import relation_label
from web.presentation import label_of
from web.services import services

MAX_EXCERPTS = 6
MAX_SENTENCES = 4  # of one quotation, that a link points to
OPENING = 48  # characters of a sentence, which are enough to find it by
AROUND = 12  # paragraphs on each side of the quotation

pages = Blueprint("excerpts", __name__)


class Pointer(NamedTuple):
    """It is only searched by, so a link cannot put words on the page. A re-crawl changes ids, and seldom words."""

    source: str
    page: str
    entity: str
    topic: str
    words: str  # the opening of each quoted sentence, on a line of its own

    def marks(self, sentence: str) -> bool:
        return any(sentence.startswith(opening) for opening in self.words.splitlines() if opening)


class Sentence(NamedTuple):
    text: str
    is_quoted: bool = False
    label: str = ""


@dataclass(frozen=True, slots=True)
class Excerpt:
    source: Citation
    heading: str
    entity: Entity | None
    paragraphs: list[list[Sentence]]
    withholds: bool


def excerpt_address(facts: Sequence[Fact]) -> str:
    """Empty for what the graph has no text of, such as the asker's own."""
    openings: dict[tuple[str, ...], list[str]] = {}
    for fact in facts:
        if fact.source.id and not fact.id.startswith("local-"):
            place = (fact.source.id, str(fact.source.page), fact.entity_id, fact.topic, fact.source.section)
            openings.setdefault(place, []).extend(sentence[:OPENING] for sentence in _sentences(fact.text))
    pointers = [(*place[:-1], "\n".join(found[:MAX_SENTENCES])) for place, found in openings.items()][:MAX_EXCERPTS]
    fields = dict(zip(Pointer._fields, map(list, zip(*pointers, strict=True)), strict=False))
    return url_for("excerpts.page", _anchor="quoted", **fields) if pointers else ""  # type: ignore[arg-type]


@pages.get("/quoted")
def page() -> str:
    browser = services().browser()
    pointers = list(map(Pointer._make, zip(*map(request.args.getlist, Pointer._fields), strict=False)))[:MAX_EXCERPTS]
    found = [_in_section(pointer, browser) or _among_facts(pointer, browser) for pointer in pointers]
    if not (excerpts := list(_merged([excerpt for excerpt in found if excerpt]))):
        abort(404, "The source no longer says this: it may have been changed or removed. Ask the question again.")
    return render_template("excerpts.html", excerpts=excerpts, withheld=DOSE_WITHHELD)


def _in_section(pointer: Pointer, browser: Browser) -> Excerpt | None:
    """A bare value counts only where one section alone has it, since the wrong place would mislead."""
    passages = browser.passages(pointer.source.partition("-")[0])
    sections = [list(run) for _, run in groupby(passages, lambda passage: passage.heading)]
    values = "|".join(re.escape(value) for value in pointer.words.splitlines() if value) if pointer.topic else ""
    holds_value = re.compile(rf"(?<![\w.])(?:{values})(?!\w)" if values else "(?!)")
    for marks, is_sure in ((pointer.marks, True), (lambda sentence: bool(holds_value.search(sentence)), False)):
        hits = [
            (section, at)
            for section in sections
            for at, passage in enumerate(section)
            if _may_hold(passage, pointer)
            and any(map(marks, _sentences(passage.text)))
            and any(map(marks, passage.sentences()))
        ]
        if hits and (is_sure or len({id(section) for section, _ in hits}) == 1):
            section, at = max(hits, key=lambda hit: sum(map(marks, hit[0][hit[1]].sentences())))
            shown, quoted = section[max(0, at - AROUND) : at + AROUND + 1], section[at]
            paragraphs = [[Sentence(text, marks(text)) for text in each.sentences()] for each in shown]
            withholds = any(each.sentences() != _sentences(each.text) for each in shown)
            entity = browser.entities.get(quoted.entity_id)
            return Excerpt(quoted.source, quoted.heading, entity, list(filter(None, paragraphs)), withholds)
    return None


def _may_hold(passage: Passage, pointer: Pointer) -> bool:
    return pointer.page in ("0", str(passage.source.page)) and passage.entity_id in ("", pointer.entity)


def _among_facts(pointer: Pointer, browser: Browser) -> Excerpt | None:
    """A table or a fact sheet has no sections, so the fact stands among what it says on that topic."""
    vocabulary, entity = services().knowledge.vocabulary, browser.entities.get(pointer.entity)
    if entity is None or pointer.topic not in vocabulary.topics:
        return None
    facts = [fact for fact in browser.on_topic(entity, pointer.topic) if fact.source.id == pointer.source]
    facts.sort(key=lambda fact: fact.position)
    texts = [fact.text if fact.source.doses_approved else free_of_doses(fact) for fact in facts]
    paragraphs = []
    for fact, text in zip(facts, texts, strict=True):
        label = relation_label(fact) if fact.other_id else label_of(fact, vocabulary) if fact.measure else ""
        label = ", ".join(filter(None, (label, *fact.conditions)))
        paragraphs.append(
            [Sentence(each, pointer.marks(each), "" if at else label) for at, each in enumerate(_sentences(text))]
        )
    if not any(sentence.is_quoted for paragraph in paragraphs for sentence in paragraph):
        return None
    heading, withholds = vocabulary.topics[pointer.topic].label, texts != [fact.text for fact in facts]
    return Excerpt(facts[0].source, heading, entity, list(filter(None, paragraphs)), withholds)


def _merged(excerpts: list[Excerpt]) -> Iterator[Excerpt]:
    """Two quotations from one section show it once."""
    alike: dict[str, list[Excerpt]] = {}
    for excerpt in excerpts:
        alike.setdefault(str([[each.text for each in paragraph] for paragraph in excerpt.paragraphs]), []).append(
            excerpt
        )
    for first, *others in alike.values():
        quoted = {
            each.text for other in others for paragraph in other.paragraphs for each in paragraph if each.is_quoted
        }
        marked = [[s._replace(is_quoted=s.is_quoted or s.text in quoted) for s in each] for each in first.paragraphs]
        yield replace(first, paragraphs=marked)


def _sentences(text: str) -> list[str]:
    return split_sentences(" ".join(text.split()))
