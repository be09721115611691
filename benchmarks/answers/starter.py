"""Checks the starter guide's ranges against tables that they were not taken from, and measures its coverage.

A comparison is one measure of one entity against one row of a table. It agrees if any of the guide's ranges for that
measure overlaps the table's. A table's single figure is a typical value, so it stands for a band around itself; the
share with no band is printed too. A lifespan agrees if it is not above the longest on record.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from benchmarks.answers import reference_tables as tables
from benchmarks.answers.reference_tables import Reference
from benchmarks.data import DATA
from kg_builder.importers.fact_sheet import read_fact_sheet
from kg_builder.records import Entry, Statement
from kg_builder.starter_guide import starter_sheets
from kg_builder.vocabulary import farm_vocabulary
from language.names import name_key

# Keyed by the name that a fact's credit would give.
READERS = {
    "USDA PLANTS": tables.usda_plants,
    "OpenFarm": tables.openfarm,
    "AnAge": tables.anage,
    "chicken breeds": tables.chicken_breeds,
    "FAO EcoCrop": tables.ecocrop,
}
BAND = 0.2
NARROW_BANDS = {"gestation": 0.05, "incubation": 0.05}


@dataclass(frozen=True, slots=True)
class Comparison:
    table: str
    reference: Reference
    statements: tuple[Statement, ...]

    def agrees(self, *, banded: bool = True) -> bool:
        low, high, measure = self.reference.low, self.reference.high, self.reference.measure
        if measure == "longevity":
            return all((statement.high or statement.low or 0) <= high for statement in self.statements)
        if banded and low == high:
            band = NARROW_BANDS.get(measure, BAND)
            low, high = low * (1 - band), high * (1 + band)
        return any(
            (-math.inf if s.low is None else s.low) <= high and (math.inf if s.high is None else s.high) >= low
            for s in self.statements
        )


def guide_entries() -> list[Entry]:
    vocabulary = farm_vocabulary()
    return [entry for page in starter_sheets() for entry in read_fact_sheet(page.content, page.url, vocabulary).entries]


def compare(entries: Sequence[Entry], table: str, references: Iterable[Reference]) -> Iterator[Comparison]:
    ranges = defaultdict(list)
    for entry in entries:
        for statement in entry.statements:
            # Days from transplanting run on another clock than a crop cycle does.
            if statement.credit != table and not (
                statement.measure == "time_to_harvest" and "transplant" in statement.text
            ):
                ranges[entry.subject.name, statement.measure].append(statement)
    for reference in references:
        if statements := ranges.get((reference.entity, reference.measure)):
            yield Comparison(table, reference, tuple(statements))


def print_agreement(comparisons: Sequence[Comparison]) -> None:
    for comparison in comparisons:
        if not comparison.agrees():
            reference = comparison.reference
            ours = "; ".join(statement.text for statement in comparison.statements)
            theirs = "–".join(f"{end:.4g}" for end in sorted({reference.low, reference.high}))
            print(f"{reference.entity}, {reference.measure}: {ours} | {comparison.table}, {reference.row}: {theirs}")
    groups = defaultdict(list)
    for comparison in comparisons:
        groups[comparison.table].append(comparison)
        groups[f"{comparison.table}, {comparison.reference.measure}"].append(comparison)
    groups["all, model-written"] = [c for c in comparisons if not any(s.credit for s in c.statements)]
    groups["all (target 95%)"] = list(comparisons)
    print(f"\n{'table':<34}{'compared':>9}{'overlap':>9}{'share':>8}{'no band':>9}")
    for label, group in groups.items():
        agreed, strictly = (sum(c.agrees(banded=banded) for c in group) for banded in (True, False))
        print(f"{label:<34}{len(group):>9}{agreed:>9}{agreed / len(group):>8.1%}{strictly / len(group):>9.1%}")


def print_coverage(entries: Sequence[Entry]) -> None:
    kinds = Counter(entry.subject.kind for entry in entries)
    print(f"\n{len(entries)} sheets:", ", ".join(f"{count} {kind}" for kind, count in kinds.most_common()))
    print(sum(len(e.statements) for e in entries), "facts and", sum(len(e.links) for e in entries), "relations")
    known = {name_key(name) for entry in entries for name in (entry.subject.name, *entry.subject.aliases)}
    # The labelled questions are a test split, so the names that the guide lacks are never shown.
    lines = (DATA / "questions" / "labelled.jsonl").read_bytes().splitlines()
    asked = [name_key(name) for line in lines for name in json.loads(line)["entities"]]
    for label, keys in (("mentions", asked), ("distinct names", set(asked))):
        share = sum(key in known for key in keys) / len(keys)
        print(f"entities of the labelled questions in the guide (target 85%): {share:.1%} of {len(keys)} {label}")


def main() -> None:
    entries = guide_entries()
    subjects = [entry.subject for entry in entries]
    print_agreement([c for table, read in READERS.items() for c in compare(entries, table, read(subjects))])
    print_coverage(entries)


if __name__ == "__main__":
    main()
