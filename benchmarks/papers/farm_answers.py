"""The right answers to farm questions, from the fact sheets' and EcoCrop's own files and none of the product's code."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

Range = tuple[float, float]
Slots = Mapping[str, Any]

RANGE = re.compile(r"(?:about )?(-?[\d.]+)(?:(?:–| to )(-?[\d.]+))? ?(\w*)")
SCALES = {"cm": 0.01, "weeks": 7, "months": 30.4375, "years": 365.25}
ECOCROP_COLUMNS = {
    "absolute_ph": "PH",
    "optimal_ph": "PHOP",
    "absolute_temperature": "T",
    "optimal_temperature": "TOP",
    "absolute_rainfall": "R",
    "optimal_rainfall": "ROP",
}
MEASURES = (*ECOCROP_COLUMNS, "height", "time_to_harvest", "crop_cycle")


@dataclass
class Sheet:
    kind: str = ""
    category: str = ""
    ranges: dict[str, Range] = field(default_factory=dict)
    links: dict[str, set[str]] = field(default_factory=dict)


class Farm:
    def __init__(self, sheets: dict[str, Sheet]) -> None:
        self.sheets = sheets

    def lineage(self, name: str) -> list[Sheet]:
        sheet = self.sheets.get(name, Sheet())
        return [sheet, *(above for parent in sorted(sheet.links.get("is_a", ())) for above in self.lineage(parent))]

    def group(self, category: str) -> set[str]:
        within = (category, "root") if category == "vegetable" else (category,)
        return {name for name in self.sheets if any(sheet.category in within for sheet in self.lineage(name))}

    def range(self, name: str, *measures: str) -> Range | None:
        return next((s.ranges[m] for m in measures for s in self.lineage(name) if m in s.ranges), None)

    def where(self, names: set[str], test: Callable[[float, float], bool], *measures: str) -> set[str]:
        return {name for name in names if (found := self.range(name, *measures)) and test(*found)}

    def tolerating(self, names: set[str], what: str, value: float) -> set[str]:
        return self.where(names, lambda low, high: low <= value <= high, f"absolute_{what}", f"optimal_{what}")

    def linked(self, name: str, relation: str) -> set[str]:
        return {other for sheet in self.lineage(name) for other in sheet.links.get(relation, ())}

    def hosts(self, problem: str) -> set[str]:
        kinds = {name for name in self.sheets if any(s is self.sheets[problem] for s in self.lineage(name))}
        return {name for name in self.sheets if kinds & (self.linked(name, "pest") | self.linked(name, "disease"))}

    def first(self, names: set[str], order: Callable[[Range], float], *measures: str, count: int = 1) -> set[str]:
        places = {name: order(found) for name in names if (found := self.range(name, *measures))}
        return {name for name, place in places.items() if sum(other < place for other in places.values()) < count}

    def tallest(self, names: set[str], count: int = 1) -> set[str]:
        return self.first(names, lambda found: -found[1], "height", count=count)

    def fastest(self, names: set[str]) -> set[str]:
        return self.first(names, lambda found: found[0], "time_to_harvest", "crop_cycle")

    def answer(self, shape: str, slots: Slots) -> set[str]:
        group, host = self.group(slots["category"]), slots["host"]
        at_ph = self.tolerating(group, "ph", slots["ph"])
        at_heat = self.tolerating(group, "temperature", slots["celsius"])
        in_rain = self.tolerating(group, "rainfall", slots["mm"])
        short = self.where(group, lambda _, high: high < slots["metres"], "height")
        pests = [self.linked(slots[key], "pest") for key in ("host", "host2", "host3")]
        controls = {control for pest in pests[0] for control in self.linked(pest, "controlled_by")}
        top, other_top = ((self.range(name, "height") or (0, 0))[1] for name in (host, slots["host2"]))

        def attacked() -> set[str]:
            return group & self.hosts(slots["pest"])

        def spared() -> set[str]:
            return group - self.hosts(slots["disease"])

        answers: dict[str, Callable[[], set[str] | int]] = {
            "ph": lambda: at_ph,
            "best_ph": lambda: self.where(group, lambda low, high: low <= slots["ph"] <= high, "optimal_ph"),
            "heat": lambda: at_heat,
            "rain": lambda: in_rain,
            "short": lambda: short,
            "short_feet": lambda: self.where(group, lambda _, high: high < slots["feet"] * 0.3048, "height"),
            "quick": lambda: self.where(group, lambda _, high: high < slots["days"], "time_to_harvest", "crop_cycle"),
            "tallest": lambda: self.tallest(group),
            "fastest": lambda: self.fastest(group),
            "taller": lambda: {"yes" if top > other_top else "no"} if top and other_top else set(),
            "count_hosts": lambda: len(attacked()),
            "common": lambda: self.linked(host, "disease") & self.linked(slots["host2"], "disease"),
            "without": spared,
            "only_first": lambda: pests[0] - pests[1],
            "controls": lambda: controls,
            "ph_heat": lambda: at_ph & at_heat,
            "ph_heat_rain": lambda: at_ph & at_heat & in_rain,
            "count_ph_heat": lambda: len(at_ph & at_heat),
            "heat_not_ph": lambda: self.where(at_heat - at_ph, lambda *_: True, "absolute_ph", "optimal_ph"),
            "count_without": lambda: len(spared()),
            "tallest_host": lambda: self.tallest(attacked()),
            "fastest_without": lambda: self.fastest(spared()),
            "count_controls": lambda: len(controls),
            "common_to_three": lambda: set.intersection(*pests),
            "pests_of_short": lambda: {pest for name in short for pest in self.linked(name, "pest")},
            "ph_without": lambda: at_ph & spared(),
            "three_tallest_ph": lambda: self.tallest(at_ph, 3),
            "taller_ph": lambda: self.where(at_ph, lambda _, high: 0 < top < high, "height"),
        }
        found = answers[shape]()
        return found if isinstance(found, set) else {str(found)} if found else set()


def from_fact_sheets(folder: Path) -> Farm:
    pages = [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in sorted(folder.rglob("*.yaml"))]
    sheets = {page["name"].lower(): Sheet(page["kind"], page.get("category", "")) for page in pages}
    known = {alias.lower(): page["name"].lower() for page in pages for alias in page.get("aliases", ())}
    known |= {name: name for name in sheets}
    for page in pages:
        name = page["name"].lower()
        for measure in MEASURES:
            ranges = (RANGE.match(text) for text in _texts(page.get("facts", {}).get(measure, [])))
            if found := next(filter(None, ranges), None):
                scale = SCALES.get(found[3], 1)
                sheets[name].ranges[measure] = float(found[1]) * scale, float(found[2] or found[1]) * scale
        for relation, others in page.get("relations", {}).items():
            named = {known.get(other, other) for other in _texts(others)}
            sheets[name].links.setdefault(relation.removeprefix("has_"), set()).update(named)
        for host in _texts(page.get("hosts", [])):
            sheets.setdefault(known.get(host, host), Sheet()).links.setdefault(page["kind"], set()).add(name)
    return Farm(sheets)


def from_ecocrop(path: Path, entities: Mapping[str, tuple[str, str]]) -> Farm:
    """`entities` gives each scientific name's entity and category, which are the importer's decision."""
    sheets: dict[str, Sheet] = {}
    with path.open(encoding="cp1252", newline="") as file:
        for row in csv.DictReader(file):
            if found := entities.get(" ".join(row["ScientificName"].split())):
                sheet = sheets.setdefault(found[0].lower(), Sheet("crop", found[1]))
                for measure, code in ECOCROP_COLUMNS.items():
                    low, high = (row[code + end] for end in (("MN", "MX") if code.endswith("OP") else ("MIN", "MAX")))
                    if {low, high}.isdisjoint({"", "NA"}) and float(low) <= float(high):
                        sheet.ranges.setdefault(measure, (float(low), float(high)))
    return Farm(sheets)


def _texts(value: Any) -> Iterator[str]:
    for item in value if isinstance(value, list) else [value]:
        yield (item["text"] if isinstance(item, dict) else item).lower()
