"""Every route and command, with the way to it through each interface that offers it. A new one is a row here."""

import io
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from agriqa import Agriqa
from benchmarks.data import DATA
from benchmarks.speed.interfaces import Request, posting
from benchmarks.speed.material import Material
from qa.answer import Route

LOOK_UP = "MATCH (e:Entity {id: $id})-[:HAS_FACT]->(f:Fact) RETURN f.text"


@dataclass(frozen=True)
class Case:
    name: str
    given: Callable[[Material], str] = lambda _: ""  # makes the input for one run
    command: Callable[[str], Sequence[str]] | None = None
    python: Callable[[Agriqa, str], object] | None = None
    http: Callable[[str], Request] | None = None
    runs: int = 1  # in Python and over HTTP. When there are several, one more goes before them, untimed.
    cold_runs: int = 1  # of the command


def _route(route: Route, runs: int, cold_runs: int = 1, *, forced: bool = False) -> Case:
    """A route is `forced` when an earlier one would often answer in its place."""
    only = route if forced else None
    return Case(
        route,
        lambda material: material.question(route),
        lambda question: ["ask", question, *(["--route", route] if forced else [])],
        lambda app, question: app.ask(question, route=only),
        lambda question: posting("/api/ask", question=question, route=only),
        runs,
        cold_runs,
    )


def _form(path: str, **fields: object) -> Request:
    return Request(path, urlencode(fields).encode(), "application/x-www-form-urlencoded")


def _upload(path: str) -> Request:
    boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(Path(path).read_bytes()), Path(path).name)})
    return Request("/admin/uploads", body, f"multipart/form-data; boundary={boundary}")


def _export(app: Agriqa, _: str) -> None:
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        app.export(nowhere)


def _crawl(name: str, request: Callable[[str], Request]) -> Case:
    return Case(
        name,
        lambda material: material.site_address,
        lambda address: ["crawl", address, "--delay", "0"],
        lambda app, address: app.crawl(address, delay=0),
        request,
    )


ROUTES = (
    _route("attribute", 400, 5),
    _route("diagnosis", 10),
    _route("logical_form", 18),
    _route("process", 20),
    _route("prediction", 20, forced=True),
    _route("passage", 20, forced=True),
    _route("ngm", 10, forced=True),
    _route("multi_hop", 6, forced=True),
    replace(_route("none", 6), name="declined", given=lambda material: material.question("declined")),
)
REAL = replace(_route("none", 130), name="real questions", given=Material.real_question, command=None)

READING = (
    *ROUTES,
    *([REAL] if DATA.is_dir() else []),
    Case("--help", command=lambda _: ["--help"], cold_runs=5),
    Case(
        "stats", command=lambda _: ["stats"], python=lambda a, _: a.stats(), http=lambda _: Request("/healthz"), runs=9
    ),
    Case(
        "cypher",
        lambda material: material.filled("{id}"),
        lambda key: ["cypher", LOOK_UP, "--parameters", f'{{"id": "{key}"}}'],
        lambda app, key: app.cypher(LOOK_UP, {"id": key}),
        lambda key: posting("/api/cypher", query=LOOK_UP, parameters={"id": key}),
        runs=30,
    ),
    Case("suggest", lambda material: material.filled("{crop}"), lambda name: ["suggest", name], Agriqa.suggest, runs=9),
    Case(
        "track",
        Material.process_text,
        lambda path: ["track", path, "--participant", "larva"],
        lambda app, path: app.track(Path(path).read_text(encoding="utf-8"), ["larva"]),
        runs=3,
    ),
    Case("chat page", lambda m: m.question("attribute"), http=lambda asked: posting("/turn", question=asked), runs=30),
    Case("entity page", lambda m: m.filled("{id}"), http=lambda key: Request(f"/entity/{quote(key)}"), runs=30),
    Case("name search", lambda m: m.filled("{crop}"), http=lambda name: Request(f"/browse?name={quote(name)}"), runs=9),
    Case(
        "name completion",
        lambda material: material.filled("about {plant}")[:10],
        http=lambda text: Request(f"/api/complete?text={quote(text)}"),
        runs=30,
    ),
    Case(
        "sources",
        command=lambda _: ["sources"],
        python=lambda a, _: a.sources(),
        http=lambda _: Request("/admin"),
        runs=3,
    ),
)

# Each of these takes a pass over everything, and they go in this order.
UPKEEP = (
    Case("doctor", command=lambda _: ["doctor"], python=lambda app, _: app.doctor()),
    Case("export", command=lambda _: ["export", os.devnull, "--format", "csv"], python=_export),
    Case("backup", Material.new_backup, lambda path: ["backup", path], Agriqa.backup),
    Case("import 10 rows", Material.table, lambda path: ["import", path], lambda a, p: a.import_files([p]), _upload),
    _crawl("crawl 40 pages", lambda address: _form("/admin/sites", address=address, delay=0)),
    _crawl("re-crawl unchanged", lambda address: _form(f"/admin/source/crawl?name={urlsplit(address).netloc}")),
    Case(
        "forget",
        lambda material: urlsplit(material.site_address).netloc,
        lambda name: ["forget", name],
        Agriqa.forget,
        lambda name: _form(f"/admin/source/remove?name={name}"),
    ),
    Case(
        "correction",
        lambda material: material.filled("variety {number}"),
        http=lambda name: _form("/admin/entity/leek/alias", name=name),
    ),
    Case("rebuild", command=lambda _: ["rebuild"], python=lambda app, _: app.rebuild()),
    Case("restore", Material.last_backup, lambda path: ["restore", path], Agriqa.restore),
)

CASES = {case.name: case for case in (*READING, *UPKEEP)}
