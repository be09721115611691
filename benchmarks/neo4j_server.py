"""A throw-away Neo4j on loopback, for benchmarks and tests. It needs Java 17 and `scripts/neo4j-server install`."""

import shutil
import socket
import subprocess
import time
from pathlib import Path
from typing import Any, Self

from agriqa import Settings

SCRIPT = Path(__file__).parents[1] / "scripts" / "neo4j-server"
PASSWORD = "testpassword"


def is_installed() -> bool:
    return bool(shutil.which("java")) and not subprocess.run([SCRIPT, "installed"]).returncode


class Neo4jServer:
    def __init__(self, home: Path) -> None:
        self._home = home
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.uri = f"bolt://127.0.0.1:{self._port}"

    def settings(self, **others: Any) -> Settings:
        return Settings(neo4j_uri=self.uri, neo4j_password=PASSWORD, **others)

    def start(self) -> None:
        """With the data that it had, if it ran before."""
        log = self._home / "logs" / "neo4j.log"
        log.unlink(missing_ok=True)
        command = [SCRIPT, "run", self._home, str(self._port), PASSWORD]
        self._process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + 300
        while not (log.exists() and "Started." in log.read_text()):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"Neo4j did not start: see {log}")
            time.sleep(0.2)

    def stop(self) -> None:
        """In good order, so that it has nothing to recover when it next starts."""
        self._process.terminate()
        self._process.wait()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
