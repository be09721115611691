"""Signing in. Sessions live in the server's memory, so signing out, a new password or a restart really ends them."""

import hmac
import logging
import secrets
import threading
import time

from flask import Blueprint, Flask, Request, abort, current_app, g, redirect, render_template, request, session, url_for
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, CSRFProtect, generate_csrf
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import TooManyRequests, Unauthorized
from werkzeug.security import check_password_hash

from kg_builder.ledger.database import Ledger
from kg_builder.ledger.password import password_hash
from web.errors import wants_json
from web.shared_state import SharedState
from web.throttle import client_key

SESSION_SECONDS = 12 * 3600

log = logging.getLogger(__name__)
pages = Blueprint("access", __name__)


class Gate:
    def __init__(self, ledger: Ledger, password: str, shared: SharedState) -> None:
        self._ledger = ledger
        self._password = password
        self._sessions, self._failures = shared.sessions, shared.wrong_passwords
        self._lock = threading.Lock()

    def accepts(self, password: str, address: str) -> bool:
        client = client_key(address)
        with self._lock:  # so that guesses sent together are counted one by one
            self._count(client, 0)
            if self._password:
                right = hmac.compare_digest(password.encode(), self._password.encode(errors="surrogateescape"))
            else:
                right = check_password_hash(password_hash(self._ledger), password)
            self._count(client, int(not right))  # another worker may have taken the last guess meanwhile
            if not right:
                log.warning("A wrong admin password came from %s.", address)
            return right

    def _count(self, client: str, failures: int) -> None:
        if seconds := self._failures.take(client, failures):
            raise TooManyRequests(f"Too many wrong passwords: try again in {seconds} s.", retry_after=seconds)

    def open_session(self) -> str:
        token = secrets.token_urlsafe()
        self._sessions[token] = (time.time() + SESSION_SECONDS, password_hash(self._ledger))
        return token

    def is_open(self, token: str) -> bool:
        ends, began_under = self._sessions.get(token, (0, ""))
        return time.time() < ends and began_under == password_hash(self._ledger)

    def close_session(self, token: str) -> None:
        self._sessions.pop(token, None)


class _Cookies(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """An asker sends no cookie, so nothing need be set up to check a signature."""
        return super().open_session(app, request) if "HTTP_COOKIE" in request.environ else self.session_class()

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def install_gate(app: Flask, gate: Gate, secret: bytes) -> None:
    app.secret_key = secret
    app.session_interface = _Cookies()
    app.config.update(
        SESSION_COOKIE_NAME="agriqa",
        SESSION_COOKIE_SAMESITE="Lax",
        WTF_CSRF_CHECK_DEFAULT=False,  # the chat is open, and has no session to forge
        WTF_CSRF_TIME_LIMIT=None,
    )
    CSRFProtect(app)
    app.extensions["gate"] = gate
    app.register_blueprint(pages)


def signed_in() -> bool:
    return "token" in session and _gate().is_open(session["token"])


def require_sign_in() -> ResponseReturnValue | None:
    """Runs before each protected view. A program sends the password as a bearer token instead."""
    scheme, _, password = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        if _gate().accepts(password.encode("latin-1").decode(errors="replace"), request.remote_addr or ""):
            return None
    elif signed_in():
        if request.method == "POST" and not _has_csrf_token():
            abort(403, "This form has expired or came from elsewhere: reload the page and try again.")
        return None
    elif request.method == "GET" and not wants_json():
        return redirect(url_for("access.sign_in", next=request.full_path.removesuffix("?")))
    reason = "Sign in first, or send the admin password as a bearer token."
    if "Sec-Fetch-Site" in request.headers or "csrf_token" in request.form:  # a browser
        reason = "Your sign-in has ended: sign in again."
    raise Unauthorized(reason, www_authenticate=WWWAuthenticate("bearer"))


@pages.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    if request.method != "POST":
        return _session_state() if wants_json() else render_template("sign_in.html")
    if not _has_csrf_token():
        return _refusal("This page was opened before the last restart or sign-in: enter the password again.", 403)
    if not _gate().accepts(request.form.get("password", ""), request.remote_addr or ""):
        return _refusal("That is not the password.", 401)
    session.clear()
    g.pop("csrf_token", None)
    session["token"] = _gate().open_session()
    if wants_json():
        return _session_state()
    target = request.args.get("next", "")
    return redirect(target if target.startswith(("/admin", "/console")) and target.isprintable() else "/admin", 303)


@pages.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    """It needs no token, which an old tab would lack: another site's post has no cookie, and is refused anyway."""
    if signed_in():
        _gate().close_session(session["token"])
        session.clear()
    return redirect("/", 303)


def _session_state() -> ResponseReturnValue:
    return {"signed_in": signed_in(), "csrf_token": generate_csrf()}


def _refusal(problem: str, status: int) -> ResponseReturnValue:
    return {"error": problem} if wants_json() else render_template("sign_in.html", problem=problem), status


def _has_csrf_token() -> bool:
    try:
        current_app.extensions["csrf"].protect()
    except CSRFError:
        return False
    return True


def _gate() -> Gate:
    gate: Gate = current_app.extensions["gate"]
    return gate
