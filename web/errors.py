"""Turns a fault into a status and a reason: JSON for programs and scripts, a page for a browser."""

from typing import Any

from flask import Flask, g, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.http import HTTP_STATUS_CODES

from kg_builder.console.records import QueryError
from kg_builder.errors import InputError, OperationError
from web.controls import Part, with_controls


class FieldError(InputError):
    def __init__(self, problem: str, field: str) -> None:
        super().__init__(problem)
        self.field = field


def wants_json() -> bool:
    return request.path.startswith(("/api/", "/healthz")) or request.accept_mimetypes.best == "application/json"


def explain_errors(app: Flask) -> None:
    @app.errorhandler(InputError)
    def refused(error: InputError) -> ResponseReturnValue:
        if isinstance(error, QueryError) and error.offset is not None:
            return _reply(400, str(error), offset=error.offset)
        return _reply(400, str(error), **({"field": error.field} if isinstance(error, FieldError) else {}))

    @app.errorhandler(OperationError)
    def unavailable(error: OperationError) -> ResponseReturnValue:
        g.reason = str(error)  # for the request log
        return _reply(503, str(error))

    @app.errorhandler(HTTPException)
    def other(error: HTTPException) -> ResponseReturnValue:
        reason = error.description or error.name
        if isinstance(error, RequestEntityTooLarge):
            most = request.max_content_length or 0
            reason = f"That is too large: send at most {f'{most >> 20} MiB' if most >> 20 else f'{most >> 10} KiB'}."
        response = app.make_response(_reply(error.code or 500, reason))
        response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
        return response


def _reply(status: int, reason: str, **details: Any) -> ResponseReturnValue:
    parts = with_controls(reason) if "admin" in request.blueprints else [Part(reason)]
    if wants_json():
        return jsonify({"error": reason} | details | ({"parts": parts} if len(parts) > 1 else {})), status
    return render_template("error.html", heading=HTTP_STATUS_CODES[status], parts=parts), status
