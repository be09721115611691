"""What to collect next: unanswered and turned-down questions, and coverage by kind and topic."""

from typing import get_args

import msgspec
from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kg_builder.errors import InputError
from kg_builder.ledger import questions
from kg_builder.ledger.corrections import LocalAnswer, add_correction
from qa.question import checked
from qa.safety import Screen, is_private
from web.admin.forms import Text, done, read_form, typed_lines
from web.gaps import Group, ask_again, grouped, understood
from web.services import administration, services

LISTED = 50  # groups
GROUPED = 400  # wordings, the most asked

pages = Blueprint("gaps", __name__)


class Dismissal(msgspec.Struct):
    listing: questions.Table = "unanswered"


class GroupAnswer(msgspec.Struct):
    answer: Text


@pages.get("/gaps")
def page() -> str:
    administration().questions.flush()
    ledger, browser = services().knowledge.ledger, services().browser()
    unanswered = _groups(questions.most_unanswered(ledger, GROUPED))
    turned_down = _groups(questions.most_turned_down(ledger, GROUPED))
    ask_again(sorted([*unanswered, *turned_down], key=lambda group: -group.times))
    return render_template(
        "admin/gaps.html",
        unanswered=unanswered,
        turned_down=turned_down,
        thumbs=questions.thumbs(ledger),
        kinds=browser.kinds,
        coverage=browser.coverage,
    )


@pages.post("/gaps/dismiss")
def dismiss() -> ResponseReturnValue:
    questions.dismiss_questions(services().knowledge.ledger, read_form(Dismissal).listing, _chosen())
    return done("Erased from that list.", url_for(".page"))


@pages.post("/gaps/answer")
def answer() -> ResponseReturnValue:
    read_form(GroupAnswer)
    knowledge, (first, *others) = services().knowledge, _chosen()
    add_correction(knowledge.ledger, LocalAnswer(first, typed_lines("answer").strip(), tuple(others)))
    knowledge.publish()
    return done("The answer is in use, and listed under Local answers.", url_for(".page"))


def _groups(gaps: list[questions.Gap]) -> list[Group]:
    """A private message that was logged before it could be told from a question is erased."""
    private = [gap.question for gap in gaps if is_private(Screen(understood(gap.question)).hazards)]
    for table in get_args(questions.Table) if private else ():
        questions.dismiss_questions(services().knowledge.ledger, table, private)
    return grouped(gap for gap in gaps if gap.question not in private)[:LISTED]


def _chosen() -> list[str]:
    if not (wordings := request.form.getlist("question")):
        raise InputError("Tick at least one of the questions.")
    return [" ".join(checked(wording).replace("\0", "").split()) for wording in wordings]
