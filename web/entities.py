"""Browsing by kind and category, and each entity's page."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from flask import Blueprint, abort, render_template, request

from language.names import name_key
from qa.answer import Fact
from qa.doses import showable
from qa.knowledge.browse import Browser
from qa.knowledge.catalog import Entity
from qa.routes.attribute import NOT_INHERITED
from qa.routes.plain import PROBLEM_LISTS
from qa.safety import DOSE_WITHHELD
from web.presentation import citations
from web.services import services
from web.subgraphs import is_inverse, neighbourhood

PAGE_SIZE = 120
MAX_NAME = 200

pages = Blueprint("entities", __name__)


@dataclass
class Section:
    statements: dict[tuple[str, ...], list[Fact]] = field(default_factory=dict)  # those that say the same, together
    relations: dict[str, dict[str, Fact]] = field(default_factory=dict)  # by label, then by the other entity


@pages.get("/browse")
def browse() -> str:
    browser = services().browser()
    kind, category, name = (request.args.get(key, "") for key in ("kind", "category", "name"))
    if not (kind or name):
        return render_template("kinds.html", kinds=browser.kinds)
    if kind and kind not in browser.kinds:
        abort(404, "The graph holds nothing of that kind.")
    found = browser.listing(kind, category, name, _meant_by(name))
    last = max(1, math.ceil(len(found) / PAGE_SIZE))
    page = min(last, max(1, request.args.get("page", 1, int)))
    return render_template(
        "listing.html",
        filters={"kind": kind, "category": category, "name": name},
        categories=browser.kinds.get(kind, {}),
        entities=found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE],
        total=len(found),
        page=page,
        last=last,
    )


@pages.get("/entity/<key>")
def entity(key: str) -> str:
    browser = services().browser()
    found = known_entity(browser, key)
    every_fact = _with_inherited(browser, found)
    facts = showable(every_fact)
    return render_template(
        "entity.html",
        entity=found,
        entities=browser.entities,
        sections=_sections(facts),
        foremost=PROBLEM_LISTS,
        sources=citations(facts),
        numbers={source: number for number, source in enumerate(citations(facts), 1)},
        subgraph=neighbourhood([fact for fact in facts if fact.entity_id == found.id], browser.entities),
        withheld=DOSE_WITHHELD if len(facts) < len(every_fact) else "",
    )


def known_entity(browser: Browser, key: str) -> Entity:
    if key not in browser.entities:
        abort(404, "There is no such entity: it may have been merged or renamed. Look for it under Browse.")
    return browser.entities[key]


def relation_label(fact: Fact) -> str:
    relation = services().knowledge.vocabulary.relations[fact.measure]
    return relation.inverse_label if is_inverse(fact) else relation.label


def _meant_by(name: str) -> list[Entity]:
    """As the chat would read it, through slips of the hand and varieties' names."""
    if not name.strip() or len(name) > MAX_NAME:
        return []
    snapshot = services().snapshot()
    mentions = snapshot.interpreter.read(name).mentions
    meant = [entity for mention in mentions for entity in ((mention.entity,) if mention.entity else mention.options)]
    if not meant and name_key(name) not in snapshot.catalog.names:  # the tagger is less sure of a name on its own
        meant = [near.entity for near in snapshot.recogniser.unlisted.speller.correct(name)]
    return meant


def _with_inherited(browser: Browser, entity: Entity) -> list[Fact]:
    """As in an answer, a kind has the problems of what it is a kind of, and its facts where it lacks its own."""
    facts = browser.facts(entity)
    for parent in entity.lineage()[1:]:
        held = {(fact.topic, fact.measure, fact.other_id) for fact in facts}
        for fact in browser.facts(parent):
            is_passed_on = fact.topic not in NOT_INHERITED and fact.measure != "is_a"
            if is_passed_on and (fact.topic, fact.measure, fact.other_id) not in held:
                facts.append(fact)
    return facts


def _sections(facts: Sequence[Fact]) -> dict[str, dict[str, Section]]:
    """By topic, and then by the id of the entity that they are recorded on."""
    sections: dict[str, dict[str, Section]] = defaultdict(lambda: defaultdict(Section))
    for fact in facts:
        section = sections[fact.topic][fact.entity_id]
        if fact.other_id:
            section.relations.setdefault(relation_label(fact), {}).setdefault(fact.other_id, fact)
        else:
            section.statements.setdefault((fact.measure, fact.text.casefold(), *fact.conditions), []).append(fact)
    return {topic: sections[topic] for topic in services().knowledge.vocabulary.topics if topic in sections}
