"""The public tables that the starter guide is checked against, read as figures in the vocabulary's units."""

import csv
import json
import math
import re
import tarfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.data import DATA
from kg_builder.records import Subject
from language.names import latin_key, name_key

TABLES = DATA / "tables"
ANIMALS = Path(__file__).with_name("data") / "starter_animals.csv"
METRES_PER_FOOT, MM_PER_INCH, DAYS_PER_MONTH = 0.3048, 25.4, 30.44


@dataclass(frozen=True, slots=True)
class Reference:
    """What one row of a table gives for one measure of the guide's entity."""

    entity: str
    measure: str
    row: str
    low: float
    high: float


def usda_plants(subjects: Sequence[Subject]) -> Iterator[Reference]:
    """Its pH and rainfall are what a species tolerates, so our best and tolerated ranges must both meet them."""
    rows = {}
    with tarfile.open(TABLES / "usda-plants" / "usda-characteristics.tar.gz") as archive:
        for member in archive:
            if member.name.endswith(".json") and (file := archive.extractfile(member)):
                row = json.load(file)
                ranks = row["classification"]
                binomial = re.match(r"[A-Z][a-z]+ [a-z-]+", ranks.get("Species", ""))  # the authority follows unspaced
                if binomial and not {"Variety", "Subspecies"} & ranks.keys():
                    rows[binomial[0].lower()] = row
    for subject in subjects:
        if row := next((rows[key] for key in _species(subject) if key in rows), None):
            for measure, columns, scale in (
                ("optimal_ph", ("pH, Minimum", "pH, Maximum"), 1),
                ("absolute_ph", ("pH, Minimum", "pH, Maximum"), 1),
                ("optimal_rainfall", ("Precipitation, Minimum", "Precipitation, Maximum"), MM_PER_INCH),
                ("absolute_rainfall", ("Precipitation, Minimum", "Precipitation, Maximum"), MM_PER_INCH),
                ("height", ("Height, Mature (feet)",), METRES_PER_FOOT),
            ):
                yield from _reference(subject.name, measure, row["common_name"], map(row["traits"].get, columns), scale)


def openfarm(subjects: Sequence[Subject]) -> Iterator[Reference]:
    """Matched by name, since its many cultivars share a binomial but not a size."""
    rows = {
        name_key(row["name"]): row for row in json.loads((TABLES / "openfarm" / "openfarm-crops.json").read_bytes())
    }
    for subject in subjects:
        keys = map(name_key, (subject.name, *subject.aliases) if subject.kind in ("crop", "plant") else ())
        if row := next((rows[key] for key in keys if key in rows), None):
            for measure, column, scale in (
                ("height", "heightCm", 0.01),
                ("spread", "spreadCm", 0.01),
                ("row_spacing", "rowSpacingCm", 1),
            ):
                yield from _reference(subject.name, measure, row["name"], [row.get(column)], scale)


def anage(subjects: Sequence[Subject]) -> Iterator[Reference]:
    """Breeding has changed size, litters and maturity, so a wild ancestor counts only for gestation and lifespan."""
    rows = {f"{row['Genus']} {row['Species']}": row for row in _rows(TABLES / "anage" / "anage_data.txt", "\t")}
    for animal in _rows(ANIMALS):
        if not (row := rows.get(animal["anage_species"])):
            continue
        columns = [
            ("gestation", "Gestation/Incubation (days)", 1.0),
            ("incubation", "Gestation/Incubation (days)", 1),
            ("longevity", "Maximum longevity (yrs)", 1),
        ]
        if animal["anage_form"] == "farmed":
            columns += [
                ("weight", "Adult weight (g)", 0.001),
                ("litter_size", "Litter/Clutch size", 1),
                ("weaning_age", "Weaning (days)", 1),
                ("breeding_age", "Female maturity (days)", 1 / DAYS_PER_MONTH),
            ]
        for measure, column, scale in columns:
            yield from _reference(animal["sheet"], measure, row["Common name"], [row[column]], scale)


def chicken_breeds(subjects: Sequence[Subject]) -> Iterator[Reference]:
    """Each colour of a breed is a row. Bantams lay less, and words such as "Good" are not figures."""
    for row in _rows(TABLES / "chicken-breeds.csv"):
        name, eggs = row["Chicken Breed Name"], row["Egg Production"]
        if (figures := [float(figure) for figure in re.findall(r"\d+", eggs)]) and "bantam" not in name.lower():
            high = math.inf if "+" in eggs else figures[-1]
            for subject in subjects:
                breed = name_key(subject.name.removesuffix(" chicken"))
                if subject.category == "poultry" and breed != "chicken" and breed in name_key(name):
                    yield Reference(subject.name, "egg_yield", name, figures[0], high)


def ecocrop(subjects: Sequence[Subject]) -> Iterator[Reference]:
    """A perennial's crop cycle is its yearly season, which is not its time to harvest."""
    table = _rows(TABLES / "ecocrop" / "EcoCrop_DB.csv")
    rows = {latin_key(row["ScientificName"]): row for row in reversed(table)}
    for subject in subjects:
        if row := next((rows[key] for key in _species(subject) if key in rows), None):
            columns = {"optimal_ph": ("PHOPMN", "PHOPMX"), "optimal_temperature": ("TOPMN", "TOPMX")}
            if "perennial" not in row["LISPA"]:
                columns["time_to_harvest"] = ("GMIN", "GMAX")
            for measure, ends in columns.items():
                yield from _reference(subject.name, measure, row["ScientificName"], map(row.get, ends), 1)


def _species(subject: Subject) -> list[str]:
    return [key for key in map(latin_key, (subject.scientific_name, *subject.synonyms)) if " " in key]


def _rows(path: Path, delimiter: str = ",") -> list[dict[str, str]]:
    with path.open(encoding="cp1252", errors="replace", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def _reference(entity: str, measure: str, row: str, cells: Iterable[object], scale: float) -> Iterator[Reference]:
    """Nothing if a cell is blank, "NA" or 0, which is how these tables say that they do not know."""
    figures = [float(str(cell)) * scale if re.fullmatch(r"[\d.]+", str(cell)) else 0 for cell in cells]
    if all(figures):
        yield Reference(entity, measure, row, min(figures), max(figures))
