"""Serves the application with waitress, in one process or several, and does the housekeeping beside it."""

import ctypes
import errno
import logging
import platform
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import partial

from waitress.server import create_server

from kg_builder.errors import OperationError
from web.app import create_app
from web.housekeeping import housekeeping
from web.protection import MAX_UPLOAD
from web.services import Services
from web.shared_state import SharedState, across_processes, follow_parent
from web.workers import running

THREADS = 16  # so that some are free while others wait on a free-form reader or the console
M_ARENA_MAX = -8  # from malloc.h

OpenServices = Callable[[], AbstractContextManager[Services]]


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


def serve(services: Services, listener: socket.socket, trusted_proxy: str, workers: int, again: OpenServices) -> None:
    """Returns after Ctrl-C or SIGTERM. This process is the first worker. Each other gets its services from `again`."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with ExitStack() as stack:
        shared = None
        if workers > 1:
            shared = stack.enter_context(across_processes(services.requests_per_minute))
            stack.enter_context(running(workers - 1, partial(_work, again, listener, trusted_proxy, shared)))
        stack.enter_context(housekeeping(services))
        _run(services, listener, trusted_proxy, shared)


def _work(open_services: OpenServices, listener: socket.socket, trusted_proxy: str, shared: SharedState) -> None:
    follow_parent()
    pool_memory()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with open_services() as services, housekeeping(services, is_first=False):
        _run(services, listener, trusted_proxy, shared)


def _run(services: Services, listener: socket.socket, trusted_proxy: str, shared: SharedState | None) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is normal under a batch
    server = create_server(
        create_app(services, shared),
        sockets=[listener],
        threads=THREADS,
        ident="agriqa",
        connection_limit=500,
        asyncore_use_poll=True,
        max_request_body_size=2 * MAX_UPLOAD,  # above ours, whose refusal gives the limit
        trusted_proxy=trusted_proxy or None,
        trusted_proxy_headers="x-forwarded-for x-forwarded-proto" if trusted_proxy else "",
    )
    server.run()
