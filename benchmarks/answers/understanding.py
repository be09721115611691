"""Topics, entities and scope on real questions, and diagnosis from independently worded signs.

No labelled question is trained on. The first 150 were read while developing; the other 137 only ever scored.
"""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from agriqa import Agriqa, Answer, Settings
from benchmarks.answers.baselines import keyword_lists, patterns_only
from benchmarks.answers.symptoms import Case, symptom_sets
from benchmarks.data import labelled_questions
from language.labels import OUT_OF_SCOPE
from language.names import name_key
from qa.knowledge.catalog import Catalog, Entity

Row = dict[str, Any]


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


def diagnosis_scores(app: Agriqa, catalog: Catalog, cases: Sequence[Case]) -> str:
    """A cause that the graph does not record on that host cannot be found, so those cases are counted apart."""
    hits = known = 0
    for case in cases:
        causes = {entity for name in case.names for entity in meanings(name, catalog)}
        if case.host:
            causes = {cause for cause in causes if any(map(cause.afflicts, meanings(case.host, catalog)))}
        known += bool(causes)
        hits += not {cause.name for cause in causes}.isdisjoint(app.ask(case.question).values[:3])
    return f"{hits}/{known} = {hits / known:.3f} of the causes that the graph has; {hits}/{len(cases)} of all"


def report(app: Agriqa, *, baselines: bool) -> None:
    catalog = Catalog(app._wiring.published.reader())
    print(f"{len(catalog.entities):,} entities, {len(catalog.names):,} names")
    classifiers = {}
    if baselines:
        everyday = [entity for entity in catalog.entities.values() if entity.is_everyday]
        names = {role: [e.name for e in everyday if e.role == role] for role in ("host", "problem", "input")}
        vocabulary = app._wiring.published.vocabulary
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
    print("diagnosis: the right cause among the first three")
    for title, cases in symptom_sets().items():
        print(f"  {title}: {diagnosis_scores(app, catalog, cases)}")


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
