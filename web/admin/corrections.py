"""Correcting facts and entities, and undoing it."""

from dataclasses import replace

import msgspec
from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from kg_builder.errors import InputError
from kg_builder.extraction.latin import leading_name
from kg_builder.graph.parts import Part, parts_of
from kg_builder.graph.schema import CONDITION_SEPARATOR, NAME_SEPARATOR
from kg_builder.ledger import corrections as changes
from kg_builder.records import Statement
from language.names import name_key
from language.quantities import find_range
from qa.answer import Fact
from qa.knowledge.catalog import Entity, catalog_of
from web.admin.forms import Name, Text, done, read_form
from web.entities import known_entity, relation_label
from web.services import services

MAX_FOUND = 40
MAX_ANSWER = 10_000
CONDITIONS = "MATCH (:Entity {id: $id})-[:HAS_FACT]->(f:Fact) WHERE f.id = $fact RETURN f.conditions"

pages = Blueprint("corrections", __name__)


class FactForm(msgspec.Struct):
    fact: Name
    text: Text = ""
    preview: bool = False


class NameForm(msgspec.Struct):
    name: Name
    page: Name = ""
    preview: bool = False
    confirmed: bool = False


class AnswerForm(msgspec.Struct):
    question: Text
    answer: str
    wordings: Text = ""
    conditions: Name = ""


@pages.get("/corrections")
def page() -> str:
    name = request.args.get("name", "").strip()
    browser, made = services().browser(), _made(answers=False)
    unmatched = services().knowledge.reader().edition.to_review
    to_review = [
        (each, browser.named(each.change.subject.name))
        for each in made
        if each.id in unmatched and not isinstance(each.change, changes.LocalAnswer)
    ]
    return render_template(
        "admin/corrections.html",
        name=name,
        found=browser.listing(containing=name)[:MAX_FOUND] if name else [],
        corrections=[each for each in made if each.id not in unmatched],
        to_review=to_review,
    )


@pages.get("/answers")
def answers() -> str:
    return render_template("admin/answers.html", answers=_made(answers=True), asked=request.args.get("question", ""))


@pages.post("/answers")
def add_answer() -> ResponseReturnValue:
    return _apply("The answer is in use.", url_for(".answers"), _typed_answer())


@pages.post("/answers/<int(max=999999999):number>/edit")
def edit_answer(number: int) -> ResponseReturnValue:
    changes.edit_answer(services().knowledge.ledger, number, _typed_answer())
    return _apply("The answer is changed.", url_for(".answers"))


@pages.get("/entity/<key>")
def entity(key: str) -> str:
    found = _entity(key)
    facts = services().browser().facts(found)
    return render_template(
        "admin/entity.html", entity=found, facts=facts, parts=_parts(found), relation_label=relation_label
    )


@pages.post("/entity/<key>/hide")
def hide(key: str) -> ResponseReturnValue:
    found = _entity(key)
    fact = _fact(found, read_form(FactForm).fact)
    text = f"{relation_label(fact)} {fact.text}" if fact.other_id else fact.text
    change = changes.HideFact(found.as_subject(), fact.id, text, _statement(fact, fact.text))
    return _apply("The fact is hidden.", url_for(".entity", key=key), change)


@pages.get("/entity/<key>/correct")
def preview_correction(key: str) -> str:
    found = _entity(key)
    fact = _fact(found, request.args.get("fact", ""))
    restated = _restated(fact, request.args.get("text", ""))
    return render_template("admin/confirm_correction.html", entity=found, fact=fact, restated=restated)


@pages.post("/entity/<key>/correct")
def correct(key: str) -> ResponseReturnValue:
    found, form = _entity(key), read_form(FactForm)
    fact = _fact(found, form.fact)
    restated = _restated(fact, form.text)
    if form.preview:
        return done("", url_for(".preview_correction", key=key, fact=fact.id, text=form.text))
    change = changes.CorrectFact(found.as_subject(), fact.id, fact.text, restated)
    return _apply("The fact is corrected.", url_for(".entity", key=key), change)


@pages.post("/entity/<key>/alias")
def add_alias(key: str) -> ResponseReturnValue:
    found = _entity(key)
    names = {name_key(name): name for name in changes.AddAlias(found.as_subject(), read_form(NameForm).name).names()}
    if not names or any(len(name.encode()) < 2 for name in names):
        raise InputError("Give names of two letters or more, with commas between them.")
    catalog = catalog_of(services().knowledge.reader())
    for spelling, name in names.items():
        if users := [each.entity.name for each in catalog.names.get(spelling, ()) if each.standing]:
            remedy = "leave it out" if found.name in users else "if the two are one thing, merge them"
            raise InputError(f"{name!r} is already a name of {users[0]}: {remedy}.")
    added = [changes.AddAlias(found.as_subject(), name) for name in names.values()]
    return _apply(f"It is now also called {' and '.join(names.values())}.", url_for(".entity", key=key), *added)


