"""Questions on real manuals and sites, which are imported and crawled with no starter guide.

The documents share one data folder and the sites another. The questions are model-written.
"""

import json
import re
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from agriqa import Agriqa, Settings
from benchmarks.data import DATA

DOCUMENTS = "documents"
READ = 600  # characters of an answer
HELD_OUT = frozenset(
    {
        "ati-organic-tomato-leaflet.pdf",
        "chili-slides.pdf",
        "grapes-cultivation.docx",
        "pig-feeding-manual.pdf",
        "seedco-maize-guide.pdf",
        "irri-knowledge-bank",
        "missouri-botanical-garden",
    }
)


@dataclass(frozen=True)
class Keyed:
    corpus: str  # "documents", or a site's name
    file: str
    question: str
    must: tuple[str, ...]  # patterns; with none, the question should be declined

    @property
    def is_held_out(self) -> bool:
        return self.corpus in HELD_OUT or self.file in HELD_OUT

    @property
    def group(self) -> str:
        return "unanswerable" if not self.must else "held out" if self.is_held_out else "development"

    def is_met_by(self, text: str) -> bool:
        return bool(self.must) and all(re.search(each, text[:READ], re.IGNORECASE | re.DOTALL) for each in self.must)


def keyed_questions(*, held_out: bool) -> list[Keyed]:
    rows = map(json.loads, (DATA / "questions" / "material-key.jsonl").read_bytes().splitlines())
    keyed = (Keyed(row["set"], row["file"] or "", row["question"], tuple(row["must"])) for row in rows)
    return [each for each in keyed if held_out or not each.is_held_out]


@click.command(help=__doc__)
@click.option("--held-out", is_flag=True, help="Add the material that nothing is tuned to. Run it only to report.")
@click.option("--standard/--no-standard", default=True, help="Run the standard passage search too.")
@click.option("--misses", is_flag=True, help="Print each development question that we get wrong.")
def main(held_out: bool, standard: bool, misses: bool) -> None:
    keyed = keyed_questions(held_out=held_out)
    for name in (DOCUMENTS, "sites"):
        questions = [each for each in keyed if (each.corpus == DOCUMENTS) is (name == DOCUMENTS)]
        with tempfile.TemporaryDirectory() as folder:
            settings = Settings(home=Path(folder) / "home", starter=False, tracking=False, prediction=False)
            with Agriqa(settings) as app:
                print(name.capitalize())
                files = _imported(app, questions) if name == DOCUMENTS else _crawled(app, questions, Path(folder))
                _report_passages(app, questions)
                _report("agriqa", questions, partial(_answer, app), misses)
            if standard:
                from benchmarks.reading.standard import StandardSearch

                _report("standard search", questions, StandardSearch(files).best, misses=False)


def _imported(app: Agriqa, questions: Sequence[Keyed]) -> list[Path]:
    files = sorted({DATA / DOCUMENTS / each.file for each in questions if each.file})
    seconds = {}
    for file in files:
        start = time.perf_counter()
        app.import_files([file])
        seconds[file.name] = time.perf_counter() - start
    slowest = max(seconds, key=seconds.__getitem__)
    print(f"  {len(files)} files imported in {sum(seconds.values()):.0f} s; {slowest} took {seconds[slowest]:.1f} s")
    return files


def _crawled(app: Agriqa, questions: Sequence[Keyed], folder: Path) -> list[Path]:
    for site in sorted({each.corpus for each in questions}):
        with tarfile.open(DATA / "sites" / f"{site}.tar.xz") as archive:
            archive.extractall(folder / site, filter="data")
        command = [sys.executable, str(DATA.parent / "serve-site"), str(folder / site)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                if problem := app.crawl(server.stdout.readline().strip() + "/", delay=0).problem:
                    print(f"  {site}: {problem}")
            finally:
                server.terminate()
    return sorted(folder.rglob("*.html"))


def _answer(app: Agriqa, question: str) -> str:
    answer = app.ask(question)
    return answer.text if answer.status == "answered" else ""


def _report_passages(app: Agriqa, questions: Sequence[Keyed]) -> None:
    """What the reading allows, whatever the ranking does."""
    rows = app._wiring.published.reader().query("MATCH (p:Passage)-[:QUOTED_FROM]->(s:Source) RETURN s.url, p.text")
    by_file = defaultdict(list)
    for url, text in rows:
        by_file[url.rpartition("/")[2]].append(text)
    for group in ("development", "held out"):
        if asked := [each for each in questions if each.group == group]:
            whole = sum(any(map(each.is_met_by, by_file[each.file])) for each in asked)
            print(f"  {group}: one passage of its file holds the answer to {whole} of {len(asked)}")


def _report(name: str, questions: Sequence[Keyed], answer: Callable[[str], str], misses: bool) -> None:
    answer(questions[0].question)  # loads the models
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = []
    for each in questions:
        start = time.perf_counter()
        text = answer(each.question)
        seconds.append(time.perf_counter() - start)
        outcome = "right" if each.is_met_by(text) else "other" if text else "declined"
        outcomes[each.group][outcome] += 1
        if misses and not each.is_held_out and outcome != ("right" if each.must else "declined"):
            print(f"    {each.question} -> {text[:200] or outcome}")
    print(f"  {name}: {1000 * statistics.median(seconds):.0f} ms a question (median)")
    for group, counts in sorted(outcomes.items()):
        shares = (f"{counts[key]} {key} ({counts[key] / counts.total():.0%})" for key in ("right", "declined", "other"))
        print(f"    {group}, {counts.total()} questions: {', '.join(shares)}")


if __name__ == "__main__":
    main()
