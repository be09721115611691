"""What to collect next: unanswered and turned-down questions, and coverage by kind and topic."""

import msgspec
from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from kg_builder.ledger import questions
from web.admin.forms import Text, done, read_form
from web.services import administration, services

LISTED = 50

pages = Blueprint("gaps", __name__)


class Dismissal(msgspec.Struct):
    question: Text


@pages.get("/gaps")
def page() -> str:
    administration().questions.flush()
    ledger, browser = services().knowledge.ledger, services().browser()
    return render_template(
        "admin/gaps.html",
        unanswered=questions.most_unanswered(ledger, LISTED),
        turned_down=questions.most_turned_down(ledger, LISTED),
        thumbs=questions.thumbs(ledger),
        kinds=browser.kinds,
        coverage=browser.coverage,
    )


@pages.post("/gaps/dismiss")
def dismiss() -> ResponseReturnValue:
    questions.dismiss_question(services().knowledge.ledger, read_form(Dismissal).question)
    return done("The question was erased.", url_for(".page"))
