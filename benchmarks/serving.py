"""What HTTP adds to a question, how many questions a second one server answers, and the console's and pages' times."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from agriqa import Agriqa, Settings

PASSWORD = "benchmark"
CLIENTS = 32
PATTERNS = ("what pH does {} like?", "how much sun does {} need?", "when do I plant {}?", "how far apart should {} be?")
SLOW_QUERY = "MATCH (a:Fact), (b:Fact), (c:Fact) WHERE a.score + b.score + c.score < 0 RETURN count(*)"


def main() -> None:
    with TemporaryDirectory() as folder, Agriqa(Settings(home=Path(folder), admin_password=PASSWORD)) as app:
        crops = app.cypher("MATCH (e:Entity {kind: 'crop'}) RETURN e.name, e.id ORDER BY e.id").rows
        questions = [pattern.format(name) for name, _ in crops for pattern in PATTERNS]
        with _server(app.settings) as port, closing(HTTPConnection("127.0.0.1", port)) as connection:
            send = partial(_send, connection)
            # In turn, so that a busy machine slows both alike.
            pairs = [(_time(app.ask, q), _time(send, "/api/ask", {"question": q})) for q in questions]
            _report("question, in process", [direct for direct, _ in pairs])
            _report("question, over HTTP", [served for _, served in pairs])
            print(f"{CLIENTS} clients: {_throughput(port, questions * 4):.0f} questions a second")

            _report("completion", [_time(send, f"/api/complete?text={key[:3]}") for _, key in crops])
            _report("entity page", [_time(send, f"/entity/{key}") for _, key in crops])
            query = "MATCH (e:Entity {id: $id})-[:HAS_FACT]->(f:Fact) RETURN f.text"
            bodies = [{"query": query, "parameters": {"id": key}} for _, key in crops]
            _report("console query", [_time(send, "/api/cypher", body) for body in bodies])
            with ThreadPoolExecutor() as pool, closing(HTTPConnection("127.0.0.1", port)) as other:
                pool.submit(_send, other, "/api/cypher", {"query": SLOW_QUERY}, 400)
                _report(
                    "question, beside a runaway query", [_time(send, "/api/ask", {"question": q}) for q in questions]
                )


@contextmanager
def _server(settings: Settings) -> Iterator[int]:
    command = [sys.executable, "-m", "agriqa", "serve", "--port", "0"]
    with subprocess.Popen(command, env=os.environ | settings.to_environment(), stderr=subprocess.PIPE) as server:
        assert server.stderr
        try:
            yield int(server.stderr.readline().rpartition(b":")[2].strip(b"/\n"))
        finally:
            server.terminate()


def _send(connection: HTTPConnection, path: str, body: object = None, status: int = 200) -> None:
    data = json.dumps(body).encode() if body else None
    connection.request("POST" if body else "GET", path, data, {"Authorization": f"Bearer {PASSWORD}"})
    response = connection.getresponse()
    reply = response.read()
    assert response.status == status, reply


def _throughput(port: int, questions: list[str]) -> float:
    def client(number: int) -> None:
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            for question in questions[number::CLIENTS]:
                _send(connection, "/api/ask", {"question": question})

    with ThreadPoolExecutor(CLIENTS) as pool:
        return len(questions) / _time(lambda: list(pool.map(client, range(CLIENTS))))


def _time(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def _report(name: str, seconds: list[float]) -> None:
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"{name}: median {median * 1000:.2f} ms, 95th percentile {slow * 1000:.2f} ms ({len(seconds)} runs)")


if __name__ == "__main__":
    main()
