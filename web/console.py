"""The Cypher console's page. Its queries go to /api/cypher."""

from flask import Blueprint, Response, render_template, request

from kg_builder.console.reference import examples, live_schema
from web.access import require_sign_in
from web.services import administration, services

pages = Blueprint("console", __name__)
pages.before_request(require_sign_in)


@pages.get("/console")
def page() -> str:
    knowledge = services().knowledge
    return render_template(
        "console.html",
        store=knowledge.store.name,
        schema=live_schema(knowledge.reader(), knowledge.vocabulary),
        examples=examples(),
        query=request.args.get("query", ""),
        parameters=request.args.get("parameters", ""),
    )


@pages.post("/console/stop")
def stop() -> Response:
    administration().console.stop(request.args.get("key", "")[:64])
    return Response(status=204)
