"""The OpenAPI description, generated from the types that the views read and write."""

from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, NamedTuple

import msgspec
from flask import Blueprint, Response

from kg_builder.console.records import Table
from qa.answer import Answer
from qa.knowledge.browse import Completion
from web.api import AskRequest, CypherRequest, FeedbackRequest, Health, json_response

pages = Blueprint("openapi", __name__)


class Problem(msgspec.Struct):
    error: Annotated[str, msgspec.Meta(description="The cause and the remedy.")]
    offset: Annotated[int, msgspec.Meta(description="Characters before the fault in a Cypher query.")] = 0


class Operation(NamedTuple):
    path: str
    summary: str
    takes: Any  # None for a GET
    gives: Any  # None for no content
    extra: dict[str, Any] = {}  # noqa: RUF012


OPERATIONS = (
    Operation("/api/ask", "Answer a question. Declining is an answer too.", AskRequest, Answer),
    Operation(
        "/api/complete",
        "Complete the entity name at the end of a text.",
        None,
        list[Completion],
        {"parameters": [{"name": "text", "in": "query", "required": True, "schema": {"type": "string"}}]},
    ),
    Operation("/api/feedback", "Give a thumbs up or down on an answer.", FeedbackRequest, None),
    Operation("/api/cypher", "Run a query that only reads.", CypherRequest, Table, {"security": [{"password": []}]}),
    Operation("/healthz", "Check that the graph can be read.", None, Health),
)


@pages.get("/api/openapi.json")
def description() -> Response:
    return json_response(_description())


@cache
def _description() -> dict[str, Any]:
    types = [Problem, *(shape for operation in OPERATIONS for shape in (operation.takes, operation.gives) if shape)]
    references, schemas = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")

    def content(shape: Any, **more: Any) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": references[types.index(shape)]}}, **more}

    paths = {}
    for path, summary, takes, gives, extra in OPERATIONS:
        responses = {"200": content(gives, description="Done.")} if gives else {"204": {"description": "Noted."}}
        responses["4XX"] = content(Problem, description="The request was refused.")
        responses["503"] = content(Problem, description="The graph cannot be read just now.")
        body = {"requestBody": content(takes, required=True)} if takes else {}
        name = path.rpartition("/")[2]
        paths[path] = {
            "post" if takes else "get": {"operationId": name, "summary": summary, "responses": responses} | body | extra
        }
    password = {"type": "http", "scheme": "bearer", "description": "The admin password."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "agriqa", "version": version("agriqa")},
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"password": password}},
    }
