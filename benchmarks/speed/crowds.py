"""One server under many askers: alone, beside heavy work, and while the graph is published again."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from http.client import HTTPException
from threading import Event, Lock
from urllib.parse import quote

from agriqa import Settings
from benchmarks.speed.building import crawl_unpublished
from benchmarks.speed.interfaces import Request, Server, in_child, posting, run_command, running_server
from benchmarks.speed.material import Material
from benchmarks.speed.running import Figures
from benchmarks.speed.scorecard import Figure
from benchmarks.speed.timing import percentile, timed

CLIENTS = 32
SECONDS = 4
STEADY_PAUSE = 0.3  # between one client's questions, for about 100 a second in all
FREE_FORM_CLIENTS = 4
LONGEST_LAG_SECONDS = 120
RUNAWAY = "MATCH (a:Fact), (b:Fact), (c:Fact) WHERE a.score + b.score + c.score < 0 RETURN count(*)"


def memory_without_readers(settings: Settings, material: Material) -> Figures:
    material.forget_given()
    started = time.perf_counter()
    with running_server(replace(settings, ngm=False, multi_hop=False)) as server:
        yield "server start", Figure(1000 * (time.perf_counter() - started), "ms")
        for route, count in (("attribute", 400), ("logical_form", 6), ("diagnosis", 3)):
            timed(server.ask, [material.question(route) for _ in range(count)])
        yield "server memory, no reader", Figure(server.megabytes(), "MB")


def under_load(settings: Settings, server: Server, material: Material) -> Figures:
    crowd = _Crowd(server, material)
    for route in ("ngm", "multi_hop"):  # so that the readers are loaded
        server.send(posting("/api/ask", question=material.question(route), route=route))
    yield from crowd.ask_during("32 clients", lambda: time.sleep(SECONDS), pause=0)
    yield from crowd.ask_during("beside free-form questions", crowd.ask_free_form)
    yield from crowd.ask_during("beside a runaway query", lambda: _run_away(server))
    yield "server memory, everything", Figure(server.megabytes(), "MB")

    in_child(crawl_unpublished, settings, material.site_address)
    time.sleep(1)  # a page's date is given to the second, and would say that it had not changed
    newcomer, lags = material.change_site(), []

    def crawl_again() -> None:
        run_command(settings, ["crawl", material.site_address, "--delay", "0"])
        lags.extend(timed(lambda name: _await_name(server, name), [newcomer]))

    yield from crowd.ask_during("during a re-crawl", crawl_again)
    yield "re-crawl's end to its new names", Figure(lags[0], "ms")


class _Crowd:
    def __init__(self, server: Server, material: Material) -> None:
        self._server = server
        self._material = material
        self._lock = Lock()

    def ask_during(self, name: str, work: Callable[[], None], pause: float = STEADY_PAUSE) -> Figures:
        done, started = Event(), time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as pool:
            clients = [pool.submit(list, self._asking(done, pause, pause * at / CLIENTS)) for at in range(CLIENTS)]
            try:
                work()
            finally:
                done.set()
            outcomes: list[float | None] = [outcome for client in clients for outcome in client.result()]
        times = [outcome for outcome in outcomes if outcome is not None]
        if not pause:
            yield f"{name}, answers a second", Figure(len(times) / (time.perf_counter() - started), "")
        yield f"{name}, 99th percentile", Figure(percentile(times, 99), "ms")
        yield f"{name}, errors", Figure(len(outcomes) - len(times), "")

    def ask_free_form(self) -> None:
        def client(route: str) -> None:
            ends = time.monotonic() + SECONDS
            while time.monotonic() < ends:
                self._server.send(posting("/api/ask", question=self._question(route), route=route))

        with ThreadPoolExecutor(FREE_FORM_CLIENTS) as pool:
            list(pool.map(client, ("ngm", "multi_hop") * (FREE_FORM_CLIENTS // 2)))

    def _asking(self, done: Event, pause: float, delay: float) -> Iterator[float | None]:
        """The time of each answer, or None for an error."""
        while not done.wait(delay):
            try:
                yield from timed(self._server.ask, [self._question("attribute")])
            except (RuntimeError, OSError, HTTPException):
                yield None
            delay = pause

    def _question(self, route: str) -> str:
        with self._lock:
            return self._material.question(route)


def _run_away(server: Server) -> None:
    with suppress(RuntimeError):  # the console's time limit ends it
        server.send(posting("/api/cypher", query=RUNAWAY))


def _await_name(server: Server, name: str) -> None:
    deadline = time.monotonic() + LONGEST_LAG_SECONDS
    while name.encode() not in server.send(Request(f"/api/complete?text={quote(name[:-1])}")):
        assert time.monotonic() < deadline, "the server never saw the re-crawl"
        time.sleep(0.1)
