"""Descriptions of symptoms that were worded with no sight of the starter guide."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.data import DATA
from qa.question import MAX_LENGTH

FOLDER = DATA / "tables" / "plantvillage"


class Case(NamedTuple):
    names: list[str]  # of the cause
    question: str
    host: str = ""


def symptom_sets() -> dict[str, list[Case]]:
    return {
        "model-written (development)": list(_own()),
        "PlantVillage, other crops (development)": [*_whole_crop("avocado"), *_short_lists()],
        "PlantVillage, tomato (untouched)": list(_whole_crop("tomato")),
    }


def _own() -> Iterator[Case]:
    for line in (Path(__file__).with_name("data") / "symptoms.tsv").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            name, question = line.split("\t")
            yield Case([name], question)


def _whole_crop(host: str) -> Iterator[Case]:
    page = json.loads((FOLDER / f"{host}_data_web.json").read_bytes())
    for row in (row for part in ("diseases", "pests") for rows in page[part].values() for row in rows):
        latin = row.get("pathogen") or row.get("scientific_name") or ""
        yield _case(host, row["name"].removesuffix(latin), row["symptoms"])


def _short_lists() -> Iterator[Case]:
    for title, rows in json.loads((FOLDER / "plantvillage_kb.json").read_bytes()).items():
        host = re.split(r"[(,]", title)[0].strip().lower()
        if host != "tomato":
            yield from (_case(host, name, row["symptoms"]) for name, row in rows.items() if row.get("symptoms"))


def _case(host: str, title: str, symptoms: str) -> Case:
    """The cause's names are taken out of its description."""
    names = [name.strip() for name in re.split(r"[(),&/]|(?<=[a-z])(?=[A-Z])| (?=[A-Z][a-z])", title) if name.strip()]
    for name in names:
        symptoms = re.sub(re.escape(name), "it", symptoms, flags=re.IGNORECASE)
    return Case([title, *names], f"What is wrong with my {host}? {symptoms}"[:MAX_LENGTH], host)
