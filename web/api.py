"""The JSON API. Its request types also generate the OpenAPI description."""

import secrets
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from flask import Blueprint, Response, request

from kg_builder.errors import InputError
from kg_builder.spreadsheet import csv_text
from qa.answer import Answer, Context, Route
from qa.documents import Document
from qa.places.place import checked_place
from qa.question import checked
from web.access import require_sign_in
from web.services import administration, services

Body = TypeVar("Body")

MAX_CONTEXT_ITEMS = 1000

open_api = Blueprint("api", __name__)
ledger_api = Blueprint("ledger_api", __name__)  # served only where the ledger is


class AskRequest(msgspec.Struct):
    question: Annotated[str, msgspec.Meta(description="Up to 2,000 characters.", examples=["when do I sow carrots?"])]
    context: Annotated[Context | None, msgspec.Meta(description="The previous answer's, for a follow-up.")] = None
    documents: Annotated[tuple[Document, ...], msgspec.Meta(description="Answer from these alone.")] = ()
    route: Annotated[Route | None, msgspec.Meta(description="Answer by this route or not at all.")] = None
    place: Annotated[str, msgspec.Meta(description="A country, state, town or hardiness zone to answer for.")] = ""


class FeedbackRequest(msgspec.Struct):
    question: str
    helpful: bool
    answer: str = ""
    key: Annotated[str, msgspec.Meta(max_length=64, description="Send it again to change the verdict.")] = ""


class CypherRequest(msgspec.Struct):
    query: str
    parameters: dict[str, Any] = {}
    format: Literal["json", "csv"] = "json"


class Health(msgspec.Struct):
    status: Literal["ok"]
    store: str
    entities: int
    facts: int


def read_body(shape: type[Body]) -> Body:
    try:
        return msgspec.json.decode(request.get_data(), type=shape)
    except msgspec.ValidationError as error:
        raise InputError(f"{error}: see /api/openapi.json.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError('The body is not JSON in UTF-8: send an object such as {"question": "…"}.') from error


def answer_to(body: AskRequest, *, noted: bool = True) -> Answer:
    """Notes a question that was declined for a gap in the graph, unless told not to."""
    if context := body.context:
        if len(context.entity_ids) + len(context.listed) + len(context.among) > MAX_CONTEXT_ITEMS:
            raise InputError("The context is too long: send back the previous answer's as it came.")
        if context.last:
            checked(context.last)
        checked_place(context.place)
    answer = services().ask(body.question, body.context, body.documents, body.route, body.place)
    if noted and services().administration and not body.documents and not body.route:
        administration().questions.note(answer, body.context)
    return answer


def json_response(value: object) -> Response:
    return Response(msgspec.json.encode(value), content_type="application/json")


@open_api.post("/api/ask")
def ask() -> Response:
    return json_response(answer_to(read_body(AskRequest)))


@open_api.get("/api/complete")
def complete() -> Response:
    return json_response(services().browser().complete(request.args.get("text", "")[-200:]))


@open_api.get("/healthz")
def health() -> Response:
    edition = services().snapshot().graph.edition
    return json_response(Health("ok", services().knowledge.store.name, edition.entities, edition.facts))


@ledger_api.post("/api/feedback")
def feedback() -> Response:
    body = read_body(FeedbackRequest)
    key, question = body.key or secrets.token_hex(8), checked(body.question)
    if not services().is_private(question):
        administration().questions.note_verdict(key, question, body.answer[:1000], body.helpful)
    return Response(status=204)


@ledger_api.post("/api/cypher")
def cypher() -> Response:
    require_sign_in()
    body = read_body(CypherRequest)
    table = administration().console.run(body.query, body.parameters, request.args.get("key", ""))
    if body.format == "json":
        return json_response(table)
    headers = {"Content-Disposition": 'attachment; filename="result.csv"', "X-Truncated": str(table.truncated).lower()}
    return Response(csv_text([table.columns, *table.rows]), headers=headers, mimetype="text/csv")
