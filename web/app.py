"""Puts the Flask application together."""

from flask import Flask
from jinja2 import StrictUndefined

from web import admin, api, chat, console, entities, excerpts, openapi
from web.access import Gate, install_gate, signed_in
from web.errors import explain_errors
from web.presentation import FILTERS
from web.protection import protect
from web.request_log import log_requests
from web.services import Services
from web.shared_state import SharedState


def create_app(services: Services, shared: SharedState | None = None) -> Flask:
    shared = shared or SharedState.in_this_process(services.requests_per_minute)
    app = Flask(__name__)
    app.extensions["agriqa"] = services
    log_requests(app)
    protect(app, services, shared.requests)
    explain_errors(app)
    for blueprint in (api.open_api, openapi.pages, chat.pages, entities.pages, excerpts.pages):
        app.register_blueprint(blueprint)
    if administration := services.administration:
        install_gate(app, Gate(services.knowledge.ledger, administration.password, shared), shared.secret)
        for blueprint in (api.ledger_api, console.pages, admin.pages):
            app.register_blueprint(blueprint)

    templates = app.jinja_env
    templates.undefined = StrictUndefined
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.filters.update(FILTERS, excerpt_address=excerpts.excerpt_address)
    templates.globals.update(
        vocabulary=services.knowledge.vocabulary, administration=administration, signed_in=signed_in
    )
    return app
