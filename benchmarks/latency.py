"""The time of an attribute question in process, beside one BERT-base pass in torch. No answer is cached."""

import json
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import click

from agriqa import Agriqa, Settings
from benchmarks._data import DATA
from qa.lexicon import topic_plans

QUESTION_COUNT = 1000
BERT = "google-bert/bert-base-uncased"


def attribute_questions(app: Agriqa) -> list[str]:
    """Distinct questions on topics that the graph has facts for."""
    query = "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact) RETURN DISTINCT e.name, f.topic"
    pairs = sorted(map(tuple, app.published.reader().query(query)))
    chosen = random.Random(0).sample(pairs, min(QUESTION_COUNT, len(pairs)))
    return [topic_plans()[topic].ask.format(name) for name, topic in chosen]


def timed(work: Callable[[str], object], questions: Sequence[str]) -> list[float]:
    times = []
    for question in questions:
        start = time.perf_counter()
        work(question)
        times.append(1000 * (time.perf_counter() - start))
    return times


def summary(times: Sequence[float]) -> str:
    return f"median {statistics.median(times):6.2f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:6.2f} ms"


def bert_times(questions: Sequence[str]) -> list[float]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer, model = AutoTokenizer.from_pretrained(BERT), AutoModel.from_pretrained(BERT)
    with torch.inference_mode():
        return timed(lambda question: model(**tokenizer(question, return_tensors="pt")), questions[:100])


@click.command(help=__doc__)
@click.option("--home", type=click.Path(exists=True, path_type=Path), help="Default: the starter guide alone.")
@click.option("--bert", is_flag=True, help="Download BERT-base and time it too.")
def main(home: Path | None, bert: bool) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        Agriqa(replace(Settings.from_environment(), home=home or Path(scratch))) as app,
    ):
        questions = attribute_questions(app)
        app.ask("what is a warm-up")
        print(f"{app.knowledge.store.name}, {app.stats()['facts']:,} facts")
        ours = timed(app.ask, questions)
        print(f"attribute questions      {summary(ours)}")
        if (real := DATA / "questions" / "labelled.jsonl").exists():
            asked = [json.loads(line)["question"] for line in real.read_bytes().splitlines()]
            print(f"real questions, any route {summary(timed(app.ask, asked))}")
    if bert:
        theirs = bert_times(questions)
        print(f"one BERT-base pass       {summary(theirs)}")
        print(f"{statistics.median(theirs) / statistics.median(ours):.0f} times faster")


if __name__ == "__main__":
    main()
