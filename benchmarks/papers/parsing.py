"""Semantic parsing: exact answers on farm questions, GeoQuery and MetaQA; what the route takes; and its speed."""

import argparse
import csv
import json
import random
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from agriqa import Agriqa, Settings
from benchmarks.data import DATA
from benchmarks.papers import farm, geoquery, metaqa
from qa.question import MAX_LENGTH
from qa.routes.logic.training import read_examples

PARTS = ("farm", "geoquery", "metaqa", "routing", "speed")
FACTS = 100_000


def routing(show: bool, sample: int) -> None:
    """Real questions, few of which are this route's."""
    lines = (DATA / "questions" / "unlabelled.jsonl").read_text(encoding="utf-8").splitlines()
    random.Random(0).shuffle(lines)
    questions = [json.loads(line)["question"][:MAX_LENGTH] for line in lines[: sample or None]]
    taken: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home, Agriqa(Settings(home=Path(home))) as app:
        for question in questions:
            if (answer := app.ask(question)).route == "logical_form":
                taken[answer.status] += 1
                if show:
                    print(f"{question}\n  {answer.logical_form or answer.text}")
    print(f"routing: of {len(questions)} real questions, answered {taken['answered']}, declined {taken['no_data']}")


def speed() -> None:
    """Whole questions, on the starter guide and EcoCrop, with invented crops to make up the facts."""
    with tempfile.TemporaryDirectory() as home, Agriqa(Settings(home=Path(home) / "home")) as app:
        app.import_files([farm.ECOCROP])
        app.import_files([_invented_crops(Path(home) / "crops.csv", FACTS - app.stats()["facts"])])
        questions = [question for question, _ in read_examples()]
        app.ask(questions[0])
        times = []
        for question in questions:
            wall, processor = time.perf_counter(), time.process_time()
            if app.ask(question).route == "logical_form":
                times.append((1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - processor)))
        for clock, column in zip(("wall", "processor"), zip(*times, strict=True), strict=True):
            median, slow = statistics.median(column), statistics.quantiles(column, n=20)[-1]
            facts = app.stats()["facts"]
            print(
                f"speed, {clock}: median {median:.0f} ms, p95 {slow:.0f} ms ({len(times)} questions, {facts:,} facts)"
            )


def _invented_crops(path: Path, facts: int) -> Path:
    chance = random.Random(0)
    measures = {"pH": (4, 6), "temperature (°C)": (5, 30), "rainfall (mm)": (200, 2000), "height (m)": (1, 9)}
    measures |= {"days to maturity": (40, 200), "yield (t/ha)": (1, 30), "row spacing (cm)": (10, 90)}
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "category", *measures])
        for number in range(facts // len(measures) + 1):
            lows = [chance.randint(*bounds) for bounds in measures.values()]
            table.writerow([f"Line {number}x", chance.choice(list(farm.GROUPS)), *(f"{v}-{v + 2}" for v in lows)])
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part; may be repeated")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--sample", type=int, default=0, help="questions for routing and each MetaQA set; 0 is all")
    parser.add_argument("--show", action="store_true", help="print the errors on dev, and the questions routed here")
    options = parser.parse_args()
    show_errors = options.show and options.split == "dev"
    runs = {
        "farm": lambda: farm.run(options.split, show_errors),
        "geoquery": lambda: geoquery.run(options.split, show_errors),
        "metaqa": lambda: metaqa.run(options.split, show_errors, options.sample),
        "routing": lambda: routing(options.show, options.sample),
        "speed": speed,
    }
    for part in options.only or PARTS:
        runs[part]()


if __name__ == "__main__":
    main()
