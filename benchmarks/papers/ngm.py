"""The N-Gram Machine: bAbI with its ablations, time against story length, real prose, and the route's latency."""

import random
import statistics
from dataclasses import replace
from functools import partial
from pathlib import Path

import click
import torch

from agriqa import Agriqa, Settings
from benchmarks.papers import babi, ngm_prose
from benchmarks.speed.timing import summary, timed
from qa.routes.ngm.words.training import Recipe, accuracy, train

RECIPES = {
    **{f"whole machine, seed {seed}": Recipe(seed=seed) for seed in range(3)},
    "without structure tweak": Recipe(structure_tweak=False, attempts=1),
    "answer reward only": Recipe(auto_encoding=False, structure_tweak=False, attempts=1),
}
TRAINING_QUESTIONS = 9000  # the other 1,000 were for tuning
STORY_LENGTHS = (1_000, 10_000, 100_000, 1_000_000)
LATENCY_QUESTIONS = 100
CUE = " is obtained from "
SENTENCES = "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact) WHERE f.text CONTAINS $words RETURN DISTINCT e.name, f.text"


@click.group(help=__doc__, invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    torch.set_num_threads(1)
    if context.invoked_subcommand is None:
        for command in (babi_tasks, scale, prose, latency):
            context.invoke(command)


@main.command("babi")
def babi_tasks() -> None:
    """Test accuracy and (attempts) for each seed, from the 10k sets' questions and answers alone."""
    splits = [(babi.examples(task, "train"), babi.examples(task, "test")) for task in babi.TASKS]
    print(f"{'task':30}", *(f"{task:9}" for task in babi.TASKS))
    for name, recipe in RECIPES.items():
        print(f"{name:30}", end="")
        for taught, test in splits:
            machine, attempts = train(taught[:TRAINING_QUESTIONS], recipe)
            print(f" {accuracy(machine, test):5.1f} ({attempts})", end="", flush=True)
        print()


@main.command()
def scale() -> None:
    """The time to write and run a program, on ever longer stories made of task 1's sentences."""
    taught = babi.examples(1, "train")[:TRAINING_QUESTIONS]
    machine, _ = train(taught, Recipe())
    sentences = sorted({sentence for example in taught for sentence in example.story})
    questions = sorted({example.question for example in taught})
    for length in STORY_LENGTHS:
        story = random.Random(length).choices(sentences, k=length)
        answer = partial(machine.answer, store=machine.read(story))
        latest = {sentence.split()[0]: sentence.split()[-1].rstrip(".") for sentence in story}
        right = statistics.mean(answer(q) == latest[q.split()[-1].rstrip("?")] for q in questions)
        print(f"{length:>9,} sentences: {summary(timed(answer, questions * 50))}, {right:.0%} right", flush=True)


@main.command()
def prose() -> None:
    """Precision and coverage on farm articles kept out of training, and on AgXQA."""
    ngm_prose.report()


@main.command()
def calibrate() -> None:
    """Fits the confidence of the route on the dev questions, and writes its file."""
    ngm_prose.calibrate()


@main.command()
@click.option("--home", type=click.Path(exists=True, path_type=Path), help="Default: the data folder.")
def latency(home: Path | None) -> None:
    """The forced route from question to answer, on questions made from the graph's own sentences."""
    settings = Settings.from_environment()
    with Agriqa(replace(settings, home=home or settings.home)) as app:
        rows = sorted(map(tuple, app._wiring.published.reader().query(SENTENCES, {"words": CUE})))
        chosen = random.Random(0).sample(rows, min(len(rows), LATENCY_QUESTIONS))
        questions = [f"what part of {name} is {text.partition(CUE)[0].lower()} obtained from?" for name, text in chosen]
        routes: list[str] = []

        def ask(question: str) -> None:
            routes.append(app.ask(question, route="ngm").route)

        first, *_ = timed(ask, ["what is borage grown to draw?"])
        times = timed(ask, questions)
        answered = [time for time, route in zip(times, routes[1:], strict=True) if route == "ngm"]
        print(f"{app.stats()['facts']:,} facts; the first question took {first / 1000:.1f} s")
        print(f"all {len(times)} questions: {summary(times)}")
        if len(answered) > 1:
            print(f"the {len(answered)} answered:  {summary(answered)}")


if __name__ == "__main__":
    main()
