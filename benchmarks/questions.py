"""Topics, entities and scope on real questions, and diagnosis from independently worded signs.

No labelled question is trained on. The first 150 were read while developing; the other 137 only ever scored.
"""

import json
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from agriqa import Agriqa, Answer, Settings
from benchmarks._baselines import keyword_lists, patterns_only
from benchmarks._data import DATA
from language.labels import OUT_OF_SCOPE
from language.names import name_key
from qa.catalog import Catalog, Entity
from qa.question import MAX_LENGTH

DEVELOPMENT_ROWS = 150

Row = dict[str, Any]


def labelled_questions() -> dict[str, list[Row]]:
    rows = [json.loads(line) for line in (DATA / "questions" / "labelled.jsonl").read_bytes().splitlines()]
    return {"development": rows[:DEVELOPMENT_ROWS], "untouched": rows[DEVELOPMENT_ROWS:]}


def topics_of(answer: Answer) -> set[str]:
    return {OUT_OF_SCOPE} if answer.status == "out_of_scope" else set(answer.topics)


def topic_scores(rows: Sequence[Row], predicted: Sequence[set[str]]) -> str:
    gold = [set(row["topics"]) for row in rows]
    right = sum(len(a & b) for a, b in zip(gold, predicted, strict=True))
    exact = sum(a == b for a, b in zip(gold, predicted, strict=True)) / len(rows)
    return f"micro-F1 {2 * right / (sum(map(len, gold)) + sum(map(len, predicted))):.3f}, exact set {exact:.3f}"


def meanings(name: str, catalog: Catalog) -> set[Entity]:
    """The entities that go by a label's name: "blight" may be any blight, and "green bean" is the common bean."""
    key = name_key(name)
    return {known.entity for known in catalog.names.get(key, ())} | set(catalog.partial_names.get(key, ()))


def entity_scores(rows: Sequence[Row], answers: Sequence[Answer], catalog: Catalog) -> str:
    """Organisms only, as in the labels. An entity that the graph lacks is a miss."""
    right = found = linked = 0
    for row, answer in zip(rows, answers, strict=True):
        ours = {catalog.entities[entity.id] for entity in answer.entities}
        theirs = [meanings(name, catalog) for name in row["entities"]]
        ours = {entity for entity in ours if entity.role != "input" or any(entity in group for group in theirs)}
        linked += len(ours)
        right += sum(any(entity in group for group in theirs) for entity in ours)
        found += sum(not ours.isdisjoint(group) for group in theirs)
    return f"precision {right / linked:.3f}, recall {found / sum(len(row['entities']) for row in rows):.3f}"


def scope_scores(rows: Sequence[Row], answers: Sequence[Answer]) -> str:
    pairs = [(OUT_OF_SCOPE in row["topics"], a.status == "out_of_scope") for row, a in zip(rows, answers, strict=True)]
    outside, inside = [said for gold, said in pairs if gold], [not said for gold, said in pairs if not gold]
    return f"declined {sum(outside)}/{len(outside)} out of scope, kept {sum(inside)}/{len(inside)} in scope"


def own_descriptions() -> Iterator[tuple[list[str], str]]:
    for line in (Path(__file__).with_name("data") / "symptoms.tsv").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            name, question = line.split("\t")
            yield [name], question


def plantvillage_descriptions() -> Iterator[tuple[list[str], str]]:
    """Each problem's names, and a question made of its symptoms with those names taken out."""
    folder, problems = DATA / "tables" / "plantvillage", []
    for host in ("tomato", "avocado"):
        page = json.loads((folder / f"{host}_data_web.json").read_bytes())
        for row in (row for part in ("diseases", "pests") for rows in page[part].values() for row in rows):
            latin = row.get("pathogen") or row.get("scientific_name") or ""
            problems.append((host, row["name"].removesuffix(latin), row["symptoms"]))
    for host, rows in json.loads((folder / "plantvillage_kb.json").read_bytes()).items():
        if host != "Tomato":
            crop = re.split(r"[(,]", host)[0].strip().lower()
            problems += [(crop, name, row["symptoms"]) for name, row in rows.items() if row.get("symptoms")]
    for host, title, symptoms in problems:
        names = [
            name.strip() for name in re.split(r"[(),&/]|(?<=[a-z])(?=[A-Z])| (?=[A-Z][a-z])", title) if name.strip()
        ]
        for name in names:
            symptoms = re.sub(re.escape(name), "it", symptoms, flags=re.IGNORECASE)
        yield [title, *names], f"What is wrong with my {host}? {symptoms}"[:MAX_LENGTH]


def diagnosis_scores(app: Agriqa, catalog: Catalog, cases: Sequence[tuple[list[str], str]]) -> str:
    known = [
        (found, question)
        for names, question in cases
        if (found := {e.name for n in names for e in meanings(n, catalog)})
    ]
    hits = sum(not found.isdisjoint(app.ask(question).values[:3]) for found, question in known)
    lacking = len(cases) - len(known)
    return f"in the top three for {hits}/{len(known)} = {hits / len(known):.3f}; the graph lacks {lacking} more"


def report(app: Agriqa, *, baselines: bool) -> None:
    catalog = Catalog(app.published.reader())
    print(f"{len(catalog.entities):,} entities, {len(catalog.names):,} names")
    classifiers = {}
    if baselines:
        everyday = [entity for entity in catalog.entities.values() if entity.is_everyday]
        names = {role: [e.name for e in everyday if e.role == role] for role in ("host", "problem", "input")}
        vocabulary = app.published.vocabulary
        classifiers = {
            "keyword lists": keyword_lists(vocabulary),
            "patterns only": patterns_only(vocabulary, {**names}),
        }
    for split, rows in labelled_questions().items():
        answers = [app.ask(row["question"]) for row in rows]
        print(f"{split} ({len(rows)} questions)")
        print(f"  topics         {topic_scores(rows, [topics_of(answer) for answer in answers])}")
        for name, classify in classifiers.items():
            print(f"  {name:<14} {topic_scores(rows, [classify(row['question']) for row in rows])}")
        print(f"  entities       {entity_scores(rows, answers, catalog)}")
        print(f"  scope          {scope_scores(rows, answers)}")
    print(f"diagnosis, our descriptions (development): {diagnosis_scores(app, catalog, list(own_descriptions()))}")
    print(f"diagnosis, PlantVillage (untouched): {diagnosis_scores(app, catalog, list(plantvillage_descriptions()))}")


@click.command(help=__doc__)
@click.option("--large", type=click.Path(exists=True, path_type=Path), help="A data folder with a large graph, too.")
def main(large: Path | None) -> None:
    with tempfile.TemporaryDirectory() as home, Agriqa(Settings(home=Path(home))) as app:
        report(app, baselines=True)
    if large:
        with Agriqa(Settings(home=large)) as app:
            report(app, baselines=False)


if __name__ == "__main__":
    main()
