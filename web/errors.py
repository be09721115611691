"""Turns a fault into a status and a reason: JSON for programs and scripts, a page for a browser."""

from flask import Flask, g, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.http import HTTP_STATUS_CODES

from kg_builder.console.records import QueryError
from kg_builder.errors import InputError, OperationError


def wants_json() -> bool:
    return request.path.startswith(("/api/", "/healthz")) or request.accept_mimetypes.best == "application/json"


def explain_errors(app: Flask) -> None:
    @app.errorhandler(InputError)
    def refused(error: InputError) -> ResponseReturnValue:
        return _reply(400, str(error), error.offset if isinstance(error, QueryError) else None)

    @app.errorhandler(OperationError)
    def unavailable(error: OperationError) -> ResponseReturnValue:
        g.reason = str(error)  # for the request log
        return _reply(503, str(error))

    @app.errorhandler(HTTPException)
    def other(error: HTTPException) -> ResponseReturnValue:
        reason = error.description or error.name
        if isinstance(error, RequestEntityTooLarge):
            reason = f"The request is too large: send at most {(request.max_content_length or 0) >> 10:,} KiB."
        response = app.make_response(_reply(error.code or 500, reason))
        response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
        return response


def _reply(status: int, reason: str, offset: int | None = None) -> ResponseReturnValue:
    if wants_json():
        return jsonify({"error": reason} | ({} if offset is None else {"offset": offset})), status
    return render_template("error.html", heading=HTTP_STATUS_CODES[status], reason=reason), status
