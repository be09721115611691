"""Knowledge-base completion: WN11 and FB13, held-out links of the farm graph, and the cost of training and asking."""

import logging
import multiprocessing
import resource
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from pathlib import Path

import click
import numpy as np
import torch
from scipy.special import expit

from agriqa import Agriqa, Settings
from benchmarks.papers import host_links, triples
from benchmarks.papers.host_links import Split
from benchmarks.papers.invented_hosts import invented_graph
from benchmarks.papers.triples import Score
from benchmarks.speed.timing import summary, timed
from kg_builder.completion.entities import encode_entities
from kg_builder.completion.forecast import LIKELY, Forecast
from kg_builder.completion.host_graph import HostGraph, read_descriptions, read_host_graph
from kg_builder.completion.judge import Schooling, train_panel
from kg_builder.completion.learning import learn_host_graph, plan_for
from kg_builder.completion.matrices import Floats, Ids, adjacency
from kg_builder.completion.model import Model, Plan, learn
from kg_builder.completion.refreshing import refresh
from kg_builder.completion.training import Recipe, train_network
from kg_builder.graph.ladybug_store import LadybugStore
from kg_builder.vocabulary import farm_vocabulary
from language.encoder import Encoder

# All were chosen on dev. FB13's false tails are of the relation's type, and WN11's are any entity.
PLAIN = Recipe(1000, improved=False, typed=0, dropout=0)
RECIPES = {  # plain with corruptions of any entity, plain with most of them typed, and improved
    "wn11": (PLAIN, replace(PLAIN, typed=0.75), Recipe(1200, typed=0.25)),
    "fb13": (
        replace(PLAIN, steps=1500, entity_rate=0.1, damping=10, dropout=0.3),
        replace(PLAIN, steps=2500, entity_rate=0.1, damping=1, dropout=0.2, typed=0.75),
        Recipe(3000),
    ),
}
SCHOOLING = Schooling(steps=3000, width=64, decay=0.1)
BANDS = (0, 0.02, 0.1, 0.3, LIKELY, 0.7, 1)
LINKS = (100, 10_000, 1_000_000)
HOME = click.option("--home", type=click.Path(exists=True, path_type=Path), help="A data folder; else the guide alone.")


