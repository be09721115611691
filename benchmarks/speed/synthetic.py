"""Seeded tables and web pages about invented plants and their problems, shaped like a large reference work."""

import csv
import random
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

PLANTS_IN_TABLE = 470
PROBLEMS_IN_TABLE = 75
FACTS_IN_PAIR = 10_000  # that a table of plants and one of problems give, about
FILLED = 0.96  # the share of cells that hold a value
VARIETIES = 0.1
COMMON_PESTS = ("aphid", "slug", "thrips", "whitefly", "cutworm", "spider mite", "leaf miner", "flea beetle")

Row = dict[str, str]


class Inventor:
    def __init__(self, seed: str) -> None:
        self._chance = random.Random(seed)
        self._table: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
        self._taken: set[str] = set()

    def rows(self, plant_count: int) -> tuple[list[Row], list[Row]]:
        """Plants, and the problems that they have."""
        chance = self._chance
        plants = [self._named(chance.choice(("crop", "plant"))) for _ in range(plant_count)]
        problems = [self._named(chance.choice(("pest", "disease"))) for _ in range(PROBLEMS_IN_TABLE)]
        names = [row["name"] for row in plants]
        pests, diseases = ([row["name"] for row in problems if row["kind"] == kind] for kind in ("pest", "disease"))
        for place, row in enumerate(plants):
            cells = {column: self._range(*shape) for column, shape in self._table["figures"].items()}
            cells |= self._prose("plant_columns", name=row["name"], plant=chance.choice(names))
            cells["pests"] = "; ".join([*chance.sample(pests, 2), *chance.sample(COMMON_PESTS, chance.random() < 0.2)])
            cells["diseases"] = chance.choice(diseases)
            cells["companions"] = chance.choice(names)
            row |= {column: text if chance.random() < FILLED else "" for column, text in cells.items()}
            row["variety of"] = chance.choice(names[:place]) if place and chance.random() < VARIETIES else ""
        for row in problems:
            row |= self._prose("problem_columns", name=row["name"], host=chance.choice(names))
        return plants, problems

    def _named(self, kind: str) -> Row:
        choose, table = self._chance.choice, self._table
        genus = self._word(table["genus_endings"]).capitalize()
        return {
            "name": self._filled(choose(table["names"][kind]), root=self._word(table["endings"])),
            "kind": kind,
            "category": choose(table["categories"][kind]),
            "scientific name": f"{genus} {self._word(table['epithet_endings'])}",
            "common names": self._word(table["endings"]),
        }

    def _word(self, endings: Sequence[str]) -> str:
        """One that has not been given before."""
        choose, table = self._chance.choice, self._table
        while True:
            syllables = (choose(table["onsets"]) + choose(table["vowels"]) for _ in range(choose((2, 2, 3))))
            if (word := "".join(syllables) + choose(endings)) not in self._taken:
                self._taken.add(word)
                return word

    def _range(self, least: float, most: float, span: float, decimals: int, unit: str) -> str:
        low = self._chance.uniform(least, most)
        return f"{low:.{decimals}f}–{low + self._chance.uniform(span / 2, span):.{decimals}f} {unit}".strip()

    def _prose(self, columns: str, **given: str) -> Row:
        return {name: self._filled(self._chance.choice(texts), **given) for name, texts in self._table[columns].items()}

    def _filled(self, text: str, **given: str) -> str:
        slots = {}
        for slot in (slot for _, slot, _, _ in Formatter().parse(text) if slot):
            value = given.get(slot.lower()) or self._chance.choice(self._table["words"][slot.lower()])
            slots[slot] = value[0].upper() + value[1:] if slot.istitle() else value
        return text.format(**slots)


def write_tables(folder: Path, facts: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    inventor = Inventor("tables")
    for number in range(facts // FACTS_IN_PAIR):
        for name, rows in zip(("plants", "problems"), inventor.rows(PLANTS_IN_TABLE), strict=True):
            write_table(folder / f"{name}-{number:03}.csv", rows)


def write_table(path: Path, rows: Sequence[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def write_site(folder: Path, pages: int, seed: str) -> str:
    """An index and a page for each plant, which another seed replaces. Returns one plant's name."""
    folder.mkdir(parents=True, exist_ok=True)
    plants, _ = Inventor(seed).rows(pages)
    links = "".join(f'<li><a href="{number}.html">{escape(row["name"])}</a>' for number, row in enumerate(plants))
    (folder / "index.html").write_text(f"<!doctype html><title>Plants</title><ul>{links}</ul>", encoding="utf-8")
    for number, row in enumerate(plants):
        (folder / f"{number}.html").write_text("".join(_page(row)), encoding="utf-8")
    return plants[0]["name"]


def _page(row: Row) -> Iterator[str]:
    cells = {column.capitalize(): escape(text) for column, text in row.items() if text}
    title = f"How to grow {cells.pop('Name')}"
    yield f"<!doctype html><meta charset=utf-8><title>{title}</title><main><h1>{title}</h1><table>"
    yield from (f"<tr><th>{label}<td>{text}" for label, text in cells.items() if not text.endswith("."))
    yield "</table>"
    yield from (f"<h2>{label}</h2><p>{text}" for label, text in cells.items() if text.endswith("."))
