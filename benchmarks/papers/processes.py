"""The process tracker: its scorers, ProPara, thirty farm processes, and its speed."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import click

from agriqa import Settings
from benchmarks.papers.process_questions import report_questions
from benchmarks.papers.propara import PROPARA, read_grids, read_sentence_predictions, sentence_score, under_scorer_names
from kg_builder.processes.decoding import decode
from kg_builder.processes.events import track_events
from kg_builder.processes.finder import choose
from kg_builder.processes.models import FULL, READERS
from kg_builder.processes.steps import MAX_PARTICIPANTS, MAX_STEPS
from kg_builder.processes.tracker import SHIPPED, Tracker
from kg_builder.processes.tracking import SOMEWHERE, Place, Tracking
from kg_builder.processes.training.examples import Example, read_farm, read_propara
from kg_builder.processes.training.scoring import Grid, document_score, finding_score, is_right, share_of_states
from kg_builder.processes.words import ProcessText

FARM = Path(__file__).with_name("data") / "farm_processes.txt"
PARTS = ("scorers", "propara", "farm", "speed", "questions")
# What the official scorers give: precision, recall and F1; and the three categories, macro and micro.
DOCUMENT_CHECKS = {
    "case1": (0.743, 0.430, 0.545),
    "case2": (1.0, 1.0, 1.0),
    "case3": (0.833, 0.583, 0.686),
    "case5": None,
    "case6": None,
    "case7": (0.617, 0.448, 0.519),
    "dummy": (1.0, 0.195, 0.326),
}
SENTENCE_CHECKS = {
    "prolocal_run2": (63.56, 33.07, 12.43, 36.35, 35.78),
    "proglobal_untuned": (61.18, 37.65, 33.00, 43.95, 44.01),
}
BANDS = (0.0, 0.5, 0.7, 0.9, 1.0)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--split", type=click.Choice(["dev", "test"]), default="test", show_default=True)
@click.option("--tracker", "folder", type=click.Path(exists=True, path_type=Path), default=SHIPPED)
def main(parts: Sequence[str], split: str, folder: Path) -> None:
    parts = parts or PARTS
    if "scorers" in parts:
        _report_scorers()
    tracker = Tracker.load(Settings.from_environment().reader_encoder, folder)
    if "propara" in parts:
        _report_propara(tracker, split)
    if "farm" in parts:
        _report_farm(tracker)
    if "speed" in parts:
        _report_speed(tracker)
    if "questions" in parts:
        report_questions()


def document_check(case: str) -> tuple[float, ...] | None:
    """None if the predictions are refused."""
    folder, predictions = PROPARA / "scorer_checks" / "document_level" / case, "predictions.tsv"
    if case == "dummy":
        folder, predictions = PROPARA / "document_level" / "test", "dummy-predictions.tsv"
    try:
        score = document_score(read_grids(folder / "answers.tsv"), read_grids(folder / predictions))
    except ValueError:
        return None
    return tuple(round(figure, 3) for figure in (score.precision, score.recall, score.f1))


def sentence_check(run: str) -> tuple[float, ...]:
    score = sentence_score(read_sentence_predictions(PROPARA / "scorer_checks" / "sentence_level" / f"{run}.tsv"))
    return tuple(round(100 * figure, 2) for figure in (*score.categories, score.macro, score.micro))


def violations(tracking: Tracking) -> int:
    """Second creations, and changes before a first mention. Places cannot express moving what does not exist."""
    text, count = ProcessText(tracking.steps), 0
    for track in tracking.tracks:
        events, mention = list(track_events(track)), text.first_mention(track.participant)
        count += max(0, sum(event.action == "create" for event in events) - 1)
        count += sum(mention is None or event.step < mention for event in events)
    return count


def _report_scorers() -> None:
    print("Our scorers against the official ones")
    for check, cases in ((document_check, DOCUMENT_CHECKS), (sentence_check, SENTENCE_CHECKS)):
        for case, official in cases.items():
            ours = check(case)
            print(f"  {case}: {ours or 'refused'}, {'the same' if ours == official else f'NOT {official}'}")


def _read(tracker: Tracker, examples: Sequence[Example]) -> dict[str, dict[str, Tracking]]:
    """Each reader's trackings of the labelled participants."""
    model, found = tracker.model, {reader: dict[str, Tracking]() for reader in READERS}
    for example in examples:
        for reader, evidence in model.evidence(ProcessText(example.gold.steps), example.participants, READERS).items():
            found[reader][example.name] = replace(example.gold, tracks=tuple(decode(evidence, model.decodings[reader])))
    return found


