"""Correcting facts and entities, the operator's own answers, and undoing either."""

from dataclasses import replace

import msgspec
from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from kg_builder.errors import InputError
from kg_builder.graph.schema import NAME_SEPARATOR
from kg_builder.ledger import corrections as changes
from kg_builder.ledger.corrections import ADMINISTRATOR
from kg_builder.records import Statement
from language.names import name_key
from language.quantities import find_range
from qa.answer import Fact
from qa.knowledge.catalog import Entity
from web.admin.forms import Name, Text, done, read_form
from web.entities import known_entity, relation_label
from web.services import services

MAX_FOUND = 40

pages = Blueprint("corrections", __name__)


class FactForm(msgspec.Struct):
    fact: Name
    text: Text = ""


class NameForm(msgspec.Struct):
    name: Name
    page: Name = ""


class AnswerForm(msgspec.Struct):
    question: Text
    answer: Text


@pages.get("/corrections")
def page() -> str:
    name = request.args.get("name", "").strip()
    found = services().browser().listing(containing=name)[:MAX_FOUND] if name else []
    return render_template("admin/corrections.html", name=name, found=found, corrections=_made(answers=False))


@pages.get("/answers")
def answers() -> str:
    return render_template("admin/answers.html", answers=_made(answers=True), asked=request.args.get("question", ""))


@pages.get("/entity/<key>")
def entity(key: str) -> str:
    found = _entity(key)
    facts = services().browser().facts(found)
    return render_template(
        "admin/entity.html", entity=found, facts=facts, pages=_pages(facts), relation_label=relation_label
    )


@pages.post("/answers")
def add_answer() -> ResponseReturnValue:
    form = read_form(AnswerForm)
    answer = "\n".join(request.form["answer"].replace("\0", "").strip().splitlines())
    return _apply(changes.LocalAnswer(form.question, answer), "The answer is in use.", url_for(".answers"))


@pages.post("/entity/<key>/hide")
def hide(key: str) -> ResponseReturnValue:
    found = _entity(key)
    fact = _fact(found, read_form(FactForm).fact)
    text = f"{relation_label(fact)} {fact.text}" if fact.other_id else fact.text
    return _apply(
        changes.HideFact(found.as_subject(), fact.id, text), "The fact is hidden.", url_for(".entity", key=key)
    )


@pages.post("/entity/<key>/correct")
def correct(key: str) -> ResponseReturnValue:
    found, form = _entity(key), read_form(FactForm)
    fact = _fact(found, form.fact)
    change = changes.CorrectFact(found.as_subject(), fact.id, fact.text, _restated(fact, form.text))
    return _apply(change, "The fact is corrected.", url_for(".entity", key=key))


@pages.post("/entity/<key>/alias")
def add_alias(key: str) -> ResponseReturnValue:
    change = changes.AddAlias(_entity(key).as_subject(), _usable_name(read_form(NameForm).name))
    return _apply(change, "The alias is in use.", url_for(".entity", key=key))


@pages.post("/entity/<key>/merge")
def merge(key: str) -> ResponseReturnValue:
    found, name = _entity(key), read_form(NameForm).name
    others = [other for other in services().browser().named(name) if other is not found]
    if len(others) != 1:
        remedy = f"give one of these ids: {', '.join(other.id for other in others)}" if others else "check it in Browse"
        raise InputError(f"{name!r} does not name exactly one other entity: {remedy}.")
    change = changes.MergeEntities(found.as_subject(), others[0].as_subject())
    return _apply(change, "The entities are merged.", url_for(".page"))


@pages.post("/entity/<key>/split")
def split(key: str) -> ResponseReturnValue:
    found, form = _entity(key), read_form(NameForm)
    if form.page not in _pages(services().browser().facts(found)):
        raise InputError(f"That page says nothing about {found.name}: reload, and choose one from the list.")
    if services().browser().named(form.name):
        raise InputError(f"{form.name!r} already names an entity: give a new name, and merge afterwards if need be.")
    change = changes.SplitEntity(found.as_subject(), form.page, _usable_name(form.name))
    return _apply(change, "The entity is split.", url_for(".page", name=form.name))


@pages.post("/<any(corrections, answers):listing>/<int(max=999999999):number>/undo")
def undo(listing: str, number: int) -> ResponseReturnValue:
    knowledge = services().knowledge
    changes.undo_correction(knowledge.ledger, number)
    knowledge.publish()
    return done("It is undone.", url_for(".answers" if listing == "answers" else ".page"))


def _apply(change: changes.Change, message: str, address: str) -> ResponseReturnValue:
    knowledge = services().knowledge
    changes.add_correction(knowledge.ledger, change)
    knowledge.publish()
    return done(message, address)


def _made(*, answers: bool) -> list[changes.Correction]:
    made = reversed(changes.all_corrections(services().knowledge.ledger))
    return [correction for correction in made if isinstance(correction.change, changes.LocalAnswer) is answers]


def _entity(key: str) -> Entity:
    return known_entity(services().browser(), key)


def _fact(entity: Entity, key: str) -> Fact:
    for fact in services().browser().facts(entity):
        if fact.id == key:
            return fact
    raise NotFound("That fact has changed or gone since the page was loaded: reload it.")


def _pages(facts: list[Fact]) -> dict[str, Fact]:
    """The pages that describe an entity, each by one of its facts. A work that a page credits counts as the page."""
    described = (fact for fact in facts if not fact.other_id and fact.source.collection != ADMINISTRATOR)
    by_id = sorted(described, key=lambda fact: fact.source.id, reverse=True)
    return {fact.source.id.partition("-")[0]: fact for fact in by_id}


def _restated(fact: Fact, text: str) -> Statement:
    if fact.other_id or not text:
        raise InputError("A correction needs text, and a relation cannot be reworded: hide it instead.")
    statement = Statement(fact.topic, text, fact.measure)
    measure = services().knowledge.vocabulary.measures.get(fact.measure)
    if measure is None or measure.unit is None:
        return statement
    if (found := find_range(text, measure.unit)) is None:
        raise InputError(f"The {measure.label} needs a figure, with a unit like {measure.unit or 'a count'}.")
    return replace(statement, low=found[0], high=found[1])


def _usable_name(name: str) -> str:
    if not name_key(name) or NAME_SEPARATOR.strip() in name:
        raise InputError("Give one name, with letters in it and no semicolon.")
    return name
