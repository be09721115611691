"""The share of real questions that are answered usefully: by the key, and by the stored reading of the answers.

The frozen questions are for reporting, and must never guide a change. docs/figures.md has the method.
"""

import json
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from agriqa import Agriqa, Answer, Settings
from benchmarks.answers.questions import FOLDER, KeyedQuestion, keyed_questions
from language.en.training.examples import question_hash

VERDICTS = ("useful", "beside", "wrong")


@click.command(help=__doc__)
@click.option("--split", type=click.Choice(["frozen", "development"]), default="frozen", show_default=True)
@click.option("--home", type=click.Path(exists=True, path_type=Path), help="Default: the starter guide alone.")
@click.option("--write", type=click.Path(path_type=Path), help="Save the answers here, to be read by the rubric.")
@click.option("--stock", is_flag=True, help="Rank the same candidates with a stock cross-encoder too.")
def main(split: str, home: Path | None, write: Path | None, stock: bool) -> None:
    questions = keyed_questions(split)
    with tempfile.TemporaryDirectory() as folder, Agriqa(Settings(home=home or Path(folder))) as app:
        answers, seconds = [], []
        for question in questions:
            started = time.perf_counter()
            answers.append(app.ask(question.text))
            seconds.append(time.perf_counter() - started)
        print(f"{len(questions)} {split} questions, {statistics.median(seconds) * 1000:.0f} ms at the median")
        report_key(questions, answers)
        report_reading(split, questions, answers)
        if stock:
            from benchmarks.answers.stock import report_rankers

            report_rankers(app, questions)
    if write:
        rows = (
            {"id": asked.digest, "answer_id": question_hash(each.text), "question": asked.text, "answer": each.text}
            for asked, each in zip(questions, answers, strict=True)
            if each.status == "answered"
        )
        write.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")


def report_key(questions: Sequence[KeyedQuestion], answers: Sequence[Answer]) -> None:
    print("By the key")
    for family in ("", *sorted({question.family for question in questions})):
        pairs = [pair for pair in zip(questions, answers, strict=True) if family in ("", pair[0].family)]
        met = [question.is_met_by(answer.text) for question, answer in pairs if answer.status == "answered"]
        shares = f"{sum(met) / len(pairs):.1%} useful, {len(met) / len(pairs):.1%} answered"
        print(f"  {family or 'all':12}{len(pairs):4}: {shares}, {sum(met) / (len(met) or 1):.1%} of answers useful")


def report_reading(split: str, questions: Sequence[KeyedQuestion], answers: Sequence[Answer]) -> None:
    """A verdict holds for the very answer that was read, so one that has changed counts as unread."""
    if not (path := FOLDER / f"{split}-verdicts.tsv").exists():
        return
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    verdicts = {(question, answer): verdict for question, answer, verdict in rows}
    counts = Counter(
        verdicts.get((question.digest, question_hash(answer.text)), "unread")
        for question, answer in zip(questions, answers, strict=True)
        if answer.status == "answered"
    )
    shares = ", ".join(f"{counts[name] / len(questions):.1%} {name}" for name in (*VERDICTS, "unread"))
    print(f"By the reading: {shares}; {counts['useful'] / counts.total():.1%} of answers useful")


if __name__ == "__main__":
    main()