def _report_propara(tracker: Tracker, split: str) -> None:
    examples, gold = read_propara(PROPARA, split), read_grids(PROPARA / "document_level" / split / "answers.tsv")
    print(f"ProPara {split}, {len(examples)} paragraphs, with the participants given")
    for reader, trackings in (found := _read(tracker, examples)).items():
        score = document_score(gold, {name: Grid.of(tracking) for name, tracking in trackings.items()})
        print(f"  {reader}: {sum(map(violations, trackings.values()))} violations")
        print(f"    document level: P {score.precision:.1%}, R {score.recall:.1%}, F1 {score.f1:.1%}")
        print("      " + ", ".join(f"{name} {p:.3f}/{r:.3f}" for name, (p, r) in score.lists.items()))
        if split == "test":  # the sentence-level labels are the test split's
            sentences = sentence_score(under_scorer_names(trackings))
            categories = " / ".join(f"{figure:.1%}" for figure in sentences.categories)
            print(f"    sentence level: {categories}, macro {sentences.macro:.1%}, micro {sentences.micro:.1%}")
    _report_states(tracker, examples, list(found[FULL].values()))


def _report_farm(tracker: Tracker) -> None:
    examples = read_farm(FARM)
    gold = [example.gold for example in examples]
    grids = {example.name: Grid.of(example.gold) for example in examples}
    print(f"{len(examples)} farm processes (model-labelled), with the participants given")
    for reader, trackings in (found := _read(tracker, examples)).items():
        score = document_score(grids, {name: Grid.of(tracking) for name, tracking in trackings.items()})
        print(
            f"  {reader}: {share_of_states(gold, trackings.values()):.1%} of states right,"
            f" document-level F1 {score.f1:.1%}, {sum(map(violations, trackings.values()))} violations"
        )
    _report_states(tracker, examples, list(found[FULL].values()))


def _report_states(tracker: Tracker, examples: Sequence[Example], found: Sequence[Tracking]) -> None:
    gold = [example.gold for example in examples]
    states = [
        (confidence, is_right(place, label), label)
        for wanted, tracking in zip(gold, found, strict=True)
        for labels, track in zip(wanted.tracks, tracking.tracks, strict=True)
        for label, place, confidence in zip(labels.places, track.places, track.confidences, strict=True)
    ]
    named = statistics.mean(right for _, right, label in states if label not in (None, SOMEWHERE))
    print(f"  {len(states):,} states; of those with a named place, {named:.1%} are right")
    for name, trackings in (
        ("the tracker", found),
        ("nothing ever exists", [_baseline(tracking, None) for tracking in gold]),
        ("somewhere, from its first mention", [_baseline(tracking, SOMEWHERE) for tracking in gold]),
    ):
        existence = share_of_states(gold, trackings, lambda place, label: (place is None) == (label is None))
        print(f"    {name}: {share_of_states(gold, trackings):.1%} right, {existence:.1%} on existence alone")
    for low, high in pairwise(BANDS):
        if band := [right for confidence, right, _ in states if low <= confidence < high]:
            print(f"    confidence {low}–{high}: {len(band)} states, {statistics.mean(band):.1%} right")
    texts, bar = [ProcessText(tracking.steps) for tracking in gold], tracker.model.decodings[FULL].found
    participants = [choose(text, tracker.model.chances(text), bar) for text in texts]
    precision, recall, f1 = finding_score([example.participants for example in examples], participants)
    print(f"  finding participants: P {precision:.1%}, R {recall:.1%}, F1 {f1:.1%}")


def _baseline(gold: Tracking, place: Place) -> Tracking:
    text, tracks = ProcessText(gold.steps), []
    for track in gold.tracks:
        mention = text.first_mention(track.participant) or 0
        tracks.append(replace(track, places=(None,) * mention + (place,) * (len(track.places) - mention)))
    return replace(gold, tracks=tuple(tracks))


def _report_speed(tracker: Tracker) -> None:
    examples = read_farm(FARM)
    tens = [(one.gold.steps + other.gold.steps)[:10] for one, other in pairwise(examples)]
    steps = [step for example in examples for step in example.gold.steps][:MAX_STEPS]
    names = list(dict.fromkeys(name for example in examples for name in example.participants))[:MAX_PARTICIPANTS]
    tracker.track(tens[0])
    print("Seconds to track, in a running process")
    _time("ten steps, finding the participants", tracker, ((ten, ()) for ten in tens))
    _time(
        "ten steps, one participant", tracker, ((t, e.participants[:1]) for t, e in zip(tens, examples, strict=False))
    )
    _time(f"{len(steps)} steps, {len(names)} participants", tracker, [(steps, names)])
    started = time.perf_counter()
    command = [sys.executable, "-m", "agriqa", "track", "-"]
    subprocess.run(command, input="\n".join(tens[0]).encode(), check=True, capture_output=True)
    print(f"`agriqa track` on ten steps, from a cold start: {time.perf_counter() - started:.1f} s")


def _time(name: str, tracker: Tracker, cases: Iterable[tuple[Sequence[str], Sequence[str]]]) -> None:
    seconds, processor = [], []
    for steps, participants in cases:
        started, used = time.perf_counter(), time.process_time()
        tracker.track(steps, participants)
        seconds.append(time.perf_counter() - started)
        processor.append(time.process_time() - used)
    print(
        f"  {name}: median {statistics.median(seconds):.2f}, longest {max(seconds):.2f}"
        f" (processor time: median {statistics.median(processor):.2f})"
    )


if __name__ == "__main__":
    main()
