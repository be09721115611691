"""Logs the requests that fail, and at the debug level all of them."""

import logging
import time

from flask import Flask, Response, g, request

log = logging.getLogger(__name__)


def log_requests(app: Flask) -> None:
    """Neither the asker's address nor the query, which may hold a question, nor a refusal's reason, which may too."""

    @app.before_request
    def note_time() -> None:
        g.started = time.perf_counter()

    @app.after_request
    def write(response: Response) -> Response:
        status = response.status_code
        level = logging.ERROR if status >= 500 else logging.INFO if status >= 400 else logging.DEBUG
        if log.isEnabledFor(level):
            took, reason = 1000 * (time.perf_counter() - g.started), f": {g.reason}" if "reason" in g else ""
            log.log(level, "%s %s gave %d in %.0f ms%s", request.method, request.path[:200], status, took, reason)
        return response