@pages.get("/entity/<key>/merge")
def preview_merge(key: str) -> str:
    found, browser = _entity(key), services().browser()
    target = _other(found, request.args.get("name", ""))
    facts, theirs = browser.facts(found), [fact for fact in browser.facts(target) if fact.unit]
    clashes = [
        (ours, other)
        for ours in facts
        for other in theirs
        if ours.measure == other.measure and (ours.low, ours.high) != (other.low, other.high)
    ]
    return render_template("admin/confirm_merge.html", entity=found, target=target, facts=facts, clashes=clashes)


@pages.post("/entity/<key>/merge")
def merge(key: str) -> ResponseReturnValue:
    found, form = _entity(key), read_form(NameForm)
    target = _other(found, form.name)
    if form.preview or (found.kind != target.kind and not form.confirmed):
        return done("", url_for(".preview_merge", key=key, name=target.id))
    return _apply(
        "The entities are merged.", url_for(".page"), changes.MergeEntities(found.as_subject(), target.as_subject())
    )


@pages.post("/entity/<key>/split")
def split(key: str) -> ResponseReturnValue:
    found, form = _entity(key), read_form(NameForm)
    parts = _parts(found)
    if form.page not in parts:
        raise InputError(f"That page says nothing about {found.name}: reload, and choose one from the list.")
    if not name_key(form.name) or NAME_SEPARATOR.strip() in form.name:
        raise InputError("Give one name, with letters in it and no semicolon.")
    if services().browser().named(form.name):
        raise InputError(f"{form.name!r} already names an entity: give a new name, and merge afterwards if need be.")
    part = parts[form.page]
    change = changes.SplitEntity(found.as_subject(), part.page_id, form.name, part.subject)
    return _apply("The entity is split.", url_for(".page", name=form.name), change)


@pages.post("/<any(corrections, answers):listing>/<int(max=999999999):number>/undo")
def undo(listing: str, number: int) -> ResponseReturnValue:
    changes.undo_correction(services().knowledge.ledger, number)
    return _apply("It is undone.", url_for(".answers" if listing == "answers" else ".page"))


def _apply(message: str, address: str, *made: changes.Change) -> ResponseReturnValue:
    knowledge = services().knowledge
    with knowledge.ledger.transaction():
        for change in made:
            changes.add_correction(knowledge.ledger, change)
    knowledge.publish()
    return done(message, address)


def _made(*, answers: bool) -> list[changes.Correction]:
    made = reversed(changes.all_corrections(services().knowledge.ledger))
    return [correction for correction in made if isinstance(correction.change, changes.LocalAnswer) is answers]


def _typed_answer() -> changes.LocalAnswer:
    form = read_form(AnswerForm)
    answer, wordings = (
        request.form.get(name, "").replace("\0", "").strip().splitlines() for name in ("answer", "wordings")
    )
    if len(form.answer) > MAX_ANSWER:
        raise InputError(f"The answer is over {MAX_ANSWER:,} characters: shorten it, or import it as a document.")
    conditions = tuple(filter(None, map(str.strip, form.conditions.split(";"))))
    return changes.LocalAnswer(
        form.question, "\n".join(answer), tuple(filter(None, map(str.strip, wordings))), conditions
    )


def _entity(key: str) -> Entity:
    return known_entity(services().browser(), key)


def _other(entity: Entity, name: str) -> Entity:
    others = [other for other in services().browser().named(name) if other is not entity]
    if len(others) != 1:
        remedy = f"give one of these ids: {', '.join(other.id for other in others)}" if others else "check it in Browse"
        raise InputError(f"{name!r} does not name exactly one other entity: {remedy}.")
    return others[0]


def _fact(entity: Entity, key: str) -> Fact:
    for fact in services().browser().facts(entity):
        if fact.id == key:
            return fact
    raise NotFound("That fact has changed or gone since the page was loaded: reload it.")


def _parts(entity: Entity) -> dict[str, Part]:
    """By the id of their page, with a number after it where one page has several."""
    knowledge, parts = services().knowledge, dict[str, Part]()
    for part in parts_of(entity.id, knowledge.reader(), knowledge.ledger):
        parts[f"{part.page_id}.{len(parts)}" if part.page_id in parts else part.page_id] = part
    return parts


def _statement(fact: Fact, text: str) -> Statement:
    rows = services().knowledge.reader().query(CONDITIONS, {"id": fact.entity_id, "fact": fact.id})
    conditions = rows[0][0].split(CONDITION_SEPARATOR) if rows and rows[0][0] else ()
    return Statement(fact.topic, text, fact.measure, conditions=tuple(conditions))


def _restated(fact: Fact, text: str) -> Statement:
    if fact.other_id or not text:
        raise InputError("A correction needs text, and a relation cannot be reworded: hide it instead.")
    statement = _statement(fact, text)
    if fact.measure == "scientific_name":
        if not (name := leading_name(text[0].upper() + text[1:])):
            raise InputError("Give a scientific name, such as Solanum lycopersicum.")
        return replace(statement, text=name)
    measure = services().knowledge.vocabulary.measures.get(fact.measure)
    if measure is None or measure.unit is None:
        return statement
    if (found := find_range(text, measure.unit)) is None:
        raise InputError(f"The {measure.label} needs a figure, with a unit like {measure.unit or 'a count'}.")
    return replace(statement, low=found[0], high=found[1])
