"""The chat page. Answers are rendered here, so the browser only places them and the page works without scripts."""

import secrets
from functools import lru_cache
from pathlib import Path

import msgspec
from flask import Blueprint, Response, render_template, request
from markupsafe import Markup

from qa.answer import Answer
from qa.safety import is_private
from web.api import AskRequest, answer_to, json_response, read_body
from web.question_log import whole_question
from web.replies import laid_out
from web.services import services
from web.sharing import link_to, linked_request
from web.subgraphs import evidence

EXAMPLES = Path(__file__).with_name("example_questions.txt")

pages = Blueprint("chat", __name__)


class Typed(msgspec.Struct):
    text: str


@pages.route("/", methods=["GET", "POST"])
def page() -> str:
    """A link asks by GET. Without scripts the forms post, which keeps a message out of any proxy's log."""
    turn = Markup()
    if question := request.values.get("q", "").strip():
        asked = linked_request(question, request.args.get("after", ""))
        turn = _render(asked, answer_to(asked, noted=request.method == "POST"), is_alone=True)
    edition = services().snapshot().graph.edition
    return render_template("chat.html", turn=turn, edition=edition, examples=_examples(edition.version))


@pages.post("/turn")
def turn() -> str:
    asked = read_body(AskRequest)
    return _render(asked, answer_to(asked))


@pages.post("/completions")
def completions() -> Response:
    return json_response(services().browser().complete(read_body(Typed).text[-200:]))


def _render(asked: AskRequest, answer: Answer, *, is_alone: bool = False) -> Markup:
    entities = services().browser().entities
    html = render_template(
        "turn.html",
        answer=answer,
        reply=laid_out(answer, entities),
        key=secrets.token_hex(8),
        link=link_to(asked, answer),
        whole=whole_question(answer, asked.context),
        is_alone=is_alone,
        is_private=is_private(answer.hazards),
        context=msgspec.to_builtins(answer.context),
        subgraph=evidence(answer.facts, entities),
    )
    return Markup(html)


@lru_cache(maxsize=1)
def _examples(version: str) -> list[str]:
    """Only those that this version of the graph can answer."""
    questions = EXAMPLES.read_text(encoding="utf-8").splitlines()
    return [question for question in questions if services().ask(question, None).status == "answered"]
