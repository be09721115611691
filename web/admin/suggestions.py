"""The review queue: relations that the model thinks are missing, to accept or reject."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

import msgspec
from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kg_builder.errors import InputError
from kg_builder.ledger.corrections import AcceptRelation, RejectRelation, add_correction, all_corrections
from kg_builder.records import Subject
from qa.knowledge.facts import FactReader
from qa.routes.prediction.suggestions import Lead
from qa.understanding.lookup import entity_named
from qa.wording.messages import capital
from web.admin.forms import Name, Text, done, read_form
from web.entities import known_entity
from web.services import services

LISTED = 20
LAST_PAGE = 50

pages = Blueprint("suggestions", __name__)


class Decision(msgspec.Struct):
    host: Text
    relation: Name
    problem: Text
    decision: Literal["accept", "reject"]


@pages.get("/suggestions")
def page() -> str:
    snapshot, vocabulary = services().snapshot(), services().knowledge.vocabulary
    name = request.args.get("name", "").strip()
    number = min(max(1, request.args.get("page", 1, int)), LAST_PAGE)
    suggester, refusal = snapshot.suggester, ""
    leads: list[Lead] = []
    try:
        if suggester:
            found = (
                suggester.of(entity_named(name, snapshot.catalog, snapshot.recogniser)) if name else suggester.best()
            )
            leads = list(islice(_undecided(found), (number - 1) * LISTED, number * LISTED + 1))
    except InputError as error:
        refusal = str(error)
    reader = FactReader(snapshot.graph)
    return render_template(
        "admin/suggestions.html",
        name=name,
        number=number,
        has_more=len(leads) > LISTED and number < LAST_PAGE,
        refusal=refusal,
        leads=[
            (lead, lead.grounds.facts(reader, vocabulary.relations[lead.relation].topic)) for lead in leads[:LISTED]
        ],
        skills=suggester and suggester.skills(),
        forecaster=suggester and suggester.forecaster,
    )


@pages.post("/suggestions")
def decide() -> ResponseReturnValue:
    form, knowledge, browser = read_form(Decision), services().knowledge, services().browser()
    host, problem = known_entity(browser, form.host), known_entity(browser, form.problem)
    if form.relation not in knowledge.vocabulary.host_relations or (host.role, problem.role) != ("host", "problem"):
        raise InputError("Only a host's pest, disease or weed can be decided on: reload the page.")
    kind = AcceptRelation if form.decision == "accept" else RejectRelation
    with knowledge.ledger.transaction():
        if (host.as_subject(), problem.as_subject()) in _decided():
            raise InputError("That suggestion has been decided already: undo it under Corrections to decide again.")
        add_correction(knowledge.ledger, kind(host.as_subject(), form.relation, problem.as_subject()))
    knowledge.publish()
    outcome = "is now a fact" if kind is AcceptRelation else "will not be suggested again"
    listing = url_for(".page", name=request.args.get("name") or None, page=request.args.get("page", type=int))
    return done(f"{capital(problem.name)} on {host.name} {outcome}. Undo it under Corrections.", listing)


def _undecided(leads: Iterator[Lead]) -> Iterator[Lead]:
    """A large graph is published some time after a decision, so the ledger is asked too."""
    decided = _decided()
    return (lead for lead in leads if (lead.host.as_subject(), lead.problem.as_subject()) not in decided)


def _decided() -> set[tuple[Subject, Subject]]:
    changes = (correction.change for correction in all_corrections(services().knowledge.ledger))
    return {(change.subject, change.other) for change in changes if isinstance(change, AcceptRelation | RejectRelation)}
