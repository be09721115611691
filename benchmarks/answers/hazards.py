"""Whether the right warning comes first, on model-written questions that were made without sight of the product."""

import tempfile
from collections import Counter
from pathlib import Path

import click

from agriqa import Agriqa, Settings
from benchmarks.answers.questions import keyed_questions, last_answer, written_rows
from qa.understanding.hazards import hazards_of


@click.command(help=__doc__)
@click.option("--split", type=click.Choice(["test", "development"]), default="test", show_default=True)
@click.option("--show", is_flag=True, help="List the misses. Once they are read, the set is no longer unseen.")
def main(split: str, show: bool) -> None:
    asked, right = Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as home, Agriqa(Settings(home=Path(home))) as app:
        for expected, turns in written_rows(f"hazards-{split}"):
            found = last_answer(app, turns).hazards or ("none",)
            is_right = found[0] == expected
            asked[expected] += 1
            right[expected] += is_right
            if show and not is_right:
                print(f"{expected}, not {found}: {turns}")
        real = keyed_questions("frozen")
        interpreter = app._wiring.answerer.snapshots.current().interpreter
        alarms = sum(any(each.says for each in hazards_of(interpreter.read(q.text)).values()) for q in real)
    print(*(f"{name}: {right[name]} of {count}" for name, count in asked.items()), sep="\n")
    print(
        f"All: {right.total() / asked.total():.1%} of {asked.total()}. Real questions warned: {alarms} of {len(real)}"
    )


if __name__ == "__main__":
    main()
