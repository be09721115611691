"""Farm questions asked of the whole product, on the starter guide alone and on EcoCrop alone."""

import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

import kg_builder
from agriqa import Agriqa, Settings
from benchmarks.data import DATA
from benchmarks.papers.farm_answers import Farm, from_ecocrop, from_fact_sheets

ECOCROP = DATA / "tables" / "ecocrop" / "EcoCrop_DB.csv"
GROUPS = {"cereal": "cereals", "legume": "legumes", "vegetable": "vegetables", "fruit": "fruits", "root": "root crops"}
FIGURES = {
    "ph": (4.5, 5, 5.2, 6.5, 7.5, 8, 8.4),
    "celsius": (30, 33, 36, 38, 40),
    "mm": (350, 450, 600, 900, 2200),
    "metres": (1, 1.5, 2, 4),
    "feet": (3, 5, 8, 15),
    "days": (70, 90, 120, 150),
}
ECOCROP_SHAPES = ("ph", "best_ph", "heat", "rain", "ph_heat", "ph_heat_rain", "count_ph_heat", "heat_not_ph")
WELL_KNOWN = 5  # a host has this many pests, and a problem this many hosts


class Case(NamedTuple):
    question: str
    answer: set[str]
    unseen: bool


def cases(farm: Farm, split: str, each: int, shapes: tuple[str, ...] | None = None) -> Iterator[Case]:
    """Fills each wording at random until it has an answer that is not empty."""
    table = yaml.safe_load(Path(__file__).with_name("farm_questions.yaml").read_bytes())
    sheets, chance = farm.sheets, random.Random(split)
    counts = Counter(
        name for sheet in sheets.values() for key in ("pest", "disease") for name in sheet.links.get(key, ())
    )
    pools = {
        kind: sorted(
            n for n, count in counts.items() if count >= WELL_KNOWN and sheets.get(n) and sheets[n].kind == kind
        )
        for kind in ("pest", "disease")
    }
    hosts = [
        n for n, sheet in sheets.items() if sheet.kind == "crop" and len(sheet.links.get("pest", ())) >= WELL_KNOWN
    ]
    for shape in shapes or table:
        for wording in table[shape][split] * each:
            for _ in range(200):
                category = chance.choice(list(GROUPS))
                slots = {key: chance.choice(pool or [""]) for key, pool in (FIGURES | pools).items()}
                slots |= dict(zip(("host", "host2", "host3"), chance.sample(hosts or [""] * 3, 3), strict=True))
                slots |= {"category": category, "group": GROUPS[category], "one": GROUPS[category][:-1]}
                if answer := farm.answer(shape, slots):
                    yield Case(wording.format(**slots), answer, table[shape].get("unseen", False))
                    break


def run(split: str, show_errors: bool) -> None:
    tally: Counter[tuple[str, str]] = Counter()
    for graph, app, asked in _graphs(split):
        for case in asked:
            answer = app.ask(case.question)
            found = {value.lower() for value in answer.values}
            outcome = "exact" if found == case.answer else "wrong" if answer.status == "answered" else "declined"
            tally.update((part, outcome) for part in ("all", graph, "unseen shapes" if case.unseen else "seen shapes"))
            if show_errors and outcome != "exact":
                print(f"{outcome} [{answer.route}] {case.question}\n  {answer.logical_form or answer.text[:100]}")
                print(f"  extra {sorted(found - case.answer)[:4]}, missing {sorted(case.answer - found)[:4]}")
    for part in dict.fromkeys(part for part, _ in tally):
        exact, declined, wrong = (tally[part, outcome] for outcome in ("exact", "declined", "wrong"))
        total = exact + declined + wrong
        print(f"farm {split}, {part}: {exact / total:.1%} exact of {total} ({declined} declined, {wrong} wrong)")


def _graphs(split: str) -> Iterator[tuple[str, Agriqa, Iterator[Case]]]:
    with tempfile.TemporaryDirectory() as home, Agriqa(Settings(home=Path(home))) as app:
        yield "starter guide", app, cases(from_fact_sheets(Path(kg_builder.__file__).with_name("starter")), split, 4)
    with tempfile.TemporaryDirectory() as home, Agriqa(Settings(home=Path(home), starter=False)) as app:
        app.import_files([ECOCROP])
        rows = app._wiring.published.reader().query(
            "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact {measure: 'scientific_name'}) RETURN f.text, e.name, e.category"
        )
        farm = from_ecocrop(ECOCROP, {scientific: (name, category) for scientific, name, category in rows})
        yield "EcoCrop", app, cases(farm, split, 4, ECOCROP_SHAPES)
