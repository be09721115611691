"""How well and how fast the saved sites are read, with no site profile.

Prose is judged on the items with the lowest hashes, so the sample hardly moves when the extraction changes a little.
`--unjudged` prints those that still lack a verdict; add each to data/prose_verdicts.tsv as "hash<tab>right|wrong".
"""

import argparse
import csv
import hashlib
import tarfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.data import DATA
from benchmarks.reading import fact_boxes
from crawler.page import Page
from kg_builder.extraction.reader import PageReader
from kg_builder.records import Reading
from kg_builder.vocabulary import farm_vocabulary

VERDICTS = Path(__file__).with_name("data") / "prose_verdicts.tsv"
ORACLES = {"practical-plants": fact_boxes.practical_plants, "chicken-breeds": fact_boxes.chicken_breeds}
# How many prose facts and relations are judged from each site. Drawn from all at once, 99% would be the first's.
SAMPLES = {"practical-plants": (100, 20), "chicken-breeds": (15, 0), "wikipedia": (40, 10), "tomato-diseases": (15, 0)}
SAMPLED_PAGES = {"practical-plants": 25}  # prose is drawn from every 25th page, so `--every 25` judges the same items


@dataclass
class Tally:
    pages: int = 0
    subjects: int = 0
    seconds: float = 0
    values: Counter[str] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)
    facts: set[str] = field(default_factory=set)
    relations: set[str] = field(default_factory=set)


def saved_pages(site: str) -> Iterator[Page]:
    with tarfile.open(DATA / "sites" / f"{site}.tar.xz", "r|xz") as archive:
        for member in archive:
            if member.name.endswith(".html") and (file := member.isfile() and archive.extractfile(member)):
                yield Page(member.name, file.read(), "text/html")


def read_site(site: str, every: int) -> Tally:
    reader, tally = PageReader(farm_vocabulary()), Tally()
    for index, page in enumerate(saved_pages(site)):
        if index % every:
            continue
        start = time.process_time()
        reading = reader.read(page)
        tally.seconds += time.process_time() - start
        tally.pages += 1
        tally.subjects += bool(reading.entries)
        for expected in ORACLES[site](page.content) if site in ORACLES and page.content.strip() else ():
            tally.values[expected.label] += 1
            tally.missed[expected.label] += not any(fact_boxes.is_stated(expected, e) for e in reading.entries[:1])
        if index % SAMPLED_PAGES.get(site, 1) == 0:
            _note_prose(reading, tally)
    return tally


def _note_prose(reading: Reading, tally: Tally) -> None:
    for entry in reading.entries:
        name = entry.subject.name
        for each in entry.statements:
            if each.proximity < 1:
                stated = f" {each.measure} {each.low}..{each.high}" if (each.low, each.high) != (None, None) else ""
                tally.facts.add(f"{name} [{each.topic}{stated}] {each.text}")
        for link in entry.links:
            if link.proximity < 1:
                first, second = (link.other.name, name) if link.inverse else (name, link.other.name)
                tally.relations.add(f"{first} {link.relation} {second}")


def _hash(item: str) -> str:
    return hashlib.sha256(item.encode()).hexdigest()[:16]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", nargs="*", metavar="SITE", help=f"any of {', '.join(SAMPLES)}; default: all")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="read only every Nth page")
    parser.add_argument("--unjudged", action="store_true", help="print sampled items that have no verdict")
    options = parser.parse_args()
    with VERDICTS.open(encoding="utf-8") as file:
        verdicts = {row[0]: row[1] for row in csv.reader(file, delimiter="\t") if not row[0].startswith("#")}

    overall: Counter[str] = Counter()
    for site in options.sites or SAMPLES:
        tally = read_site(site, options.every)
        print(f"{site}: {tally.pages} pages, {tally.subjects} with a subject, in {tally.seconds:.1f} s of one core")
        if total := tally.values.total():
            worst = ", ".join(f"{label} {count}" for label, count in (+tally.missed).most_common(6)) or "none"
            print(f"  fact-box values right: {1 - tally.missed.total() / total:.2%} of {total} (missed: {worst})")
        for what, items, size in zip(
            ("facts", "relations"), (tally.facts, tally.relations), SAMPLES[site], strict=True
        ):
            sample = {_hash(item): item for item in sorted(items, key=_hash)[:size]}
            judged = Counter(verdicts.get(key, "unjudged") for key in sample)
            overall += judged
            print(f"  prose {what} to draw from: {len(items)}" + (f"; sampled: {dict(judged)}" if sample else ""))
            for key in (key for key in sample if options.unjudged and key not in verdicts):
                print(f"{key}\t{sample[key]}")
    if count := overall["right"] + overall["wrong"]:
        precision = overall["right"] / count
        print(f"prose precision (model-labelled): {precision:.1%} of {count}; {overall['unjudged']} unjudged")


if __name__ == "__main__":
    main()
