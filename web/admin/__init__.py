"""The admin pages. All of them need a sign-in."""

from flask import Blueprint

from web.access import require_sign_in
from web.admin import corrections, gaps, sources, suggestions
from web.services import services

pages = Blueprint("admin", __name__, url_prefix="/admin")
pages.before_request(require_sign_in)
pages.context_processor(lambda: {"is_behind": services().is_behind()})
for part in (sources, corrections, suggestions, gaps):
    pages.register_blueprint(part.pages)
