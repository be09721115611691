"""Browsing by kind and category, and each entity's page."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from flask import Blueprint, abort, render_template, request

from qa.answer import Fact
from qa.doses import showable
from qa.knowledge.browse import Browser
from qa.knowledge.catalog import Entity
from qa.safety import DOSE_WITHHELD
from web.presentation import citations
from web.services import services
from web.subgraphs import is_inverse, neighbourhood

PAGE_SIZE = 120

pages = Blueprint("entities", __name__)


@dataclass
class Section:
    statements: dict[tuple[str, str], list[Fact]] = field(default_factory=dict)  # those that say the same, together
    relations: dict[str, dict[str, Fact]] = field(default_factory=dict)  # by label, then by the other entity


@pages.get("/browse")
def browse() -> str:
    browser = services().browser()
    kind, category, name = (request.args.get(key, "") for key in ("kind", "category", "name"))
    if not (kind or name):
        return render_template("kinds.html", kinds=browser.kinds)
    if kind and kind not in browser.kinds:
        abort(404, "The graph holds nothing of that kind.")
    found = browser.listing(kind, category, name)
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
    every_fact = browser.facts(found)
    facts = showable(every_fact)
    return render_template(
        "entity.html",
        entity=found,
        sections=_sections(facts),
        sources=citations(facts),
        subgraph=neighbourhood(facts, browser.entities),
        withheld=DOSE_WITHHELD if len(facts) < len(every_fact) else "",
    )


def known_entity(browser: Browser, key: str) -> Entity:
    if key not in browser.entities:
        abort(404, "There is no such entity: it may have been merged or renamed. Look for it under Browse.")
    return browser.entities[key]


def relation_label(fact: Fact) -> str:
    relation = services().knowledge.vocabulary.relations[fact.measure]
    return relation.inverse_label if is_inverse(fact) else relation.label


def _sections(facts: Sequence[Fact]) -> dict[str, Section]:
    sections: dict[str, Section] = defaultdict(Section)
    for fact in facts:
        section = sections[fact.topic]
        if fact.other_id:
            section.relations.setdefault(relation_label(fact), {}).setdefault(fact.other_id, fact)
        else:
            section.statements.setdefault((fact.measure, fact.text.casefold()), []).append(fact)
    return sections
