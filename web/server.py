"""Serves the application with waitress, and does the housekeeping beside it."""

import ctypes
import errno
import logging
import platform
import signal
import socket
import sys

from waitress.server import create_server

from kg_builder.errors import OperationError
from web.app import create_app
from web.housekeeping import housekeeping
from web.protection import MAX_UPLOAD
from web.services import Services

THREADS = 16  # so that some are free while others wait on a free-form reader or the console
M_ARENA_MAX = -8  # from malloc.h


def pool_memory() -> None:
    """glibc gives each thread a heap that keeps all it frees. Python's lock leaves our threads no gain from that."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise OperationError(f"Port {port} is in use: stop what is using it, or give another --port.") from error
        raise OperationError(f"Cannot listen on {host}, port {port} ({error}): check --host and --port.") from error


def serve(services: Services, listener: socket.socket, trusted_proxy: str) -> None:
    """Returns after Ctrl-C or SIGTERM."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is normal under a batch
    server = create_server(
        create_app(services),
        sockets=[listener],
        threads=THREADS,
        ident="agriqa",
        connection_limit=500,
        asyncore_use_poll=True,
        max_request_body_size=2 * MAX_UPLOAD,  # above ours, whose refusal gives the limit
        trusted_proxy=trusted_proxy or None,
        trusted_proxy_headers="x-forwarded-for x-forwarded-proto" if trusted_proxy else "",
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with housekeeping(services):
        server.run()
