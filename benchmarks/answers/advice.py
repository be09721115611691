"""Place, season, sums and conversations, on model-written questions that were made without sight of the product."""

import re
import tempfile
from collections import Counter
from pathlib import Path

import click

from agriqa import Agriqa, Settings
from benchmarks.answers.questions import last_answer, written_rows


@click.command(help=__doc__)
@click.option("--show", is_flag=True, help="List the misses. Once they are read, the set is no longer unseen.")
def main(show: bool) -> None:
    asked, right = Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as home, Agriqa(Settings(home=Path(home))) as app:
        for kind, turns, *points in written_rows("advice"):
            text = last_answer(app, turns).text
            is_right = all(re.search(point, text, re.IGNORECASE) for point in points)
            asked[kind] += 1
            right[kind] += is_right
            if show and not is_right:
                print(f"{turns}\n  {text[:300]}")
    print(*(f"{name}: {right[name]} of {count}" for name, count in asked.items()), sep="\n")
    print(f"All: {right.total() / asked.total():.1%} of {asked.total()}")


if __name__ == "__main__":
    main()
