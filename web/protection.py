"""What holds for every request: the Host check, limits on size and rate, and the security headers."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from flask import Flask, Response, abort, request
from werkzeug.exceptions import TooManyRequests

from web.services import Services
from web.throttle import Throttle, client_key

MAX_BODY = 256 << 10
MAX_UPLOAD = 64 << 20

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
    " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def protect(app: Flask, services: Services, throttle: Throttle) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY

    @app.before_request
    def screen() -> None:
        if request.endpoint == "admin.sources.upload":  # before the CSRF check reads the form
            request.max_content_length = MAX_UPLOAD
        if request.path != "/healthz" and not _is_ours(request.host, services.allowed_hosts):
            abort(400, "This server does not answer to that host name: add it to AGRIQA_ALLOWED_HOSTS.")
        if request.method == "POST" and request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            abort(403, "Another site's page may not post here.")
        # A batch on the operator's own machine or network is never held back.
        if (address := _address(request.remote_addr or "")) is None or address.is_global:
            client = client_key(request.remote_addr or "")
            if seconds := throttle.take(client):
                raise TooManyRequests(f"Too many requests: try again in {seconds} s.", retry_after=seconds)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _is_ours(host: str, allowed: frozenset[str]) -> bool:
    """DNS rebinding needs a name of the attacker's, so a bare address is always safe."""
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0].lower()
    return name == "localhost" or name in allowed or _address(name) is not None


@lru_cache(maxsize=16)
def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(text)
    except ValueError:
        return None
