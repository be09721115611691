"""All of Practical Plants, from the first request to a published graph, against a bare Scrapy fetch of it."""

import argparse
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

from benchmarks.data import DATA

START = "/wiki/Alliaceae"


class WikiHandler(SimpleHTTPRequestHandler):
    """Serves /wiki/Title with no redirect, as a wiki does, and notes each reply's status."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    statuses: list[int] = []  # noqa: RUF012 (shared, since each request has a handler of its own)

    def translate_path(self, path: str) -> str:
        target = super().translate_path(path)
        return next((page for page in (f"{target}/index.html", f"{target}.html") if os.path.isfile(page)), target)  # noqa: PTH113

    def list_directory(self, path: str | os.PathLike[str]) -> None:
        """A wiki has no such listing, whose links would give every page a second address."""
        self.send_error(404)

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        self.statuses.append(int(code))

    def log_error(self, format: str, *args: object) -> None:
        pass


@contextmanager
def saved_site(folder: Path) -> Iterator[str]:
    with tarfile.open(DATA / "sites" / "practical-plants.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(WikiHandler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def measure(label: str, arguments: list[str], home: Path) -> tuple[float, str]:
    """Prints a row for one command. Its CPU time and memory include its child processes."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("AGRIQA_")}
    environment |= {"AGRIQA_HOME": str(home), "AGRIQA_STARTER": "0"}
    WikiHandler.statuses.clear()
    before, began, peak = os.times(), time.perf_counter(), 0
    process = psutil.Popen([sys.executable, "-m", *arguments], env=environment, stdout=subprocess.PIPE, text=True)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        time.sleep(0.2)
    seconds, after = time.perf_counter() - began, os.times()
    if process.returncode:
        sys.exit(f"{label} failed")
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    pages = sum(status in (200, 304) for status in WikiHandler.statuses)
    print(
        f"{label:<20} {seconds:7.1f} s  {cpu:7.1f} CPU s  {peak / 1e6:5.0f} MB"
        f"  {len(WikiHandler.statuses):7,} requests  {pages:7,} pages",
        flush=True,
    )
    return seconds, process.stdout.read()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--max-pages", default="20000", help="for a quick run")
    limit = parser.parse_args().max_pages
    with tempfile.TemporaryDirectory() as scratch, saved_site(Path(scratch) / "site") as address:
        home = Path(scratch) / "home"
        crawl = ["agriqa", "crawl", address + START, "--max-pages", limit, "--delay", "0", "--json"]
        ours, first = measure("crawl and publish", crawl, home)
        _, again = measure("unchanged re-crawl", crawl, home)
        print(f"facts: {json.loads(first)['facts']['added']:,}; pages read again: {json.loads(again)['extracted']}")
        bare, _ = measure("bare Scrapy fetch", ["benchmarks.reading.bare_crawl", address + START, limit], home)
    print(f"crawl and publish take {ours / bare:.2f} times the bare fetch (aim: 2 at most)")


if __name__ == "__main__":
    main()
