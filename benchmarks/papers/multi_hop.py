"""The multi-hop reader: HotpotQA, AgXQA, two-hop farm questions, and its speed."""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from agriqa import Agriqa, Settings
from benchmarks.data import DATA
from benchmarks.papers.agxqa import report_agxqa
from benchmarks.papers.hotpot import report_hotpot
from qa.routes.multi_hop.description import asks_a_short_fact
from qa.routes.multi_hop.loading import SHIPPED_READER, LazyReader
from qa.routes.multi_hop.route import MultiHop, Threshold
from qa.routes.multi_hop.training.scoring import is_right
from qa.routes.multi_hop.training.wikipedia import read_articles
from qa.routes.reading import Search

TWO_HOP = Path(__file__).with_name("data")
PARTS = ("hotpot", "agxqa", "farm", "speed")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--limit", type=click.IntRange(1), help="Only so many HotpotQA questions.")
@click.option("--unlinked/--no-unlinked", default=True, help="Read each question again without links.")
@click.option("--reader", "folder", type=click.Path(exists=True, path_type=Path), default=SHIPPED_READER)
def main(parts: Sequence[str], limit: int | None, unlinked: bool, folder: Path) -> None:
    settings = Settings.from_environment()
    reader = LazyReader(settings.reader_encoder, folder)
    if (loaded := reader.loaded()) is None:
        raise SystemExit(1)
    parts = parts or PARTS
    if "hotpot" in parts:
        report_hotpot(loaded.reader, limit, unlinked)
    if "agxqa" in parts:
        report_agxqa(settings)
    if "farm" in parts:
        _report_farm(settings)
    if "speed" in parts:
        _report_speed(settings, reader)


def _two_hop_questions(split: str) -> Iterator[tuple[str, bool, list[str]]]:
    """Each with whether it needs two articles, and its accepted answers."""
    for line in (TWO_HOP / f"two_hop_{split}.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            question, first, second, answers = line.split(" | ")
            yield question, first != second, answers.split("; ")


def _report_farm(settings: Settings) -> None:
    """As with --text, where the N-Gram Machine comes first."""
    articles = read_articles(DATA / "text" / "wikipedia.tar.xz")
    with Agriqa(settings) as app:
        for split in ("dev", "test"):
            verdicts: dict[str, list[bool]] = defaultdict(list)
            for question, crosses, accepted in _two_hop_questions(split):
                answer = app.ask(question, documents=articles)
                groups = ["all", "across two articles" if crosses else "within one article"]
                if answer.values:
                    groups += [
                        f"by {answer.route}",
                        f"confidence {'0.7 or more' if answer.confidence >= 0.7 else 'under 0.7'}",
                    ]
                for group in groups:
                    verdicts[group].append(bool(answer.values) and is_right(answer.values[0], accepted))
            print(f"Two-hop farm questions ({split}), {len(articles)} articles")
            for group, found in sorted(verdicts.items()):
                print(f"  {group}: {sum(found)} of {len(found)} right")


def _report_speed(settings: Settings, reader: LazyReader) -> None:
    """Retrieval over all that AGRIQA_HOME holds, with no threshold, so that each question is read in full."""
    with Agriqa(settings) as app:
        retriever = app._wiring.answerer.snapshots.current().corpus().retriever
        entities = app.stats()["entities"]
    route, wall, processor = MultiHop(reader, threshold=Threshold(0, 0)), [], []
    for question in filter(asks_a_short_fact, (question for question, _, _ in _two_hop_questions("test"))):
        started = time.perf_counter(), time.process_time()
        route.answer(Search(question, retriever.search(question), retriever))
        wall.append(time.perf_counter() - started[0])
        processor.append(time.process_time() - started[1])
    print(f"Speed, {entities:,} entities, {len(wall)} questions: median {statistics.median(wall) * 1000:.0f} ms")
    print(f"  slowest {max(wall) * 1000:.0f} ms; median processor time {statistics.median(processor) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