@click.group(help=__doc__, invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    torch.set_num_threads(1)
    logging.disable(logging.WARNING)
    if context.invoked_subcommand is None:
        for command in (classify, farm, latency, scale):
            context.invoke(command)


@main.command()
@click.option("--split", type=click.Choice(("dev", "test")), default="test")
@click.argument("names", nargs=-1, type=click.Choice(list(RECIPES)))
def classify(split: str, names: Sequence[str]) -> None:
    """Triple classification accuracy, training time, and scoring time for a triple."""
    for name in names or RECIPES:
        data, (*plain, improved) = triples.load(name), RECIPES[name]
        entities = encode_entities(data.names, data.names, Encoder().embed)
        for label, recipe in zip(("any entity", "mostly of the right type"), plain, strict=True):
            started = time.process_time()
            network = train_network(entities, data.train, data.relations, recipe)
            _report(f"{name}, plain, corruptions {label}", data, network.score, split, started)
        started, judged = time.process_time(), np.unique(data.labelled["dev"][0][:, 1]).tolist()
        contrast = partial(data.corrupted, typed=name == "fb13")
        model = learn(entities, data.train, judged, contrast, Plan(improved, SCHOOLING, folds=1, share=0.1))
        _report(f"{name}, improved", data, _scoring(model, judged), split, started)
        print(f"{name}, the evidence alone: {data.accuracy(_without_networks(model, SCHOOLING), split):.1f}%")


@main.command()
@HOME
@click.option("--split", "name", type=click.Choice(("validation", "test")), default="test")
def farm(home: Path | None, name: str) -> None:
    """Filtered MRR and Hits@10 over both ends of held-out links, and calibration. Baselines are tuned on validation."""
    with _app(home) as app:
        reader = app._wiring.published.reader()
        graph = read_host_graph(reader, app._wiring.knowledge.vocabulary)
        entities = graph.entities(read_descriptions(reader, graph), Encoder().embed)
    validation, test = host_links.splits(graph)
    split = test if name == "test" else validation
    baselines: dict[str, list[Callable[[HostGraph], Score]]] = {
        "most frequent": [host_links.most_frequent],
        "same family": [partial(host_links.same_family, smoothing=weight) for weight in (0.1, 0.3, 1, 3, 10)],
        "DistMult": [
            partial(host_links.dist_mult, dimensions=size, penalty=penalty)
            for size, penalty in product((32, 128, 512), (0.01, 0.03, 0.1, 0.3))
        ],
    }
    scores = {}
    for label, makers in baselines.items():
        best = max(makers, key=lambda make: (1 / validation.ranks(validation.scored(make(validation.seen)))).mean())
        scores[label] = split.scored(best(split.seen))
    model = learn_host_graph(split.seen, entities)
    scores["the networks alone"] = split.scored(lambda relation, *pairs: model.inputs(relation).network_scores(*pairs))
    scores["the evidence alone"] = split.scored(_without_networks(model, plan_for(len(split.seen.triples)).schooling))
    scores["the model"] = split.scored(_scoring(model, list(split.grids)))

    print(f"{len(split.held)} of {len(graph.triples)} links held out; 'unnamed' omits cabbage aphid on cabbage")
    ours, is_named = 1 / split.ranks(scores["the model"]), split.is_named()
    for label, scored in scores.items():
        ranks = split.ranks(scored)
        problem, host = (1 / ranks).mean(axis=0)
        lead = (ours - 1 / ranks).mean(axis=1)
        print(
            f"{label:20} MRR {(1 / ranks).mean():.3f} (problem {problem:.3f}, host {host:.3f}, unnamed"
            f" {(1 / ranks[~is_named]).mean():.3f})  Hits@10 {(ranks <= 10).mean():.3f}"
            f"  the model leads by {lead.mean():.3f} ± {1.96 * lead.std() / len(lead) ** 0.5:.3f}"
        )
    _calibration(split, scores["the model"])


@main.command()
@HOME
def latency(home: Path | None) -> None:
    """The first suggestion, which trains unless the folder has a forecast, and then those for every entity."""
    with _app(home) as app:
        entities = [
            e for e in app._wiring.answerer.snapshots.current().catalog.entities.values() if e.hosts or e.problems
        ]
        first, *times = timed(app.suggest, [entity.id for entity in (entities[0], *entities)])
    print(f"first {first / 1000:.1f} s; then {summary(times)} over {len(entities)} entities")


@main.command()
@click.argument("sizes", nargs=-1, type=click.IntRange(50))
def scale(sizes: Sequence[int]) -> None:
    """Processor time and peak memory of the training process, on invented graphs of these many links."""
    for links in sizes or LINKS:
        with tempfile.TemporaryDirectory() as folder:
            for step in (partial(_publish, links), _train):  # each in a fresh process, whose peak is its own
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                    pool.submit(step, Path(folder)).result()


def _publish(links: int, folder: Path) -> None:
    LadybugStore(folder / "graph", farm_vocabulary()).publish(invented_graph(links))


def _train(folder: Path) -> None:
    torch.set_num_threads(1)
    reader = LadybugStore(folder / "graph", farm_vocabulary()).reader()
    assert reader
    refresh(folder, reader, farm_vocabulary(), Encoder().embed, None)
    about = Forecast(folder).about()
    assert about
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{time.process_time():.0f} s, {peak:.0f} MB: {about.skills[0]}", flush=True)


@contextmanager
def _app(home: Path | None) -> Iterator[Agriqa]:
    with tempfile.TemporaryDirectory() as fresh, Agriqa(Settings(home=home or Path(fresh))) as app:
        yield app


def _scoring(model: Model, relations: list[int]) -> Score:
    inputs = {relation: model.inputs(relation) for relation in relations}
    return lambda relation, heads, tails: model.log_odds(inputs[relation], heads, tails)


def _without_networks(model: Model, schooling: Schooling) -> Score:
    without = partial(np.delete, obj=model.score_column, axis=1)
    panel = train_panel(replace(model.cases, figures=without(model.cases.figures)), schooling)[0]

    def score(relation: int, heads: Ids, tails: Ids) -> Floats:
        return np.concatenate([panel.log_odds(without(part)) for part in model.inputs(relation).in_parts(heads, tails)])

    return score


def _report(label: str, data: triples.TripleSet, score: Score, split: str, started: float) -> None:
    trained = time.process_time()
    accuracy = data.accuracy(score, split)
    each = (time.process_time() - trained) / (len(data.labelled["dev"][1]) + len(data.labelled[split][1]))
    print(f"{label:55} {accuracy:.1f}%  trained in {trained - started:.0f} s  {each * 1e6:.1f} µs a triple", flush=True)


def _calibration(split: Split, scores: dict[int, Floats]) -> None:
    """The held-out links are a known share of all, so each unrecorded pair is weighed by that share too."""
    held = adjacency(split.held, len(split.whole.organisms))
    rows = []
    for relation, (hosts, problems) in split.grids.items():
        is_held = held[hosts][:, problems].toarray() > 0
        counts = is_held | (split.whole.implied[hosts][:, problems].toarray() == 0)
        rows.append(np.stack([expit(scores[relation][counts]), is_held[counts]]))
    probabilities, truth = np.concatenate(rows, axis=1)
    weights = np.where(truth, 1, host_links.SHARE)
    for low, high in (*pairwise(BANDS), (LIKELY, 1)):
        if (own := (probabilities >= low) & (probabilities < high)).any():
            said, found = (np.average(values[own], weights=weights[own]) for values in (probabilities, truth))
            print(f"{low:4.0%} to {high:4.0%}: said {said:5.1%}, recorded {found:5.1%} ({truth[own].sum():.0f} links)")


if __name__ == "__main__":
    main()
