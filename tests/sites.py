"""A real web server on loopback, whose pages a test can change."""

import hashlib
import os
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


@dataclass
class Reply:
    body: str = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    hold: threading.Event | None = None  # the reply waits for it
    stream: Iterable[bytes] | None = None  # sent in place of the body, with no length


class Asked(NamedTuple):
    path: str
    status: int
    at: float
    agent: str


class Site:
    def __init__(self, tls=None):
        self.pages = {}  # path, or //host/path: HTML, a Reply, or a list of them to give in turn
        self.log = []
        self.validators = True
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.site = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.name = f"127.0.0.1:{self._server.server_port}"
        self.url = f"{'https' if tls else 'http'}://{self.name}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def plant(self, *crops):
        """A bare list of links, and a growing guide for each."""
        self.pages |= {f"/{crop}": guide(crop) for crop in crops} | {"/": links(*crops)}

    def paths(self):
        return [asked.path for asked in self.log if asked.path not in ("/robots.txt", "/sitemap.xml")]

    def wait_for(self, path):
        deadline = time.monotonic() + 60
        while path not in self.paths():
            assert time.monotonic() < deadline, self.paths()
            time.sleep(0.02)

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def links(*targets):
    return "<html><body>" + "".join(f'<a href="{target}">{target}</a>' for target in targets) + "</body></html>"


def guide(crop, ph="6.0-7.0", extra=""):
    return f"""<html><head><title>How to Grow {crop.title()}</title></head><body><article>
    <h1>How to Grow {crop.title()}</h1><table>
    <tr><th>Soil pH</th><td>{ph}</td></tr><tr><th>Sun exposure</th><td>Full sun</td></tr>
    <tr><th>Row spacing</th><td>30 cm</td></tr><tr><th>Soil type</th><td>Sandy loam</td></tr>
    </table></article>{extra}</body></html>"""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A crawl that is killed or times out hangs up."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        reply = site.pages.get(f"//{self.headers['Host']}{self.path}") or site.pages.get(self.path, Reply(status=404))
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        if isinstance(reply, str):
            reply = Reply(reply)
        body, status = reply.body.encode(), reply.status
        headers = {"Content-Type": "text/html; charset=utf-8"} | reply.headers
        if site.validators and status == 200:
            headers["ETag"] = f'"{hashlib.sha256(body).hexdigest()}"'
            if self.headers["If-None-Match"] == headers["ETag"]:
                body, status = b"", 304
        site.log.append(Asked(self.path, status, time.monotonic(), self.headers["User-Agent"]))
        if reply.hold:
            reply.hold.wait(60)
        self.send_response(status)
        for name, value in (({} if reply.stream else {"Content-Length": len(body)}) | headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.writelines(reply.stream or [body])

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


def moved(target):
    return Reply(status=301, headers={"Location": target})


def sitemap(*addresses, entry="url"):
    listed = "".join(f"<{entry}><loc> {address} </loc></{entry}>" for address in addresses)
    root = "urlset" if entry == "url" else "sitemapindex"
    return f'<?xml version="1.0"?><{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{listed}</{root}>'


def resolve_names_to_loopback(folder, monkeypatch):
    """In the crawler's process every name is 127.0.0.1, so a test can use any and still reach only its own sites."""
    (folder / "sitecustomize.py").write_text("import socket\nsocket.gethostbyname = lambda name: '127.0.0.1'\n")
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    monkeypatch.setenv("no_proxy", "*")
