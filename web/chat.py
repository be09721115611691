"""The chat page. Answers are rendered here, so the browser only places them and the page works without scripts."""

import secrets
from functools import lru_cache
from pathlib import Path

import msgspec
from flask import Blueprint, render_template, request
from markupsafe import Markup

from qa.answer import Answer
from web.api import answer_request
from web.services import services
from web.subgraphs import evidence

EXAMPLES = Path(__file__).with_name("example_questions.txt")

pages = Blueprint("chat", __name__)


@pages.get("/")
def page() -> str:
    question = request.args.get("q", "").strip()
    turn = _render(services().ask(question, None)) if question else ""
    edition = services().snapshot().graph.edition
    return render_template("chat.html", turn=turn, edition=edition, examples=_examples(edition.version))


@pages.post("/turn")
def turn() -> str:
    return _render(answer_request())


def _render(answer: Answer) -> Markup:
    html = render_template(
        "turn.html",
        answer=answer,
        key=secrets.token_hex(8),
        context=msgspec.to_builtins(answer.context),
        subgraph=evidence(answer.facts, services().browser().entities),
    )
    return Markup(html)


@lru_cache(maxsize=1)
def _examples(version: str) -> list[str]:
    """Only those that this version of the graph can answer."""
    questions = EXAMPLES.read_text(encoding="utf-8").splitlines()
    return [question for question in questions if services().ask(question, None).status == "answered"]
