"""Runs cases through each interface."""

import statistics
import traceback
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import get_args

from agriqa import Agriqa, Answer, Settings
from benchmarks.speed.cases import CASES, UPKEEP, Case
from benchmarks.speed.interfaces import Server, in_child, run_command
from benchmarks.speed.material import Material
from benchmarks.speed.scorecard import FAILED, Figure
from benchmarks.speed.timing import percentile, timed
from qa.answer import Route

BERT = "google-bert/bert-base-uncased"

Figures = Iterator[tuple[str, Figure]]


def attempted(name: str, figures: Figures) -> Figures:
    """One case that fails must not cost a long run its other figures."""
    try:
        yield from figures
    except Exception:
        traceback.print_exc()
        yield name, FAILED


def by_command(cases: Sequence[Case], settings: Settings, material: Material) -> Figures:
    for case in cases:
        if case.command:
            yield from attempted(f"{case.name}, command", _commanded(settings, case, material))


def in_python(cases: Sequence[Case], settings: Settings, material: Material) -> Figures:
    material.forget_given()
    inputs = {case.name: _inputs(case, material) for case in cases if case.python}
    yield from in_child(_in_this_process, settings, inputs)


def over_http(cases: Sequence[Case], server: Server, material: Material) -> Figures:
    for case in cases:
        if case.http:
            yield from attempted(f"{case.name}, HTTP", _requested(server, case, material))


def bert_pass(material: Material) -> Figures:
    questions = [material.question("attribute") for _ in range(40)]
    yield "BERT-base pass, torch", _figure(in_child(_bert_times, questions)[3:])


def _inputs(case: Case, material: Material) -> list[str]:
    return [case.given(material) for _ in range(case.runs + (case.runs > 1))]


def _commanded(settings: Settings, case: Case, material: Material) -> Figures:
    arguments = case.command
    assert arguments
    inputs = [case.given(material) for _ in range(case.cold_runs)]
    yield f"{case.name}, command", _figure(timed(lambda given: run_command(settings, arguments(given)), inputs))


def _requested(server: Server, case: Case, material: Material) -> Figures:
    request = case.http
    assert request
    times = timed(lambda given: server.send(request(given)), _inputs(case, material))
    if case.name == "correction":
        yield f"{case.name}, HTTP reply", _figure(times)
    if case in UPKEEP:  # a change is timed until askers see it
        times = [times[0] + timed(lambda _: server.settle(), [""])[0]]
    yield f"{case.name}, HTTP", _figure(times[1:] or times)


def _in_this_process(settings: Settings, inputs: dict[str, list[str]]) -> list[tuple[str, Figure]]:
    with Agriqa(settings) as app:
        runs = (attempted(f"{name}, Python", _called(app, CASES[name], given)) for name, given in inputs.items())
        return list(chain.from_iterable(runs))


def _called(app: Agriqa, case: Case, inputs: list[str]) -> Figures:
    call = case.python
    assert call
    results: list[object] = []
    times = timed(lambda given: results.append(call(app, given)), inputs)
    yield f"{case.name}, Python", _figure(times[1:] or times)
    if case.name in get_args(Route):
        share = statistics.mean(isinstance(answer, Answer) and answer.route == case.name for answer in results)
        yield f"{case.name}, share by that route", Figure(100 * share, "%")


def _bert_times(questions: Sequence[str]) -> list[float]:
    import torch
    from transformers import AutoModel, AutoTokenizer, logging

    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    torch.set_num_threads(1)
    tokenizer, model = AutoTokenizer.from_pretrained(BERT), AutoModel.from_pretrained(BERT)
    with torch.inference_mode():
        return timed(lambda question: model(**tokenizer(question, return_tensors="pt")), questions)


def _figure(times: Sequence[float]) -> Figure:
    return Figure(statistics.median(times), "ms", percentile(times, 95) if len(times) >= 20 else None)
